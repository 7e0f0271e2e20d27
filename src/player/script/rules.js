// Unpacks the kit, which has the rules.

const END_OF_BLOCK = 256;

/** @param {string} base64 */
function decodeBase64(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/**
 * Reads DEFLATE blocks with the fixed codes of RFC 1951, 3.2.6. The browser's DecompressionStream
 * would answer after the event "load", by which window.sokenban must be there.
 * @param {Uint8Array} bytes
 * @returns {string} with a character for each byte
 */
function inflate(bytes) {
  /** @type {string[]} */
  const output = [];
  let position = 0;

  /** @param {number} count */
  function readBits(count) {
    let value = 0;

    for (let i = 0; i < count; i++, position++) value |= ((bytes[position >> 3] >> (position & 7)) & 1) << i;
    return value;
  }

  /** @param {number} count @param {number} code so far @returns {number} */
  function readCode(count, code = 0) {
    return count === 0 ? code : readCode(count - 1, 2 * code + readBits(1));
  }

  function readSymbol() {
    const short = readCode(7);
    if (short < 24) return END_OF_BLOCK + short;

    const code = readCode(1, short);
    if (code < 192) return code - 48;
    return code < 200 ? code - 192 + 280 : readCode(1, code) - 400 + 144;
  }

  /** @param {number} code @param {number} group how many codes have the same number of extra bits */
  function readNumber(code, group) {
    const extra = Math.floor(code / group) - 1;

    return extra <= 0 ? code : ((group + (code % group)) << extra) + readBits(extra);
  }

  for (let isLast = 0; !isLast; ) {
    isLast = readBits(3) & 1;
    for (let symbol = readSymbol(); symbol !== END_OF_BLOCK; symbol = readSymbol()) {
      if (symbol < END_OF_BLOCK) {
        output.push(String.fromCharCode(symbol));
        continue;
      }
      const length = symbol === 285 ? 258 : readNumber(symbol - 257, 4) + 3;
      const distance = readNumber(readCode(5), 2) + 1;
      for (let i = 0; i < length; i++) output.push(output[output.length - distance]);
    }
  }
  return output.join("");
}

const kit = openKit(btoa(inflate(decodeBase64(PACKED_WASM))));

// Unpacks the kit, which has the rules.

/** @param {string} base64 */
function decodeBase64(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** The stream is written and read directly: a Blob or a Response could answer after the event "load". */
async function unpackKit() {
  const { readable, writable } = new DecompressionStream("deflate");
  const reader = readable.getReader();
  const writer = writable.getWriter();
  let wasm = "";

  writer.write(decodeBase64(PACKED_WASM));
  writer.close();
  for (let part = await reader.read(); !part.done; part = await reader.read())
    for (const byte of part.value) wasm += String.fromCharCode(byte);
  return openKit(btoa(wasm));
}

const kit = unpackKit();

// Unpacks the kit, which has the rules.

/** @param {string} base64 */
function decodeBase64(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** @type {Kit} */
let kit;

async function unpackKit() {
  const stream = new Blob([decodeBase64(PACKED_WASM)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const wasm = new Uint8Array(await new Response(stream).arrayBuffer());

  kit = openKit(btoa(Array.from(wasm, (byte) => String.fromCharCode(byte)).join("")));
}

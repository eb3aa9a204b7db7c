// These replace wasm-bindgen's functions of the same names in the page's core.
//
// Its own keep a view of memory until growing detaches the buffer. wasm2js grows by copying and
// detaches nothing, so they would go on reading the old copy. These keep nothing, and are smaller.

export function getDataViewMemory0() {
  return new DataView(wasm.memory.buffer);
}

export function getUint8ArrayMemory0() {
  return new Uint8Array(wasm.memory.buffer);
}

export function decodeText(bytes) {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

export function passStringToWasm0(text, malloc) {
  const bytes = new TextEncoder().encode(text);
  const pointer = malloc(bytes.length, 1);
  getUint8ArrayMemory0().set(bytes, pointer);
  WASM_VECTOR_LEN = bytes.length;
  return pointer;
}

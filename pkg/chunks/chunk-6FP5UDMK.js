// js/common/wasm-modules.ts
var wasmModules = {};
function compile(base64) {
  try {
    return new WebAssembly.Module(fromBase64(base64));
  } catch (cause) {
    throw new Error(
      "tillwatch: this is the build for Node, and this runtime would not compile its WebAssembly. In a Worker, bundle with the export condition workerd; with Next.js, set serverExternalPackages: ['tillwatch']",
      { cause }
    );
  }
}
function fromBase64(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export {
  wasmModules,
  compile,
  fromBase64
};

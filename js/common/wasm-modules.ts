/** Workers are not allowed to compile WebAssembly, so they get a compiled module. Other runtimes compile on first use. */
type Wasm = WebAssembly.Module | (() => WebAssembly.Module);

/** Each core's WebAssembly, by product. Runtimes import it in different ways, so their entry files supply it. */
export const wasmModules: Record<string, Wasm> = {};

/** What the entry files for Node make a module with. */
export function compile(base64: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(fromBase64(base64));
  } catch (cause) {
    throw new Error(
      'tillwatch: this is the build for Node, and this runtime would not compile its WebAssembly. In a Worker, ' +
        "bundle with the export condition workerd; with Next.js, set serverExternalPackages: ['tillwatch']",
      { cause },
    );
  }
}

/** The bytes that `base64` stands for. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  // `Uint8Array.from` with a callback is ten times slower, and this is on the cold start.
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Workers are not allowed to compile WebAssembly, so they get a compiled module. Other runtimes get base64. */
type Wasm = WebAssembly.Module | string;

/** Each core's WebAssembly, by product. Runtimes import it in different ways, so their entry files supply it. */
export const wasmModules: Record<string, Wasm> = {};

/** A compiled module in Workers, which may not compile one, and base64 elsewhere. */
export type Wasm = WebAssembly.Module | string;

/** Each core's WebAssembly, by product. Runtimes import it in different ways, so their entry files supply it. */
export const wasmModules: Record<string, Wasm> = {};

import { imports, link } from '#core/watch/bindings';
import hex from '#core/watch/hex';

let loading: Promise<void> | undefined;

/** Loads the core once. After a failure, the next call tries again. */
export function loadCore(): Promise<void> {
  loading ??= instantiate().then(link, (error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function instantiate(): Promise<WebAssembly.Exports> {
  try {
    // Compiling a module this small takes less time than waiting for it, and fake timers need no real ones.
    const module = new WebAssembly.Module(
      Uint8Array.from(hex.match(/../g) as string[], (byte) => +`0x${byte}`),
    );
    return new WebAssembly.Instance(module, imports).exports;
  } catch {
    // Lockdown Mode has no WebAssembly, and a Content-Security-Policy may forbid it.
    return (await import('#core/watch/no-wasm')).default(imports);
  }
}

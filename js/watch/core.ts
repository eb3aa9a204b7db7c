import packed from '#core/watch/packed';
import start from '#core/watch/start';

let loading: ReturnType<typeof start> | undefined;

/** Loads the core once, and resolves with its `Driver` class. After a failure, the next call tries again. */
export function loadCore(): ReturnType<typeof start> {
  loading ??= start(instantiate).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Exports> {
  try {
    // Compiling a module this small takes less time than waiting for it, and fake timers need no real ones.
    return new WebAssembly.Instance(new WebAssembly.Module(unpack(packed)), imports).exports;
  } catch {
    // Lockdown Mode has no WebAssembly, and a Content-Security-Policy may forbid it.
    return (await import('#core/watch/no-wasm').catch(importAgain)).default(imports);
  }
}

/** Firefox never fetches a URL again once its import has failed. Only its error says which URL that was. */
function importAgain(error: Error): Promise<typeof import('#core/watch/no-wasm')> {
  const url = /imported module: (http\S+)/.exec(error.message)?.[1];
  if (!url) throw error;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `${url}#${Math.random()}`);
}

/**
 * Undoes `pack` in scripts/build/page-core.mjs, which writes digits as the characters from `#` on.
 * A digit below 88 ends a byte. Before it, the digit 88 adds 88 to that byte, and 89 adds 176.
 */
function unpack(text: string): Uint8Array<ArrayBuffer> {
  const ZERO = 35;
  const BASE = 88;
  const bytes: number[] = [];
  let carry = 0;
  for (const character of text) {
    const digit = character.charCodeAt(0) - ZERO;
    if (digit < BASE) bytes.push(carry + digit);
    carry = digit < BASE ? 0 : (digit - (BASE - 1)) * BASE;
  }
  return new Uint8Array(bytes);
}

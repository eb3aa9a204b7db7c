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

/** Undoes `pack` in scripts/build/page-core.mjs. */
function unpack(text: string): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  let carry = 0;
  for (const character of text) {
    const digit = character.charCodeAt(0) - 35;
    if (digit < 88) bytes.push(carry + digit);
    carry = digit < 88 ? 0 : (digit - 87) * 88;
  }
  return new Uint8Array(bytes);
}

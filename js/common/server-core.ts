import { refuse } from './options.js';
import { wasmModules } from './wasm-modules.js';

/** What the build adds to wasm-bindgen's output. */
interface Bindings {
  imports: WebAssembly.Imports;
  link(exports: WebAssembly.Exports): void;
}

/** Returns a function that gives a product's bindings, and instantiates its core on the first call. */
export function lazyCore<T extends Bindings>(product: string, bindings: T): () => T {
  let linked = false;
  return () => {
    if (!linked) {
      const wasm = wasmModules[product];
      if (!wasm) throw new Error(`tillwatch: the bundler left out the entry file of tillwatch/${product}`);
      const module = typeof wasm === 'string' ? compile(wasm) : wasm;
      bindings.link(new WebAssembly.Instance(module, bindings.imports).exports);
      linked = true;
    }
    return bindings;
  };
}

function compile(base64: string): WebAssembly.Module {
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

/** Throws in a real browser page, where any visitor could read a secret. jsdom's `Document` is not native. */
export function refuseBrowserPage(caller: string): void {
  if (typeof Document === 'function' && String(Document).includes('[native code]')) {
    refuse(`${caller} takes a secret, so it must run on a server, not in a browser page`);
  }
}

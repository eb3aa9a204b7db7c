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
      const module = typeof wasm === 'function' ? wasm() : wasm;
      bindings.link(new WebAssembly.Instance(module, bindings.imports).exports);
      linked = true;
    }
    return bindings;
  };
}

/** Throws in a real browser page, where any visitor could read a secret. jsdom's `Document` is not native. */
export function refuseBrowserPage(caller: string): void {
  if (typeof Document === 'function' && String(Document).includes('[native code]')) {
    refuse(`${caller} takes a secret, so it must run on a server, not in a browser page`);
  }
}

import {
  wasmModules
} from "./chunk-BPMM2CGY.js";
import {
  refuse
} from "./chunk-XSPZNJXO.js";

// js/common/server-core.ts
function lazyCore(product, bindings) {
  let linked = false;
  return () => {
    if (!linked) {
      const wasm = wasmModules[product];
      if (!wasm) throw new Error(`tillwatch: the bundler left out the entry file of tillwatch/${product}`);
      const module = typeof wasm === "string" ? compile(wasm) : wasm;
      bindings.link(new WebAssembly.Instance(module, bindings.imports).exports);
      linked = true;
    }
    return bindings;
  };
}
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
function refuseBrowserPage(caller) {
  if (typeof Document === "function" && String(Document).includes("[native code]")) {
    refuse(`${caller} takes a secret, so it must run on a server, not in a browser page`);
  }
}

export {
  lazyCore,
  fromBase64,
  refuseBrowserPage
};

import {
  wasmModules
} from "./chunk-6FP5UDMK.js";
import {
  refuse
} from "./chunk-XR4RZTO4.js";

// js/webhook/error.ts
var WebhookError = class extends Error {
  /** Always `WebhookError`. */
  name = "WebhookError";
  /** Why the delivery was refused. */
  code;
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
};

// js/common/server-core.ts
function lazyCore(product, bindings) {
  let linked = false;
  return () => {
    if (!linked) {
      const wasm = wasmModules[product];
      if (!wasm) throw new Error(`tillwatch: the bundler left out the entry file of tillwatch/${product}`);
      const module = typeof wasm === "function" ? wasm() : wasm;
      bindings.link(new WebAssembly.Instance(module, bindings.imports).exports);
      linked = true;
    }
    return bindings;
  };
}
function refuseBrowserPage(caller) {
  if (typeof Document === "function" && String(Document).includes("[native code]")) {
    refuse(`${caller} takes a secret, so it must run on a server, not in a browser page`);
  }
}

export {
  WebhookError,
  lazyCore,
  refuseBrowserPage
};

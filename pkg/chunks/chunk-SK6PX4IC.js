import {
  refuse
} from "./chunk-WXCET2UG.js";

// js/common/server-core.ts
function lazyCore(bindings, wasm) {
  let linked = false;
  return () => {
    if (!linked) {
      const module = typeof wasm === "string" ? new WebAssembly.Module(fromBase64(wasm)) : wasm;
      bindings.link(new WebAssembly.Instance(module, bindings.imports).exports);
      linked = true;
    }
    return bindings;
  };
}
function fromBase64(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
var withoutUndefined = (value) => JSON.parse(JSON.stringify(value));
function refuseBrowserPage(caller) {
  if (typeof Document === "function" && String(Document).includes("[native code]")) {
    refuse(`${caller} takes a secret, so it must run on a server, not in a browser page`);
  }
}

export {
  lazyCore,
  withoutUndefined,
  refuseBrowserPage
};

const memories = [];

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(Object.values(this.exports).find((value) => value instanceof WebAssembly.Memory));
  }
};

/** The size of the memory of each core that has started since this was imported, in order. */
export const wasmBytes = () => memories.map(({ buffer }) => buffer.byteLength);

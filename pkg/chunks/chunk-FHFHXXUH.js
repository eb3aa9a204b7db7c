import {
  layoutRules
} from "./chunk-2Z4DZCBN.js";
import {
  createVerifier
} from "./chunk-MFJ7WBOO.js";
import {
  concat
} from "./chunk-V7ASL4D7.js";
import {
  lazyCore
} from "./chunk-A4FO7MZO.js";
import {
  MAX_DELAY_MS,
  callable,
  checkOptions,
  checkedElsewhere,
  duration,
  flag,
  isDelay,
  isText,
  isWholeNumber,
  oneOf,
  refuse,
  text,
  textList
} from "./chunk-XR4RZTO4.js";
import {
  __export
} from "./chunk-WSFCRVEQ.js";

// target/core/sandbox/bindings.js
var bindings_exports = {};
__export(bindings_exports, {
  Gateway: () => Gateway,
  defaultRotationHeader: () => defaultRotationHeader,
  imports: () => imports,
  link: () => link,
  maxBodyBytes: () => maxBodyBytes
});
var Gateway = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GatewayFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.V(ptr, 0);
  }
  /**
   * Returns why the change could not be made, or nothing if it was made.
   * @param {string} id
   * @param {Change} change
   * @param {number} now
   * @returns {string | undefined}
   */
  change(id, change, now) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      const val2 = +now;
      const ptr0 = passStringToWasm0(id, wasm.ma, wasm.na);
      const len0 = WASM_VECTOR_LEN;
      wasm.X(retptr, this.__wbg_ptr, ptr0, len0, addHeapObject(change), val2);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      var r3 = getDataViewMemory0().getInt32(retptr + 4 * 3, true);
      if (r3) {
        throw takeObject(r2);
      }
      let v3;
      if (r0 !== 0) {
        v3 = getStringFromWasm0(r0, r1);
        wasm.oa(r0, r1 * 1, 1);
      }
      return v3;
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {number} now
   * @returns {Event[]}
   */
  events(now) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.Y(retptr, this.__wbg_ptr, now);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      var r3 = getDataViewMemory0().getInt32(retptr + 4 * 3, true);
      if (r3) {
        throw takeObject(r2);
      }
      var v1 = getArrayJsValueFromWasm0(r0, r1);
      wasm.oa(r0, r1 * 4, 4);
      return v1;
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {Fault} fault
   */
  failNext(fault) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.Z(retptr, this.__wbg_ptr, addHeapObject(fault));
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      if (r1) {
        throw takeObject(r0);
      }
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {RequestHead} head
   * @param {Uint8Array | number[]} body
   * @param {number} now
   * @returns {Reply}
   */
  handle(head, body, now) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      const val2 = +now;
      const ptr0 = passArray8ToWasm0(body, wasm.ma);
      const len0 = WASM_VECTOR_LEN;
      wasm._(retptr, this.__wbg_ptr, addHeapObject(head), ptr0, len0, val2);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject(r1);
      }
      return takeObject(r0);
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {string} address
   */
  hangUp(address) {
    const ptr0 = passStringToWasm0(address, wasm.ma, wasm.na);
    const len0 = WASM_VECTOR_LEN;
    wasm.$(this.__wbg_ptr, ptr0, len0);
  }
  /**
   * @returns {Keys}
   */
  keys() {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.aa(retptr, this.__wbg_ptr);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject(r1);
      }
      return takeObject(r0);
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {Provider} provider
   * @param {Config} config
   * @param {Wallet} wallet
   */
  constructor(provider, config, wallet) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.ba(retptr, addHeapObject(provider), addHeapObject(config), addHeapObject(wallet));
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject(r1);
      }
      this.__wbg_ptr = r0;
      GatewayFinalization.register(this, this.__wbg_ptr, this);
      return this;
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {number} now
   * @returns {Delivery | undefined}
   */
  nextDelivery(now) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.ca(retptr, this.__wbg_ptr, now);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject(r1);
      }
      return takeObject(r0);
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @returns {number | undefined}
   */
  nextWake() {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.da(retptr, this.__wbg_ptr);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r2 = getDataViewMemory0().getFloat64(retptr + 8 * 1, true);
      return r0 === 0 ? void 0 : r2;
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {string} event_id
   * @param {number | null | undefined} status
   * @param {number} now
   */
  report(event_id, status, now) {
    const val2 = +(isLikeNone(status) ? 16777215 : status);
    const val3 = +now;
    const ptr0 = passStringToWasm0(event_id, wasm.ma, wasm.na);
    const len0 = WASM_VECTOR_LEN;
    wasm.ea(this.__wbg_ptr, ptr0, len0, val2, val3);
  }
  /**
   * @param {string} id
   * @param {number} now
   * @returns {Resource | undefined}
   */
  resource(id, now) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      const val2 = +now;
      const ptr0 = passStringToWasm0(id, wasm.ma, wasm.na);
      const len0 = WASM_VECTOR_LEN;
      wasm.fa(retptr, this.__wbg_ptr, ptr0, len0, val2);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject(r1);
      }
      return takeObject(r0);
    } finally {
      wasm.qa(16);
    }
  }
  /**
   * @param {number} now
   * @returns {Resource[]}
   */
  resources(now) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.ga(retptr, this.__wbg_ptr, now);
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
      var r3 = getDataViewMemory0().getInt32(retptr + 4 * 3, true);
      if (r3) {
        throw takeObject(r2);
      }
      var v1 = getArrayJsValueFromWasm0(r0, r1);
      wasm.oa(r0, r1 * 4, 4);
      return v1;
    } finally {
      wasm.qa(16);
    }
  }
  rotateKeys() {
    wasm.ha(this.__wbg_ptr);
  }
  /**
   * @param {Account} account
   */
  setAccount(account) {
    try {
      const retptr = wasm.qa(-16) >>> 0;
      wasm.ia(retptr, this.__wbg_ptr, addHeapObject(account));
      var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
      if (r1) {
        throw takeObject(r0);
      }
    } finally {
      wasm.qa(16);
    }
  }
};
if (Symbol.dispose) Gateway.prototype[Symbol.dispose] = Gateway.prototype.free;
function defaultRotationHeader() {
  let deferred1_0;
  let deferred1_1;
  try {
    const retptr = wasm.qa(-16) >>> 0;
    wasm.W(retptr);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    deferred1_0 = r0;
    deferred1_1 = r1;
    return getStringFromWasm0(r0, r1);
  } finally {
    wasm.qa(16);
    wasm.oa(deferred1_0, deferred1_1, 1);
  }
}
function maxBodyBytes() {
  const ret = wasm.ja();
  return ret >>> 0;
}
var GatewayFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.V(ptr, 1));
function addHeapObject(obj) {
  if (heap_next === heap.length) heap.push(heap.length + 1);
  const idx = heap_next;
  heap_next = heap[idx];
  heap[idx] = obj;
  return idx;
}
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function dropObject(idx) {
  if (idx < 1028) return;
  heap[idx] = heap_next;
  heap_next = idx;
}
function getArrayJsValueFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  const mem = getDataViewMemory0();
  const result = [];
  for (let i = ptr; i < ptr + 4 * len; i += 4) {
    result.push(takeObject(mem.getUint32(i, true)));
  }
  return result;
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.U.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.U.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.U.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function getObject(idx) {
  return heap[idx];
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    wasm.pa(addHeapObject(e));
  }
}
var heap = new Array(1024).fill(void 0);
heap.push(void 0, null, true, false);
var heap_next = heap.length;
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len && offset < 512; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
function takeObject(idx) {
  const ret = getObject(idx);
  dropObject(idx);
  return ret;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
var WASM_VECTOR_LEN = 0;
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}
var imports = { a: {
  A(arg0, arg1) {
    const ret = getObject(arg0)[arg1 >>> 0];
    return addHeapObject(ret);
  },
  B(arg0, arg1) {
    const ret = getObject(arg0)[getObject(arg1)];
    return addHeapObject(ret);
  },
  C(arg0) {
    const ret = getObject(arg0) === void 0;
    return ret;
  },
  D(arg0) {
    const ret = getObject(arg0).length;
    return ret;
  },
  E(arg0, arg1, arg2) {
    Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), getObject(arg2));
  },
  F() {
    return handleError(function(arg0, arg1) {
      const ret = Reflect.get(getObject(arg0), getObject(arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  G(arg0) {
    const ret = typeof getObject(arg0) === "function";
    return ret;
  },
  H() {
    return handleError(function(arg0, arg1) {
      const ret = getObject(arg0).call(getObject(arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  I(arg0) {
    const ret = getObject(arg0).next;
    return addHeapObject(ret);
  },
  J(arg0) {
    let result;
    try {
      result = getObject(arg0) instanceof Uint8Array;
    } catch (_) {
      result = false;
    }
    const ret = result;
    return ret;
  },
  K(arg0) {
    let result;
    try {
      result = getObject(arg0) instanceof ArrayBuffer;
    } catch (_) {
      result = false;
    }
    const ret = result;
    return ret;
  },
  L(arg0) {
    const ret = new Uint8Array(getObject(arg0));
    return addHeapObject(ret);
  },
  M(arg0) {
    const ret = Object.entries(getObject(arg0));
    return addHeapObject(ret);
  },
  N(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "string" ? obj : void 0;
    var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.ma, wasm.na);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  O(arg0, arg1) {
    throw new Error(getStringFromWasm0(arg0, arg1));
  },
  P(arg0, arg1) {
    const ret = debugString(getObject(arg1));
    const ptr1 = passStringToWasm0(ret, wasm.ma, wasm.na);
    const len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  Q(arg0) {
    const ret = arg0;
    return addHeapObject(ret);
  },
  R(arg0) {
    const ret = arg0;
    return addHeapObject(ret);
  },
  S(arg0, arg1) {
    const ret = getStringFromWasm0(arg0, arg1);
    return addHeapObject(ret);
  },
  T(arg0) {
    const ret = BigInt.asUintN(64, arg0);
    return addHeapObject(ret);
  },
  a(arg0, arg1) {
    const ret = getObject(arg0) == getObject(arg1);
    return ret;
  },
  b(arg0) {
    const v = getObject(arg0);
    const ret = typeof v === "boolean" ? v : void 0;
    return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
  },
  c(arg0) {
    const ret = typeof getObject(arg0) === "bigint";
    return ret;
  },
  d(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "number" ? obj : void 0;
    getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
  },
  e(arg0) {
    const ret = Number.isSafeInteger(getObject(arg0));
    return ret;
  },
  f(arg0, arg1) {
    const v = getObject(arg1);
    const ret = typeof v === "bigint" ? v : void 0;
    getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
  },
  g(arg0, arg1) {
    const ret = getObject(arg0) === getObject(arg1);
    return ret;
  },
  h(arg0) {
    takeObject(arg0);
  },
  i(arg0) {
    const ret = Array.isArray(getObject(arg0));
    return ret;
  },
  j(arg0) {
    const val = getObject(arg0);
    const ret = typeof val === "object" && val !== null;
    return ret;
  },
  k() {
    const ret = Symbol.iterator;
    return addHeapObject(ret);
  },
  l(arg0, arg1) {
    const ret = getObject(arg0) in getObject(arg1);
    return ret;
  },
  m(arg0) {
    let result;
    try {
      result = getObject(arg0) instanceof Map;
    } catch (_) {
      result = false;
    }
    const ret = result;
    return ret;
  },
  n() {
    const ret = new Object();
    return addHeapObject(ret);
  },
  o() {
    const ret = new Array();
    return addHeapObject(ret);
  },
  p(arg0, arg1, arg2) {
    getObject(arg0)[arg1 >>> 0] = takeObject(arg2);
  },
  q(arg0, arg1, arg2) {
    getObject(arg0)[takeObject(arg1)] = takeObject(arg2);
  },
  r(arg0) {
    const ret = Number(getObject(arg0));
    return ret;
  },
  s(arg0) {
    const ret = getObject(arg0).length;
    return ret;
  },
  t(arg0, arg1) {
    const ret = Error(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  },
  u() {
    return handleError(function(arg0) {
      const ret = getObject(arg0).next();
      return addHeapObject(ret);
    }, arguments);
  },
  v(arg0) {
    const ret = getObject(arg0).done;
    return ret;
  },
  w(arg0) {
    const ret = getObject(arg0).value;
    return addHeapObject(ret);
  },
  x(arg0, arg1) {
    const ret = getObject(arg0)[arg1 >>> 0];
    return addHeapObject(ret);
  },
  y(arg0) {
    const ret = getObject(arg0);
    return addHeapObject(ret);
  },
  z(arg0) {
    const ret = typeof getObject(arg0) === "string";
    return ret;
  }
} };
var link = __wbg_set_wasm;

// js/sandbox/session.ts
var core = lazyCore("sandbox", bindings_exports);
var sessions = 0;
var Session = class {
  #gateway;
  #waiting = /* @__PURE__ */ new Set();
  constructor(provider, config, wallet) {
    this.#gateway = new (core()).Gateway(provider, { ...config, seed: sessions++ }, wallet);
  }
  get isOpen() {
    return this.#gateway !== void 0;
  }
  get gateway() {
    if (!this.#gateway) throw new Error("tillwatch: the sandbox is closed");
    return this.#gateway;
  }
  /** Resolves after `ms`, or sooner if `signal` aborts or the sandbox is closed. */
  wait(ms, signal) {
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", end);
        this.#waiting.delete(end);
        resolve();
      };
      const timer = Number.isFinite(ms) ? setTimeout(end, ms) : void 0;
      signal.addEventListener("abort", end);
      this.#waiting.add(end);
    });
  }
  close() {
    this.#gateway?.free();
    this.#gateway = void 0;
    for (const end of this.#waiting) end();
  }
};

// js/sandbox/fetch.ts
async function readBody({ body }) {
  const reader = body?.getReader();
  const chunks = [];
  let length = 0;
  while (reader && length <= core().maxBodyBytes()) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  return concat(chunks);
}
function gatewayFetch(session, address, latencyMs, onHandled) {
  return async (input, init) => {
    const request = new Request(input, init);
    const signal = init?.signal ?? (input instanceof Request ? input : request).signal;
    const body = await readBody(request);
    signal.throwIfAborted();
    const { pathname, search } = new URL(request.url);
    const head = {
      method: request.method,
      target: pathname + search,
      headers: [...request.headers],
      address
    };
    const reply = session.gateway.handle(head, body, Date.now());
    const delay = reply === "hung" ? Number.POSITIVE_INFINITY : latencyMs;
    const waited = delay > 0 && session.wait(delay, signal);
    onHandled();
    await waited;
    if (reply === "hung" && session.isOpen) session.gateway.hangUp(address);
    signal.throwIfAborted();
    if (typeof reply === "string" || !session.isOpen) {
      throw new TypeError("fetch failed", { cause: new Error("The sandbox dropped the connection") });
    }
    return new Response(reply.sent.body, reply.sent);
  };
}

// js/sandbox/options.ts
var ACCESS = ["open", "beta_not_activated", "beta_expired", "creation_paused", "account_inactive"];
var REQUEST_FIELDS = ["amount", "currency", "network", "address"];
var REPLY_FIELDS = [
  ...REQUEST_FIELDS,
  ...[
    "id",
    "token",
    "paymentUrl",
    "status",
    "paidAmount",
    "memo",
    "uri",
    "createdAt",
    "expiresAt"
  ]
];
var quota = [
  (value) => value === null || isWholeNumber(value, 0, 2 ** 32 - 1),
  "a whole number, or null"
];
var paths = (names) => Object.fromEntries(names.map((name) => [name, text]));
var accountRules = {
  active: flag,
  liveMode: flag,
  access: oneOf(ACCESS),
  totalQuota: quota,
  dailyQuota: quota
};
var sandboxRules = {
  provider: oneOf(["dedyx", "xh"]),
  webhook: {
    deliver: callable,
    scheme: checkedElsewhere,
    secret: text,
    url: [(value) => value === null || isText(value) && URL.canParse(value), "a URL, or null"],
    timeoutMs: duration,
    redeliveryDelaysMs: [(value) => Array.isArray(value) && value.every(isDelay), "a list of milliseconds"]
  },
  wallet: { address: text, memo: flag, uri: text, showReceived: flag },
  account: accountRules,
  nginx: flag,
  rateLimits: flag,
  latencyMs: [isDelay, "a number from 0 to 2^31"],
  cors: oneOf(["exposed", "allowed", "none"]),
  lifetimeMs: duration,
  paymentUrl: text,
  fields: paths(REPLY_FIELDS),
  requestFields: paths(REQUEST_FIELDS),
  required: textList,
  statuses: layoutRules.statuses,
  idempotencyHeader: text,
  idempotencyTtlMs: [(value) => Number.isFinite(value) && value > 0, "a positive number"],
  rotationHeader: text,
  foreignAddresses: textList
};

// js/sandbox/types.ts
var FAULTS = [
  "lost_request",
  "lost_reply",
  "hang",
  "hang_after_write",
  "unavailable",
  "bad_gateway",
  "bad_gateway_after_write",
  "duplicate_webhook",
  "reorder_webhook",
  "lost_webhook"
];

// js/sandbox/webhook-sender.ts
var WebhookSender = class {
  #session;
  #options;
  #timer;
  constructor(session, options) {
    this.#session = session;
    this.#options = options;
    this.#signer(session.gateway.keys().webhookSecret, "https://shop.invalid/");
    const { deliver, scheme } = options;
    if (deliver && typeof scheme === "object" && scheme.content?.includes("{header:")) {
      refuse("options.webhook.scheme signs {header:Name}, but the sandbox has no such header to send");
    }
  }
  /** Sends what is due, and resolves when that, and whatever it releases, has been answered. */
  async flush() {
    const { deliver } = this.#options;
    if (!deliver || !this.#session.isOpen) return;
    const next = () => this.#session.gateway.nextDelivery(Date.now());
    const due = [];
    for (let delivery = next(); delivery; delivery = next()) due.push(delivery);
    this.#schedule();
    await Promise.all(
      due.map(async (delivery) => {
        const status = await this.#post(delivery, deliver);
        if (this.#session.isOpen) this.#session.gateway.report(delivery.eventId, status, Date.now());
        await this.flush();
      })
    );
  }
  stop() {
    clearTimeout(this.#timer);
  }
  #schedule() {
    this.stop();
    const wake = this.#session.gateway.nextWake();
    if (wake === void 0) return;
    this.#timer = setTimeout(() => this.flush(), Math.min(wake - Date.now(), MAX_DELAY_MS));
    this.#timer.unref?.();
  }
  #signer(secret, url) {
    return createVerifier({ scheme: this.#options.scheme ?? "standard", secret, url });
  }
  /** The status of the reply, or `undefined` if none came in time. */
  async #post({ eventId, url, secret, body }, deliver) {
    const connection = new AbortController();
    const answered = new AbortController();
    const timedOut = this.#session.wait(this.#options.timeoutMs ?? 1e4, answered.signal);
    try {
      const headers = {
        ...this.#signer(secret, url).sign({ body, id: eventId }),
        "content-type": "application/json"
      };
      const request = new Request(url, {
        method: "POST",
        headers,
        body,
        redirect: "manual",
        signal: connection.signal
      });
      const response = await Promise.race([deliver(request), timedOut]);
      if (!response) connection.abort();
      response?.body?.cancel().catch(() => {
      });
      return response?.status;
    } catch {
      return void 0;
    } finally {
      answered.abort();
    }
  }
};

// js/sandbox/sandbox.ts
var baseUrl = "https://sandbox.invalid";
var MOST_FAULTS = 1e5;
var plainCopy = (value) => JSON.parse(JSON.stringify(value));
function createSandbox(options) {
  checkOptions(options, sandboxRules);
  const { provider, webhook = {}, wallet = {}, ...settings } = options;
  const config = plainCopy({
    ...settings,
    webhookUrl: webhook.url,
    webhookSecret: webhook.secret,
    redeliveryDelaysMs: webhook.redeliveryDelaysMs
  });
  const session = new Session(
    provider ?? refuse("options.provider is required"),
    // `Pick` makes an option that the core does not know a compile error.
    config,
    plainCopy(wallet)
  );
  const webhooks = new WebhookSender(session, webhook);
  let account = plainCopy(options.account ?? {});
  const fetchFrom = (address) => {
    checkOptions({ address }, { address: text }, "fetchFrom");
    return gatewayFetch(session, address, options.latencyMs ?? 0, () => webhooks.flush());
  };
  const resources = () => session.gateway.resources(Date.now());
  async function change(id, what) {
    if (typeof id !== "string") refuse(`${what.type} takes a payment's id`);
    const problem = session.gateway.change(id, what, Date.now());
    await webhooks.flush();
    if (problem) throw new Error(`tillwatch: cannot ${what.type} ${id}: ${problem}`);
  }
  return {
    get credentials() {
      const { apiKey, apiSecret } = session.gateway.keys();
      return { baseUrl, apiKey, ...provider === "xh" && { apiSecret } };
    },
    fetch: fetchFrom("127.0.0.1"),
    fetchFrom,
    secrets() {
      const { webhookSecret, rotationSecret, liveApiKey, liveApiSecret } = session.gateway.keys();
      return {
        webhookSecret,
        rotation: { rotationSecret, rotationHeader: config.rotationHeader ?? core().defaultRotationHeader() },
        live: { baseUrl, apiKey: liveApiKey, apiSecret: liveApiSecret }
      };
    },
    check: (id) => change(id, { type: "check" }),
    async pay(id, options2 = {}) {
      checkOptions(options2, { amount: text, currency: text, late: flag });
      await change(id, { type: "pay", ...plainCopy(options2) });
    },
    async receive(id, options2) {
      checkOptions(options2, { total: text, currency: text });
      if (!options2.total) refuse("options.total is required");
      await change(id, { type: "receive", ...options2 });
    },
    expire: (id) => change(id, { type: "expire" }),
    reverse: (id) => change(id, { type: "reverse" }),
    failNext(fault, times = 1) {
      const [isFault, expected] = oneOf(FAULTS);
      if (!isFault(fault)) refuse(`the fault must be ${expected}`);
      if (!isWholeNumber(times, 0, MOST_FAULTS)) {
        refuse(`times must be a whole number up to ${MOST_FAULTS}`);
      }
      for (let count = 0; count < times; count++) session.gateway.failNext(fault);
    },
    setAccount(changes) {
      checkOptions(changes, accountRules, "account");
      account = { ...account, ...plainCopy(changes) };
      session.gateway.setAccount(account);
    },
    rotateKeys: () => session.gateway.rotateKeys(),
    resource: (id) => session.gateway.resource(String(id), Date.now()) ?? null,
    payments: () => resources().filter(({ kind }) => kind === "payment"),
    resources,
    events: () => session.gateway.events(Date.now()),
    close() {
      webhooks.stop();
      session.close();
    }
  };
}

export {
  createSandbox
};

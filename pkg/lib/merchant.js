import {
  losslessJson,
  storedPacer
} from "../chunks/chunk-VTQJ774U.js";
import {
  trace
} from "../chunks/chunk-HRGVYZZ3.js";
import {
  apiRoot,
  describeNetworkError
} from "../chunks/chunk-S4YRHOAU.js";
import {
  ProviderError
} from "../chunks/chunk-B7RPXKA4.js";
import {
  field,
  layoutRules,
  parseReply
} from "../chunks/chunk-2Z4DZCBN.js";
import {
  createVerifier
} from "../chunks/chunk-MFJ7WBOO.js";
import {
  lazyCore,
  refuseBrowserPage
} from "../chunks/chunk-A4FO7MZO.js";
import {
  abortSignal,
  callable,
  checkOptions,
  checkedElsewhere,
  duration,
  flag,
  hasMethods,
  identifier,
  isDelay,
  isText,
  isWholeNumber,
  refuse,
  text
} from "../chunks/chunk-XR4RZTO4.js";
import {
  __export
} from "../chunks/chunk-WSFCRVEQ.js";

// js/merchant/clock.ts
var Clock = class {
  #read;
  #behindMs = 0;
  constructor(read) {
    this.#read = read;
  }
  now() {
    return this.#read() + this.#behindMs;
  }
  /**
   * Notes that a timer set for `time` has fired. Some fake timers skip ahead without moving the clock,
   * and a call that trusted the clock alone would then wait again, for ever.
   */
  reached(time) {
    this.#behindMs += Math.max(0, time - this.now());
  }
};
var wallClock = () => new Clock(() => Date.now());
function steadyClock() {
  let origin;
  return new Clock(() => {
    origin ??= Math.round(Date.now() - performance.now());
    return origin + performance.now();
  });
}

// target/core/merchant/bindings.js
var bindings_exports = {};
__export(bindings_exports, {
  addAmounts: () => addAmounts,
  compareAmounts: () => compareAmounts,
  dedyxAccount: () => dedyxAccount,
  idempotencyKeyFor: () => idempotencyKeyFor,
  imports: () => imports,
  limits: () => limits,
  link: () => link,
  prepare: () => prepare,
  readPath: () => readPath,
  readPayment: () => readPayment,
  step: () => step,
  xhAccount: () => xhAccount
});
function addAmounts(a, b) {
  try {
    const retptr = wasm.ra(-16) >>> 0;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(a, wasm.na, wasm.oa);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(b, wasm.na, wasm.oa);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.pa(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.pa(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.ba(retptr, ptr0, len0, ptr1, len1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    let v3;
    if (r0 !== 0) {
      v3 = getStringFromWasm0(r0, r1);
      wasm.pa(r0, r1 * 1, 1);
    }
    return v3;
  } finally {
    wasm.ra(16);
  }
}
function compareAmounts(a, b) {
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passStringToWasm0(a, wasm.na, wasm.oa);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(b, wasm.na, wasm.oa);
    len1 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr1) {
      wasm.pa(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      wasm.pa(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  const ret = wasm.ca(ptr0, len0, ptr1, len1);
  return ret === 16777215 ? void 0 : ret;
}
function dedyxAccount(api_key) {
  try {
    const retptr = wasm.ra(-16) >>> 0;
    const ptr0 = passStringToWasm0(api_key, wasm.na, wasm.oa);
    const len0 = WASM_VECTOR_LEN;
    wasm.da(retptr, ptr0, len0);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.ra(16);
  }
}
function idempotencyKeyFor(operation, id, occurrence) {
  let deferred4_0;
  let deferred4_1;
  try {
    const retptr = wasm.ra(-16) >>> 0;
    let ptr0, len0, ptr1, len1, ptr2, len2;
    try {
      ptr0 = passStringToWasm0(operation, wasm.na, wasm.oa);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(id, wasm.na, wasm.oa);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passStringToWasm0(occurrence, wasm.na, wasm.oa);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.pa(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.pa(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.pa(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.ea(retptr, ptr0, len0, ptr1, len1, ptr2, len2);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    deferred4_0 = r0;
    deferred4_1 = r1;
    return getStringFromWasm0(r0, r1);
  } finally {
    wasm.ra(16);
    wasm.pa(deferred4_0, deferred4_1, 1);
  }
}
function limits(account, method, path) {
  try {
    const retptr = wasm.ra(-16) >>> 0;
    let ptr0, len0, ptr1, len1, ptr2, len2;
    try {
      ptr0 = passArray8ToWasm0(account, wasm.na);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(method, wasm.na, wasm.oa);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passStringToWasm0(path, wasm.na, wasm.oa);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.pa(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.pa(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.pa(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.fa(retptr, ptr0, len0, ptr1, len1, ptr2, len2);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.ra(16);
  }
}
function prepare(account, request, now) {
  try {
    const retptr = wasm.ra(-16) >>> 0;
    const val2 = +now;
    const ptr0 = passArray8ToWasm0(account, wasm.na);
    const len0 = WASM_VECTOR_LEN;
    wasm.ga(retptr, ptr0, len0, addHeapObject(request), val2);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.ra(16);
  }
}
function readPath(exact, path) {
  const borrow0 = addBorrowedObject(exact);
  try {
    const ptr1 = passStringToWasm0(path, wasm.na, wasm.oa);
    const len1 = WASM_VECTOR_LEN;
    const ret = wasm.ha(borrow0, ptr1, len1);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
  }
}
function readPayment(reply, now) {
  const borrow0 = addBorrowedObject(reply);
  try {
    const ret = wasm.ia(borrow0, now);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
  }
}
function step(call, input, pacer, now, random) {
  try {
    const retptr = wasm.ra(-16) >>> 0;
    const val3 = +now;
    const val4 = +random;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray8ToWasm0(call, wasm.na);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(pacer) ? 0 : passArray8ToWasm0(pacer, wasm.na);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.pa(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.pa(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.ja(retptr, ptr0, len0, addHeapObject(input), ptr1, len1, val3, val4);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.ra(16);
  }
}
function xhAccount(api_key, api_secret) {
  try {
    const retptr = wasm.ra(-16) >>> 0;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(api_key, wasm.na, wasm.oa);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(api_secret, wasm.na, wasm.oa);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.pa(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.pa(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.ka(retptr, ptr0, len0, ptr1, len1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.ra(16);
  }
}
function addHeapObject(obj) {
  if (heap_next === heap.length) heap.push(heap.length + 1);
  const idx = heap_next;
  heap_next = heap[idx];
  heap[idx] = obj;
  return idx;
}
function addBorrowedObject(obj) {
  if (stack_pointer == 1) throw new Error("out of js stack");
  heap[--stack_pointer] = obj;
  return stack_pointer;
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
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.aa.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.aa.buffer);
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
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.aa.buffer);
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
    wasm.qa(addHeapObject(e));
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
var stack_pointer = 1024;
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
  $(arg0) {
    const ret = BigInt.asUintN(64, arg0);
    return addHeapObject(ret);
  },
  A(arg0) {
    const ret = Math.round(arg0);
    return ret;
  },
  B(arg0) {
    const ret = getObject(arg0).length;
    return ret;
  },
  C(arg0, arg1, arg2) {
    Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), getObject(arg2));
  },
  D(arg0) {
    const ret = Array.isArray(getObject(arg0));
    return ret;
  },
  E() {
    const ret = Symbol.iterator;
    return addHeapObject(ret);
  },
  F() {
    return handleError(function(arg0, arg1) {
      const ret = Reflect.get(getObject(arg0), getObject(arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  G() {
    return handleError(function(arg0, arg1) {
      const ret = getObject(arg0).call(getObject(arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  H(arg0) {
    const ret = getObject(arg0).next;
    return addHeapObject(ret);
  },
  I(arg0, arg1) {
    const ret = getObject(arg0) == getObject(arg1);
    return ret;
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
    const ret = Number.isSafeInteger(getObject(arg0));
    return ret;
  },
  M(arg0) {
    const ret = Number(getObject(arg0));
    return ret;
  },
  N(arg0) {
    const ret = Object.entries(getObject(arg0));
    return addHeapObject(ret);
  },
  O(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "string" ? obj : void 0;
    var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.na, wasm.oa);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  P(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "number" ? obj : void 0;
    getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
  },
  Q(arg0, arg1) {
    const ret = getObject(arg0) in getObject(arg1);
    return ret;
  },
  R(arg0) {
    const val = getObject(arg0);
    const ret = typeof val === "object" && val !== null;
    return ret;
  },
  S(arg0) {
    const ret = typeof getObject(arg0) === "string";
    return ret;
  },
  T(arg0) {
    const v = getObject(arg0);
    const ret = typeof v === "boolean" ? v : void 0;
    return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
  },
  U(arg0) {
    const ret = typeof getObject(arg0) === "function";
    return ret;
  },
  V(arg0) {
    const ret = getObject(arg0) === void 0;
    return ret;
  },
  W(arg0, arg1) {
    throw new Error(getStringFromWasm0(arg0, arg1));
  },
  X(arg0, arg1) {
    const ret = debugString(getObject(arg1));
    const ptr1 = passStringToWasm0(ret, wasm.na, wasm.oa);
    const len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  Y(arg0) {
    const ret = arg0;
    return addHeapObject(ret);
  },
  Z(arg0, arg1) {
    const ret = getArrayU8FromWasm0(arg0, arg1);
    return addHeapObject(ret);
  },
  _(arg0, arg1) {
    const ret = getStringFromWasm0(arg0, arg1);
    return addHeapObject(ret);
  },
  a(arg0, arg1) {
    const ret = getObject(arg0)[arg1 >>> 0];
    return addHeapObject(ret);
  },
  b(arg0) {
    const ret = typeof getObject(arg0) === "bigint";
    return ret;
  },
  c(arg0, arg1) {
    const v = getObject(arg1);
    const ret = typeof v === "bigint" ? v : void 0;
    getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
  },
  d(arg0, arg1) {
    const ret = getObject(arg0) === getObject(arg1);
    return ret;
  },
  e(arg0, arg1) {
    const ret = Error(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  },
  f(arg0) {
    const ret = getObject(arg0).length;
    return ret;
  },
  g(arg0, arg1) {
    const ret = getObject(arg0)[getObject(arg1)];
    return addHeapObject(ret);
  },
  h(arg0, arg1) {
    const ret = getObject(arg0)[arg1 >>> 0];
    return addHeapObject(ret);
  },
  i(arg0) {
    takeObject(arg0);
  },
  j(arg0) {
    const ret = getObject(arg0);
    return addHeapObject(ret);
  },
  k() {
    return handleError(function(arg0, arg1) {
      const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  l() {
    return handleError(function(arg0) {
      const ret = getObject(arg0).next();
      return addHeapObject(ret);
    }, arguments);
  },
  m(arg0) {
    const ret = getObject(arg0).done;
    return ret;
  },
  n(arg0) {
    const ret = getObject(arg0).value;
    return addHeapObject(ret);
  },
  o(arg0) {
    const ret = new Uint8Array(getObject(arg0));
    return addHeapObject(ret);
  },
  p(arg0, arg1, arg2) {
    getObject(arg0)[arg1 >>> 0] = takeObject(arg2);
  },
  q(arg0, arg1, arg2) {
    getObject(arg0)[takeObject(arg1)] = takeObject(arg2);
  },
  r() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = Reflect.get(getObject(arg0), getStringFromWasm0(arg1, arg2));
      return addHeapObject(ret);
    }, arguments);
  },
  s(arg0, arg1, arg2, arg3) {
    getObject(arg0)[getStringFromWasm0(arg1, arg2)] = takeObject(arg3);
  },
  t(arg0, arg1) {
    const ret = new TypeError(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  },
  u() {
    const ret = new Object();
    return addHeapObject(ret);
  },
  v() {
    const ret = new Array();
    return addHeapObject(ret);
  },
  w() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = getObject(arg0).compute(getStringFromWasm0(arg1, arg2));
      return addHeapObject(ret);
    }, arguments);
  },
  x(arg0, arg1, arg2, arg3) {
    getObject(arg0).report(getStringFromWasm0(arg1, arg2), takeObject(arg3));
  },
  y(arg0) {
    const ret = getObject(arg0) === null;
    return ret;
  },
  z() {
    const ret = new Object();
    return addHeapObject(ret);
  }
} };
var link = __wbg_set_wasm;

// js/merchant/core.ts
var core = lazyCore("merchant", bindings_exports);

// js/merchant/options.ts
var isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]";
var attempts = [(value) => isWholeNumber(value, 1, 2 ** 31 - 1), "a positive integer below 2^31"];
var headers = [
  (value) => isRecord(value) && Object.values(value).every((item) => typeof item === "string"),
  "a plain object of strings"
];
var wait = [isDelay, "0, or a positive number below 2^31"];
var store = [
  (value) => hasMethods(value, "records"),
  "a store with records, such as postgresStore(pool)"
];
var transportRules = {
  timeoutMs: duration,
  deadlineMs: duration,
  maxAttempts: attempts,
  maxWaitMs: wait,
  store,
  onTrace: callable,
  fetch: callable,
  signal: abortSignal
};
var clientRules = { baseUrl: text, apiKey: text, ...transportRules };
var callRules = {
  ...transportRules,
  headers,
  idempotencyKey: text,
  idempotent: flag
};
function required(options, name) {
  return options[name] ?? refuse(`options.${name} is missing`);
}

// js/merchant/encode.ts
function encodeBody(body) {
  if (typeof body === "string") return body;
  if (!isRecord(body) && !Array.isArray(body)) refuse("body must be a plain object, an array or JSON text");
  return losslessJson("the body", body);
}
function encodeQuery(query = {}) {
  if (!isRecord(query)) refuse("query must be a plain object");
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const item of [value ?? []].flat()) {
      if (typeof item !== "string" && typeof item !== "boolean" && !Number.isFinite(item)) {
        refuse(`query.${name} must be a string, a finite number, a boolean or a list of those`);
      }
      params.append(name, String(item));
    }
  }
  return params.size > 0 ? `?${params}` : "";
}

// js/merchant/timer.ts
var timersOf = /* @__PURE__ */ new WeakMap();
function endAll() {
  for (const end of timersOf.get(this) ?? []) end();
}
function startTimer(ms, signals) {
  let end;
  let timeout;
  const ended = new Promise((resolve) => {
    end = () => resolve();
    timeout = setTimeout(end, Math.ceil(ms));
    for (const signal of signals) {
      timersOf.set(signal, (timersOf.get(signal) ?? /* @__PURE__ */ new Set()).add(end));
      signal.addEventListener("abort", endAll);
    }
  });
  const clear = () => {
    clearTimeout(timeout);
    for (const signal of signals) {
      timersOf.get(signal)?.delete(end);
      if (!timersOf.get(signal)?.size) signal.removeEventListener("abort", endAll);
    }
  };
  return { ended, clear };
}

// js/merchant/attempt.ts
var MAX_ERROR_LENGTH = 256 * 1024;
var MAX_REPLY_BYTES = 8 * 1024 * 1024;
var isAborted = ({ signals }) => signals.some((signal) => signal.aborted);
async function attempt(outgoing, timeoutMs) {
  const { url, method, headers: headers2, body = null, signals, fetch = globalThis.fetch } = outgoing;
  const controller = new AbortController();
  const timer = startTimer(timeoutMs, signals);
  let response;
  async function exchange() {
    const init = { method, headers: Object.fromEntries(headers2), body, redirect: "manual" };
    response = await fetch(url, { ...init, signal: controller.signal });
    const text2 = await readText(response, controller.signal);
    return text2 === void 0 ? replied(response, { tooLong: MAX_REPLY_BYTES }) : answered(response, text2);
  }
  function cutOff(cause) {
    if (isAborted(outgoing)) return { input: "abort" };
    return response ? replied(response, "cut") : { input: cause };
  }
  try {
    const progress = await Promise.race([exchange(), timer.ended]);
    if (progress) return progress;
    controller.abort();
    return { ...cutOff("timeout"), timedOut: !isAborted(outgoing) };
  } catch (error) {
    return cutOff({ lost: describeNetworkError(error) });
  } finally {
    timer.clear();
  }
}
async function readText(response, signal) {
  const reader = response.body?.getReader?.();
  if (!reader) return response.text();
  const decoder = new TextDecoder();
  let [text2, bytes] = ["", 0];
  while (bytes <= MAX_REPLY_BYTES && !signal.aborted) {
    const { done, value } = await reader.read();
    if (done) return text2 + decoder.decode();
    bytes += value.byteLength;
    if (bytes <= MAX_REPLY_BYTES) text2 += decoder.decode(value, { stream: true });
  }
  reader.cancel().catch(() => {
  });
  return void 0;
}
function answered(response, text2) {
  const { status, ok } = response;
  const start = text2.slice(0, MAX_ERROR_LENGTH);
  try {
    const data = JSON.parse(text2);
    return { ...replied(response, { json: ok ? "" : start }), result: { data, text: text2, status } };
  } catch {
    return { ...replied(response, { text: start }), result: { data: null, text: text2, status } };
  }
}
function replied(response, body) {
  return { input: { reply: replyOf(response, body) }, status: response.status };
}
function replyOf({ status, headers: headers2 }, body) {
  const pairs = [];
  headers2.forEach((value, name) => void pairs.push([name, value]));
  return { status, headers: pairs, body, receivedAt: Date.now() };
}

// js/merchant/error.ts
var ApiError = class extends Error {
  /** Always `ApiError`. */
  name = "ApiError";
  /** Why it failed. `outcome_unknown` means that a write may have happened. */
  code;
  /** The HTTP status, if a reply ended the call. */
  status;
  /** The provider's own name for the error, such as `daily_quota_exhausted`. */
  providerCode;
  /** The fields that the provider refused. */
  fields;
  /** The least time until another call could get through, if known. */
  retryAfterMs;
  /** The call's key. Use it again to repeat the call. */
  idempotencyKey;
  /** Makes one, as a test of your own error handling may need to. */
  constructor(failure) {
    super(failure.message);
    this.code = failure.code;
    this.status = failure.status ?? null;
    this.providerCode = failure.providerCode ?? null;
    this.fields = failure.fields ?? [];
    this.retryAfterMs = failure.retryAfterMs ?? null;
    this.idempotencyKey = failure.idempotencyKey ?? null;
  }
};
var failedWrites = /* @__PURE__ */ new WeakSet();

// js/merchant/run.ts
async function run(prepared) {
  const { outgoing, idempotencyKey, clock, stepAlone, stepShared, tracer } = prepared;
  let { call } = prepared;
  let progress = { input: isAborted(outgoing) ? "withdrawn" : "wake" };
  for (; ; ) {
    const { input, result } = progress;
    const stepOn = stepper(call, input, clock);
    const alone = input === "wake" ? void 0 : stepAlone(stepOn);
    const shared = stepShared && await stepShared(stepOn);
    const stepped = shared ?? alone ?? stepAlone(stepOn);
    const { next } = stepped;
    call = stepped.call;
    if (next.step === "fail") await void 0;
    if (input === "wake" && isAborted(outgoing)) {
      progress = { input: "withdrawn" };
    } else if (next.step === "wait") {
      tracer?.wait(next.reason, next.ms);
      progress = await sleepUntil(stepped.at + next.ms, prepared);
    } else if (next.step === "send") {
      tracer?.attempt(shared !== void 0);
      const due = clock.now() + next.timeoutMs;
      progress = await attempt(outgoing, next.timeoutMs);
      if (progress.timedOut) clock.reached(due);
      tracer?.answered(progress.status ?? null);
    } else if (next.step === "done") {
      tracer?.result(null);
      return { ...result, replayed: next.replayed, rateLimit: next.rateLimit };
    } else {
      tracer?.result(next.code);
      const error = new ApiError({ ...next, idempotencyKey });
      if (outgoing.method !== "GET") failedWrites.add(error);
      throw error;
    }
  }
}
function stepper(call, input, clock) {
  const random = Math.random();
  return (pacer) => core().step(call, input, pacer, clock.now(), random);
}
async function sleepUntil(time, { outgoing, clock }) {
  if (!isAborted(outgoing)) {
    const timer = startTimer(Math.max(0, time - clock.now()), outgoing.signals);
    await timer.ended;
    timer.clear();
  }
  if (isAborted(outgoing)) return { input: "withdrawn" };
  clock.reached(time);
  return { input: "wake" };
}

// js/merchant/trace.ts
function createTracer(onTrace, call) {
  const [callId, start] = [crypto.randomUUID(), Date.now()];
  let attempts2 = 0;
  let status = null;
  const tell = (event) => trace(onTrace, { ...event, at: Date.now(), callId, ...call });
  return {
    attempt: (shared) => tell({ type: "attempt", attempt: ++attempts2, shared }),
    answered(latest) {
      status = latest;
    },
    wait: (reason, ms) => tell({ type: "wait", reason, ms: Math.ceil(ms), status }),
    result: (code) => tell({ type: "result", code, status, attempts: attempts2, durationMs: Date.now() - start })
  };
}

// js/merchant/caller.ts
var STORE_SHARE_OF_DEADLINE = 1 / 4;
function createCaller({ account, provider, name }, client, rules2) {
  const root = apiRoot(required(client, "baseUrl"));
  const { fetch, signal, store: store2, onTrace, timeoutMs, deadlineMs, maxAttempts, maxWaitMs, idempotencyHeader } = client;
  const defaults = defined({
    fetch,
    store: store2,
    onTrace,
    timeoutMs,
    deadlineMs,
    maxAttempts,
    maxWaitMs,
    idempotencyHeader
  });
  const pacing = { id: core().idempotencyKeyFor(provider, root, name), store: store2 };
  const ownClock = steadyClock();
  let ownPacer;
  function stepAlone(stepOn) {
    const stepped = stepOn(ownPacer);
    ownPacer = stepped.pacer ?? ownPacer;
    return stepped;
  }
  async function stepShared(store3, stepOn, withinMs) {
    const change = (pacer) => {
      const stepped = stepOn(pacer);
      return { answer: stepped, changed: stepped.pacer };
    };
    return (await storedPacer(store3, pacing.id).tryUpdate(change, withinMs))?.answer;
  }
  async function call(method, path, parts, options = {}) {
    checkOptions(options, rules2);
    const {
      fetch: fetch2,
      store: givenStore,
      onTrace: onTrace2,
      signal: callSignal,
      ...terms
    } = { ...defaults, ...defined(options) };
    const store3 = parts.hasTurn ? void 0 : givenStore;
    const body = "body" in parts ? encodeBody(parts.body) : void 0;
    const request2 = {
      ...terms,
      method,
      path,
      id: "id" in parts ? identifier("id", parts.id) : null,
      bodyBytes: body === void 0 ? null : new TextEncoder().encode(body).length,
      headers: Object.entries({ ...terms.headers, ...parts.headers })
    };
    const clock = store3 ? wallClock() : ownClock;
    const prepared = core().prepare(account, request2, clock.now());
    const storeMs = (terms.deadlineMs ?? Number.POSITIVE_INFINITY) * STORE_SHARE_OF_DEADLINE;
    const response = await run({
      call: prepared.call,
      outgoing: {
        url: new URL(root + prepared.path + encodeQuery(parts.query)).href,
        method: prepared.method,
        headers: prepared.headers,
        body,
        fetch: fetch2,
        signals: [signal, callSignal].filter((given) => given !== void 0)
      },
      idempotencyKey: terms.idempotencyKey ?? null,
      clock,
      stepAlone,
      stepShared: store3 && ((stepOn) => stepShared(store3, stepOn, storeMs)),
      tracer: onTrace2 && createTracer(onTrace2, {
        provider,
        method: prepared.method,
        path: "id" in parts ? path : prepared.path
      })
    });
    return response;
  }
  async function request(method, path, options = {}) {
    if (typeof method !== "string" || typeof path !== "string") refuse("method and path must be strings");
    checkOptions(options, {
      ...rules2,
      body: checkedElsewhere,
      query: checkedElsewhere
    });
    const { body, query, ...rest } = options;
    return call(method, path, defined({ body, query }), rest);
  }
  const limits2 = (method, path) => core().limits(account, method, path);
  return { call, request, limits: limits2, root, pacing };
}
function defined(values) {
  const entries = Object.entries(values).filter(([, value]) => value !== void 0);
  return Object.fromEntries(entries);
}

// js/merchant/provider-options.ts
var fieldOrNull = [(value) => value === null || field[0](value), `${field[1]}, or null`];
var rules = {
  ...layoutRules,
  fields: {
    ...layoutRules.fields,
    id: field,
    received: fieldOrNull,
    url: field,
    price: field,
    priceCurrency: field,
    reference: field
  },
  body: callable,
  webhook: [
    (value) => isText(Object(value).paymentId),
    "{ scheme, secret, paymentId }, where paymentId is a path such as 'data.id'"
  ],
  keyRetentionMs: [
    (value) => isWholeNumber(value, 1, Number.MAX_SAFE_INTEGER) || value === Number.POSITIVE_INFINITY,
    "a positive whole number, or Infinity"
  ],
  refund: callable
};
function checkProviderOptions(options) {
  checkOptions(options, rules);
  const { fields = refuse("options.fields is required"), body } = options;
  if (body === void 0) refuse("options.body is required");
  for (const name of ["id", "amount", "currency", "received"]) {
    const otherwise = name === "received" ? ", or null if the provider never reports what has arrived" : "";
    if (fields[name] === void 0) {
      refuse(`options.fields.${name} is required: say where it is in the provider's replies${otherwise}`);
    }
  }
  if (fields.price === void 0 !== (fields.priceCurrency === void 0)) {
    refuse("options.fields.price and options.fields.priceCurrency go together");
  }
}

// js/merchant/payment.ts
function readPayment2(text2, layout = {}) {
  if (typeof text2 !== "string") refuse("readPayment takes a reply's text, since parsed data has lost digits");
  checkOptions(layout, layoutRules);
  return new Reply(text2, layout).payment();
}
var Reply = class {
  #layout;
  #parsed;
  #failure;
  constructor(text2, layout) {
    this.#layout = layout;
    this.#parsed = parseReply(text2, layout, (field2, cause) => {
      if (typeof layout.fields?.[field2] !== "function") return;
      this.#failure ??= Object.assign(unreadable(`fields.${field2} threw; see this error's cause`), { cause });
    });
  }
  /** As `readPayment`. */
  payment() {
    const payment = this.#parsed && core().readPayment(this.#parsed, Date.now());
    if (payment) return payment;
    if (this.#failure) throw this.#failure;
    const status = this.#layout.fields?.status ?? "status";
    throw unreadable(
      typeof status === "string" ? `the reply is not JSON with a status at "${status}"; if it is elsewhere, set fields.status` : "the reply is not JSON, or fields.status found no status in it"
    );
  }
  /**
   * One value, as text. It is `null` for JSON's null or a function's, and `undefined` if the value is
   * missing, empty or no scalar, if the reply is no JSON, or if the function throws.
   */
  value(field2) {
    if (!this.#parsed) return void 0;
    if (typeof field2 === "string") return core().readPath(this.#parsed.exact, field2);
    try {
      const value = field2(structuredClone(this.#parsed.exact));
      return core().readPath({ value: Number.isFinite(value) ? String(value) : value }, "value");
    } catch {
      return void 0;
    }
  }
};
var unreadable = (message) => new ApiError({ code: "bad_response", message });
function compareAmounts2(a, b) {
  const order = core().compareAmounts(amountText(a), amountText(b));
  return order ?? refuse("an amount must be a decimal such as '1999.90', with no comma, space or currency");
}
function addAmounts2(a, b) {
  const sum = core().addAmounts(amountText(a), amountText(b));
  if (sum !== void 0) return sum;
  compareAmounts2(a, b);
  return refuse("the sum would have more than a million digits");
}
function amountText(amount) {
  if (amount === null) {
    refuse("an amount is null; set fields.amount or fields.received to where the provider's reply holds it");
  }
  if (typeof amount !== "string") {
    refuse("an amount must be a string such as '19.90', since a number cannot hold every decimal");
  }
  return amount;
}

// js/merchant/provider-replies.ts
var HOW_TO_PAY = ["network", "address", "memo", "uri", "url", "expiresAt", "expiresIn"];
var nameOf = (name, field2) => typeof field2 === "string" ? `fields.${name} (${field2})` : `fields.${name}`;
var ProviderReplies = class {
  #layout;
  /** The members of `HOW_TO_PAY` whose paths matched nothing in the latest create's reply. */
  #leftToDetails = [];
  constructor({ fields, statuses, decimals }) {
    this.#layout = { fields: { ...fields }, statuses, decimals };
  }
  /** It never throws, since the payment has been made. Unless the reply is new and whole, the till is left to read it. */
  created({ text: text2, replayed }) {
    const { fields } = this.#layout;
    const forgiving = Object.entries(fields).map(([name, field2]) => [
      name,
      typeof field2 === "function" ? () => reply.value(field2) : field2
    ]);
    const status = () => reply.value(fields.status ?? "status") || "unknown";
    const reply = this.#parse(text2, { ...Object.fromEntries(forgiving), status });
    const id = reply.value(fields.id);
    if (!id) return { id: "", unreadable: "fields.id finds no id in its reply" };
    const payment = this.#describe(id, reply, text2);
    this.#leftToDetails = this.#unmatched(reply).filter((name) => HOW_TO_PAY.includes(name));
    const isWhole = payment.amount && payment.currency && this.#leftToDetails.length === 0;
    return isWhole && !replayed ? payment : { ...payment, outcome: "unknown", status: "unknown" };
  }
  /** Throws an `ApiError` if the reply has no status, or is about another payment. */
  details(paymentId, { text: text2 }) {
    const { fields } = this.#layout;
    const reply = this.#parse(text2, fields);
    const id = reply.value(fields.id) ?? paymentId;
    if (id !== paymentId) {
      const message = `the details of the payment ${paymentId} cannot be used: they have another id, ${id.slice(0, 256)}`;
      throw new ApiError({ code: "bad_response", message });
    }
    const warnings = this.#unmatched(reply).filter((name) => !HOW_TO_PAY.includes(name) || this.#leftToDetails.includes(name)).map((name) => `${nameOf(name, fields[name])} matches nothing in its details`);
    return { ...this.#describe(id, reply, text2), warnings };
  }
  #parse(text2, fields) {
    return new Reply(text2, {
      ...this.#layout,
      fields: { ...fields, received: fields.received ?? void 0 }
    });
  }
  /** The fields whose paths match nothing, the id aside. */
  #unmatched(reply) {
    return Object.entries(this.#layout.fields).filter(([name, path]) => name !== "id" && typeof path === "string" && reply.value(path) === void 0).map(([name]) => name);
  }
  #describe(id, reply, text2) {
    const { fields } = this.#layout;
    const { body: _, ...payment } = reply.payment();
    const [amount, currency] = [fields.price, fields.priceCurrency].map(
      (field2) => field2 && reply.value(field2)
    );
    return {
      ...payment,
      id,
      amount: payment.amount ?? "",
      currency: payment.currency ?? "",
      unreadable: whyUnreadable(reply, payment, fields),
      price: amount && currency ? { amount, currency } : void 0,
      reference: fields.reference && (reply.value(fields.reference) ?? null),
      url: reply.value(fields.url ?? "payment_url"),
      reply: text2
    };
  }
};
function whyUnreadable(reply, payment, fields) {
  const isPaid = payment.outcome === "paid";
  const saysNothingCame = fields.received === null || reply.value(fields.received) === null;
  if (saysNothingCame && !isPaid) return null;
  const [name, total] = fields.received === null ? [nameOf("amount", fields.amount), payment.amount] : [nameOf("received", fields.received), payment.received];
  if (total === null) return `${name} finds no number`;
  const sign = core().compareAmounts(total, "0") ?? -1;
  if (sign < 0) return `${name} finds "${total.slice(0, 100)}", which is no amount`;
  return (isPaid || sign > 0) && payment.currency === null ? "fields.currency finds nothing" : null;
}

// js/merchant/provider.ts
var CODES = {
  rate_limited: "busy",
  unavailable: "busy",
  aborted: "busy",
  not_found: "not_found"
};
var ONCE = { maxAttempts: 1, maxWaitMs: 2e3 };
function toProvider(caller, traits, given) {
  const options = given;
  checkProviderOptions(options);
  const { body, webhook, refund, keyRetentionMs = traits.keyRetentionMs } = options;
  const { name, merchant, detailsPath, cancelPath } = traits;
  const { hostname, port, protocol } = new URL(caller.root);
  const server = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  const replies = new ProviderReplies(options);
  function rethrow(error) {
    if (!(error instanceof ApiError) || error.code === "outcome_unknown") throw error;
    throw new ProviderError(CODES[error.code] ?? "refused", error.message, {
      // A 429 from Dedyx's nginx names no time.
      retryAfterMs: error.retryAfterMs ?? (error.code === "rate_limited" ? 1e3 : null),
      ...traits.explain?.(error),
      cause: error
    });
  }
  const provider = {
    account: `${name}@${server}${merchant ? `/${merchant}` : ""}`,
    limits: limitsOf(caller, traits),
    pacing: caller.pacing,
    keyRetentionMs,
    refundKeyRetentionMs: 0,
    prepare: async ({ order, amount, currency, serial, reference }) => encodeBody(await body(order, { serial, quote: { amount, currency }, reference })),
    create: ({ key, prepared, signal }) => caller.call(
      "POST",
      "/payments",
      { body: prepared, hasTurn: true },
      { ...ONCE, idempotencyKey: key, signal }
    ).then((response) => replies.created(response), rethrow),
    read: (id, { signal }) => caller.call("GET", detailsPath, { id, hasTurn: true }, { ...ONCE, signal }).then((response) => replies.details(id, response)).catch(rethrow)
  };
  if (cancelPath) {
    provider.cancel = async (id, { signal }) => {
      await caller.call("POST", cancelPath, { id, hasTurn: true }, { ...ONCE, signal }).catch(rethrow);
    };
  }
  if (refund) {
    provider.refund = async (request) => {
      try {
        return await refund(request);
      } catch (error) {
        if (failedWrites.has(error)) rethrow(error);
        throw error;
      }
    };
  }
  if (webhook) {
    const { paymentId, ...signing } = webhook;
    const verifier = createVerifier(signing);
    provider.webhook = async (request) => (await verifier.verify(request)).field(paymentId) ?? "";
  }
  return provider;
}
function limitsOf(caller, { detailsPath, cancelPath }) {
  const byCall = {
    create: caller.limits("POST", "/payments"),
    read: caller.limits("GET", detailsPath),
    cancel: cancelPath ? caller.limits("POST", cancelPath) : []
  };
  const byId = /* @__PURE__ */ new Map();
  for (const [call, limits2] of Object.entries(byCall)) {
    for (const limit of limits2) {
      byId.set(limit.id, { ...limit, calls: [...byId.get(limit.id)?.calls ?? [], call] });
    }
  }
  return [...byId.values()];
}

// js/merchant/dedyx.ts
var DETAILS = "/payments/{id}/details";
var CANCEL = "/payments/{id}/cancel";
var KEY_RETENTION_MS = 36e5;
var ADDRESS_BUSY = "Finish the current payment with this amount on this address first";
var CREATION_BARRED = [
  "beta_not_activated",
  "beta_expired",
  "creation_paused",
  "total_quota_exhausted",
  "daily_quota_exhausted"
];
var explain = ({ status, providerCode, message }) => ({
  final: status === 403 && CREATION_BARRED.includes(providerCode ?? ""),
  clashes: status === 409 && message.includes(ADDRESS_BUSY)
});
function dedyx(options) {
  refuseBrowserPage("dedyx");
  checkOptions(options, { ...clientRules, idempotencyHeader: text, account: text });
  const rules2 = { ...callRules, idempotencyHeader: text };
  const opened = core().dedyxAccount(required(options, "apiKey"));
  const caller = createCaller({ ...opened, provider: "dedyx", name: options.account ?? "" }, options, rules2);
  const { call, request } = caller;
  const traits = {
    name: "dedyx",
    merchant: options.account,
    detailsPath: DETAILS,
    cancelPath: CANCEL,
    keyRetentionMs: KEY_RETENTION_MS,
    explain
  };
  return {
    payments: {
      create: (body, options2) => call("POST", "/payments", { body }, options2),
      details: (id, options2) => call("GET", DETAILS, { id }, options2),
      cancel: (id, options2) => call("POST", CANCEL, { id }, options2),
      list: (query, options2) => call("GET", "/payments", { query }, options2),
      page: (query, options2) => call("GET", "/payments/page", { query }, options2),
      webhooks: (id, options2) => call("GET", "/payments/{id}/webhooks", { id }, options2)
    },
    merchant: {
      limits: (options2) => call("GET", "/merchant/limits", {}, options2),
      async rotateKey(rotation, options2) {
        checkOptions(rotation, { rotationSecret: text, rotationHeader: text });
        const headers2 = { [required(rotation, "rotationHeader")]: required(rotation, "rotationSecret") };
        return call("POST", "/merchant/rotate-key", { headers: headers2 }, options2);
      }
    },
    webhook: {
      get: (options2) => call("GET", "/merchant/webhook", {}, options2),
      set: (body, options2) => call("PUT", "/merchant/webhook", { body }, options2),
      rotateKey: (options2) => call("POST", "/merchant/webhook/rotate-key", {}, options2),
      retryEvent: (id, options2) => call("POST", "/merchant/webhook/events/{id}/retry", { id }, options2)
    },
    request,
    provider: (options2) => toProvider(caller, traits, options2)
  };
}

// js/merchant/keys.ts
function newIdempotencyKey() {
  return crypto.randomUUID();
}
function idempotencyKeyFor2(operation, id, occurrence) {
  return core().idempotencyKeyFor(
    identifier("operation", operation),
    identifier("id", id),
    identifier("occurrence", occurrence)
  );
}

// js/merchant/xh.ts
var DETAILS2 = "/payments/{id}";
function xh(options) {
  refuseBrowserPage("xh");
  checkOptions(options, { ...clientRules, apiSecret: text });
  const opened = core().xhAccount(required(options, "apiKey"), required(options, "apiSecret"));
  const caller = createCaller({ ...opened, provider: "xh", name: options.apiKey }, options, callRules);
  const { call, request } = caller;
  const traits = {
    name: `xh-${opened.mode}`,
    detailsPath: DETAILS2,
    keyRetentionMs: Number.POSITIVE_INFINITY
  };
  return {
    mode: opened.mode,
    payments: {
      create: (body, options2) => call("POST", "/payments", { body }, options2),
      details: (id, options2) => call("GET", DETAILS2, { id }, options2)
    },
    exchanges: { create: (body, options2) => call("POST", "/exchanges", { body }, options2) },
    subscriptions: {
      create: (body, options2) => call("POST", "/subscriptions", { body }, options2),
      charge: (id, body, options2) => call("POST", "/subscriptions/{id}/charges", { id, body }, options2),
      cancel: (id, options2) => call("POST", "/subscriptions/{id}/cancel", { id }, options2)
    },
    refunds: {
      create: (body, options2) => call("POST", "/refunds", { body }, options2),
      cancel: (id, options2) => call("POST", "/refunds/{id}/cancel", { id }, options2)
    },
    kyc: { register: (body, options2) => call("POST", "/kyc/register", { body }, options2) },
    request,
    provider: (options2) => toProvider(caller, traits, options2)
  };
}
export {
  ApiError,
  addAmounts2 as addAmounts,
  compareAmounts2 as compareAmounts,
  dedyx,
  idempotencyKeyFor2 as idempotencyKeyFor,
  newIdempotencyKey,
  readPayment2 as readPayment,
  xh
};

import {
  sortedJson
} from "./chunk-3KFV2I72.js";
import {
  Lease,
  isRefusal,
  isResponse
} from "./chunk-2VOFHYBW.js";
import {
  KnownRecord,
  SharedRecord,
  losslessJson,
  perStore,
  storedPacer,
  updateRecord
} from "./chunk-VTQJ774U.js";
import {
  trace
} from "./chunk-HRGVYZZ3.js";
import {
  TillError,
  hasCode,
  messageOf
} from "./chunk-ISBZ3K46.js";
import {
  ProviderError
} from "./chunk-B7RPXKA4.js";
import {
  lazyCore
} from "./chunk-A4FO7MZO.js";
import {
  unlessAborted
} from "./chunk-UKBWD7XB.js";
import {
  sleep,
  within
} from "./chunk-UMFIZ6QE.js";
import {
  callable,
  checkOptions,
  checkedElsewhere,
  flag,
  hasMethods,
  identifier,
  isText,
  isWellFormed,
  isWholeNumber,
  oneOf,
  refuse,
  text,
  textList
} from "./chunk-XR4RZTO4.js";
import {
  __export
} from "./chunk-WSFCRVEQ.js";

// target/core/till/bindings.js
var bindings_exports = {};
__export(bindings_exports, {
  checkReading: () => checkReading,
  diagnose: () => diagnose,
  imports: () => imports,
  isAboveZero: () => isAboveZero,
  isAmount: () => isAmount,
  link: () => link,
  listingTime: () => listingTime,
  newVisit: () => newVisit,
  note: () => note,
  openEntry: () => openEntry,
  packSettings: () => packSettings,
  plan: () => plan,
  schedule: () => schedule,
  shares: () => shares,
  showsMoney: () => showsMoney,
  step: () => step,
  takeSerial: () => takeSerial,
  view: () => view
});
function checkReading(reading) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    wasm.G(retptr, addHeapObject(reading));
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function diagnose(roster, symptoms, now) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val1 = +now;
    wasm.H(retptr, addHeapObject(roster), addHeapObject(symptoms), val1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function isAboveZero(text2) {
  const ptr0 = passStringToWasm0(text2, wasm.Y, wasm.Z);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.I(ptr0, len0);
  return ret !== 0;
}
function isAmount(text2) {
  const ptr0 = passStringToWasm0(text2, wasm.Y, wasm.Z);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.J(ptr0, len0);
  return ret !== 0;
}
function listingTime(created_at) {
  const ret = wasm.K(created_at);
  return ret;
}
function newVisit(settings, order_id, purpose, now) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val3 = +now;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray8ToWasm0(settings, wasm.Y);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(order_id, wasm.Y, wasm.Z);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm._(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm._(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.L(retptr, ptr0, len0, ptr1, len1, addHeapObject(purpose), val3);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function note(stored, events, now) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val2 = +now;
    var ptr0 = isLikeNone(stored) ? 0 : passStringToWasm0(stored, wasm.Y, wasm.Z);
    var len0 = WASM_VECTOR_LEN;
    wasm.M(retptr, ptr0, len0, addHeapObject(events), val2);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function openEntry(stored) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const ptr0 = passStringToWasm0(stored, wasm.Y, wasm.Z);
    const len0 = WASM_VECTOR_LEN;
    wasm.N(retptr, ptr0, len0);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function packSettings(settings) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    wasm.O(retptr, addHeapObject(settings));
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function plan(due, most) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val1 = +most;
    wasm.P(retptr, addHeapObject(due), val1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    var r3 = getDataViewMemory0().getInt32(retptr + 4 * 3, true);
    if (r3) {
      throw takeObject(r2);
    }
    var v2 = getArrayJsValueFromWasm0(r0, r1);
    wasm._(r0, r1 * 4, 4);
    return v2;
  } finally {
    wasm.aa(16);
  }
}
function schedule(pacer, request, now) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val2 = +now;
    var ptr0 = isLikeNone(pacer) ? 0 : passArray8ToWasm0(pacer, wasm.Y);
    var len0 = WASM_VECTOR_LEN;
    wasm.Q(retptr, ptr0, len0, addHeapObject(request), val2);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function shares(needs, most) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val1 = +most;
    wasm.R(retptr, addHeapObject(needs), val1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    var r3 = getDataViewMemory0().getInt32(retptr + 4 * 3, true);
    if (r3) {
      throw takeObject(r2);
    }
    var v2 = getArrayU32FromWasm0(r0, r1).slice();
    wasm._(r0, r1 * 4, 4);
    return v2;
  } finally {
    wasm.aa(16);
  }
}
function showsMoney(reading) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    wasm.S(retptr, addHeapObject(reading));
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return r0 !== 0;
  } finally {
    wasm.aa(16);
  }
}
function step(visit, stored, input, restored_at, now) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val3 = +(isLikeNone(restored_at) ? 0 : restored_at);
    const val4 = +now;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray8ToWasm0(visit, wasm.Y);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(stored) ? 0 : passStringToWasm0(stored, wasm.Y, wasm.Z);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm._(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm._(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.T(retptr, ptr0, len0, ptr1, len1, addHeapObject(input), !isLikeNone(restored_at), val3, val4);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function takeSerial(stored) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    var ptr0 = isLikeNone(stored) ? 0 : passStringToWasm0(stored, wasm.Y, wasm.Z);
    var len0 = WASM_VECTOR_LEN;
    wasm.U(retptr, ptr0, len0);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
function view(stored, settings, now) {
  try {
    const retptr = wasm.aa(-16) >>> 0;
    const val3 = +now;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(stored, wasm.Y, wasm.Z);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray8ToWasm0(settings, wasm.Y);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm._(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm._(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.V(retptr, ptr0, len0, ptr1, len1, val3);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.aa(16);
  }
}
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
function getArrayU32FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.F.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.F.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
  if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
    cachedUint32ArrayMemory0 = new Uint32Array(wasm.F.buffer);
  }
  return cachedUint32ArrayMemory0;
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.F.buffer);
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
    wasm.$(addHeapObject(e));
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
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  const mem = getDataViewMemory0();
  for (let i = 0; i < array.length; i++) {
    mem.setUint32(ptr + 4 * i, addHeapObject(array[i]), true);
  }
  WASM_VECTOR_LEN = array.length;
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
    const view2 = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view2);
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
    const ret = debugString(getObject(arg1));
    const ptr1 = passStringToWasm0(ret, wasm.Y, wasm.Z);
    const len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  B(arg0) {
    const ret = arg0;
    return addHeapObject(ret);
  },
  C(arg0) {
    const ret = arg0;
    return addHeapObject(ret);
  },
  D(arg0, arg1) {
    const ret = getStringFromWasm0(arg0, arg1);
    return addHeapObject(ret);
  },
  E(arg0) {
    const ret = BigInt.asUintN(64, arg0);
    return addHeapObject(ret);
  },
  a(arg0) {
    const v = getObject(arg0);
    const ret = typeof v === "boolean" ? v : void 0;
    return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
  },
  b(arg0, arg1, arg2) {
    getObject(arg0)[takeObject(arg1)] = takeObject(arg2);
  },
  c() {
    const ret = new Array();
    return addHeapObject(ret);
  },
  d(arg0, arg1, arg2) {
    getObject(arg0)[arg1 >>> 0] = takeObject(arg2);
  },
  e() {
    const ret = new Object();
    return addHeapObject(ret);
  },
  f(arg0) {
    const ret = Number(getObject(arg0));
    return ret;
  },
  g(arg0, arg1) {
    const ret = Error(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  },
  h(arg0) {
    takeObject(arg0);
  },
  i(arg0) {
    const ret = getObject(arg0);
    return addHeapObject(ret);
  },
  j(arg0, arg1) {
    const ret = new Error(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  },
  k() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = Reflect.set(getObject(arg0), getObject(arg1), getObject(arg2));
      return ret;
    }, arguments);
  },
  l(arg0, arg1) {
    const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
    return addHeapObject(ret);
  },
  m(arg0) {
    const ret = Array.isArray(getObject(arg0));
    return ret;
  },
  n(arg0, arg1) {
    const ret = getObject(arg1).slice();
    const ptr1 = passArrayJsValueToWasm0(ret, wasm.Y);
    const len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  o(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "number" ? obj : void 0;
    getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
  },
  p(arg0) {
    const val = getObject(arg0);
    const ret = typeof val === "object" && val !== null;
    return ret;
  },
  q(arg0) {
    const ret = Object.keys(getObject(arg0));
    return addHeapObject(ret);
  },
  r(arg0, arg1) {
    const ret = getObject(arg0)[arg1 >>> 0];
    return addHeapObject(ret);
  },
  s(arg0, arg1) {
    const ret = getObject(arg0) === getObject(arg1);
    return ret;
  },
  t() {
    return handleError(function(arg0, arg1) {
      const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  u() {
    return handleError(function(arg0) {
      const ret = JSON.stringify(getObject(arg0));
      return addHeapObject(ret);
    }, arguments);
  },
  v() {
    return handleError(function(arg0, arg1) {
      const ret = Reflect.get(getObject(arg0), getObject(arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  w(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "string" ? obj : void 0;
    var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.Y, wasm.Z);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  x(arg0) {
    const ret = getObject(arg0) === void 0;
    return ret;
  },
  y(arg0) {
    const ret = getObject(arg0) == null;
    return ret;
  },
  z(arg0, arg1) {
    throw new Error(getStringFromWasm0(arg0, arg1));
  }
} };
var link = __wbg_set_wasm;

// js/till/core.ts
var core = lazyCore("till", bindings_exports);
var isWarm = false;
function warmUp() {
  if (isWarm) return;
  const { changed } = core().note(null, [{ enrolled: "" }], 0);
  core().note(changed, [], 0);
  isWarm = true;
}
function opening(record, work) {
  try {
    return work();
  } catch (error) {
    if (Object(error).code !== "damaged") throw error;
    throw new TillError("damaged", `tillwatch: the stored record of ${record} ${error.message}`);
  }
}

// js/till/provider/failure.ts
var LONGEST_MESSAGE = 500;
var FailedRequest = class {
  constructor(error) {
    this.error = error;
  }
  error;
};
var isProviderError = (error) => error instanceof Error && error.name === "ProviderError" && ["refused", "busy", "not_found"].includes(error.code);
var shortened = (text2) => text2.slice(0, LONGEST_MESSAGE).replace(/\p{Surrogate}/gu, "\uFFFD");
function toFailure(caught) {
  const error = caught instanceof FailedRequest ? caught.error : caught;
  const known = caught instanceof FailedRequest && isProviderError(error) ? error : void 0;
  const delayMs = Number(known?.retryAfterMs);
  return {
    kind: known?.code ?? "unknown",
    message: shortened(messageOf(error)),
    retryAfterMs: delayMs > 0 ? Math.ceil(Math.min(delayMs, 2 ** 31)) : null,
    isFinal: known?.final === true,
    clashes: known?.clashes === true
  };
}

// js/till/provider/answers.ts
var LONGEST_ID = 256;
var END_OF_TIME = 864e13;
var OUTCOMES = ["pending", "checking", "paid", "expired", "cancelled", "failed", "unknown"];
var TEXTS = ["network", "address", "memo", "uri", "url", "unreadable", "reply"];
var MOST_LISTED = 500;
var LONGEST_LINK = 2048;
var BadAnswer = class {
  constructor(why) {
    this.why = why;
  }
  why;
};
var BLANK = {
  outcome: "unknown",
  status: "unknown",
  amount: null,
  currency: null,
  received: null,
  unreadable: null,
  price: null,
  network: null,
  address: null,
  memo: null,
  uri: null,
  url: null,
  expiresAt: null,
  reply: null
};
var isId = (id) => isText(id) && id.length <= LONGEST_ID && isWellFormed(id);
var isAmount2 = (amount) => typeof amount === "string" && core().isAmount(amount);
var isAboveZero2 = (amount) => typeof amount === "string" && core().isAboveZero(amount);
var isMoney = (value) => isAmount2(value?.amount) && isText(value.currency);
var isOptionalText = (value) => value == null || typeof value === "string";
var isOptionalTime = (value) => value == null || Number.isFinite(value);
var toTime = (ms) => ms == null ? null : Math.round(Math.min(Math.max(ms, 0), END_OF_TIME));
function isJson(text2) {
  try {
    JSON.parse(text2);
    return true;
  } catch {
    return false;
  }
}
function need(isSound, why) {
  if (!isSound) throw new BadAnswer(why);
}
function toReading(payment) {
  const { outcome, status: status2, amount, currency, received, otherMoney, unreadable, price, expiresAt } = payment;
  const isSum = (value) => unreadable ? typeof value === "string" : isAmount2(value);
  need(OUTCOMES.includes(outcome), `its outcome is none of ${OUTCOMES.join(", ")}`);
  need(amount === "" || isSum(amount), "its amount is not decimal text, such as '24.90'");
  need(typeof currency === "string", "it has no currency");
  need(received === null || isSum(received), "its received is neither decimal text nor null");
  need(
    price == null || isMoney(price),
    "its price is not { amount, currency }, with the amount as decimal text"
  );
  need(isOptionalTime(expiresAt), "its expiresAt is no time in epoch milliseconds");
  for (const name of [...TEXTS, "status", "otherMoney", "reference"]) {
    need(isOptionalText(payment[name]), `its ${name} is no string`);
  }
  need(!payment.reply || isJson(payment.reply), "its reply is not JSON text");
  try {
    return core().checkReading({
      ...BLANK,
      ...Object.fromEntries(TEXTS.map((name) => [name, payment[name] || null])),
      ...{ outcome, status: status2 || outcome, amount: amount || null, currency: currency || null, received },
      ...otherMoney && { otherMoney },
      ...unreadable && { unreadable: shortened(unreadable) },
      price: price ? { amount: price.amount, currency: price.currency } : null,
      expiresAt: toTime(expiresAt)
    });
  } catch (why) {
    throw typeof why === "string" ? new BadAnswer(why) : why;
  }
}
function checkListed(what, listed, statuses) {
  need(isId(listed?.id), `${what} has no id, as text of ${LONGEST_ID} characters at most`);
  need(isAboveZero2(listed.amount), `${what} has no amount above zero, as decimal text`);
  need(statuses.includes(listed.status), `${what} has a status that is none of ${statuses.join(", ")}`);
  need(isOptionalTime(listed.at), `${what} has an at that is no time in epoch milliseconds`);
}
function toRefund(refund) {
  checkListed("a refund", refund, ["pending", "succeeded", "failed"]);
  const { id, amount, status: status2, at, key, url } = refund;
  need(isOptionalText(key) && isOptionalText(url), "a refund has a key or url that is no string");
  need((url ?? "").length <= LONGEST_LINK, `a refund has a url of more than ${LONGEST_LINK} characters`);
  return { id, amount, status: status2, at: toTime(at), key: key || null, url: url || null };
}
function toDispute(dispute) {
  checkListed("a dispute", dispute, ["open", "lost", "won"]);
  return { id: dispute.id, amount: dispute.amount, status: dispute.status, at: toTime(dispute.at) };
}
function toList(name, given, convert, faults) {
  if (!Array.isArray(given) || given.length > MOST_LISTED) {
    faults.push(`its ${name} are no list of ${MOST_LISTED} at most`);
    return [];
  }
  const listed = /* @__PURE__ */ new Map();
  for (const item of given) {
    try {
      const converted = convert(item);
      need(!listed.has(converted.id), `two of its ${name} have one id`);
      listed.set(converted.id, converted);
    } catch (error) {
      if (!(error instanceof BadAnswer)) throw error;
      faults.push(error.why);
    }
  }
  return [...listed.values()];
}
function toDetails(payment) {
  const reading = toReading(payment);
  need(Boolean(reading.currency ?? reading.unreadable) || !core().showsMoney(reading), "it has no currency");
  need(isOptionalTime(payment.paidAt), "its paidAt is no time in epoch milliseconds");
  const warnings = [payment.warnings ?? []].flat().filter(isText).map(shortened);
  if (payment.url && !reading.url)
    warnings.push("its url is not that of a web page, so no buyer is sent to it");
  const faults = [];
  const refunds = toList("refunds", payment.refunds ?? [], toRefund, faults);
  const disputes = toList("disputes", payment.disputes ?? [], toDispute, faults);
  const others = faults.length > 1 ? `, and ${faults.length - 1} more cannot be read` : "";
  const fault = faults.length > 0 ? faults[0] + others : null;
  return { reading, paidAt: toTime(payment.paidAt), refunds, disputes, fault, warnings };
}

// js/till/arguments.ts
var LONGEST_DATA = 64 * 1024;
var DEEPEST_DATA = 32;
var MOST_LOOKUPS = 5;
var LONGEST_LOOKUP = 254;
var isTextUpTo = (length, value) => isText(value) && value.length <= length && isWellFormed(value);
var textUpTo = (length, example) => [
  (value) => isTextUpTo(length, value) && value === value.trim(),
  `a string such as '${example}', of ${length} characters at most`
];
var orNull = ([test, expected]) => [(value) => value === null || test(value), expected];
var wordsUpTo = (length) => orNull([
  (value) => typeof value === "string" && value.length <= length,
  `a string of ${length} characters at most`
]);
var time = [
  (value) => (typeof value === "number" || value instanceof Date) && !Number.isNaN(new Date(value).getTime()),
  "a valid Date, or a time in epoch milliseconds"
];
var periodRules = { from: time, to: time };
var contextRules = {
  ctx: [(value) => hasMethods(value, "waitUntil"), "an object with waitUntil"]
};
var providerRules = { ...contextRules, provider: checkedElsewhere };
var adoptRules = { ...providerRules, fulfilled: flag };
var decisionRules = {
  ...contextRules,
  revision: [(value) => isWholeNumber(value, 0, 2 ** 32 - 1), "an order's revision, as a number"],
  by: wordsUpTo(200),
  note: wordsUpTo(1e3)
};
var refundRules = {
  ...decisionRules,
  amount: [isAboveZero2, "a decimal above zero, as text such as '19.90'"],
  currency: textUpTo(100, "EUR"),
  paymentId: checkedElsewhere,
  provider: checkedElsewhere,
  destination: wordsUpTo(8192),
  outside: flag
};
var amendmentRules = {
  amount: textUpTo(100, "19.90"),
  currency: textUpTo(100, "USDT"),
  provider: checkedElsewhere,
  method: orNull(textUpTo(100, "BTC-LN")),
  returnUrl: orNull(textUpTo(2048, "/orders/17")),
  data: checkedElsewhere,
  lookup: [
    (value) => Array.isArray(value) && value.length <= MOST_LOOKUPS && value.every((each) => typeof each === "string" && isTextUpTo(LONGEST_LOOKUP, each.trim())),
    `a list of up to ${MOST_LOOKUPS} non-empty strings, of ${LONGEST_LOOKUP} characters at most`
  ]
};
function checkContext(context, rules, path = "options") {
  if (hasMethods(context, "waitUntil"))
    refuse("pass the ExecutionContext as { ctx }, or waitUntil is not used");
  checkOptions(context, rules, path);
}
function shortId(name, value) {
  const id = identifier(name, value);
  return id.length <= LONGEST_ID ? id : refuse(`${name} must have ${LONGEST_ID} characters at most`);
}
function toTerms(setup, order) {
  checkOptions(order, { id: checkedElsewhere, ...amendmentRules }, "order");
  const { id, method, returnUrl, ...others } = order;
  const orderId = shortId("order.id", id);
  for (const name of ["amount", "currency"]) {
    if (order[name] === void 0) refuse(`order.${name} is required`);
  }
  const terms = { ...others, method: method ?? void 0, returnUrl: returnUrl ?? void 0 };
  return { id: orderId, given: toChanges(setup, terms, "order") };
}
function toChanges({ options, accounts }, changes, path) {
  checkOptions(changes, amendmentRules, path);
  const { amount, currency, provider, method, returnUrl, data, lookup } = changes;
  if (amount !== void 0 && !(isAboveZero2(amount) || isAmount2(amount) && options.allowFree)) {
    const hint = isAmount2(amount) ? ". If an order may be free, set the option allowFree" : "";
    refuse(`${path}.amount must be a decimal above zero and below 1e100, such as '19.90'${hint}`);
  }
  const emptyIfNull = (value) => value === void 0 ? null : value ?? "";
  return {
    amount: amount ?? null,
    currency: currency ?? null,
    account: provider === void 0 ? null : accounts.named(provider, `${path}.provider`).id,
    method: emptyIfNull(method),
    returnUrl: emptyIfNull(returnUrl),
    data: data === void 0 ? null : encodeData(`${path}.data`, data),
    lookup: lookup?.map((each) => each.trim()) ?? null
  };
}
function inStoredWords(changes, stored) {
  const isSame = stored && changes.data !== null && sortedJson(stored.data) === sortedJson(JSON.parse(changes.data));
  return isSame ? { ...changes, data: JSON.stringify(stored.data) } : changes;
}
function toDecision(verb, { revision, by, note: note2 }) {
  return { verb, revision: revision ?? null, by: by?.trim() || null, note: note2?.trim() || null };
}
function toRefund2({ accounts }, options) {
  const { amount = null, currency = null, paymentId, provider, destination, outside = false } = options;
  return {
    refund: {
      key: crypto.randomUUID(),
      amount,
      currency,
      paymentId: paymentId === void 0 ? null : shortId("options.paymentId", paymentId),
      account: provider === void 0 ? null : accounts.named(provider, "options.provider").id,
      destination: destination?.trim() || null,
      isOutside: outside
    }
  };
}
function requireRevision({ revision }) {
  if (revision !== void 0) return;
  refuse(
    "options.revision is required: pass the order.revision that the person saw, so that they decide on no other money"
  );
}
var isDeeperThan = (levels, value) => typeof value === "object" && value !== null && (levels === 0 || Object.values(value).some((member) => isDeeperThan(levels - 1, member)));
function encodeData(name, data) {
  let json;
  try {
    json = losslessJson(name, [data]).slice(1, -1);
  } catch (cause) {
    throw new TypeError(`tillwatch: ${name} holds something that JSON cannot; see the cause`, { cause });
  }
  if (new TextEncoder().encode(json).length > LONGEST_DATA) {
    refuse(`${name} must be 64 KiB of JSON at most; keep the rest under the order\u2019s id`);
  }
  return isDeeperThan(DEEPEST_DATA, JSON.parse(json)) ? refuse(`${name} must be ${DEEPEST_DATA} levels deep at most`) : json;
}

// js/till/check-options.ts
var LONGEST_NAMESPACE = 100;
var LONGEST_ACCOUNT = 200;
var MOST_LIMITS = 16;
var DAY_MS = 864e5;
var CALLS = ["create", "read", "cancel", "refund"];
var CLIENT_OPTIONS = ["api", "fields", "statuses", "decimals", "body", "webhook", "keyRetentionMs"];
var between = (least, most) => [
  (value) => isWholeNumber(value, least, most),
  `a whole number from ${least} to ${most}`
];
var percentUpTo = (most) => [
  (value) => typeof value === "number" && value >= 0 && value <= most,
  `a number from 0 to ${most}`
];
var retention = (least) => [
  (value) => isWholeNumber(value, least, Number.MAX_SAFE_INTEGER) || value === Number.POSITIVE_INFINITY,
  `a ${least > 0 ? "positive " : ""}whole number, or Infinity`
];
var store = [
  (value) => hasMethods(value, "records", "claim", "release"),
  "a store with records, such as durableObjectStore(binding) or postgresStore(pool)"
];
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var [isTextList] = textList;
var tillRules = {
  provider: checkedElsewhere,
  providers: [
    (value) => isRecord(value) && Object.keys(value).length > 0 && !hasMethods(value, "create"),
    "an object with a Provider under each name, such as { card: stripe({ \u2026 }) }"
  ],
  store,
  namespace: [
    (value) => isText(value) && value.length <= LONGEST_NAMESPACE,
    `a non-empty string of ${LONGEST_NAMESPACE} characters at most`
  ],
  onPaid: callable,
  onEnded: callable,
  onRefund: callable,
  onProblem: callable,
  onError: callable,
  onTrace: callable,
  quote: callable,
  allowFree: flag,
  tolerancePercent: percentUpTo(10),
  maxSurchargePercent: percentUpTo(1e3),
  holdMs: between(1e3, 12e4),
  heldReadMs: between(4e3, 6e5),
  retentionMs: between(0, Number.MAX_SAFE_INTEGER),
  formerAccounts: [
    (value) => isTextList(value) || isRecord(value) && Object.values(value).every(isTextList),
    "a list of account names, or such a list under each provider's name"
  ]
};
var limitRules = {
  size: between(1, 1e4),
  windowMs: between(1, DAY_MS),
  calls: [
    (value) => Array.isArray(value) && value.every((call) => CALLS.includes(call)),
    `a list of ${CALLS.join(", ")}`
  ],
  id: between(0, 99)
};
var providerRules2 = {
  account: [
    (value) => isText(value) && value.length <= LONGEST_ACCOUNT && isWellFormed(value),
    `a non-empty string of ${LONGEST_ACCOUNT} characters at most`
  ],
  limits: [
    (value) => Array.isArray(value) && value.length <= MOST_LIMITS,
    `a list of ${MOST_LIMITS} limits at most`
  ],
  pacing: { id: text, store },
  keyRetentionMs: retention(1),
  refundKeyRetentionMs: retention(0),
  reversalWindowMs: between(0, 3650 * DAY_MS),
  checkingWindowMs: between(0, 365 * DAY_MS),
  rationsReads: flag,
  refundDestination: text,
  listsRefunds: flag,
  prepare: callable,
  create: callable,
  read: callable,
  cancel: callable,
  refund: callable,
  webhook: callable
};
function requireAll(values, names, path) {
  for (const name of names) if (values[name] === void 0) refuse(`${path}.${name} is required`);
}
function checkTillOptions(options) {
  const misplaced = CLIENT_OPTIONS.find((name) => Object(options)[name] !== void 0);
  if (misplaced) {
    refuse(
      `options.${misplaced} is not the till's; use provider: api.provider({ ${CLIENT_OPTIONS.slice(1).join(", ")} })`
    );
  }
  checkOptions(options, tillRules);
  const { provider, providers } = options;
  if (provider !== void 0 && providers !== void 0)
    refuse("options.provider cannot go with options.providers");
  if (providers === void 0) {
    checkProvider(
      provider === void 0 ? refuse("options.provider is required, or else options.providers") : provider,
      "options.provider"
    );
  }
  for (const [name, each] of Object.entries(providers ?? {}))
    checkProvider(each, `options.providers.${name}`);
  requireAll(options, ["store", "namespace", "onPaid"], "options");
  checkAccounts(options);
}
function checkProvider(provider, path) {
  if (!isRecord(provider))
    refuse(`${path} must be a Provider, such as lnbits({ \u2026 }) from tillwatch/providers`);
  if (hasMethods(provider, "provider"))
    refuse(`${path} must be a Provider; make one of a client with api.provider({ \u2026 })`);
  const members = Object.fromEntries(
    Object.keys(providerRules2).map((name) => [name, provider[name]])
  );
  checkOptions(members, providerRules2, path);
  requireAll(provider, ["account", "create", "read"], path);
  for (const [index, limit] of (provider.limits ?? []).entries()) {
    checkOptions(limit, limitRules, `${path}.limits.${index}`);
    requireAll(limit, ["size", "windowMs", "calls"], `${path}.limits.${index}`);
  }
}
function checkAccounts({ providers = {}, formerAccounts = {} }) {
  const names = Object.keys(providers);
  const isList = Array.isArray(formerAccounts);
  const stray = isList ? names.length > 1 && formerAccounts.length > 0 : Object.keys(formerAccounts).some((name) => !names.includes(name));
  if (stray) {
    const form = names.length > 0 ? `a list under the name of the provider that has moved: ${names.join(", ")}` : "a list";
    refuse(`options.formerAccounts must be ${form}`);
  }
  const owners = /* @__PURE__ */ new Map();
  const claims = [
    ...Object.entries(providers).map(([name, { account }]) => [name, [account]]),
    ...isList ? [] : Object.entries(formerAccounts)
  ];
  for (const [name, accounts] of claims) {
    for (const account of accounts) {
      const owner = owners.get(account) ?? name;
      if (owner !== name) {
        refuse(
          `the providers ${owner} and ${name} have one account, ${account}; each of ${names.join(", ")} needs its own`
        );
      }
      owners.set(account, name);
    }
  }
}

// js/till/scheduler.ts
var UNKNOWN_PAYMENTS = { id: 254, size: 10, windowMs: 6e4 };
var Scheduler = class {
  #provider;
  #store;
  constructor(provider, store2) {
    this.#provider = provider;
    this.#store = provider.pacing?.store ?? store2;
  }
  /** Asks once. A call that no limit counts always has its turn. */
  async ask(call, priority, until) {
    const turn = await this.#run(this.#limitsOn(call), { ask: { priority, until } });
    return turn ?? { granted: { at: Date.now(), endsBy: Date.now() } };
  }
  /** Waits for a turn, or resolves with `undefined` if there is none by `until`. */
  async take(call, priority, until) {
    for (; ; ) {
      const turn = await this.ask(call, priority, until);
      if (typeof turn === "string" || !("askAgain" in turn)) return slotOf(call, turn);
      await sleep(turn.askAgain.inMs);
    }
  }
  /** Spends one of the reads that are set aside for unknown payments, if one is left. */
  async mayReadUnknown() {
    return await this.#run([UNKNOWN_PAYMENTS], { ask: { priority: "needed", until: 0 } }) !== "refused";
  }
  async giveBack({ call, at }) {
    await this.#run(this.#limitsOn(call), { giveBack: { grantedAt: at } });
  }
  /** Says that a request has ended, if that is news: it was slow, or the provider wants a pause. */
  async end({ call, at, endsBy }, pauseMs) {
    if (pauseMs === null && Date.now() <= endsBy) return;
    await this.#run(this.#limitsOn(call), { ended: { grantedAt: at, pauseMs } });
  }
  /** The main limit comes first. That is the one with the longest window. */
  #limitsOn(call) {
    return (this.#provider.limits ?? []).flatMap(
      ({ id, size, windowMs, calls }, index) => calls.includes(call) ? { id: id ?? index, size, windowMs } : []
    ).sort((a, b) => b.windowMs - a.windowMs);
  }
  async #run(limits, errand) {
    if (limits.length === 0) return null;
    return storedPacer(this.#store, this.#provider.pacing?.id ?? this.#provider.account).update((stored) => {
      const { turn, pacer } = core().schedule(stored, { limits, errand }, Date.now());
      return { answer: turn, changed: pacer };
    });
  }
};
var slotOf = (call, turn) => typeof turn !== "string" && "granted" in turn ? { call, ...turn.granted } : void 0;

// js/till/timing.ts
var ANSWER_WITHIN_MS = 2750;
var CALL_WITHIN_MS = 15e3;
function keepAlive(work, context) {
  context.ctx?.waitUntil(work.catch(() => {
  }));
  return work;
}
var inTime = (work) => within(ANSWER_WITHIN_MS, work);
async function withTimeout(subject, work) {
  const controller = new AbortController();
  const run = async () => ({ result: await work(controller.signal) });
  const finished = await within(CALL_WITHIN_MS, run());
  if (finished) return finished.result;
  const error = new Error(`${subject} gave no answer in ${CALL_WITHIN_MS / 1e3} s`);
  controller.abort(error);
  throw error;
}

// js/till/provider/account.ts
var LONGEST_PREPARED = 128 * 1024;
var DEFAULT_REVERSAL_WINDOW_MS = 120 * 864e5;
var keysKeptFor = (ms = 0) => ms === 0 ? "ignored" : ms > END_OF_TIME / 2 ? "keptForEver" : { keptFor: ms };
var Account = class {
  constructor(provider, name, formerIds, store2) {
    this.provider = provider;
    this.name = name;
    this.formerIds = formerIds;
    this.id = provider.account;
    this.scheduler = new Scheduler(provider, store2);
    this.traits = {
      keys: keysKeptFor(provider.keyRetentionMs),
      refundKeys: keysKeptFor(provider.refundKeyRetentionMs ?? provider.keyRetentionMs),
      canCancel: provider.cancel !== void 0,
      canRefund: provider.refund !== void 0,
      rationsReads: provider.rationsReads ?? false,
      reversalWindow: provider.reversalWindowMs ?? DEFAULT_REVERSAL_WINDOW_MS,
      checkingWindow: provider.checkingWindowMs ?? 0
    };
  }
  provider;
  name;
  formerIds;
  /** The provider's `account`, under which its payments are stored. */
  id;
  traits;
  scheduler;
  /** What to call it in a message. */
  get label() {
    return this.name === null ? this.id : `${this.name} (${this.id})`;
  }
  /** It sends nothing, so an error of the shop's own code in it reaches the shop as it is. */
  async prepare(request) {
    if (!this.provider.prepare) return null;
    const prepared = await withTimeout(
      `tillwatch: prepare at ${this.label}`,
      () => this.provider.prepare?.(request)
    );
    if (typeof prepared === "string" && prepared.length <= LONGEST_PREPARED && isWellFormed(prepared))
      return prepared;
    const why = `prepare must give well-formed text of ${LONGEST_PREPARED} characters at most`;
    throw this.#failure("prepare a payment", why);
  }
  /** It gives a `BadAnswer` if the provider says that it has accepted the request, and has named no payment. */
  async create(request) {
    const doing = "make a payment";
    const answer2 = await this.#call(doing, (signal) => this.provider.create({ ...request, signal }));
    const payment = Object(answer2);
    if (!isId(payment.id)) {
      if (isText(payment.unreadable)) return new BadAnswer(shortened(payment.unreadable));
      throw this.#failure(doing, `its answer has no id, as text of ${LONGEST_ID} characters at most`);
    }
    try {
      return { paymentId: payment.id, reading: payment.outcome === void 0 ? BLANK : toReading(payment) };
    } catch (error) {
      const fault = this.#explain(`describe its new payment ${payment.id}`, error);
      return { paymentId: payment.id, reading: BLANK, fault };
    }
  }
  read(paymentId, method, refundIds) {
    return this.#call(`read the payment ${paymentId}`, async (signal) => {
      const payment = await this.provider.read(paymentId, { method, refundIds, signal });
      if (payment?.id !== paymentId) {
        throw new BadAnswer(
          isId(payment?.id) ? `it answered with another id, ${payment.id}` : "its answer has no id"
        );
      }
      return { details: toDetails(payment), reference: payment.reference };
    });
  }
  async cancel(paymentId, method) {
    await this.#call(
      `cancel the payment ${paymentId}`,
      (signal) => this.provider.cancel?.(paymentId, { method, signal })
    );
  }
  /** It gives a `BadAnswer` if the provider has answered, and so may have sent the money, but makes no sense. */
  async refund(request) {
    const doing = `refund the payment ${request.paymentId}`;
    const answer2 = await this.#call(doing, (signal) => this.provider.refund?.({ ...request, signal }));
    try {
      return toRefund(Object(answer2));
    } catch (error) {
      if (error instanceof BadAnswer) return error;
      throw error;
    }
  }
  async webhook(request, isOurs) {
    const subject = `tillwatch: the webhook of the provider ${this.label}`;
    const id = await withTimeout(subject, (signal) => this.provider.webhook?.(request, { signal, isOurs }));
    if (id === null || typeof id === "string") return id;
    throw this.#failure("read a webhook", "it gave neither a payment's id as text nor null");
  }
  #call(doing, work) {
    return withTimeout("it", work).catch((cause) => {
      throw this.#explain(doing, cause);
    });
  }
  /** Names the provider in whatever is not its own verdict on an attempt. */
  #explain(doing, cause) {
    if (isProviderError(cause)) return cause;
    return cause instanceof BadAnswer ? this.#failure(doing, cause.why) : this.#failure(doing, messageOf(cause), { cause });
  }
  #failure(doing, why, options) {
    return new Error(`tillwatch: the provider ${this.label} failed to ${doing}: ${why}`, options);
  }
};

// js/till/records.ts
var ORDER_PREFIX = "order/";
var LEDGER_QUEUE = "ledger";
var RETIRED_PREFIX = "retired/";
var SERIAL_KEY = "line";
var LONGEST_FOLDED = 300;
var EVER = Number.MAX_SAFE_INTEGER;
var serials = perStore();
var queueOf = (account, queue) => `${account}/${queue}`;
var lookupQueue = (text2) => `lookup/${text2.trim().toUpperCase().toLowerCase().normalize().slice(0, LONGEST_FOLDED)}`;
var placesOf = ({ places, lookup }) => Object.fromEntries([...places, ...lookup.map(([text2, at]) => [lookupQueue(text2), at])]);
var TillRecords = class {
  collection;
  #serial;
  constructor(store2, namespace) {
    const open = () => store2.records(`till/${namespace}`);
    const asText = { decode: (text2) => text2, encode: (text2) => text2 };
    this.collection = open();
    this.#serial = serials(store2, namespace, () => new SharedRecord(open, SERIAL_KEY, asText));
  }
  /** An order's record, of which the caller may know a version. `records` may be those of a transaction. */
  order(id, known, records = this.collection) {
    return new KnownRecord(records, ORDER_PREFIX + id, known);
  }
  readOrder(id) {
    return this.collection.read(ORDER_PREFIX + id);
  }
  async orderOfToken(token) {
    return (await this.collection.read(`token/${token}`))?.value;
  }
  async linkToken(token, orderId) {
    await this.collection.write(`token/${token}`, { version: 1, value: orderId, due: {} });
  }
  /** The order that has this payment under the first of `accounts` that knows it. */
  async orderOfPayment(paymentId, accounts) {
    for (const account of accounts) {
      const link2 = await this.collection.read(`payment/${account}/${paymentId}`);
      if (link2) return link2.value;
    }
    return void 0;
  }
  /** Stores which order a payment belongs to, unless it belongs to one already. Resolves with that order's id. */
  async linkPayment({ account, id }, orderId) {
    const isNew = await this.collection.write(`payment/${account}/${id}`, {
      version: 1,
      value: orderId,
      due: {}
    });
    return isNew ? orderId : this.orderOfPayment(id, [account]);
  }
  /** An entry never changes, so one that is there already is this one. */
  async post({ id, at, text: text2 }) {
    await this.collection.write(`entry/${id}`, { version: 1, value: text2, due: { [LEDGER_QUEUE]: at } });
  }
  /**
   * A retired payment's record, and the key to store it under. `accounts` are the names of its account, the present
   * one first. Format 2 put no account in the key.
   */
  async findRetired(orderId, paymentId, accounts) {
    const keyAt = (...account) => RETIRED_PREFIX + JSON.stringify([orderId, paymentId, ...account]);
    const keys = [...accounts.map((account) => keyAt(account)), keyAt()];
    for (const key of keys) {
      const stored = await this.collection.read(key);
      if (stored) return { key, text: stored.value };
    }
    return { key: keys[0], text: null };
  }
  retire(key, account, value, dueAt) {
    const due = dueAt === null ? {} : { [queueOf(account, "ended")]: dueAt, [queueOf(account, "due")]: dueAt };
    return updateRecord(this.collection, key, () => ({ answer: void 0, write: { value, due } }));
  }
  async list(queue, range) {
    return (await this.collection.list(queue, range)).map(({ key, at }) => {
      const [orderId, retired] = key.startsWith(RETIRED_PREFIX) ? JSON.parse(key.slice(RETIRED_PREFIX.length)) : [key.slice(ORDER_PREFIX.length), null];
      return { key, at, orderId, retired };
    });
  }
  takeSerial() {
    return this.#serial.update((stored) => opening("the serial", () => core().takeSerial(stored)));
  }
};

// js/till/accounts.ts
var format1NameOf = (id) => id.match(/^(dedyx|xh-live|xh-test)(?=@|$)/)?.[0];
var isFormat1Name = (id) => format1NameOf(id) === id;
var FIRST_KEYS = 20;
var ABANDONED_AFTER_MS = 5 * 6e4;
var Accounts = class {
  all;
  /** The names in `providers`. */
  names;
  #roster;
  #records;
  constructor(options, roster, records) {
    const { provider, providers, formerAccounts = [], store: store2 } = options;
    const named = provider ? [[null, provider]] : Object.entries(providers ?? {});
    const formerIds = (name) => Array.isArray(formerAccounts) ? formerAccounts : new Map(Object.entries(formerAccounts)).get(name ?? "") ?? [];
    this.all = named.map(([name, each]) => new Account(each, name, formerIds(name), store2));
    this.names = Object.keys(providers ?? {});
    this.#roster = roster;
    this.#records = records;
  }
  /** The account that a caller means by `name`, which a till with one provider does not need. `path` is for the error. */
  named(name, path) {
    const [only, other] = this.all;
    const account = name === void 0 ? !other && only : this.all.find((each) => each.name === name && name !== null);
    if (account) return account;
    if (this.names.length === 0)
      refuse(`${path} must be left out, since this till has a single provider with no name`);
    return refuse(
      `${path} ${name === void 0 ? "is required" : "is unknown"}; use one of ${this.names.join(", ")}`
    );
  }
  /** The account that is called `id`, or once was. */
  find(id) {
    return this.all.find((account) => this.idsOf(account).includes(id));
  }
  /** Every name under which the account's payments may be stored, the present one first. */
  idsOf(account) {
    const given = [account.id, ...account.formerIds];
    const inherited = (this.#roster.known?.heirs ?? []).filter(([, heir]) => given.includes(heir));
    return [.../* @__PURE__ */ new Set([...given, ...inherited.map(([name]) => name)])];
  }
  formerIds() {
    return this.all.flatMap((account) => this.idsOf(account).slice(1));
  }
  /** The accounts in the roster, as it was last read, that this till does not have. */
  foreignIds() {
    return (this.#roster.known?.accounts ?? []).map(({ account }) => account).filter((id) => !this.find(id));
  }
  /** Those of them that no other till looks after, so that this one does whatever work needs no provider. */
  abandonedIds() {
    const since = Date.now() - ABANDONED_AFTER_MS;
    return this.foreignIds().filter((id) => (this.#roster.vitals(id)?.lastReconcileAt ?? since) <= since);
  }
  /** Whether some orders may still be stored in an earlier format or under a former name, by the roster as last read. */
  isBackfilling() {
    const upgrade2 = this.#roster.known?.upgrade;
    return !upgrade2?.isDone || this.formerIds().some((id) => !upgrade2.names.includes(id));
  }
  /** Makes sure that `idsOf` is complete. Only an account that format 1 knew needs the roster for that. */
  async learnNames() {
    const ids = this.all.flatMap((account) => [account.id, ...account.formerIds]);
    const heirs = this.#roster.known?.heirs ?? [];
    const isUnclaimed = (name) => name && !heirs.some(([claimed]) => claimed === name);
    if (ids.some((id) => isUnclaimed(format1NameOf(id)))) await this.enrol();
  }
  /** Puts the till's accounts in the roster, so that any other till can list their orders. */
  async enrol() {
    const events = this.all.flatMap((account) => [
      { enrolled: account.id },
      ...[account.id, ...account.formerIds].flatMap((id) => {
        const name = format1NameOf(id);
        return name ? { claimed: { account: account.id, name } } : [];
      })
    ]);
    if ((await this.#roster.noteOnce(...events)).upgrade) return;
    const { keys, cursor } = await this.#records.collection.scan({
      prefix: ORDER_PREFIX,
      cursor: null,
      limit: FIRST_KEYS
    });
    const isDone = keys.length === 0 && cursor === null;
    await this.#roster.noteAfterReading({ upgraded: { names: this.formerIds(), cursor: null, isDone } });
  }
};

// js/till/hold.ts
var LOOK_EVERY_MS = 3500;
async function hold(setup, first, request) {
  const { orderId, mark, until, context } = request;
  const stop = new AbortController();
  let [step2, stored] = [first.latest, first.stored];
  let change;
  async function revisit(known, patience) {
    const visit = request.visit(known);
    const running = keepAlive(visit.run(), context);
    running.catch(setup.report);
    await patience(running);
    if (visit.latest) [step2, stored] = [visit.latest, visit.stored];
  }
  try {
    while (step2.reply?.mark === mark && Date.now() < until) {
      const options = { version: stored?.version ?? 0, ms: until - Date.now(), signal: stop.signal };
      change ??= waitFor(setup.records.collection, ORDER_PREFIX + orderId, options).then((record) => ({
        record
      }));
      const changed = unlessAborted(request.signal, change);
      const isDueFirst = step2.againAt !== null && step2.againAt < until;
      const news = await (isDueFirst ? within(step2.againAt - Date.now(), changed) : changed);
      if (news) {
        change = void 0;
        await revisit(news.record, inTime);
      } else {
        await revisit(stored, (running) => Promise.race([running, changed]));
      }
    }
  } catch {
  } finally {
    stop.abort();
  }
  return step2;
}
async function waitFor(records, key, options) {
  if (records.wait) return records.wait(key, options);
  const until = Date.now() + options.ms;
  const aborted = unlessAborted(options.signal, new Promise(() => {
  }));
  for (; ; ) {
    await within(Math.min(LOOK_EVERY_MS, until - Date.now()), aborted);
    const record = await records.read(key);
    if (record?.version !== options.version || Date.now() >= until) return record;
  }
}

// js/till/order-view.ts
function toOrder({ terms, choices, paidBy, ...view2 }, accounts) {
  const { account, lookup = [], data, ...rest } = terms;
  const payments = view2.payments.map((payment) => toPayment(payment, accounts));
  const isFree = payments.length === 0 && !/[1-9]/.test(terms.amount);
  return {
    ...rest,
    provider: !isFree && account && accounts.find(account)?.name || null,
    lookup,
    data: JSON.parse(data),
    ...view2,
    payment: payments.at(-1) ?? null,
    paidBy: payments.find(({ id, account: account2 }) => id === paidBy?.id && account2 === paidBy.account) ?? null,
    payments,
    ledger: view2.ledger.map((entry) => toEntry(entry, accounts)),
    problems: view2.problems.map(toProblem),
    decisions: choices.filter(([, refusal]) => refusal === null).map(([name]) => name),
    refusals: Object.fromEntries(choices.filter(([, refusal]) => refusal !== null))
  };
}
function toPayment({ key, reading, ...own }, accounts) {
  const { unreadable: _, price: __, reply: reply2, ...values } = reading;
  const { name = null, provider } = accounts.find(key.account) ?? {};
  return {
    ...key,
    provider: name,
    foreign: !provider,
    ...own,
    ...values,
    canRefund: provider?.refund !== void 0,
    refundDestination: provider?.refundDestination ?? null,
    listsRefunds: provider?.listsRefunds ?? false,
    body: reply2 === null ? null : JSON.parse(reply2)
  };
}
var toEntry = (entry, accounts) => ({
  ...entry,
  provider: accounts.find(entry.account)?.name ?? null
});
var toProblem = ({ kind, payment, refundable, message }) => ({
  kind,
  paymentId: payment?.id ?? null,
  account: payment?.account ?? null,
  refundable,
  message
});

// js/till/hooks.ts
var LEASE_TERMS = { leaseMs: 6e4, maxRunMs: 6e5, retentionMs: void 0 };
var ROLL_BACK = /* @__PURE__ */ Symbol("roll back");
var Hooks = class {
  #setup;
  #orderId;
  #lease;
  constructor(setup, orderId) {
    this.#setup = setup;
    this.#orderId = orderId;
  }
  async takeLease() {
    const { options, report } = this.#setup;
    const key = JSON.stringify(["till", options.namespace, this.#orderId]);
    const lease = new Lease(options.store, key, LEASE_TERMS, report);
    if (await lease.claim() !== "claimed") return "skipped";
    this.#lease = lease;
    return "succeeded";
  }
  /** It never rejects. */
  async releaseLease() {
    await this.#lease?.release();
  }
  /** Where the store has transactions, the hook's work and the record of it commit together, or neither does. */
  async run(action, order, aftermath) {
    const { collection } = this.#setup.records;
    const { signal } = this.#lease;
    if (signal.aborted) return "skipped";
    if (!collection.transaction || action.type === "onProblem") {
      const running = this.#call(action, order, signal, void 0);
      await unlessAborted(
        signal,
        running.then(() => signal.aborted && aftermath.onLateSuccess())
      );
      return "succeeded";
    }
    try {
      return await collection.transaction(
        async (tx, records) => {
          await unlessAborted(signal, this.#call(action, order, signal, tx));
          return await aftermath.commit(records) ?? Promise.reject(ROLL_BACK);
        },
        { signal }
      );
    } catch (error) {
      if (error !== ROLL_BACK) throw error;
      return "skipped";
    }
  }
  async #call(action, order, signal, tx) {
    const { options, accounts } = this.#setup;
    const result = await (action.type === "onProblem" ? (options.onProblem ?? warn)(order, toProblem(action.problem)) : action.type === "onRefund" ? options.onRefund?.(order, {
      entry: toEntry(action.entry, accounts),
      stillPaid: action.stillPaid,
      signal,
      tx
    }) : options[action.type]?.(order, { signal, tx }));
    if (isResponse(result) && !result.ok) {
      throw new Error(`tillwatch: ${action.type} for the order ${order.id} got the status ${result.status}`);
    }
  }
};
function warn(order, { kind, message }) {
  console.warn(`tillwatch: the order ${order.id} needs a person (${kind}). ${message}`);
}

// js/till/reference.ts
var prefixFor = (namespace) => `tillwatch:${namespace.length}:${namespace}:`;
var referenceTo = (namespace, orderId) => prefixFor(namespace) + orderId;
function orderIn(namespace, reference) {
  const prefix = prefixFor(namespace);
  const orderId = typeof reference === "string" && reference.startsWith(prefix) && reference.slice(prefix.length);
  return isId(orderId) ? orderId : void 0;
}

// js/till/requests.ts
var UNLIMITED = { take: () => true, giveBack() {
} };
var Requests = class {
  #setup;
  #allowance;
  /** The turn that is kept for a create. */
  #kept;
  /** Bookkeeping that need not hold up the visit's next step. */
  #notes = [];
  constructor(setup, allowance = UNLIMITED) {
    this.#setup = setup;
    this.#allowance = allowance;
  }
  /** Resolves with `undefined` if it gets no turn, or its caller's patience runs out. */
  read({ payment, method, refundIds, priority, until, patienceMs }) {
    const account = this.#account(payment.account);
    const reading = this.#inTurn(
      account,
      "read",
      priority,
      until,
      () => account.read(payment.id, method, refundIds)
    );
    return patienceMs === null ? reading : within(patienceMs, reading);
  }
  async cancel({ payment, method, until }) {
    const account = this.#account(payment.account);
    const cancel = () => account.cancel(payment.id, method).then(() => "succeeded");
    return await this.#inTurn(account, "cancel", "needed", until, cancel) ?? "skipped";
  }
  async refund({ payment, money, destination, key, until }) {
    const account = this.#account(payment.account);
    const send = () => account.refund({ paymentId: payment.id, ...money, destination, key });
    const answer2 = await this.#inTurn(account, "refund", "needed", until, send).catch((error) => {
      if (error instanceof FailedRequest) throw error;
      this.#setup.report(error);
    });
    if (!(answer2 instanceof BadAnswer)) return answer2 ? { refunded: answer2 } : "skipped";
    const why = `the answer of ${account.label} to a refund of the payment ${payment.id} cannot be used: ${answer2.why}`;
    this.#setup.report(new Error(`tillwatch: ${why}`));
    return { unidentified: why };
  }
  async turn({ account: id, priority, until }) {
    this.#giveBackKept();
    if (!this.#allowance.take()) return "skipped";
    try {
      const account = this.#account(id);
      const turn = await account.scheduler.ask("create", priority, until);
      const slot = slotOf("create", turn);
      this.#kept = slot && { account, slot };
      return { turn };
    } finally {
      if (!this.#kept) this.#allowance.giveBack();
    }
  }
  async prepare({ account }, order) {
    const [serial, asked] = await Promise.all([this.#setup.records.takeSerial(), this.#quote(order)]);
    const request = { order, ...asked, method: order.method, serial, reference: this.#referenceTo(order) };
    const prepared = await this.#account(account).prepare(request).catch((error) => Promise.reject(new FailedRequest(error)));
    return { prepared: { key: crypto.randomUUID(), serial, asked, prepared } };
  }
  async create({ request }, order) {
    const { key, prepared, asked, method, serial } = request;
    const { account, slot } = this.#kept;
    this.#kept = void 0;
    const created = await this.#send(
      account,
      slot,
      () => account.create({ order, ...asked, method, serial, reference: this.#referenceTo(order), key, prepared })
    );
    const unidentified = (why) => ({
      unidentified: `The provider accepted a create with the idempotency key ${key}, but ${why}`
    });
    if (created instanceof BadAnswer) return unidentified(created.why);
    const { paymentId, reading, fault } = created;
    if (fault) this.#setup.report(fault);
    const owner = await this.#setup.records.linkPayment({ account: account.id, id: paymentId }, order.id);
    if (owner !== order.id)
      return unidentified(`its reply names ${paymentId}, a payment of the order ${owner}`);
    return { created: { paymentId, reading } };
  }
  /** Stores that a payment which was not made for this order belongs to it. */
  async claim({ payment }, orderId) {
    const { records, accounts } = this.#setup;
    const formerIds = accounts.idsOf(this.#account(payment.account)).slice(1);
    const owner = await records.orderOfPayment(payment.id, formerIds) ?? await records.linkPayment(payment, orderId);
    if (owner === orderId) return;
    throw new TillError("conflict", `tillwatch: the payment ${payment.id} belongs to the order ${owner}`);
  }
  /** Gives back a turn that was not used, and waits for the bookkeeping. It never rejects. */
  async close() {
    this.#giveBackKept();
    await Promise.all(this.#notes);
  }
  /** The core asks for requests only at accounts that the till has. */
  #account(id) {
    return this.#setup.accounts.find(id);
  }
  #referenceTo(order) {
    return referenceTo(this.#setup.options.namespace, order.id);
  }
  #giveBackKept() {
    if (!this.#kept) return;
    this.#allowance.giveBack();
    this.#note(this.#kept.account.scheduler.giveBack(this.#kept.slot));
    this.#kept = void 0;
  }
  async #quote(order) {
    const { quote } = this.#setup.options;
    const asked = quote ? await withTimeout("tillwatch: quote", () => quote(order)) : order;
    if (!isMoney(asked) || !isAboveZero2(asked.amount) || asked.currency.length > 100) {
      refuse(
        "quote must give { amount, currency }, with the amount as decimal text above zero, such as '0.0004'"
      );
    }
    return { amount: asked.amount, currency: asked.currency };
  }
  async #inTurn(account, call, priority, until, send) {
    if (!this.#allowance.take()) return void 0;
    let slot;
    try {
      slot = await account.scheduler.take(call, priority, until);
    } finally {
      if (!slot) this.#allowance.giveBack();
    }
    const isLate = call === "refund" && Date.now() > until + 1e3;
    return slot && !isLate ? this.#send(account, slot, send) : void 0;
  }
  async #send({ id, scheduler }, slot, send) {
    const { roster } = this.#setup;
    try {
      const answer2 = await send();
      this.#note(scheduler.end(slot, null), roster.noteRequest(id, false));
      return answer2;
    } catch (error) {
      const failed = new FailedRequest(error);
      const { kind, retryAfterMs, clashes } = toFailure(failed);
      const isAnAnswer = clashes || kind === "not_found" && slot.call !== "create" || kind === "refused" && (slot.call === "cancel" || slot.call === "refund");
      this.#note(scheduler.end(slot, retryAfterMs), roster.noteRequest(id, !isAnAnswer, retryAfterMs ?? 0));
      throw failed;
    }
  }
  #note(...work) {
    this.#notes.push(...work.map((each) => each.catch(this.#setup.report)));
  }
};

// js/till/visit.ts
var noRoom = () => new ProviderError("busy", "the provider's rate limit leaves no room for the request");
var Visit = class _Visit {
  /** The last step that was stored. */
  latest;
  /** The error that its caller will get once it ends. */
  kept;
  /** How many of its actions have failed. */
  failures = 0;
  /** Whether `onPaid` succeeded in it. */
  hasFulfilled = false;
  /** Is told of each step that is stored. */
  onStep;
  #setup;
  #orderId;
  #purpose;
  #given;
  #record;
  #requests;
  #hooks;
  /** What the core keeps about this visit between steps. Only the core reads it. */
  #state = new Uint8Array();
  /** The purpose may depend on the order as it is stored. That costs no more reads. */
  constructor(setup, orderId, purpose, given = {}) {
    this.#setup = setup;
    this.#orderId = orderId;
    this.#purpose = purpose;
    this.#given = { ...given };
    this.#record = setup.records.order(orderId, given.known);
    this.#requests = new Requests(setup, given.allowance);
    this.#hooks = new Hooks(setup, orderId);
  }
  /** The order's record as this visit last saw it. */
  get stored() {
    return this.#record.latest;
  }
  /** The order as this visit last saw it, or `null` if the caller may have none. */
  async order() {
    return this.latest?.isFound ? this.#current() : null;
  }
  /** Resolves with the last step. */
  async run() {
    await this.#begin();
    let result = { input: "start" };
    let trust = "fully";
    try {
      for (; ; ) {
        const stepped = "stepped" in result ? result.stepped : await this.#step(result.input, this.#record, trust);
        const { action } = this.#keep(stepped, "thrown" in result ? result.thrown : void 0);
        if (action.type === "finish" || action.type === "rollBack") return stepped.step;
        if (action.type === "rethrow") throw this.kept?.error;
        if (action.type === "reject") throw toError(action.rejection);
        trust = action.type === "read" || action.type === "turn" ? "fully" : "toWrite";
        result = await this.#perform(action).catch((caught) => ({
          input: { failed: toFailure(caught) },
          thrown: { error: caught instanceof FailedRequest ? caught.error : caught }
        }));
      }
    } finally {
      await Promise.all([this.#hooks.releaseLease(), this.#requests.close()]);
    }
  }
  async #begin() {
    const startedAt = Date.now();
    let purpose = this.#purpose;
    if (typeof purpose === "function") {
      this.#record.latest = await this.#setup.records.readOrder(this.#orderId);
      purpose = purpose(this.stored ? await this.#current() : null);
    }
    if (typeof purpose === "object" && "decide" in purpose) await this.#learnOfRestore();
    this.#state = core().newVisit(await this.#setup.settings(), this.#orderId, purpose, startedAt);
  }
  #step(input, record, trust) {
    return record.update(trust, (stored) => {
      const restoredAt = this.#setup.roster.known?.restoredAt;
      const answer2 = opening(
        `the order ${this.#orderId}`,
        () => core().step(this.#state, stored, input, restoredAt, Date.now())
      );
      const { write } = answer2.step;
      return { answer: answer2, write: write && { value: write.value, due: placesOf(write), wakes: write.wakes } };
    });
  }
  /** Goes on from a step that has been stored, and tells the shop what it should know of that. */
  #keep({ step: step2, visit }, thrown) {
    const { options, report } = this.#setup;
    this.latest = step2;
    this.#state = visit;
    if (step2.keepsError) {
      this.kept = thrown ?? { error: noRoom() };
    } else if (thrown && !(step2.action.type === "wait" && step2.action.isRetry)) {
      this.failures++;
      report(thrown.error);
    }
    for (const warning of step2.warnings) report(new Error(`tillwatch: ${warning}`));
    const { from = null, to } = step2.write ?? {};
    if (to && from !== to) {
      this.hasFulfilled ||= to === "fulfilled";
      if (options.onTrace)
        trace(options.onTrace, { type: "order", at: Date.now(), orderId: this.#orderId, from, to });
    }
    this.onStep?.(step2);
    return step2;
  }
  async #perform(action) {
    switch (action.type) {
      case "onPaid":
      case "onEnded":
      case "onRefund":
      case "onProblem":
        return this.#runHook(action);
      default:
        return { input: await this.#answer(action) };
    }
  }
  async #answer(action) {
    const { records, accounts } = this.#setup;
    const requests = this.#requests;
    switch (action.type) {
      case "makeToken": {
        const token = crypto.randomUUID().replaceAll("-", "");
        await Promise.all([records.linkToken(token, this.#orderId), accounts.enrol()]);
        return { token };
      }
      case "import": {
        const details = this.#given.details ?? (await requests.read(action.request))?.details;
        if (!details) return "skipped";
        await Promise.all([requests.claim(action.request, this.#orderId), this.#learnOfRestore()]);
        return { read: details };
      }
      case "read":
        return this.#read(action.request);
      case "turn":
        return requests.turn(action);
      case "prepare":
        return requests.prepare(action, await this.#current());
      case "create":
        return requests.create(action, await this.#current());
      case "cancel":
        return requests.cancel(action);
      case "refund":
        return requests.refund(action);
      case "post":
        await Promise.all(action.entries.map((entry) => records.post(entry)));
        return "succeeded";
      case "retire":
        await records.retire(
          (await this.#findRetired(action.payment)).key,
          action.payment.account,
          action.text,
          action.dueAt
        );
        return "succeeded";
      case "recall":
        return { recalled: { text: (await this.#findRetired(action.payment)).text } };
      case "lease":
        await this.#learnOfRestore();
        return this.#hooks.takeLease();
      case "wait":
        await sleep(action.ms);
        return "succeeded";
    }
  }
  async #read(request) {
    const { details } = await this.#requests.read(request) ?? {};
    if (!details) return "skipped";
    const { account, id: paymentId } = request.payment;
    const isSettling = typeof this.#purpose === "object" && "settle" in this.#purpose;
    const expectsWebhook = !isSettling && this.#setup.accounts.find(account)?.provider.webhook;
    if (expectsWebhook && details.reading.outcome === "paid" && !request.wasPaid) {
      await this.#setup.roster.note({ foundPaid: { account, paymentId } });
      this.#given.hasReadRoster = true;
    }
    if (core().showsMoney(details.reading)) await this.#learnOfRestore();
    return { read: details };
  }
  /** A process may have outlived a restore, so what it remembers will not do for an order that may ship. */
  async #learnOfRestore() {
    if (!this.#given.hasReadRoster) await this.#setup.roster.read();
    this.#given.hasReadRoster = true;
  }
  #findRetired({ account, id }) {
    const { records, accounts } = this.#setup;
    const own = accounts.find(account);
    return records.findRetired(this.#orderId, id, own ? accounts.idsOf(own) : [account]);
  }
  #current() {
    return this.#setup.open(this.#orderId, this.stored.value);
  }
  async #runHook(action) {
    const setup = this.#setup;
    const outcome = await this.#hooks.run(action, await this.#current(), {
      commit: async (records) => {
        const record = setup.records.order(this.#orderId, this.stored, records);
        const stepped = await this.#step("committing", record, "never");
        return stepped.step.action.type === "rollBack" ? void 0 : { stepped, stored: record.latest };
      },
      onLateSuccess: () => {
        if (action.type === "onPaid") new _Visit(setup, this.#orderId, "fulfilled").run().catch(setup.report);
      }
    });
    if (typeof outcome === "string") return { input: outcome };
    this.#record.latest = outcome.stored;
    return { stepped: outcome.stepped };
  }
};
function toError({ code, message }) {
  return code === "misuse" ? new TypeError(`tillwatch: ${message}`) : new TillError(code, `tillwatch: ${message}`);
}

// js/till/status.ts
var TOKEN = /^[\da-f]{32}$/;
var heldTokens = perStore();
var MOST_HELD_TOKENS = 1e4;
var TOO_SLOW = "tillwatch: the store did not answer within 3 s, so a buyer's page got a 503. Others may be getting them too";
async function status(setup, request, context) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return reply(405, { error: "method_not_allowed" }, { allow: "GET, HEAD" });
  }
  const { pathname, searchParams } = new URL(request.url);
  const token = pathname.replace(/\/$/, "").split("/").at(-1) ?? "";
  const { holdMs } = setup;
  const mark = holdMs ? searchParams.get("mark") : null;
  const until = Date.now() + (holdMs ?? 0);
  let orderId;
  let first;
  const visit = (known) => new Visit(setup, orderId, { status: { token, isHeld: mark !== null } }, { known });
  async function look() {
    orderId = TOKEN.test(token) ? await orderOfToken(setup, token, mark !== null) : void 0;
    if (orderId === void 0) return { reply: null };
    first = visit();
    return first.run();
  }
  let hasFailed = false;
  const looking = look().catch((error) => {
    hasFailed = true;
    return void setup.report(error);
  });
  let step2 = await inTime(keepAlive(looking, context)) ?? first?.latest;
  if (first && orderId !== void 0 && mark !== null && step2?.reply?.mark === mark) {
    step2 = await hold(setup, first, { orderId, mark, until, visit, signal: request.signal, context });
  }
  if (!step2 && !hasFailed) setup.reportSeldom("slow store", new Error(TOO_SLOW));
  if (!step2) return reply(503, { error: "store_failed" });
  return step2.reply ? reply(200, step2.reply) : reply(404, { error: "not_found" });
}
async function orderOfToken({ records, options }, token, isHeld) {
  if (!isHeld) return records.orderOfToken(token);
  const known = heldTokens(options.store, options.namespace, () => /* @__PURE__ */ new Map());
  const orderId = known.get(token) ?? await records.orderOfToken(token);
  if (known.size >= MOST_HELD_TOKENS) known.clear();
  if (orderId !== void 0) known.set(token, orderId);
  return orderId;
}
var reply = (status2, body, headers = {}) => Response.json(body, { status: status2, headers: { ...headers, "cache-control": "no-store" } });

// js/till/listing.ts
var PAGE = 50;
var READS_AT_ONCE = 5;
var listRules = {
  ...contextRules,
  after: [(value) => typeof value === "string" && value !== "", "an order's id"],
  onUnreadable: callable
};
var queryRules = {
  state: oneOf(["queued", "waiting", "checking", "paid", "fulfilled", "review", "ended"]),
  lookup: [(value) => typeof value === "string", "a string"],
  ...periodRules,
  ...listRules
};
async function load(setup, orderId) {
  if (orderId === void 0 || orderId.length > LONGEST_ID) return null;
  const stored = await setup.records.readOrder(orderId);
  return stored && setup.open(orderId, stored.value);
}
async function everyAccount({ roster, accounts }) {
  await roster.read();
  await accounts.learnNames();
  return [...accounts.all.flatMap((account) => accounts.idsOf(account)), ...accounts.foreignIds()];
}
function inEach({ accounts }, ids, queue) {
  const isSpent = (id) => isFormat1Name(id) && accounts.find(id) && !accounts.isBackfilling();
  return ids.filter((id) => accounts.find(id)?.id === id || !isSpent(id)).map((id) => queueOf(id, queue));
}
async function find(setup, given) {
  if (typeof given !== "string" && !Number.isSafeInteger(given)) {
    refuse("find takes an id, a token or a payment id, as text");
  }
  const [exact, text2] = [String(given), String(given).trim()];
  const token = text2.toLowerCase();
  const { records } = setup;
  return (exact === "" ? null : await load(setup, exact)) ?? (text2 === exact || !isText(text2) ? null : await load(setup, text2)) ?? (TOKEN.test(token) ? await load(setup, await records.orderOfToken(token)) : null) ?? (isId(text2) ? await load(setup, await records.orderOfPayment(text2, await everyAccount(setup))) : null);
}
var comesBefore = (one, other) => one.at - other.at || (one.key < other.key ? -1 : 1);
async function* walk(setup, queues, range, onUnreadable = (orderId, cause) => setup.report(
  new Error(`tillwatch: the order ${orderId} is left out of a list. ${messageOf(cause)}`, { cause })
)) {
  for (let { after } = range, unfinished = queues; unfinished.length > 0; ) {
    const lists = await Promise.all(
      unfinished.map((queue) => setup.records.list(queue, { ...range, limit: PAGE, after }))
    );
    const unique = new Map(lists.flat().map((place) => [place.key, place]));
    const places = lists.length > 1 ? [...unique.values()].sort(comesBefore).slice(0, PAGE) : lists.flat();
    for (let start = 0; start < places.length; start += READS_AT_ONCE) {
      const ids = places.slice(start, start + READS_AT_ONCE).map(({ orderId }) => orderId);
      const records = await Promise.all(ids.map((id) => setup.records.readOrder(id)));
      for (const [index, id] of ids.entries()) {
        const order = await setup.open(id, records[index]?.value ?? "").catch(async (error) => {
          if (!hasCode(error, "damaged")) throw error;
          await onUnreadable(id, error);
        });
        if (order) yield order;
      }
    }
    const last = places.at(-1);
    const hasMore = (list) => list.length === PAGE || list.some(({ key }) => !places.some((each) => each.key === key));
    unfinished = unfinished.filter((_, index) => hasMore(lists[index] ?? []));
    after = last && { key: last.key, at: last.at };
  }
}
async function loadLast(setup, id) {
  const last = await load(setup, id);
  if (last) return last;
  throw new TillError("not_found", `tillwatch: there is no order ${id} for the list to go on after`);
}
async function* problems(setup, query) {
  checkContext(query, listRules);
  const last = query.after === void 0 ? void 0 : await loadLast(setup, query.after);
  const after = last && { at: last.createdAt, key: ORDER_PREFIX + last.id };
  const queues = inEach(setup, await everyAccount(setup), "problems");
  for await (const order of walk(setup, queues, { until: EVER, after }, query.onUnreadable)) {
    if (order.problems.length > 0) yield order;
  }
}
async function* orders(setup, query) {
  checkContext(query, queryRules, "query");
  const { state, lookup, from, to } = query;
  const listedAt = (createdAt) => core().listingTime(Math.ceil(Number(createdAt)));
  let after = to === void 0 ? void 0 : { at: listedAt(to), key: "p" };
  if (query.after !== void 0) {
    const last = await loadLast(setup, query.after);
    const at = listedAt(last.createdAt);
    if (!after || at > after.at) after = { at, key: ORDER_PREFIX + last.id };
  }
  const until = from === void 0 ? EVER : listedAt(from);
  const queues = lookup === void 0 ? inEach(setup, await everyAccount(setup), state ? `state/${state}` : "all") : [lookupQueue(lookup)];
  for await (const order of walk(setup, queues, { until, after }, query.onUnreadable)) {
    if (!state || order.state === state) yield order;
  }
}

// js/till/health.ts
var TIMELY_QUEUES = ["deadline", "followUp", "ended", "hooks"];
var OPEN_QUEUES = ["state/queued", "state/waiting", "state/checking", "state/paid"];
async function health(setup) {
  const { records, accounts } = setup;
  const ids = await everyAccount(setup);
  await accounts.enrol();
  async function earliest(queues) {
    const heads = await Promise.all(queues.map((queue) => records.list(queue, { until: EVER, limit: 1 })));
    return heads.flat().reduce((soonest, { at }) => Math.min(soonest ?? at, at), null);
  }
  const earliestAt = (id, queues) => earliest(queues.map((queue) => queueOf(id, queue)));
  const [providers, hookFailingSince, stranded, problems2] = await Promise.all([
    Promise.all(
      accounts.all.map(async ({ id, label, provider }) => ({
        account: id,
        label,
        hasWebhook: provider.webhook !== void 0,
        oldestDueAt: await earliestAt(id, TIMELY_QUEUES)
      }))
    ),
    earliest(accounts.all.map(({ id }) => queueOf(id, "failing"))),
    Promise.all(
      accounts.foreignIds().map(async (id) => await earliestAt(id, OPEN_QUEUES) === null ? [] : id)
    ),
    Promise.all(inEach(setup, ids, "problems").map((queue) => records.collection.count(queue, EVER)))
  ]);
  const roster = setup.roster.known;
  const diagnosis = core().diagnose(
    roster,
    { providers, hookFailingSince, stranded: stranded.flat() },
    Date.now()
  );
  return {
    ok: diagnosis.reasons.length === 0,
    ...diagnosis,
    problems: problems2.reduce((sum, count) => sum + count, 0),
    backfilling: accounts.isBackfilling(),
    restoredAt: roster.restoredAt
  };
}

// js/till/ledger.ts
var PAGE2 = 500;
async function* ledger({ records, accounts }, period) {
  if (period instanceof Date) refuse("period must be { from, to }");
  checkOptions(period, periodRules, "period");
  await accounts.learnNames();
  const { from, to } = period;
  const until = to === void 0 ? EVER : Math.ceil(Number(to)) - 1;
  let after = from === void 0 ? void 0 : { at: Math.ceil(Number(from)), key: "" };
  for (; ; ) {
    const places = await records.collection.list(LEDGER_QUEUE, {
      until,
      limit: PAGE2,
      after,
      withValues: true
    });
    for (const { key, value } of places) {
      const text2 = value ?? (await records.collection.read(key))?.value ?? "";
      yield toEntry(
        opening(key, () => core().openEntry(text2)),
        accounts
      );
    }
    const last = places[PAGE2 - 1];
    if (!last) return;
    after = { key: last.key, at: last.at };
  }
}

// js/till/due-work.ts
var FEW = 20;
var STALLED_FOR_MS = 7 * 36e5;
async function dueWork({ records, roster, accounts }, max2) {
  const now = Date.now();
  const few = Math.min(max2, FEW);
  const list = async (account, queue, limit, until = now) => limit > 0 ? records.list(queueOf(account, queue), { until, limit }) : [];
  const looks = await Promise.all(
    accounts.all.map(async ({ id: account }) => {
      const { outage, recoveredAt = null } = roster.vitals(account) ?? {};
      const isBack = recoveredAt !== null && now < recoveredAt + STALLED_FOR_MS;
      const [soonest, stalled] = await Promise.all([
        list(account, "due", few + 1),
        isBack ? list(account, "stalled", max2, recoveredAt) : []
      ]);
      return { account, isFailing: Boolean(outage), recoveredAt, soonest, stalled };
    })
  );
  looks.sort((one, other) => (one.soonest[0]?.at ?? now) - (other.soonest[0]?.at ?? now));
  const needs = looks.map(({ soonest, stalled, isFailing }) => ({
    due: soonest.length > few ? max2 : soonest.length + stalled.length,
    isFailing
  }));
  const shares2 = needs.some(({ due }) => due > 0) ? core().shares(needs, max2) : [];
  const abandoned = accounts.abandonedIds().map(async (account) => {
    const hooksOnly = await list(account, "hooks", Math.max(max2, 1));
    return { account, isFailing: false, recoveredAt: null, planned: [], hooksOnly };
  });
  const own = looks.map(async ({ soonest, stalled, ...lane }, index) => {
    const share = shares2[index] ?? 0;
    if (soonest.length <= Math.min(few, share) && stalled.length === 0)
      return { ...lane, planned: soonest, hooksOnly: [] };
    const places = new Map(stalled.map((place) => [place.key, place]));
    async function keysIn(queue) {
      const due = await list(lane.account, queue, share);
      for (const place of due) places.set(place.key, place);
      return due.map(({ key }) => key);
    }
    const [hooks, deadline, followUp, open, ended, absent, reversals] = await Promise.all([
      list(lane.account, "hooks", Math.max(max2, 1)),
      keysIn("deadline"),
      keysIn("followUp"),
      keysIn("open"),
      keysIn("ended"),
      keysIn("absent"),
      keysIn("reversals")
    ]);
    followUp.push(...stalled.map(({ key }) => key));
    const keys = core().plan({ deadline, followUp, open, ended, absent, reversals }, share);
    const planned = keys.map((key) => places.get(key));
    return { ...lane, planned, hooksOnly: hooks.filter(({ key }) => !keys.includes(key)) };
  });
  return Promise.all([...own, ...abandoned]);
}

// js/till/upgrade.ts
var PAGE3 = 10;
var MOST_WASTED = 10;
var FORMAT_1_QUEUES = ["hooks", "followUp", "deadline", "ended", "problems"];
async function upgrade(setup, most) {
  const { accounts } = setup;
  let left = most;
  for (const account of accounts.all) {
    for (const name of accounts.idsOf(account).slice(1)) {
      const queues = !isFormat1Name(name) ? ["due"] : accounts.isBackfilling() ? FORMAT_1_QUEUES : [];
      for (const queue of queues) left -= await drain(setup, account.id, queueOf(name, queue), left);
    }
  }
  if (accounts.isBackfilling()) await scan(setup, left);
}
async function drain(setup, account, queue, most) {
  let [moved, damaged] = [0, 0];
  let after;
  while (moved < most && damaged < most * MOST_WASTED) {
    const limit = most - moved;
    const places = await setup.records.list(queue, { until: EVER, limit, after });
    for (const { key, at, orderId, retired } of places) {
      const purpose = retired === null ? "upgrade" : { reconcile: { account, since: Date.now(), retired, recoveredAt: null } };
      if (await storeAgain(setup, orderId, purpose)) moved++;
      else damaged++;
      after = { key, at };
    }
    if (places.length < limit) break;
  }
  return moved;
}
async function scan(setup, most) {
  const { records, roster, accounts } = setup;
  const before = roster.known?.upgrade;
  const names = accounts.formerIds();
  let cursor = before && String(before.names) === String(names) ? before.cursor : null;
  for (let left = most, emptyPages = 0; left > 0 && emptyPages < MOST_WASTED; ) {
    const page = await records.collection.scan({ prefix: ORDER_PREFIX, cursor, limit: Math.min(left, PAGE3) });
    for (const key of page.keys) await storeAgain(setup, key.slice(ORDER_PREFIX.length), "upgrade");
    cursor = page.cursor;
    await roster.noteAfterReading({ upgraded: { names, cursor, isDone: cursor === null } });
    if (cursor === null) return;
    left -= page.keys.length;
    emptyPages += Number(page.keys.length === 0);
  }
}
async function storeAgain(setup, orderId, purpose) {
  const visit = new Visit(setup, orderId, purpose, {
    allowance: { take: () => false, giveBack() {
    } },
    hasReadRoster: true
  });
  try {
    await visit.run();
  } catch (error) {
    if (!hasCode(error, "damaged")) throw error;
    setup.report(error);
    return false;
  }
  const foreign = (await visit.order())?.payments.find((payment) => payment.foreign);
  if (foreign) await setup.roster.noteOnce({ enrolled: foreign.account });
  return true;
}

// js/till/reconcile.ts
var READS_AT_ONCE2 = 5;
var HOOKS_AT_ONCE = 3;
var LONGEST_RUN_MS = 45e3;
async function reconcile(setup, max2, context) {
  const { records, roster, accounts } = setup;
  const since = Date.now();
  const counts = { orders: 0, requests: 0, fulfilled: 0, failures: 0 };
  function fail(error) {
    counts.failures++;
    setup.report(error);
  }
  await roster.read();
  await accounts.enrol();
  await upgrade(setup, Math.max(max2, 1)).catch(fail);
  const lanes = await dueWork(setup, max2);
  const expired = await pastRetention(setup, Math.max(max2, 1));
  let spare = max2 - lanes.flatMap(({ planned }) => planned).length;
  async function visitOrder(orderId, purpose, reserved) {
    if (Date.now() >= since + LONGEST_RUN_MS) return;
    const allowance = {
      take() {
        if (reserved + spare === 0) return false;
        if (reserved > 0) reserved--;
        else spare--;
        counts.requests++;
        return true;
      },
      giveBack() {
        reserved++;
        counts.requests--;
      }
    };
    const visit = new Visit(setup, orderId, purpose, { allowance, hasReadRoster: true });
    counts.orders++;
    await visit.run().catch(fail);
    spare += reserved;
    counts.failures += visit.failures;
    counts.fulfilled += Number(visit.hasFulfilled);
  }
  function workOn({ account, isFailing, recoveredAt, planned, hooksOnly }) {
    const visit = ({ orderId, retired }, reserved) => visitOrder(orderId, { reconcile: { account, since, retired, recoveredAt } }, reserved);
    const atOnce = isFailing && accounts.all.length > 1 ? 1 : READS_AT_ONCE2;
    return [
      forEachInParallel(atOnce, planned, (place) => visit(place, 1)),
      forEachInParallel(HOOKS_AT_ONCE, hooksOnly, (place) => visit(place, 0))
    ];
  }
  const work = Promise.all([
    ...lanes.flatMap(workOn),
    forEachInParallel(
      1,
      expired,
      ({ orderId }) => visitOrder(orderId, { decide: toDecision("forget", {}) }, 0)
    )
  ]);
  await within(Math.max(0, since + LONGEST_RUN_MS - Date.now()), keepAlive(work, context));
  const backlogs = await Promise.all(
    lanes.filter(({ account }) => accounts.find(account)).filter(({ planned, hooksOnly }) => planned.length + hooksOnly.length > 0 || max2 < lanes.length).map(({ account }) => records.collection.count(queueOf(account, "due"), since - 1))
  );
  await roster.noteAfterReading(...accounts.all.map(({ id }) => ({ reconciled: id })));
  return { ...counts, backlog: backlogs.reduce((sum, count) => sum + count, 0) };
}
async function pastRetention({ records, accounts, options }, limit) {
  const until = Date.now() - (options.retentionMs ?? Number.POSITIVE_INFINITY);
  if (until <= 0) return [];
  const lists = await Promise.all(
    [...accounts.all.map(({ id }) => id), ...accounts.abandonedIds()].map(
      (id) => records.list(queueOf(id, "finished"), { until, limit })
    )
  );
  return lists.flat().slice(0, limit);
}
async function forEachInParallel(atOnce, items, work) {
  const rest = items.values();
  const worker = async () => {
    for (const item of rest) await work(item);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

// js/till/bursts.ts
var MOST_AT_ONCE = 3;
var LOOK_EVERY_MS2 = 20;
var GIVEN_UP_AFTER_MS = 2e4;
var MOST_KEYS = 1e4;
var Bursts = class {
  #bursts = /* @__PURE__ */ new Map();
  /** Settles as a run of `work` does that began after this call did. */
  async join(key, work) {
    if (this.#bursts.size >= MOST_KEYS) this.#bursts.clear();
    const burst = this.#bursts.get(key) ?? { came: 0, left: 0, runs: /* @__PURE__ */ new Set() };
    this.#bursts.set(key, burst);
    const outcome = await outcomeFor(++burst.came, burst, work);
    if (++burst.left === burst.came) this.#bursts.delete(key);
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  }
};
async function outcomeFor(call, burst, work) {
  for (; ; ) {
    if (burst.last && burst.last.answersUpTo >= call) return burst.last.outcome;
    const live = [...burst.runs].filter(({ beganAt }) => Date.now() < beganAt + GIVEN_UP_AFTER_MS);
    if (live.length < MOST_AT_ONCE && live.every(({ answersUpTo }) => answersUpTo < call)) break;
    await sleep(LOOK_EVERY_MS2);
  }
  const run = { answersUpTo: burst.came, beganAt: Date.now() };
  burst.runs.add(run);
  const [outcome] = await Promise.allSettled([work()]);
  burst.runs.delete(run);
  if (run.answersUpTo > (burst.last?.answersUpTo ?? 0))
    burst.last = { answersUpTo: run.answersUpTo, outcome };
  return outcome;
}

// js/till/recover.ts
var WAITS_FOR_TURN_MS = 1e4;
async function recover(setup, account, id) {
  const read = await readUnknown(setup, account, id);
  const orderId = orderIn(setup.options.namespace, read?.reference);
  if (!read?.reference || orderId !== void 0) await checkNotForeign(setup, id, orderId);
  if (!read) return void 0;
  if (!core().showsMoney(read.details.reading)) return null;
  if (read.reference === void 0) {
    const { amount, currency } = read.details.reading;
    setup.report(
      new Error(
        `tillwatch: ${account.label} has money on the payment ${id}, for ${amount} ${currency}, which the store does not know. This provider keeps no reference, so if the payment is this shop's, as after a restore, find its order and adopt it`
      )
    );
  }
  if (orderId === void 0) return null;
  const given = { details: read.details, hasReadRoster: true };
  const visit = new Visit(setup, orderId, { recover: { account: account.id, id } }, given);
  await visit.run();
  return visit.order();
}
async function checkNotForeign({ records, accounts }, id, referenced) {
  for (const foreign of accounts.foreignIds()) {
    const orderId = await records.orderOfPayment(id, [foreign]);
    if (orderId === void 0 || orderId !== (referenced ?? orderId)) continue;
    throw new TillError(
      "foreign",
      `tillwatch: the payment ${id} of the order ${orderId} belongs to the account ${foreign}, which this till does not have. If that is another provider, add it to providers. Only if it is one of this till's at an old address, set formerAccounts: ["${foreign}"]`
    );
  }
}
async function readUnknown(setup, account, id) {
  if (!await account.scheduler.mayReadUnknown()) {
    const message = `tillwatch: ${account.label} has named more than ten unknown payments in a minute, so ${id} must wait`;
    throw new TillError("unavailable", message);
  }
  const requests = new Requests(setup);
  const payment = { account: account.id, id };
  const until = Date.now() + WAITS_FOR_TURN_MS;
  try {
    const request = { payment, method: null, refundIds: [], wasPaid: false, until, patienceMs: null };
    const read = await requests.read({ ...request, priority: "needed" });
    if (!read) throw noRoom();
    return read;
  } catch (caught) {
    if (toFailure(caught).kind === "not_found") return void 0;
    throw caught instanceof FailedRequest ? caught.error : caught;
  } finally {
    await requests.close();
  }
}

// js/till/settle.ts
var MOST_STRANGERS = 3;
var bursts = perStore();
async function orderOfPayment({ records, accounts }, account, id) {
  await accounts.learnNames();
  return isId(id) ? records.orderOfPayment(id, accounts.idsOf(account)) : void 0;
}
function settle(setup, account, id) {
  const { roster, options, report } = setup;
  return bursts(options.store, options.namespace, () => new Bursts()).join(
    JSON.stringify([account.id, id]),
    async () => {
      const [orderId] = await Promise.all([
        orderOfPayment(setup, account, id),
        roster.note({ heard: account.id })
      ]);
      const purpose = { settle: { account: account.id, id } };
      const visit = orderId === void 0 ? void 0 : new Visit(setup, orderId, purpose, { hasReadRoster: true });
      await visit?.run();
      const order = await visit?.order() ?? (isId(id) ? await recover(setup, account, id) : void 0);
      if (!roster.vitals(account.id)?.hasSettled)
        await noteFirstDeliveries(setup, account, id, order !== void 0).catch(report);
      return order ?? null;
    }
  );
}
async function noteFirstDeliveries({ roster, report }, account, id, isPayment) {
  await roster.noteAfterReading(isPayment ? { settled: account.id } : { stranger: account.id });
  const { hasSettled, strangers = 0 } = roster.vitals(account.id) ?? {};
  if (hasSettled || strangers % 100 !== MOST_STRANGERS) return;
  report(
    new Error(
      `tillwatch: no webhook has ever named a payment of this till, and the latest names ${JSON.stringify(id.slice(0, 100))}. Check that settle is given the payment's id and not the event's, or the path in webhook.paymentId`
    )
  );
}
var answer = (status2, code) => new Response(code, { status: status2 });
async function webhook(setup, account, request) {
  if (!account.provider.webhook) {
    refuse(
      `till.webhook needs a provider that has webhook, and ${account.label} was given no webhook options`
    );
  }
  const isOurs = async (id, reference) => orderIn(setup.options.namespace, reference) !== void 0 || await orderOfPayment(setup, account, id) !== void 0;
  try {
    const paymentId = await account.webhook(request, isOurs);
    if (paymentId !== null) return answer(200, await settle(setup, account, paymentId) ? "ok" : "ignored");
    await setup.roster.note({ heard: account.id });
    return answer(200, "ignored");
  } catch (error) {
    if (!isRefusal(error)) {
      setup.report(error);
      return answer(503, "try_again");
    }
    const { code, message } = error;
    const warning = `tillwatch: a webhook for ${account.label} was refused, so if the provider sent it, check the secret: ${message}`;
    setup.reportSeldom(`false delivery at ${account.id}`, new Error(warning, { cause: error }));
    return answer(401, code);
  }
}

// js/till/roster.ts
var FAILURE_EVERY_MS = 45e3;
var SUCCESS_EVERY_MS = 12e4;
var memories = perStore();
var StoredRoster = class {
  #records;
  #memory;
  constructor(store2, namespace, records) {
    this.#records = records;
    this.#memory = memories(store2, namespace, () => ({ lastRequests: /* @__PURE__ */ new Map() }));
  }
  /** The roster as this process last saw it, if it has. */
  get known() {
    return this.#memory.roster;
  }
  vitals(account) {
    return this.known?.accounts.find((vitals) => vitals.account === account);
  }
  /**
   * Reads the roster, records any events, and gives it as it then is. What a process remembers is no ground for a
   * write: a restore takes the record's version back, so an old one could match again.
   */
  note(...events) {
    return this.#update(events, "never");
  }
  /** The same, for a caller that has read the roster itself. */
  noteAfterReading(...events) {
    return this.#update(events, "toWrite");
  }
  /** The same, for events that never need noting twice. It costs nothing if this process knows that they have been. */
  async noteOnce(...events) {
    const { roster, stored } = this.#memory;
    const isNoted = roster && stored && core().note(stored.value, events, Date.now()).changed === null;
    return isNoted ? roster : this.note(...events);
  }
  read() {
    return this.note();
  }
  /** Notes how a request to a provider went, if that is news. */
  async noteRequest(account, hasFailed, pauseMs = 0) {
    const last = this.#memory.lastRequests.get(account);
    const isDue = !last || Date.now() >= last.notedAt + (hasFailed ? FAILURE_EVERY_MS : SUCCESS_EVERY_MS);
    const isOnRecord = last?.isBeingNoted || hasFailed === Boolean(this.vitals(account)?.outage);
    if (!isDue && last.hasFailed === hasFailed && isOnRecord) return;
    const request = { hasFailed, notedAt: Date.now(), isBeingNoted: true };
    this.#memory.lastRequests.set(account, request);
    await this.note(hasFailed ? { failed: { account, pauseMs } } : { answered: account });
    request.isBeingNoted = false;
  }
  async #update(events, trust) {
    const record = new KnownRecord(this.#records, "accounts", this.#memory.stored);
    const roster = await record.update(trust, (stored) => {
      const { answer: answer2, changed } = opening("the accounts", () => core().note(stored, events, Date.now()));
      return { answer: answer2, write: changed === null ? null : { value: changed, due: {} } };
    });
    Object.assign(this.#memory, { stored: record.latest, roster });
    return roster;
  }
};

// js/till/setup.ts
var DEFAULT_HELD_READ_MS = 12e3;
var DEFAULT_SURCHARGE_PERCENT = 5;
var LONGEST_POLLED_HOLD_MS = 48e3;
var HOUR_MS = 36e5;
var lastReports = perStore();
var millionths = (percent) => Math.round(percent * 1e4);
var Setup = class {
  options;
  records;
  roster;
  accounts;
  /** How long a status request may be held, if at all. */
  holdMs;
  #heldReadMs;
  #settings;
  constructor(options) {
    const { store: store2, namespace, holdMs, heldReadMs = DEFAULT_HELD_READ_MS } = options;
    this.options = { ...options };
    this.records = new TillRecords(store2, namespace);
    this.roster = new StoredRoster(store2, namespace, this.records.collection);
    this.accounts = new Accounts(options, this.roster, this.records);
    const longestMs = this.records.collection.wait ? holdMs : Math.min(LONGEST_POLLED_HOLD_MS, 4 * heldReadMs);
    this.holdMs = holdMs === void 0 ? null : Math.min(holdMs, longestMs ?? holdMs);
    this.#heldReadMs = heldReadMs;
  }
  /** What the core needs to know of this till, as bytes that only it reads. */
  async settings() {
    if (this.#settings) return this.#settings;
    await this.accounts.learnNames();
    const {
      onEnded,
      onRefund,
      tolerancePercent = 0,
      maxSurchargePercent = DEFAULT_SURCHARGE_PERCENT
    } = this.options;
    this.#settings = core().packSettings({
      accounts: this.accounts.all.map((account) => ({
        name: account.id,
        formerNames: this.accounts.idsOf(account).slice(1),
        traits: account.traits
      })),
      hasOnEnded: onEnded !== void 0,
      hasOnRefund: onRefund !== void 0,
      leeway: { tolerance: millionths(tolerancePercent), surcharge: millionths(maxSurchargePercent) },
      holdMs: this.holdMs,
      heldReadMs: this.#heldReadMs
    });
    return this.#settings;
  }
  /** The order that a record holds. */
  async open(orderId, stored) {
    const settings = await this.settings();
    return toOrder(
      opening(`the order ${orderId}`, () => core().view(stored, settings, Date.now())),
      this.accounts
    );
  }
  /** Tells `onError`, and never throws. */
  report = (error) => {
    void (async () => (this.options.onError ?? console.error)(error))().catch(console.error);
  };
  /** The same, for what may come in floods: the first of its `kind` in this process, and then one an hour. */
  reportSeldom(kind, error) {
    const times = lastReports(this.options.store, this.options.namespace, () => /* @__PURE__ */ new Map());
    if (Date.now() < (times.get(kind) ?? Number.NEGATIVE_INFINITY) + HOUR_MS) return;
    times.set(kind, Date.now());
    this.report(error);
  }
};

// js/till/till.ts
var DEFAULT_MAX = 40;
var RESOLUTIONS = ["fulfil", "dismiss", "refund_sent", "refund_not_sent"];
var max = [(value) => isWholeNumber(value, 0, 1e3), "a whole number from 0 to 1000"];
function createTill(options) {
  const anyOptions = options;
  checkTillOptions(anyOptions);
  warmUp();
  return tillOn(new Setup(anyOptions));
}
function tillOn(setup) {
  const { accounts } = setup;
  async function finish(visit, context) {
    await keepAlive(visit.run(), context);
    return visit.order();
  }
  async function promptly(visit, context, isReady) {
    const running = keepAlive(visit.run(), context);
    const ready = new Promise((resolve) => {
      visit.onStep = () => isReady() && resolve();
    });
    if (!await inTime(running)) {
      if (!isReady()) await Promise.race([running, ready]);
      const { kept } = visit;
      running.catch((error) => error !== kept?.error && setup.report(error));
      if (kept) throw kept.error;
    }
    return visit.order();
  }
  function termsFor(id, given, stored) {
    if (!stored && !isText(id)) refuse("order.id must have more in it than spaces");
    return inStoredWords(given, stored);
  }
  async function decide(id, verb, context) {
    const orderId = shortId("id", id);
    const isAmendment = typeof verb === "object" && "amount" in verb;
    const purpose = (decided) => ({ decide: toDecision(decided, context) });
    const visit = new Visit(
      setup,
      orderId,
      isAmendment ? (stored) => purpose({ amend: inStoredWords(verb, stored) }) : purpose(verb)
    );
    const isDecided = () => visit.latest?.isDecided === true;
    const order = await (isAmendment || verb === "cancel" ? promptly(visit, context, isDecided) : finish(visit, context));
    if (order) return order;
    throw new TillError("not_found", `tillwatch: there is no order ${orderId}`);
  }
  return {
    providers: accounts.names,
    async checkout(order, context = {}) {
      checkContext(context, contextRules);
      const { id, given } = toTerms(setup, order);
      const visit = new Visit(setup, id, (stored2) => {
        if (!stored2 && isAboveZero2(given.amount)) accounts.named(order.provider, "order.provider");
        return { checkout: termsFor(id, given, stored2) };
      });
      const stored = await promptly(visit, context, () => true);
      if (stored) return stored;
      throw new TillError(
        "unavailable",
        `tillwatch: the store did not answer in time for the order ${id}; trying again is safe`
      );
    },
    async adopt(order, paymentId, context = {}) {
      checkContext(context, adoptRules);
      const { id, given } = toTerms(setup, order);
      const account = accounts.named(context.provider ?? order.provider, "options.provider").id;
      const payment = { account, id: shortId("paymentId", paymentId) };
      const purpose = (stored) => ({
        adopt: {
          given: termsFor(id, { ...given, account: null }, stored),
          payment,
          isFulfilled: context.fulfilled ?? false
        }
      });
      return await finish(new Visit(setup, id, purpose), context);
    },
    async order(id, context = {}) {
      checkContext(context, contextRules);
      const orderId = identifier("id", id);
      if (orderId.length > LONGEST_ID) return null;
      const visit = new Visit(setup, orderId, "order");
      return promptly(visit, context, () => visit.latest?.isFound === true);
    },
    async settle(id, context = {}) {
      checkContext(context, providerRules);
      const account = accounts.named(context.provider, "options.provider");
      return keepAlive(settle(setup, account, identifier("paymentId", id)), context).catch(
        (error) => {
          if (!hasCode(error, "foreign")) throw error;
          setup.report(error);
          return null;
        }
      );
    },
    async webhook(request, context = {}) {
      checkContext(context, providerRules);
      return keepAlive(
        webhook(setup, accounts.named(context.provider, "options.provider"), request),
        context
      );
    },
    async reconcile(options = {}, context = options) {
      checkContext(options, { max, ...contextRules });
      if (context !== options) checkContext(context, contextRules);
      return keepAlive(reconcile(setup, options.max ?? DEFAULT_MAX, context), context);
    },
    async status(request, context = {}) {
      checkContext(context, contextRules);
      return status(setup, request, context);
    },
    async resolve(id, decision, context = {}) {
      if (!RESOLUTIONS.includes(decision)) refuse(`decision must be one of ${RESOLUTIONS.join(", ")}`);
      checkContext(context, decisionRules);
      requireRevision(context);
      return decide(id, decision, context);
    },
    async refund(id, options = {}) {
      checkContext(options, refundRules);
      requireRevision(options);
      return decide(id, toRefund2(setup, options), options);
    },
    async cancel(id, context = {}) {
      checkContext(context, decisionRules);
      return decide(id, "cancel", context);
    },
    async amend(id, changes, context = {}) {
      checkContext(context, decisionRules);
      return decide(id, toChanges(setup, changes, "changes"), context);
    },
    async forget(id, context = {}) {
      checkContext(context, decisionRules);
      return decide(id, "forget", context);
    },
    find: (text2) => find(setup, text2),
    problems: (query = {}) => problems(setup, query),
    orders: (query = {}) => orders(setup, query),
    ledger: (period = {}) => ledger(setup, period),
    health: () => health(setup),
    async restored() {
      await setup.roster.note("restored");
    }
  };
}

export {
  createTill
};

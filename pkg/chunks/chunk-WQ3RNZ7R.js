import {
  DEFAULT_MAX_BODY_BYTES,
  headersRule,
  lookupIn,
  namesIn,
  textOrBytes,
  toSecrets
} from "./chunk-7WF7STYG.js";
import {
  bytesOf,
  rawBody
} from "./chunk-V7ASL4D7.js";
import {
  lazyCore,
  refuseBrowserPage
} from "./chunk-A4FO7MZO.js";
import {
  checkOptions,
  checkedElsewhere,
  refuse,
  text
} from "./chunk-XR4RZTO4.js";

// target/core/diagnose/bindings.js
function diagnose(names, headers, body, secret, url, from_file) {
  const borrow0 = addBorrowedObject(names);
  const borrow1 = addBorrowedObject(headers);
  try {
    const val5 = +from_file;
    let ptr2, len2, ptr3, len3;
    try {
      ptr2 = passArray8ToWasm0(body, wasm.Q);
      len2 = WASM_VECTOR_LEN;
      ptr3 = isLikeNone(url) ? 0 : passStringToWasm0(url, wasm.Q, wasm.R);
      len3 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr3) {
        wasm.S(ptr3, len3 * 1, 1);
      }
      if (ptr2) {
        wasm.S(ptr2, len2 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.F(borrow0, borrow1, ptr2, len2, addHeapObject(secret), ptr3, len3, val5);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
    heap[stack_pointer++] = void 0;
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
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.D.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.D.buffer);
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
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.D.buffer);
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
    wasm.T(addHeapObject(e));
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
  A(arg0) {
    const ret = arg0;
    return addHeapObject(ret);
  },
  B(arg0, arg1) {
    const ret = getStringFromWasm0(arg0, arg1);
    return addHeapObject(ret);
  },
  C(arg0, arg1) {
    var v0 = getArrayU8FromWasm0(arg0, arg1).slice();
    wasm.S(arg0, arg1 * 1, 1);
    const ret = v0;
    return addHeapObject(ret);
  },
  a() {
    const ret = new Object();
    return addHeapObject(ret);
  },
  b(arg0, arg1, arg2) {
    let deferred0_0;
    let deferred0_1;
    try {
      deferred0_0 = arg1;
      deferred0_1 = arg2;
      getObject(arg0).code = getStringFromWasm0(arg1, arg2);
    } finally {
      wasm.S(deferred0_0, deferred0_1, 1);
    }
  },
  c(arg0, arg1, arg2) {
    let deferred0_0;
    let deferred0_1;
    try {
      deferred0_0 = arg1;
      deferred0_1 = arg2;
      getObject(arg0).message = getStringFromWasm0(arg1, arg2);
    } finally {
      wasm.S(deferred0_0, deferred0_1, 1);
    }
  },
  d(arg0) {
    takeObject(arg0);
  },
  e() {
    return handleError(function(arg0, arg1) {
      const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  f(arg0, arg1, arg2) {
    getObject(arg0)[getObject(arg1)] = takeObject(arg2);
  },
  g(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getArrayU8FromWasm0(arg1, arg2).slice();
      wasm.S(arg1, arg2 * 1, 1);
    }
    getObject(arg0).before = v0;
  },
  h(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getArrayU8FromWasm0(arg1, arg2).slice();
      wasm.S(arg1, arg2 * 1, 1);
    }
    getObject(arg0).after = v0;
  },
  i(arg0, arg1, arg2) {
    var v0 = getArrayU8FromWasm0(arg1, arg2).slice();
    wasm.S(arg1, arg2 * 1, 1);
    getObject(arg0).signatures = v0;
  },
  j(arg0, arg1, arg2) {
    getObject(arg0).timestamp = arg1 === 0 ? void 0 : arg2;
  },
  k(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getStringFromWasm0(arg1, arg2);
      wasm.S(arg1, arg2 * 1, 1);
    }
    getObject(arg0).id = v0;
  },
  l() {
    const ret = Array();
    return addHeapObject(ret);
  },
  m(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getStringFromWasm0(arg1, arg2);
      wasm.S(arg1, arg2 * 1, 1);
    }
    getObject(arg0).idField = v0;
  },
  n(arg0, arg1) {
    getObject(arg0).hasIdHeader = arg1 !== 0;
  },
  o(arg0, arg1) {
    getObject(arg0).hostHashBits = arg1 === Number.MAX_SAFE_INTEGER ? void 0 : arg1;
  },
  p(arg0, arg1) {
    getObject(arg0).secretIndex = arg1 >>> 0;
  },
  q(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getArrayU8FromWasm0(arg1, arg2).slice();
      wasm.S(arg1, arg2 * 1, 1);
    }
    getObject(arg0).sortedBody = v0;
  },
  r(arg0, arg1) {
    const ret = Uint8Array.from(getObject(arg1));
    const ptr1 = passArray8ToWasm0(ret, wasm.Q);
    const len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  s() {
    return handleError(function(arg0, arg1, arg2, arg3) {
      const ret = getObject(arg1).get(getArrayU8FromWasm0(arg2, arg3));
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.Q, wasm.R);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    }, arguments);
  },
  t(arg0) {
    const ret = getObject(arg0).serial;
    return ret;
  },
  u(arg0, arg1) {
    const ret = getObject(arg0)[getObject(arg1)];
    return addHeapObject(ret);
  },
  v(arg0) {
    const ret = getObject(arg0) === void 0;
    return ret;
  },
  w(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "number" ? obj : void 0;
    getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
  },
  x(arg0, arg1, arg2, arg3, arg4, arg5) {
    const ret = getObject(arg1).sortJson(getArrayU8FromWasm0(arg2, arg3), arg4 !== 0, arg5 >>> 0);
    var ptr1 = isLikeNone(ret) ? 0 : passArray8ToWasm0(ret, wasm.Q);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  y(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "string" ? obj : void 0;
    var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.Q, wasm.R);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  z(arg0, arg1) {
    throw new Error(getStringFromWasm0(arg0, arg1));
  }
} };
var link = __wbg_set_wasm;

// js/diagnose/diagnose.ts
var startCore = lazyCore("diagnose", { imports, link });
var MOST_HEADERS = 200;
var rules = {
  headers: headersRule,
  body: checkedElsewhere,
  secret: textOrBytes,
  url: text
};
function diagnoseCapture(options, fromFile) {
  refuseBrowserPage("diagnose");
  checkOptions(options, rules);
  const { headers = refuse("options.headers is required"), url } = options;
  const [secret] = toSecrets(options.secret);
  if (!secret?.length) refuse("secret is empty");
  const body = bytesOf(rawBody(options.body, DEFAULT_MAX_BODY_BYTES));
  const names = namesIn(headers);
  if (names.length > MOST_HEADERS) refuse(`diagnose takes at most ${MOST_HEADERS} headers`);
  startCore();
  const found = diagnose(names, lookupIn(headers), body, secret, url, fromFile);
  return Array.isArray(found) ? { scheme: null, hints: found } : { scheme: found, hints: [] };
}
function diagnose2(options) {
  return diagnoseCapture(options, false);
}

export {
  diagnoseCapture,
  diagnose2 as diagnose
};

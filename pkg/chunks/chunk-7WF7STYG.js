import {
  textOf,
  viewOf
} from "./chunk-V7ASL4D7.js";
import {
  lazyCore
} from "./chunk-A4FO7MZO.js";
import {
  checkOptions,
  checkedElsewhere,
  isWholeNumber,
  oneOf,
  refuse,
  text
} from "./chunk-XR4RZTO4.js";

// target/core/webhook/bindings.js
function check(setup) {
  const borrow0 = addBorrowedObject(setup);
  try {
    const ret = wasm.D(borrow0);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
  }
}
function eventId(body, id_field) {
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passStringToWasm0(body, wasm.O, wasm.P);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(id_field, wasm.O, wasm.P);
    len1 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr1) {
      wasm.Q(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      wasm.Q(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  const ret = wasm.E(ptr0, len0, ptr1, len1);
  return takeObject(ret);
}
function field(body, path) {
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passStringToWasm0(body, wasm.O, wasm.P);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(path, wasm.O, wasm.P);
    len1 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr1) {
      wasm.Q(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      wasm.Q(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  const ret = wasm.F(ptr0, len0, ptr1, len1);
  return takeObject(ret);
}
function keys(setup) {
  const borrow0 = addBorrowedObject(setup);
  try {
    const ret = wasm.G(borrow0);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
  }
}
function preset(name) {
  const ptr0 = passStringToWasm0(name, wasm.O, wasm.P);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.H(ptr0, len0);
  return takeObject(ret);
}
function readClaims(setup, headers) {
  const borrow0 = addBorrowedObject(setup);
  const borrow1 = addBorrowedObject(headers);
  try {
    const ret = wasm.I(borrow0, borrow1);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
    heap[stack_pointer++] = void 0;
  }
}
function sign(setup, headers, body, id, now) {
  const borrow0 = addBorrowedObject(setup);
  const borrow1 = addBorrowedObject(headers);
  try {
    const val5 = +now;
    let ptr2, len2, ptr3, len3;
    try {
      ptr2 = passArray8ToWasm0(body, wasm.O);
      len2 = WASM_VECTOR_LEN;
      ptr3 = passStringToWasm0(id, wasm.O, wasm.P);
      len3 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr3) {
        wasm.Q(ptr3, len3 * 1, 1);
      }
      if (ptr2) {
        wasm.Q(ptr2, len2 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.J(borrow0, borrow1, ptr2, len2, ptr3, len3, val5);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
    heap[stack_pointer++] = void 0;
  }
}
function verify(setup, headers, body, now) {
  const borrow0 = addBorrowedObject(setup);
  const borrow1 = addBorrowedObject(headers);
  try {
    const val4 = +now;
    const ptr2 = passArray8ToWasm0(body, wasm.O);
    const len2 = WASM_VECTOR_LEN;
    const ret = wasm.K(borrow0, borrow1, ptr2, len2, val4);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
    heap[stack_pointer++] = void 0;
  }
}
function verifyMacs(setup, signatures, timestamp, macs, now) {
  const borrow0 = addBorrowedObject(setup);
  try {
    const val4 = +(isLikeNone(timestamp) ? 0 : timestamp);
    const val5 = +now;
    let ptr1, len1, ptr2, len2;
    try {
      ptr1 = passArray8ToWasm0(signatures, wasm.O);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passArray8ToWasm0(macs, wasm.O);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.Q(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.Q(ptr1, len1 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.L(borrow0, ptr1, len1, !isLikeNone(timestamp), val4, ptr2, len2, val5);
    return takeObject(ret);
  } finally {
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
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.C.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.C.buffer);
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
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.C.buffer);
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
    wasm.R(addHeapObject(e));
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
  A(arg0, arg1) {
    const ret = getStringFromWasm0(arg0, arg1);
    return addHeapObject(ret);
  },
  B(arg0, arg1) {
    var v0 = getArrayU8FromWasm0(arg0, arg1).slice();
    wasm.Q(arg0, arg1 * 1, 1);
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
      wasm.Q(deferred0_0, deferred0_1, 1);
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
      wasm.Q(deferred0_0, deferred0_1, 1);
    }
  },
  d() {
    return handleError(function(arg0, arg1) {
      const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
      return addHeapObject(ret);
    }, arguments);
  },
  e(arg0) {
    takeObject(arg0);
  },
  f(arg0, arg1, arg2) {
    getObject(arg0)[getObject(arg1)] = takeObject(arg2);
  },
  g(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getArrayU8FromWasm0(arg1, arg2).slice();
      wasm.Q(arg1, arg2 * 1, 1);
    }
    getObject(arg0).before = v0;
  },
  h(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getArrayU8FromWasm0(arg1, arg2).slice();
      wasm.Q(arg1, arg2 * 1, 1);
    }
    getObject(arg0).after = v0;
  },
  i(arg0, arg1, arg2) {
    var v0 = getArrayU8FromWasm0(arg1, arg2).slice();
    wasm.Q(arg1, arg2 * 1, 1);
    getObject(arg0).signatures = v0;
  },
  j(arg0, arg1, arg2) {
    getObject(arg0).timestamp = arg1 === 0 ? void 0 : arg2;
  },
  k(arg0, arg1, arg2) {
    let v0;
    if (arg1 !== 0) {
      v0 = getStringFromWasm0(arg1, arg2);
      wasm.Q(arg1, arg2 * 1, 1);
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
      wasm.Q(arg1, arg2 * 1, 1);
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
      wasm.Q(arg1, arg2 * 1, 1);
    }
    getObject(arg0).sortedBody = v0;
  },
  r() {
    return handleError(function(arg0, arg1, arg2, arg3) {
      const ret = getObject(arg1).get(getArrayU8FromWasm0(arg2, arg3));
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.O, wasm.P);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    }, arguments);
  },
  s(arg0) {
    const ret = getObject(arg0).serial;
    return ret;
  },
  t(arg0, arg1) {
    const ret = getObject(arg0)[getObject(arg1)];
    return addHeapObject(ret);
  },
  u(arg0) {
    const ret = getObject(arg0) === void 0;
    return ret;
  },
  v(arg0, arg1) {
    const ret = Uint8Array.from(getObject(arg1));
    const ptr1 = passArray8ToWasm0(ret, wasm.O);
    const len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  w(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "number" ? obj : void 0;
    getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
  },
  x(arg0, arg1, arg2, arg3, arg4, arg5) {
    const ret = getObject(arg1).sortJson(getArrayU8FromWasm0(arg2, arg3), arg4 !== 0, arg5 >>> 0);
    var ptr1 = isLikeNone(ret) ? 0 : passArray8ToWasm0(ret, wasm.O);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  y(arg0, arg1) {
    const obj = getObject(arg1);
    const ret = typeof obj === "string" ? obj : void 0;
    var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.O, wasm.P);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  },
  z(arg0) {
    const ret = arg0;
    return addHeapObject(ret);
  }
} };
var link = __wbg_set_wasm;

// js/webhook/core.ts
var startCore = lazyCore("webhook", { imports, link });

// js/webhook/schemes.ts
var NAMES = [
  "standard",
  "stripe",
  "paddle",
  "slack",
  "btcpay",
  "coinbase-commerce",
  "square",
  "github",
  "shopify",
  "razorpay",
  "lemon-squeezy",
  "paystack",
  "adyen-platform",
  "nowpayments",
  "oxapay",
  "crypto-pay",
  "mollie",
  "polar",
  "coinbase-cdp"
];
var schemes = /* @__PURE__ */ lazyPresets();
function lazyPresets() {
  const presets = {};
  for (const name of NAMES) {
    let scheme;
    const get = () => {
      startCore();
      scheme ??= Object.freeze(preset(name));
      return scheme;
    };
    Object.defineProperty(presets, name, { enumerable: true, get });
  }
  return Object.freeze(presets);
}
var presetName = oneOf(NAMES);
var schemeRules = {
  header: text,
  prefix: [(value) => typeof value === "string", "a string"],
  encoding: oneOf(["hex", "base64"]),
  hash: oneOf(["sha256", "sha512"]),
  key: oneOf(["utf8", "hex", "base64", "sha256"]),
  content: text,
  separator: [(value) => typeof value === "string" && value !== "", "a non-empty string"],
  timestampPrefix: text,
  timestampHeader: text,
  timestampUnit: oneOf(["s", "ms"]),
  idHeader: text,
  idField: text,
  headerAlias: text
};

// js/webhook/headers.ts
var isHeaders = (headers) => typeof headers.get === "function";
var MOST_KEPT_NAMES = 32;
var keptNames = [];
function nameOf(bytes) {
  for (const name2 of keptNames) {
    let at = 0;
    while (at < bytes.length && name2.charCodeAt(at) === bytes[at]) at++;
    if (at === bytes.length && at === name2.length) return name2;
  }
  const name = textOf(bytes);
  if (keptNames.length < MOST_KEPT_NAMES) keptNames.push(name);
  return name;
}
var lookupIn = (headers) => ({
  get: (name) => headerIn(headers, nameOf(name))
});
var headerIn = (headers, name) => asText(isHeaders(headers) ? headers.get(name) : headers[name] ?? inAnyCase(headers, name));
function namesIn(headers) {
  const pairs = isHeaders(headers) ? [...headers] : Object.entries(headers);
  return [...new Set(pairs.map(([name]) => name.toLowerCase()))];
}
function asText(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(asText).join(", ");
  return typeof value === "number" ? String(value) : void 0;
}
function inAnyCase(headers, name) {
  for (const key in headers) {
    if (key.length === name.length && key.toLowerCase() === name) return headers[key];
  }
  return void 0;
}

// js/webhook/options.ts
var DEFAULT_MAX_BODY_BYTES = 2 * 1024 * 1024;
var LARGEST_BODY_BYTES = 2 ** 28;
var textOrBytes = [
  (value) => typeof value === "string" || viewOf(value) !== void 0,
  "a string or bytes"
];
var headersRule = [
  (value) => typeof value === "object" && value !== null,
  "a Headers or a plain object"
];
var verifierRules = {
  scheme: presetName,
  secret: checkedElsewhere,
  toleranceSeconds: [(value) => typeof value === "number" && value >= 0, "a number, zero or more"],
  maxBodyBytes: [(value) => isWholeNumber(value, 1, LARGEST_BODY_BYTES), "a whole number from 1 to 2^28"],
  url: text,
  idField: text
};
var customVerifierRules = { ...verifierRules, scheme: schemeRules };
function checkVerifierOptions(options) {
  checkOptions(options, typeof options?.scheme === "object" ? customVerifierRules : verifierRules);
  if (options.scheme === void 0) refuse("options.scheme is required");
}
var verifyRules = {
  now: [(value) => Number.isFinite(value) && value >= 0, "a time in epoch milliseconds"]
};
var signRules = {
  ...verifyRules,
  headers: headersRule,
  body: textOrBytes,
  id: [(value) => typeof value === "string" && /^[!-~]+$/.test(value), "ASCII text without spaces"]
};
function toSecrets(given) {
  const list = Array.isArray(given) ? given : [given];
  if (list[0] === void 0) refuse("secret is missing; is its environment variable set?");
  return [...list].map((entry) => {
    const secret = entry === void 0 ? list[0] : entry;
    if (typeof secret === "string") return secret;
    return new Uint8Array(viewOf(secret) ?? refuse("secret must be a string, bytes, or a list of them"));
  });
}
function timeOf(options) {
  if (options !== void 0) checkOptions(options, verifyRules);
  return options?.now ?? Date.now();
}

export {
  check,
  eventId,
  field,
  keys,
  readClaims,
  sign,
  verify,
  verifyMacs,
  startCore,
  schemes,
  lookupIn,
  namesIn,
  DEFAULT_MAX_BODY_BYTES,
  LARGEST_BODY_BYTES,
  textOrBytes,
  headersRule,
  checkVerifierOptions,
  signRules,
  toSecrets,
  timeOf
};

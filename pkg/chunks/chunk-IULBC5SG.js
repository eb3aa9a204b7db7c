import {
  sleep
} from "./chunk-UMFIZ6QE.js";
import {
  layoutRules,
  parseReply
} from "./chunk-HWFVEAYC.js";
import {
  lazyCore
} from "./chunk-6HGUQZKT.js";
import {
  abortSignal,
  callable,
  checkOptions,
  duration,
  flag,
  hasMethods,
  isDelay,
  isWellFormed,
  isWholeNumber,
  refuse,
  text
} from "./chunk-XSPZNJXO.js";
import {
  __export
} from "./chunk-WSFCRVEQ.js";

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
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(a, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(b, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_export3(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.addAmounts(retptr, ptr0, len0, ptr1, len1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    let v3;
    if (r0 !== 0) {
      v3 = getStringFromWasm0(r0, r1);
      wasm.__wbindgen_export3(r0, r1 * 1, 1);
    }
    return v3;
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
  }
}
function compareAmounts(a, b) {
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passStringToWasm0(a, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(b, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len1 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr1) {
      wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      wasm.__wbindgen_export3(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  const ret = wasm.compareAmounts(ptr0, len0, ptr1, len1);
  return ret === 16777215 ? void 0 : ret;
}
function dedyxAccount(api_key) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const ptr0 = passStringToWasm0(api_key, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    const len0 = WASM_VECTOR_LEN;
    wasm.dedyxAccount(retptr, ptr0, len0);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
  }
}
function idempotencyKeyFor(operation, id, occurrence) {
  let deferred4_0;
  let deferred4_1;
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    let ptr0, len0, ptr1, len1, ptr2, len2;
    try {
      ptr0 = passStringToWasm0(operation, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(id, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passStringToWasm0(occurrence, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.__wbindgen_export3(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_export3(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.idempotencyKeyFor(retptr, ptr0, len0, ptr1, len1, ptr2, len2);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    deferred4_0 = r0;
    deferred4_1 = r1;
    return getStringFromWasm0(r0, r1);
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
    wasm.__wbindgen_export3(deferred4_0, deferred4_1, 1);
  }
}
function limits(account, method, path) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    let ptr0, len0, ptr1, len1, ptr2, len2;
    try {
      ptr0 = passArray8ToWasm0(account, wasm.__wbindgen_export);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(method, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passStringToWasm0(path, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.__wbindgen_export3(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_export3(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.limits(retptr, ptr0, len0, ptr1, len1, ptr2, len2);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
  }
}
function prepare(account, request, max_wait_ms, now) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val2 = +(isLikeNone(max_wait_ms) ? 0 : max_wait_ms);
    const val3 = +now;
    const ptr0 = passArray8ToWasm0(account, wasm.__wbindgen_export);
    const len0 = WASM_VECTOR_LEN;
    wasm.prepare(retptr, ptr0, len0, addHeapObject(request), !isLikeNone(max_wait_ms), val2, val3);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
  }
}
function readPath(exact, path) {
  const borrow0 = addBorrowedObject(exact);
  try {
    const ptr1 = passStringToWasm0(path, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    const len1 = WASM_VECTOR_LEN;
    const ret = wasm.readPath(borrow0, ptr1, len1);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
  }
}
function readPayment(reply, now) {
  const borrow0 = addBorrowedObject(reply);
  try {
    const ret = wasm.readPayment(borrow0, now);
    return takeObject(ret);
  } finally {
    heap[stack_pointer++] = void 0;
  }
}
function step(call, input, pacer, now, random) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val3 = +now;
    const val4 = +random;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray8ToWasm0(call, wasm.__wbindgen_export);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(pacer) ? 0 : passArray8ToWasm0(pacer, wasm.__wbindgen_export);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_export3(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.step(retptr, ptr0, len0, addHeapObject(input), ptr1, len1, val3, val4);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
  }
}
function xhAccount(api_key, api_secret) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(api_key, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(api_secret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_export3(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.xhAccount(retptr, ptr0, len0, ptr1, len1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    if (r2) {
      throw takeObject(r1);
    }
    return takeObject(r0);
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
  }
}
function __wbg_Error_208446807d0d1e30(arg0, arg1) {
  const ret = Error(getStringFromWasm0(arg0, arg1));
  return addHeapObject(ret);
}
function __wbg___wbindgen_boolean_get_4f1baf9a00be3c74(arg0) {
  const v = getObject(arg0);
  const ret = typeof v === "boolean" ? v : void 0;
  return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
}
function __wbg___wbindgen_is_null_c22311b1cc228e3a(arg0) {
  const ret = getObject(arg0) === null;
  return ret;
}
function __wbg___wbindgen_is_undefined_be5b34249ff1fc15(arg0) {
  const ret = getObject(arg0) === void 0;
  return ret;
}
function __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039(arg0, arg1) {
  const ret = getObject(arg0) === getObject(arg1);
  return ret;
}
function __wbg___wbindgen_number_get_934b640d0889af78(arg0, arg1) {
  const obj = getObject(arg1);
  const ret = typeof obj === "number" ? obj : void 0;
  getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
}
function __wbg___wbindgen_string_get_7ce8eee7fd327545(arg0, arg1) {
  const obj = getObject(arg1);
  const ret = typeof obj === "string" ? obj : void 0;
  var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
  var len1 = WASM_VECTOR_LEN;
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}
function __wbg___wbindgen_throw_4c88d8bf264fd984(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_compute_027d403f08d6f7d7() {
  return handleError(function(arg0, arg1, arg2) {
    const ret = getObject(arg0).compute(getStringFromWasm0(arg1, arg2));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_get_10d7d98f6f52b348() {
  return handleError(function(arg0, arg1, arg2) {
    const ret = Reflect.get(getObject(arg0), getStringFromWasm0(arg1, arg2));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_get_c946834dd0202987(arg0, arg1, arg2) {
  const ret = getObject(arg0)[getStringFromWasm0(arg1, arg2)];
  return addHeapObject(ret);
}
function __wbg_get_d7176cfb76d71114(arg0, arg1) {
  const ret = getObject(arg0)[arg1 >>> 0];
  return addHeapObject(ret);
}
function __wbg_isArray_bcf1376d0d732d08(arg0) {
  const ret = Array.isArray(getObject(arg0));
  return ret;
}
function __wbg_length_b03a0fabb109b1e9(arg0) {
  const ret = getObject(arg0).length;
  return ret;
}
function __wbg_new_37eb45aaf5eeb820() {
  const ret = new Array();
  return addHeapObject(ret);
}
function __wbg_new_4416a2fe2fac9c65(arg0, arg1) {
  const ret = new TypeError(getStringFromWasm0(arg0, arg1));
  return addHeapObject(ret);
}
function __wbg_new_689d908f453478f3() {
  const ret = new Object();
  return addHeapObject(ret);
}
function __wbg_new_cd4348290afae586() {
  const ret = new Object();
  return addHeapObject(ret);
}
function __wbg_new_from_slice_b8daf545a41c6aa0(arg0, arg1) {
  const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
  return addHeapObject(ret);
}
function __wbg_parse_c3f72b5a24f83c01() {
  return handleError(function(arg0, arg1) {
    const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_push_c9f4893fc209f768(arg0, arg1) {
  const ret = getObject(arg0).push(getObject(arg1));
  return ret;
}
function __wbg_report_f9c8e4efc1996365(arg0, arg1, arg2, arg3) {
  getObject(arg0).report(getStringFromWasm0(arg1, arg2), takeObject(arg3));
}
function __wbg_round_ef4dcd2f6edc17e1(arg0) {
  const ret = Math.round(arg0);
  return ret;
}
function __wbg_set_2793479888329cb6() {
  return handleError(function(arg0, arg1, arg2) {
    const ret = Reflect.set(getObject(arg0), getObject(arg1), getObject(arg2));
    return ret;
  }, arguments);
}
function __wbg_set_8d0264db80f0ca17(arg0, arg1, arg2, arg3) {
  getObject(arg0)[getStringFromWasm0(arg1, arg2)] = takeObject(arg3);
}
function __wbindgen_generic_0000000000000001(arg0) {
  const ret = arg0;
  return addHeapObject(ret);
}
function __wbindgen_generic_0000000000000002(arg0, arg1) {
  const ret = getStringFromWasm0(arg0, arg1);
  return addHeapObject(ret);
}
function __wbindgen_object_drop_ref(arg0) {
  takeObject(arg0);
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
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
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
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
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
    wasm.__wbindgen_export4(addHeapObject(e));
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
  for (; offset < len; offset++) {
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
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}
var imports = { "./raw_bg.js": { __wbg_get_c946834dd0202987, __wbg_new_4416a2fe2fac9c65, __wbindgen_object_drop_ref, __wbg_parse_c3f72b5a24f83c01, __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039, __wbg_length_b03a0fabb109b1e9, __wbg_get_d7176cfb76d71114, __wbg_push_c9f4893fc209f768, __wbg_new_from_slice_b8daf545a41c6aa0, __wbg_get_10d7d98f6f52b348, __wbg_set_8d0264db80f0ca17, __wbg_isArray_bcf1376d0d732d08, __wbg_new_cd4348290afae586, __wbg_Error_208446807d0d1e30, __wbg_compute_027d403f08d6f7d7, __wbg_report_f9c8e4efc1996365, __wbg_new_37eb45aaf5eeb820, __wbg_new_689d908f453478f3, __wbg_round_ef4dcd2f6edc17e1, __wbg_set_2793479888329cb6, __wbg___wbindgen_string_get_7ce8eee7fd327545, __wbg___wbindgen_number_get_934b640d0889af78, __wbg___wbindgen_is_null_c22311b1cc228e3a, __wbg___wbindgen_boolean_get_4f1baf9a00be3c74, __wbg___wbindgen_is_undefined_be5b34249ff1fc15, __wbg___wbindgen_throw_4c88d8bf264fd984, __wbindgen_generic_0000000000000001, __wbindgen_generic_0000000000000002 } };
var link = __wbg_set_wasm;

// js/merchant/core.ts
var core = lazyCore("merchant", bindings_exports);

// js/merchant/payment.ts
function readPayment2(text2, layout = {}) {
  if (typeof text2 !== "string") refuse("readPayment takes a reply's text, since parsed data has lost digits");
  checkOptions(layout, layoutRules);
  let failure;
  const report = (field, cause) => {
    if (typeof layout.fields?.[field] !== "function") return;
    failure ??= Object.assign(unreadable(`fields.${field} threw; see this error's cause`), { cause });
  };
  const reply = parseReply(text2, layout, report);
  const payment = reply && core().readPayment(reply, Date.now());
  if (payment) return payment;
  if (failure) throw failure;
  const status = layout.fields?.status ?? "status";
  throw unreadable(
    typeof status === "string" ? `the reply is not JSON with a status at "${status}"; if it is elsewhere, set fields.status` : "the reply is not JSON, or fields.status found no status in it"
  );
}
var unreadable = (message) => new ApiError({ code: "bad_response", message });
function readField(text2, field) {
  const reply = parseReply(text2, { fields: { status: field } }, () => {
  });
  if (!reply) return void 0;
  if (typeof field === "string") return core().readPath(reply.exact, field);
  try {
    return core().readPath({ value: reply.compute("status") }, "value");
  } catch {
    return void 0;
  }
}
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

// js/common/account.ts
var ACCOUNT = /* @__PURE__ */ Symbol.for("tillwatch.account");

// js/merchant/options.ts
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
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
function identifier(name, value) {
  const isText = typeof value === "string" && value !== "" && isWellFormed(value);
  if (!isText && !Number.isSafeInteger(value)) {
    refuse(`${name} must be a non-empty, well-formed string or a safe integer`);
  }
  return String(value);
}
function apiRoot(baseUrl) {
  if (!URL.canParse(baseUrl)) refuse("options.baseUrl must be a whole URL, beginning with https://");
  const { protocol, hostname, origin, pathname, username, password, search, hash } = new URL(baseUrl);
  if (protocol !== "https:" && !(protocol === "http:" && LOOPBACK.test(hostname))) {
    refuse("options.baseUrl must be https:, except on loopback, since every request carries the API key");
  }
  if (username || password || search || hash) {
    refuse("options.baseUrl must have no user name, password, query or fragment");
  }
  return `${origin}${pathname.replace(/(\/api\/v1)?\/*$/, "")}/api/v1`;
}

// js/merchant/encode.ts
var PLAIN_KINDS = ["Object", "Array", "String", "Boolean"];
function encodeBody(body) {
  if (typeof body === "string") return body;
  if (!isRecord(body) && !Array.isArray(body)) refuse("body must be a plain object, an array or JSON text");
  const paths = /* @__PURE__ */ new Map();
  return JSON.stringify(body, function(name, value) {
    const parent = paths.get(this);
    const path = parent ? [...parent, name] : [];
    const fault = lostInJson(value, this[name], Array.isArray(this));
    if (fault) refuse(`"${name}" in the body is ${fault}${path.length > 1 ? ` (at ${path.join(".")})` : ""}`);
    if (typeof value === "object") paths.set(value, path);
    return value;
  });
}
function lostInJson(value, given, isInArray) {
  const kind = Object.prototype.toString.call(value === null ? given : value).slice("[object ".length, -1);
  switch (kind) {
    case "Number":
      return Number.isFinite(Number(value)) ? void 0 : String(value);
    case "BigInt":
      return "a bigint; send it as a string";
    case "Date":
      return "an invalid Date";
    case "Promise":
      return "a promise; await it first";
  }
  if (["undefined", "function", "symbol"].includes(typeof value)) {
    return isInArray ? `of type ${typeof value}` : void 0;
  }
  const isOpaque = typeof value === "object" && value !== null && !PLAIN_KINDS.includes(kind);
  const isLost = isOpaque && (ArrayBuffer.isView(value) || Object.keys(value).length === 0);
  return isLost ? `of type ${kind}, which JSON cannot hold` : void 0;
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

// js/common/update-record.ts
var GIVE_UP_MS = 1e4;
var LONGEST_PAUSE_MS = 250;
var SHORTEST_ROUND_TRIP_MS = 2;
async function updateRecord(records, key, revise) {
  const start = Date.now();
  for (let losses = 1; ; losses++) {
    const asked = Date.now();
    const stored = await records.read(key);
    const { answer, write } = revise(stored?.value ?? null);
    if (!write || await records.write(key, { ...write, version: (stored?.version ?? 0) + 1 }))
      return answer;
    if (Date.now() - start > GIVE_UP_MS) throw new Error(`tillwatch: too many writers for the record ${key}`);
    const roundTripMs = Date.now() - asked;
    if (roundTripMs >= SHORTEST_ROUND_TRIP_MS) {
      await sleep(Math.random() * Math.min(roundTripMs * 2 ** losses, LONGEST_PAUSE_MS));
    }
  }
}

export {
  ACCOUNT,
  core,
  clientRules,
  callRules,
  required,
  identifier,
  apiRoot,
  encodeBody,
  encodeQuery,
  ApiError,
  updateRecord,
  readPayment2 as readPayment,
  readField,
  compareAmounts2 as compareAmounts,
  addAmounts2 as addAmounts
};

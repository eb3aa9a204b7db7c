var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// js/common/options.ts
var MAX_DELAY_MS = 2 ** 31 - 1;
var isText = (value) => typeof value === "string" && value.trim() !== "";
var isDuration = (value) => typeof value === "number" && value > 0 && value <= MAX_DELAY_MS;
var text = [isText, "a non-empty string"];
var duration = [isDuration, "a positive number below 2^31"];
var flag = [(value) => typeof value === "boolean", "true or false"];
var callable = [(value) => typeof value === "function", "a function"];
var abortSignal = [
  (value) => typeof value?.aborted === "boolean",
  "an AbortSignal"
];
function checkOptions(options, rules, path = "options") {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    refuse(`${path} must be an object`);
  }
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : refuse(`${path}.${name} is unknown; use ${Object.keys(rules).join(", ")}`);
    if (value === void 0) continue;
    if (!Array.isArray(rule)) checkOptions(value, rule, `${path}.${name}`);
    else if (!rule[0](value)) refuse(`${path}.${name} must be ${rule[1]}`);
  }
}
function refuse(message) {
  throw new TypeError(`tillwatch: ${message}`);
}

// js/common/server-core.ts
function lazyCore(bindings, wasm2) {
  let linked = false;
  return () => {
    if (!linked) {
      const module = typeof wasm2 === "string" ? new WebAssembly.Module(fromBase64(wasm2)) : wasm2;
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
function refuseBrowserPage(caller) {
  if (typeof Document === "function" && String(Document).includes("[native code]")) {
    refuse(`${caller} takes a secret, so it must run on a server, not in a browser page`);
  }
}

// js/merchant/alarm.ts
var waiting = /* @__PURE__ */ new WeakMap();
function ringAll() {
  for (const ring of waiting.get(this) ?? []) ring();
}
function setAlarm(ms, signals) {
  let ring;
  let timer;
  const rung = new Promise((resolve) => {
    ring = () => resolve();
    timer = setTimeout(ring, Math.ceil(ms));
    for (const signal of signals) {
      waiting.set(signal, (waiting.get(signal) ?? /* @__PURE__ */ new Set()).add(ring));
      signal.addEventListener("abort", ringAll);
    }
  });
  const clear = () => {
    clearTimeout(timer);
    for (const signal of signals) {
      waiting.get(signal)?.delete(ring);
      if (!waiting.get(signal)?.size) signal.removeEventListener("abort", ringAll);
    }
  };
  return { rung, clear };
}

// js/merchant/attempt.ts
var MAX_ERROR_LENGTH = 256 * 1024;
var isAborted = ({ signals }) => signals.some((signal) => signal.aborted);
async function attempt(outgoing, timeoutMs) {
  const { url, method, headers: headers2, body = null, signals, fetch = globalThis.fetch } = outgoing;
  const controller = new AbortController();
  const alarm = setAlarm(timeoutMs, signals);
  let response;
  async function exchange() {
    const init = { method, headers: Object.fromEntries(headers2), body, redirect: "manual" };
    response = await fetch(url, { ...init, signal: controller.signal });
    return answered(response, await response.text());
  }
  try {
    const progress = await Promise.race([exchange(), alarm.rung]);
    if (progress) return progress;
    controller.abort();
    if (isAborted(outgoing)) return { input: "abort" };
    return { input: response ? reply(response, "cut") : "timeout" };
  } catch (error) {
    if (isAborted(outgoing)) return { input: "abort" };
    return { input: response ? reply(response, "cut") : { lost: describe(error) } };
  } finally {
    alarm.clear();
  }
}
function answered(response, text2) {
  const { status, ok } = response;
  const start = text2.slice(0, MAX_ERROR_LENGTH);
  try {
    const data = JSON.parse(text2);
    return { input: reply(response, { json: ok ? "" : start }), result: { data, text: text2, status } };
  } catch {
    return { input: reply(response, { text: start }), result: { data: null, text: text2, status } };
  }
}
function reply({ status, headers: headers2 }, body) {
  const pairs = [];
  headers2.forEach((value, name) => void pairs.push([name, value]));
  return { reply: { status, headers: pairs, body, receivedAt: Date.now() } };
}
function describe(error) {
  const { message = error, cause } = Object(error);
  const { message: reason, code } = Object(cause);
  return [message, reason || code].filter(Boolean).join(": ");
}

// target/core/merchant/bindings.js
var bindings_exports = {};
__export(bindings_exports, {
  compareAmounts: () => compareAmounts,
  dedyxAccount: () => dedyxAccount,
  idempotencyKeyFor: () => idempotencyKeyFor,
  imports: () => imports,
  link: () => link,
  prepare: () => prepare,
  readPayment: () => readPayment,
  step: () => step,
  xhAccount: () => xhAccount
});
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
function prepare(account, request, now) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val1 = +now;
    wasm.prepare(retptr, addHeapObject(account), addHeapObject(request), val1);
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
function readPayment(reply2, layout) {
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passStringToWasm0(reply2, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(layout, wasm.__wbindgen_export, wasm.__wbindgen_export2);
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
  const ret = wasm.readPayment(ptr0, len0, ptr1, len1);
  return takeObject(ret);
}
function step(call, input, pacer, now, random) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val2 = +now;
    const val3 = +random;
    const ptr0 = passArrayF64ToWasm0(pacer, wasm.__wbindgen_export);
    const len0 = WASM_VECTOR_LEN;
    wasm.step(retptr, addHeapObject(call), addHeapObject(input), ptr0, len0, val2, val3);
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
function __wbg_Number_ff192a72a0dcdf6d(arg0) {
  const ret = Number(getObject(arg0));
  return ret;
}
function __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef(arg0, arg1) {
  const v = getObject(arg1);
  const ret = typeof v === "bigint" ? v : void 0;
  getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
}
function __wbg___wbindgen_boolean_get_4f1baf9a00be3c74(arg0) {
  const v = getObject(arg0);
  const ret = typeof v === "boolean" ? v : void 0;
  return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
}
function __wbg___wbindgen_debug_string_f249a2a76caa9a55(arg0, arg1) {
  const ret = debugString(getObject(arg1));
  const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
  const len1 = WASM_VECTOR_LEN;
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}
function __wbg___wbindgen_in_3f58a9d3b3a7eed2(arg0, arg1) {
  const ret = getObject(arg0) in getObject(arg1);
  return ret;
}
function __wbg___wbindgen_is_bigint_5fa10641e039d3ef(arg0) {
  const ret = typeof getObject(arg0) === "bigint";
  return ret;
}
function __wbg___wbindgen_is_function_741ff2bb612836f5(arg0) {
  const ret = typeof getObject(arg0) === "function";
  return ret;
}
function __wbg___wbindgen_is_object_8b968c3ab8e96595(arg0) {
  const val = getObject(arg0);
  const ret = typeof val === "object" && val !== null;
  return ret;
}
function __wbg___wbindgen_is_string_fc456fee5d3317de(arg0) {
  const ret = typeof getObject(arg0) === "string";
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
function __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36(arg0, arg1) {
  const ret = getObject(arg0) == getObject(arg1);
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
function __wbg_call_40b008ba32f73991() {
  return handleError(function(arg0, arg1) {
    const ret = getObject(arg0).call(getObject(arg1));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_done_57e08d0be6e30c02(arg0) {
  const ret = getObject(arg0).done;
  return ret;
}
function __wbg_entries_7bb1459bd9b5c2b9(arg0) {
  const ret = Object.entries(getObject(arg0));
  return addHeapObject(ret);
}
function __wbg_get_635eea311fa1a291() {
  return handleError(function(arg0, arg1) {
    const ret = Reflect.get(getObject(arg0), getObject(arg1));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_get_d7176cfb76d71114(arg0, arg1) {
  const ret = getObject(arg0)[arg1 >>> 0];
  return addHeapObject(ret);
}
function __wbg_get_unchecked_e6325ad374eff861(arg0, arg1) {
  const ret = getObject(arg0)[arg1 >>> 0];
  return addHeapObject(ret);
}
function __wbg_get_with_ref_key_fc601247060b7204(arg0, arg1) {
  const ret = getObject(arg0)[getObject(arg1)];
  return addHeapObject(ret);
}
function __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b(arg0) {
  let result;
  try {
    result = getObject(arg0) instanceof ArrayBuffer;
  } catch (_) {
    result = false;
  }
  const ret = result;
  return ret;
}
function __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea(arg0) {
  let result;
  try {
    result = getObject(arg0) instanceof Uint8Array;
  } catch (_) {
    result = false;
  }
  const ret = result;
  return ret;
}
function __wbg_isArray_bcf1376d0d732d08(arg0) {
  const ret = Array.isArray(getObject(arg0));
  return ret;
}
function __wbg_isSafeInteger_1a35ba4d31e71d38(arg0) {
  const ret = Number.isSafeInteger(getObject(arg0));
  return ret;
}
function __wbg_iterator_e4c5e8f68ada7b58() {
  const ret = Symbol.iterator;
  return addHeapObject(ret);
}
function __wbg_length_186163212ffe79c3(arg0) {
  const ret = getObject(arg0).length;
  return ret;
}
function __wbg_length_b03a0fabb109b1e9(arg0) {
  const ret = getObject(arg0).length;
  return ret;
}
function __wbg_new_13de428334042d26(arg0) {
  const ret = new Uint8Array(getObject(arg0));
  return addHeapObject(ret);
}
function __wbg_new_37eb45aaf5eeb820() {
  const ret = new Array();
  return addHeapObject(ret);
}
function __wbg_new_4416a2fe2fac9c65(arg0, arg1) {
  const ret = new TypeError(getStringFromWasm0(arg0, arg1));
  return addHeapObject(ret);
}
function __wbg_new_cd4348290afae586() {
  const ret = new Object();
  return addHeapObject(ret);
}
function __wbg_new_from_slice_aaf85a9746711968(arg0, arg1) {
  const ret = new Float64Array(getArrayF64FromWasm0(arg0, arg1));
  return addHeapObject(ret);
}
function __wbg_next_178c1651c11432b3(arg0) {
  const ret = getObject(arg0).next;
  return addHeapObject(ret);
}
function __wbg_next_af5ac6a08bb0a717() {
  return handleError(function(arg0) {
    const ret = getObject(arg0).next();
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_of_4cc373bef1f715a4(arg0, arg1, arg2) {
  const ret = Array.of(getObject(arg0), getObject(arg1), getObject(arg2));
  return addHeapObject(ret);
}
function __wbg_parse_c3f72b5a24f83c01() {
  return handleError(function(arg0, arg1) {
    const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_parse_db19ce9de46824f7(arg0, arg1) {
  const ret = Date.parse(getStringFromWasm0(arg0, arg1));
  return ret;
}
function __wbg_prototypesetcall_13162965d1fe7aa3(arg0, arg1, arg2) {
  Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), getObject(arg2));
}
function __wbg_push_c9f4893fc209f768(arg0, arg1) {
  const ret = getObject(arg0).push(getObject(arg1));
  return ret;
}
function __wbg_set_d2d33b52458e984a(arg0, arg1, arg2) {
  getObject(arg0)[arg1 >>> 0] = takeObject(arg2);
}
function __wbg_set_e4b9a833d288759a(arg0, arg1, arg2) {
  getObject(arg0)[takeObject(arg1)] = takeObject(arg2);
}
function __wbg_value_e0f328965e184931(arg0) {
  const ret = getObject(arg0).value;
  return addHeapObject(ret);
}
function __wbindgen_generic_0000000000000001(arg0) {
  const ret = arg0;
  return addHeapObject(ret);
}
function __wbindgen_generic_0000000000000002(arg0, arg1) {
  const ret = getStringFromWasm0(arg0, arg1);
  return addHeapObject(ret);
}
function __wbindgen_generic_0000000000000003(arg0) {
  const ret = BigInt.asUintN(64, arg0);
  return addHeapObject(ret);
}
function __wbindgen_object_clone_ref(arg0) {
  const ret = getObject(arg0);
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
function getArrayF64FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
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
var cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
  if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
    cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
  }
  return cachedFloat64ArrayMemory0;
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
function passArrayF64ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 8, 8) >>> 0;
  getFloat64ArrayMemory0().set(arg, ptr / 8);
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
var imports = { "./raw_bg.js": { __wbg___wbindgen_boolean_get_4f1baf9a00be3c74, __wbindgen_object_drop_ref, __wbg___wbindgen_is_bigint_5fa10641e039d3ef, __wbg_isSafeInteger_1a35ba4d31e71d38, __wbg_Number_ff192a72a0dcdf6d, __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef, __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039, __wbg_Error_208446807d0d1e30, __wbg_isArray_bcf1376d0d732d08, __wbg_length_b03a0fabb109b1e9, __wbg_get_unchecked_e6325ad374eff861, __wbg___wbindgen_is_string_fc456fee5d3317de, __wbg_get_d7176cfb76d71114, __wbg___wbindgen_is_object_8b968c3ab8e96595, __wbg_get_with_ref_key_fc601247060b7204, __wbg___wbindgen_is_undefined_be5b34249ff1fc15, __wbg___wbindgen_in_3f58a9d3b3a7eed2, __wbg___wbindgen_number_get_934b640d0889af78, __wbg_parse_c3f72b5a24f83c01, __wbg_next_af5ac6a08bb0a717, __wbg_done_57e08d0be6e30c02, __wbg_value_e0f328965e184931, __wbg_set_d2d33b52458e984a, __wbg_set_e4b9a833d288759a, __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36, __wbg_parse_db19ce9de46824f7, __wbg_new_from_slice_aaf85a9746711968, __wbg_new_cd4348290afae586, __wbg_new_37eb45aaf5eeb820, __wbg_of_4cc373bef1f715a4, __wbg_new_4416a2fe2fac9c65, __wbg_push_c9f4893fc209f768, __wbg_length_186163212ffe79c3, __wbg_prototypesetcall_13162965d1fe7aa3, __wbg_iterator_e4c5e8f68ada7b58, __wbg_get_635eea311fa1a291, __wbg___wbindgen_is_function_741ff2bb612836f5, __wbg_call_40b008ba32f73991, __wbg_next_178c1651c11432b3, __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea, __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b, __wbg_new_13de428334042d26, __wbindgen_object_clone_ref, __wbg_entries_7bb1459bd9b5c2b9, __wbg___wbindgen_string_get_7ce8eee7fd327545, __wbg___wbindgen_throw_4c88d8bf264fd984, __wbg___wbindgen_debug_string_f249a2a76caa9a55, __wbindgen_generic_0000000000000001, __wbindgen_generic_0000000000000002, __wbindgen_generic_0000000000000003 } };
var link = __wbg_set_wasm;

// wasm:merchant
import { default as default2 } from "../wasm/merchant.wasm?module";

// js/merchant/core.ts
var core = lazyCore(bindings_exports, default2);

// js/merchant/options.ts
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
var LONE_SURROGATE = /\p{Surrogate}/u;
var isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]";
var attempts = [
  (value) => Number.isInteger(value) && Number(value) > 0 && Number(value) < 2 ** 31,
  "a positive integer below 2^31"
];
var headers = [
  (value) => isRecord(value) && Object.values(value).every((item) => typeof item === "string"),
  "a plain object of strings"
];
var transportRules = {
  timeoutMs: duration,
  deadlineMs: duration,
  maxAttempts: attempts,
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
  const isText2 = typeof value === "string" && value !== "" && !LONE_SURROGATE.test(value);
  if (!isText2 && !Number.isSafeInteger(value)) {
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
function encodeBody(body) {
  if (typeof body === "string") return body;
  if (!isRecord(body) && !Array.isArray(body)) refuse("body must be a plain object, an array or JSON text");
  return JSON.stringify(body, (name, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) refuse(`"${name}" in the body is ${value}`);
    if (typeof value === "bigint") refuse(`"${name}" in the body is a bigint; send it as a string`);
    return value;
  });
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

// js/merchant/caller.ts
var checkedLater = [() => true, ""];
function createCaller(account, client, rules) {
  const root = apiRoot(required(client, "baseUrl"));
  const { fetch, signal, timeoutMs, deadlineMs, maxAttempts, idempotencyHeader } = client;
  const defaults = defined({ timeoutMs, deadlineMs, maxAttempts, idempotencyHeader });
  let pacer = new Float64Array();
  let lag = 0;
  const now = () => performance.now() + lag;
  async function call(method, path, parts, options = {}) {
    checkOptions(options, rules);
    const body = "body" in parts ? encodeBody(parts.body) : void 0;
    const request2 = {
      ...defaults,
      ...defined(options),
      method,
      path,
      id: "id" in parts ? identifier("id", parts.id) : void 0,
      bodyBytes: body === void 0 ? void 0 : new TextEncoder().encode(body).length,
      headers: Object.entries({ ...options.headers, ...parts.headers })
    };
    const prepared = core().prepare(account, request2, now());
    const outgoing = {
      url: new URL(root + prepared.path + encodeQuery(parts.query)).href,
      method: prepared.method,
      headers: prepared.headers,
      body,
      fetch: options.fetch ?? fetch,
      signals: [signal, options.signal].filter((given) => given !== void 0)
    };
    return await run(prepared.call, outgoing, options.idempotencyKey ?? null);
  }
  async function run(state, outgoing, idempotencyKey) {
    let progress = { input: isAborted(outgoing) ? "abort" : "wake" };
    for (; ; ) {
      let next;
      [next, state, pacer] = core().step(state, progress.input, pacer, now(), Math.random());
      if (next.step === "fail") throw new ApiError({ ...next, idempotencyKey });
      if (next.step === "done")
        return { ...progress.result, replayed: next.replayed, rateLimit: next.rateLimit };
      const [perform, ms] = next.step === "send" ? [attempt, next.timeoutMs] : [sleep, next.ms];
      const due = now() + ms;
      progress = await perform(outgoing, ms);
      if (progress.input === "wake" || progress.input === "timeout") lag += Math.max(0, due - now());
    }
  }
  async function request(method, path, options = {}) {
    if (typeof method !== "string" || typeof path !== "string") refuse("method and path must be strings");
    checkOptions(options, { ...rules, body: checkedLater, query: checkedLater });
    const { body, query, ...rest } = options;
    return call(method, path, defined({ body, query }), rest);
  }
  return { call, request };
}
async function sleep(outgoing, ms) {
  if (!isAborted(outgoing)) {
    const alarm = setAlarm(ms, outgoing.signals);
    await alarm.rung;
    alarm.clear();
  }
  return { input: isAborted(outgoing) ? "abort" : "wake" };
}
function defined(values) {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== void 0));
}

// js/merchant/dedyx.ts
function dedyx(options) {
  refuseBrowserPage("dedyx");
  checkOptions(options, { ...clientRules, idempotencyHeader: text });
  const rules = { ...callRules, idempotencyHeader: text };
  const { call, request } = createCaller(core().dedyxAccount(required(options, "apiKey")), options, rules);
  return {
    payments: {
      create: (body, options2) => call("POST", "/payments", { body }, options2),
      details: (id, options2) => call("GET", "/payments/{id}/details", { id }, options2),
      cancel: (id, options2) => call("POST", "/payments/{id}/cancel", { id }, options2),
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
    request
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

// js/common/payment.ts
var names = [(value) => Array.isArray(value) && value.every(isText), "a list of non-empty strings"];
var layoutRules = {
  statuses: {
    pending: names,
    checking: names,
    paid: names,
    expired: names,
    cancelled: names,
    failed: names,
    unknown: names
  },
  fields: { status: text, amount: text, currency: text, network: text, address: text, expiresAt: text }
};
var toPayment = ([
  outcome,
  status,
  amount,
  currency,
  network,
  address,
  expiresAt,
  body
]) => ({ outcome, status, amount, currency, network, address, expiresAt, body });

// js/merchant/payment.ts
function readPayment2(text2, layout = {}) {
  if (typeof text2 !== "string") refuse("readPayment takes a reply's text, since parsed data has lost digits");
  checkOptions(layout, layoutRules);
  const payment = core().readPayment(text2, JSON.stringify(layout));
  if (payment) return toPayment(payment);
  const path = layout.fields?.status ?? "status";
  const message = `the reply is not JSON with a status at "${path}"; if it is elsewhere, set fields.status`;
  throw new ApiError({ code: "bad_response", message });
}
function compareAmounts2(a, b) {
  if (a === null || b === null) {
    refuse("an amount is null; set fields.amount to where the provider's reply holds it");
  }
  if (typeof a !== "string" || typeof b !== "string") {
    refuse("an amount must be a string such as '19.90', since a number cannot hold every decimal");
  }
  const order = core().compareAmounts(a, b);
  return order ?? refuse("an amount must be a decimal such as '1999.90', with no comma, space or currency");
}

// js/merchant/xh.ts
function xh(options) {
  refuseBrowserPage("xh");
  checkOptions(options, { ...clientRules, apiSecret: text });
  const account = core().xhAccount(
    required(options, "apiKey"),
    required(options, "apiSecret")
  );
  const { call, request } = createCaller(account, options, callRules);
  return {
    mode: account.mode,
    payments: { create: (body, options2) => call("POST", "/payments", { body }, options2) },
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
    request
  };
}
export {
  ApiError,
  compareAmounts2 as compareAmounts,
  dedyx,
  idempotencyKeyFor2 as idempotencyKeyFor,
  newIdempotencyKey,
  readPayment2 as readPayment,
  xh
};

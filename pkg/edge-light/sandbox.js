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
var oneOf = (choices) => [
  (value) => choices.includes(value),
  `one of ${choices.join(", ")}`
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
function lazyCore(bindings, wasm3) {
  let linked = false;
  return () => {
    if (!linked) {
      const module = typeof wasm3 === "string" ? new WebAssembly.Module(fromBase64(wasm3)) : wasm3;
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

// js/webhook/body.ts
var encoder = new TextEncoder();
function viewOf(value) {
  if (value instanceof Uint8Array) return value;
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(value) : void 0;
}
var bytesOf = (body) => typeof body === "string" ? encoder.encode(body) : body;
var SCRATCH_BYTES = 256 * 1024;
var scratch;
function borrowBytes(...parts) {
  let most = 0;
  for (const part of parts) most += mostBytes(part);
  scratch ??= new Uint8Array(SCRATCH_BYTES);
  if (most > SCRATCH_BYTES) return concat(parts.map(bytesOf));
  let length = 0;
  for (const part of parts) {
    if (typeof part !== "string") {
      scratch.set(part, length);
      length += part.length;
    } else if (part) {
      length += encoder.encodeInto(part, length ? scratch.subarray(length) : scratch).written;
    }
  }
  return scratch.subarray(0, length);
}
var mostBytes = (body) => typeof body === "string" ? body.length * 3 : body.length;
function concat(chunks) {
  if (chunks.length === 1) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
var tooLarge = (limit) => new WebhookError("body_too_large", `the body is larger than maxBodyBytes, ${limit}`);
var notRaw = (problem) => new WebhookError(
  "body_not_raw",
  `${problem}, and a signature covers the raw body. Pass the Request to verify() before anything reads it (c.req.raw in Hono), or pass its bytes (express.raw({ type: '*/*' }) in Express); then use delivery.json()`
);
function rawBody(given, limit) {
  const body = typeof given === "string" ? given : viewOf(given);
  if (body === void 0) throw notRaw("the body is not a string or bytes: it was parsed, or never read");
  if (body.length > limit || mostBytes(body) > limit && bytesOf(body).length > limit) throw tooLarge(limit);
  return body;
}
async function readBody(request, limit) {
  const stream = request.body;
  if (request.bodyUsed || stream?.locked) throw notRaw("the body has been read already");
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge(limit);
  if (!stream) return new Uint8Array();
  if (!stream.getReader) throw notRaw("the body is not a web stream");
  const reader = stream.getReader();
  const chunks = [];
  let length = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const chunk = viewOf(next.value);
      if (!chunk) throw notRaw("the body is not a stream of bytes");
      length += chunk.length;
      if (length > limit) throw tooLarge(limit);
      chunks.push(chunk);
    }
  } catch (cause) {
    reader.cancel().catch(() => {
    });
    if (cause instanceof WebhookError) throw cause;
    throw new WebhookError("signature_mismatch", "the body broke off before its end", { cause });
  }
  return concat(chunks);
}

// target/core/webhook/bindings.js
var bindings_exports = {};
__export(bindings_exports, {
  aroundBody: () => aroundBody,
  diagnose: () => diagnose,
  eventId: () => eventId,
  imports: () => imports,
  keys: () => keys,
  link: () => link,
  load: () => load,
  preset: () => preset,
  sign: () => sign,
  verify: () => verify,
  verifyMacs: () => verifyMacs
});
function aroundBody(slot, signature, timestamp, id) {
  const val4 = +slot;
  let ptr0, len0, ptr1, len1, ptr2, len2;
  try {
    ptr0 = passStringToWasm0(signature, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(timestamp, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len1 = WASM_VECTOR_LEN;
    ptr2 = passStringToWasm0(id, wasm.__wbindgen_export, wasm.__wbindgen_export2);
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
  const ret = wasm.aroundBody(val4, ptr0, len0, ptr1, len1, ptr2, len2);
  return takeObject(ret);
}
function diagnose(headers, body, secret, url, from_file) {
  const val4 = +from_file;
  let ptr0, len0, ptr1, len1, ptr2, len2;
  try {
    ptr0 = passArrayJsValueToWasm0(headers, wasm.__wbindgen_export);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passArray8ToWasm0(body, wasm.__wbindgen_export);
    len1 = WASM_VECTOR_LEN;
    ptr2 = passStringToWasm0(url, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len2 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr2) {
      wasm.__wbindgen_export3(ptr2, len2 * 1, 1);
    }
    if (ptr1) {
      wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      for (let i = 0; i < len0; i++) dropObject(getDataViewMemory0().getUint32(ptr0 + 4 * i, true));
      wasm.__wbindgen_export3(ptr0, len0 * 4, 4);
    }
    throw e;
  }
  const ret = wasm.diagnose(ptr0, len0, ptr1, len1, addHeapObject(secret), ptr2, len2, val4);
  return takeObject(ret);
}
function eventId(body, id_field) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray8ToWasm0(body, wasm.__wbindgen_export);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(id_field, wasm.__wbindgen_export, wasm.__wbindgen_export2);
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
    wasm.eventId(retptr, ptr0, len0, ptr1, len1);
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
function keys(slot) {
  const ret = wasm.keys(slot);
  return takeObject(ret);
}
function load(slot, scheme, secrets, tolerance, url) {
  const val3 = +slot;
  const val4 = +(isLikeNone(tolerance) ? 0 : tolerance);
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passArrayJsValueToWasm0(secrets, wasm.__wbindgen_export);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(url, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len1 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr1) {
      wasm.__wbindgen_export3(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      for (let i = 0; i < len0; i++) dropObject(getDataViewMemory0().getUint32(ptr0 + 4 * i, true));
      wasm.__wbindgen_export3(ptr0, len0 * 4, 4);
    }
    throw e;
  }
  const ret = wasm.load(val3, addHeapObject(scheme), ptr0, len0, !isLikeNone(tolerance), val4, ptr1, len1);
  return takeObject(ret);
}
function preset(name) {
  const ptr0 = passStringToWasm0(name, wasm.__wbindgen_export, wasm.__wbindgen_export2);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.preset(ptr0, len0);
  return takeObject(ret);
}
function sign(slot, body, id, now) {
  const val3 = +slot;
  const val4 = +now;
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passArray8ToWasm0(body, wasm.__wbindgen_export);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(id, wasm.__wbindgen_export, wasm.__wbindgen_export2);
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
  const ret = wasm.sign(val3, ptr0, len0, ptr1, len1, val4);
  return takeObject(ret);
}
function verify(slot, signature, timestamp, id, body, now) {
  const val5 = +slot;
  const val6 = +now;
  let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
  try {
    ptr0 = passStringToWasm0(signature, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(timestamp, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len1 = WASM_VECTOR_LEN;
    ptr2 = passStringToWasm0(id, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len2 = WASM_VECTOR_LEN;
    ptr3 = passArray8ToWasm0(body, wasm.__wbindgen_export);
    len3 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr3) {
      wasm.__wbindgen_export3(ptr3, len3 * 1, 1);
    }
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
  const ret = wasm.verify(val5, ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3, val6);
  return takeObject(ret);
}
function verifyMacs(slot, signature, timestamp, id, macs, now) {
  const val5 = +slot;
  const val6 = +now;
  let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
  try {
    ptr0 = passStringToWasm0(signature, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passStringToWasm0(timestamp, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len1 = WASM_VECTOR_LEN;
    ptr2 = passStringToWasm0(id, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    len2 = WASM_VECTOR_LEN;
    ptr3 = passArray8ToWasm0(macs, wasm.__wbindgen_export);
    len3 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr3) {
      wasm.__wbindgen_export3(ptr3, len3 * 1, 1);
    }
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
  const ret = wasm.verifyMacs(val5, ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3, val6);
  return takeObject(ret);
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
function __wbg_entries_7bb1459bd9b5c2b9(arg0) {
  const ret = Object.entries(getObject(arg0));
  return addHeapObject(ret);
}
function __wbg_get_d7176cfb76d71114(arg0, arg1) {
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
function __wbg_new_cd4348290afae586() {
  const ret = new Object();
  return addHeapObject(ret);
}
function __wbg_new_from_slice_b8daf545a41c6aa0(arg0, arg1) {
  const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
  return addHeapObject(ret);
}
function __wbg_of_4cc373bef1f715a4(arg0, arg1, arg2) {
  const ret = Array.of(getObject(arg0), getObject(arg1), getObject(arg2));
  return addHeapObject(ret);
}
function __wbg_of_e7ea0fcd535c1444(arg0, arg1) {
  const ret = Array.of(getObject(arg0), getObject(arg1));
  return addHeapObject(ret);
}
function __wbg_prototypesetcall_13162965d1fe7aa3(arg0, arg1, arg2) {
  Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), getObject(arg2));
}
function __wbg_push_c9f4893fc209f768(arg0, arg1) {
  const ret = getObject(arg0).push(getObject(arg1));
  return ret;
}
function __wbg_set_e4b9a833d288759a(arg0, arg1, arg2) {
  getObject(arg0)[takeObject(arg1)] = takeObject(arg2);
}
function __wbindgen_generic_0000000000000001(arg0) {
  const ret = arg0;
  return addHeapObject(ret);
}
function __wbindgen_generic_0000000000000002(arg0, arg1) {
  const ret = getStringFromWasm0(arg0, arg1);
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
var imports = { "./raw_bg.js": { __wbindgen_object_drop_ref, __wbg_of_4cc373bef1f715a4, __wbg_new_37eb45aaf5eeb820, __wbg_push_c9f4893fc209f768, __wbg_new_cd4348290afae586, __wbg_set_e4b9a833d288759a, __wbg_of_e7ea0fcd535c1444, __wbg_new_from_slice_b8daf545a41c6aa0, __wbg___wbindgen_is_object_8b968c3ab8e96595, __wbg_get_with_ref_key_fc601247060b7204, __wbg___wbindgen_is_undefined_be5b34249ff1fc15, __wbg___wbindgen_in_3f58a9d3b3a7eed2, __wbg___wbindgen_is_string_fc456fee5d3317de, __wbg_length_b03a0fabb109b1e9, __wbg_get_d7176cfb76d71114, __wbg_length_186163212ffe79c3, __wbg_prototypesetcall_13162965d1fe7aa3, __wbg_Error_208446807d0d1e30, __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36, __wbg___wbindgen_boolean_get_4f1baf9a00be3c74, __wbg___wbindgen_number_get_934b640d0889af78, __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea, __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b, __wbg_new_13de428334042d26, __wbindgen_object_clone_ref, __wbg_entries_7bb1459bd9b5c2b9, __wbg___wbindgen_string_get_7ce8eee7fd327545, __wbg___wbindgen_throw_4c88d8bf264fd984, __wbg___wbindgen_debug_string_f249a2a76caa9a55, __wbindgen_generic_0000000000000001, __wbindgen_generic_0000000000000002 } };
var link = __wbg_set_wasm;

// wasm:webhook
import { default as default2 } from "../wasm/webhook.wasm?module";

// js/webhook/core.ts
var core = lazyCore(bindings_exports, default2);

// js/webhook/delivery.ts
var decoder = new TextDecoder();
var VerifiedDelivery = class {
  secretIndex;
  timestamp;
  #body;
  #idField;
  #id;
  #bytes;
  constructor(secretIndex, timestamp, body, idField, idHeader) {
    this.secretIndex = secretIndex;
    this.timestamp = timestamp;
    this.#body = body;
    this.#idField = idField;
    this.#id = idField ? void 0 : idHeader || null;
  }
  get id() {
    if (this.#id === void 0) this.#id = core().eventId(this.bytes, this.#idField) ?? null;
    return this.#id;
  }
  get bytes() {
    this.#bytes ??= bytesOf(this.#body);
    return this.#bytes;
  }
  text() {
    const body = this.#body;
    if (typeof body !== "string") return decoder.decode(body);
    return body.startsWith("\uFEFF") ? body.slice(1) : body;
  }
  json() {
    return JSON.parse(this.text());
  }
};

// js/webhook/headers.ts
var isHeaders = (headers) => typeof headers.get === "function";
function headerText(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(headerText).join(", ");
  return typeof value === "number" ? String(value) : "";
}
function findHeader(headers, names2) {
  for (const name of names2) {
    const value = headerText(
      isHeaders(headers) ? headers.get(name) : headers[name] ?? inAnyCase(headers, name)
    );
    if (value) return value;
  }
  return "";
}
function inAnyCase(headers, name) {
  for (const key in headers) {
    if (key.length === name.length && key.toLowerCase() === name) return headers[key];
  }
  return void 0;
}

// js/webhook/host-mac.ts
var webCrypto = (from) => ({
  from,
  withKeys(keys2, bits) {
    const algorithm = { name: "HMAC", hash: `SHA-${bits}` };
    const load2 = (key) => crypto.subtle.importKey("raw", key, algorithm, false, ["sign"]);
    let loaded;
    return async (parts) => {
      loaded ??= await Promise.all(keys2.map(load2));
      const content = borrowBytes(...parts);
      const signing = loaded.map((key) => crypto.subtle.sign("HMAC", key, content));
      const macs = [];
      for (const mac of signing) macs.push(new Uint8Array(await mac));
      return concat(macs);
    };
  }
});
var nodeCrypto = (from, { createHmac }) => ({
  from,
  withKeys: (keys2, bits) => (parts) => concat(
    keys2.map(
      (key) => parts.reduce((mac, part) => mac.update(part), createHmac(`sha${bits}`, key)).digest()
    )
  )
});
function detect() {
  if (globalThis.navigator?.userAgent === "Cloudflare-Workers") return webCrypto(5 * 1024);
  const node = globalThis.process?.versions?.node && globalThis.process.getBuiltinModule?.("node:crypto");
  if (node) return nodeCrypto(5 * 1024, node);
  return globalThis.crypto?.subtle ? webCrypto(32 * 1024) : webCrypto(Number.POSITIVE_INFINITY);
}
var detected;
var host = () => detected ??= detect();

// js/webhook/engine.ts
var SLOTS = 64;
var tenants = [];
var made = 0;
function accepted(result) {
  if (result[0] === null) throw new WebhookError(result[1], result[2]);
  return result;
}
var Engine = class {
  #setup;
  #home = made++ % SLOTS;
  #names;
  #idField;
  #bits;
  #hostMac;
  constructor(setup) {
    this.#setup = setup;
    const [names2, idField, macBytes] = this.#load();
    this.#names = names2;
    this.#idField = setup.idField ?? idField;
    this.#bits = macBytes * 8;
  }
  get hasEventId() {
    return this.#idField !== "" || this.#names[2].length > 0;
  }
  verify(headers, body, now) {
    const [signature, timestamp, id] = this.#fields(headers);
    const bytes = typeof body === "string" ? borrowBytes(body) : body;
    return this.#deliver(core().verify(this.#slot(), signature, timestamp, id, bytes, now), body, id);
  }
  /** The host computes the MACs, and the core still parses, compares and decides. */
  async verifyOnHost(headers, body, now) {
    const [signature, timestamp, id] = this.#fields(headers);
    const [before, after] = accepted(
      core().aroundBody(this.#slot(), signature, timestamp, id)
    );
    this.#hostMac ??= host().withKeys(core().keys(this.#slot()), this.#bits);
    const macs = await this.#hostMac([before, body, after]);
    return this.#deliver(core().verifyMacs(this.#slot(), signature, timestamp, id, macs, now), body, id);
  }
  sign(body, id, now) {
    const signedId = id ?? (this.#names[2].length > 0 ? crypto.randomUUID() : "");
    return Object.fromEntries(core().sign(this.#slot(), borrowBytes(body), signedId, now));
  }
  #fields(headers) {
    const names2 = this.#names;
    return [findHeader(headers, names2[0]), findHeader(headers, names2[1]), findHeader(headers, names2[2])];
  }
  #deliver(verdict, body, id) {
    const [secretIndex, timestamp] = accepted(verdict);
    return new VerifiedDelivery(secretIndex, timestamp, body, this.#idField, id);
  }
  /** Good until the next `await`, when another verifier may move in. */
  #slot() {
    if (tenants[this.#home] !== this.#setup) this.#load();
    return this.#home;
  }
  #load() {
    const { scheme, secrets, toleranceMs, url } = this.#setup;
    const shape = core().load(this.#home, scheme, secrets, toleranceMs, url);
    if (typeof shape === "string") refuse(shape);
    tenants[this.#home] = this.#setup;
    return shape;
  }
};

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
  "adyen-platform"
];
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

// js/webhook/verifier.ts
var DEFAULT_MAX_BODY_BYTES = 2 * 1024 * 1024;
var LARGEST_BODY_BYTES = 2 ** 28;
var textOrBytes = [
  (value) => typeof value === "string" || viewOf(value) !== void 0,
  "a string or bytes"
];
var verifierRules = {
  scheme: presetName,
  secret: [() => true, "checked by toSecrets"],
  toleranceSeconds: [(value) => typeof value === "number" && value >= 0, "a number, zero or more"],
  maxBodyBytes: [
    (value) => Number.isInteger(value) && value > 0 && value <= LARGEST_BODY_BYTES,
    "a whole number from 1 to 2^28"
  ],
  url: text,
  idField: text
};
var verifyRules = {
  now: [(value) => Number.isFinite(value) && value >= 0, "a time in epoch milliseconds"]
};
var signRules = {
  ...verifyRules,
  body: textOrBytes,
  id: [(value) => typeof value === "string" && /^[!-~]+$/.test(value), "ASCII text without spaces"]
};
function toSecrets(given) {
  const list = Array.isArray(given) ? given : [given];
  if (list[0] === void 0) refuse("secret is missing; is its environment variable set?");
  return Array.from(list, (entry) => {
    const secret = entry === void 0 ? list[0] : entry;
    if (typeof secret === "string") return secret;
    return new Uint8Array(viewOf(secret) ?? refuse("secret must be a string, bytes, or a list of them"));
  });
}
function timeOf(options) {
  if (options !== void 0) checkOptions(options, verifyRules);
  return options?.now ?? Date.now();
}
function createVerifier(options) {
  refuseBrowserPage("createVerifier");
  const isCustom = typeof options?.scheme === "object";
  checkOptions(
    options,
    isCustom ? { ...verifierRules, scheme: schemeRules } : verifierRules
  );
  const { scheme, toleranceSeconds, maxBodyBytes = DEFAULT_MAX_BODY_BYTES, url = "", idField } = options;
  if (scheme === void 0) refuse("options.scheme is required");
  const engine = new Engine({
    scheme: isCustom ? withoutUndefined(scheme) : scheme,
    secrets: toSecrets(options.secret),
    toleranceMs: toleranceSeconds === void 0 ? void 0 : toleranceSeconds * 1e3,
    url,
    idField
  });
  return {
    hasEventId: engine.hasEventId,
    async verify(input, options2) {
      const now = timeOf(options2);
      const body = "bodyUsed" in input ? await readBody(input, maxBodyBytes) : rawBody(input.body, maxBodyBytes);
      const headers = input.headers ?? {};
      if (body.length < host().from) return engine.verify(headers, body, now);
      return await engine.verifyOnHost(headers, body, now);
    },
    verifySync: (input, options2) => engine.verify(input.headers ?? {}, rawBody(input.body, maxBodyBytes), timeOf(options2)),
    sign(options2) {
      checkOptions(options2, signRules);
      const { body = refuse("options.body is required"), id, now = Date.now() } = options2;
      return engine.sign(rawBody(body, LARGEST_BODY_BYTES), id, now);
    }
  };
}

// js/sandbox/courier.ts
var Courier = class {
  #session;
  #options;
  #timer;
  constructor(session, options) {
    this.#session = session;
    this.#options = options;
    this.#signer(session.gateway.keys().webhookSecret, "https://shop.invalid/");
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
  async #post({ eventId: eventId2, url, secret, body }, deliver) {
    const connection = new AbortController();
    const answered = new AbortController();
    const timedOut = this.#session.wait(this.#options.timeoutMs ?? 1e4, answered.signal);
    try {
      const headers = {
        ...this.#signer(secret, url).sign({ body, id: eventId2 }),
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

// js/sandbox/fetch.ts
var LONGEST_BODY_BYTES = 2 ** 20;
async function readBody2({ body }) {
  const reader = body?.getReader();
  const chunks = [];
  let length = 0;
  while (reader && length <= LONGEST_BODY_BYTES) {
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
    const body = await readBody2(request);
    signal.throwIfAborted();
    const { pathname, search } = new URL(request.url);
    const headers = [...request.headers];
    const reply = session.gateway.handle(
      request.method,
      pathname + search,
      headers,
      body,
      address,
      Date.now()
    );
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

// js/sandbox/options.ts
var ACCESS = ["open", "beta_not_activated", "beta_expired", "creation_paused", "account_inactive"];
var texts = [(value) => Array.isArray(value) && value.every(isText), "a list of non-empty strings"];
var isDelay = (value) => value === 0 || isDuration(value);
var quota = [
  (value) => value === null || value === value >>> 0,
  "a whole number, or null"
];
var moneyFields = { amount: text, currency: text, network: text, address: text };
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
    scheme: [() => true, "checked by createVerifier"],
    secret: text,
    url: [(value) => value === null || isText(value) && URL.canParse(value), "a URL, or null"],
    timeoutMs: duration,
    redeliveryDelaysMs: [(value) => Array.isArray(value) && value.every(isDelay), "a list of milliseconds"]
  },
  account: accountRules,
  nginx: flag,
  rateLimits: flag,
  latencyMs: [isDelay, "a number from 0 to 2^31"],
  cors: oneOf(["exposed", "allowed", "none"]),
  lifetimeMs: duration,
  paymentUrl: text,
  fields: {
    ...layoutRules.fields,
    id: text,
    token: text,
    paymentUrl: text,
    paidAmount: text,
    createdAt: text
  },
  requestFields: moneyFields,
  required: texts,
  statuses: layoutRules.statuses,
  idempotencyHeader: text,
  idempotencyTtlMs: [(value) => Number.isFinite(value) && value > 0, "a positive number"],
  rotationHeader: text,
  foreignAddresses: texts
};

// target/core/sandbox/bindings.js
var bindings_exports2 = {};
__export(bindings_exports2, {
  Gateway: () => Gateway,
  imports: () => imports2,
  link: () => link2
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
    wasm2.__wbg_gateway_free(ptr, 0);
  }
  /**
   * Like `pay` and `expire`, it returns why it could not, if so.
   * @param {string} id
   * @param {number} now
   * @returns {string | undefined}
   */
  check(id, now) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      const val2 = +now;
      const ptr0 = passStringToWasm02(id, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
      const len0 = WASM_VECTOR_LEN2;
      wasm2.gateway_check(retptr, this.__wbg_ptr, ptr0, len0, val2);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      let v3;
      if (r0 !== 0) {
        v3 = getStringFromWasm02(r0, r1);
        wasm2.__wbindgen_export3(r0, r1 * 1, 1);
      }
      return v3;
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {number} now
   * @returns {any}
   */
  events(now) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_events(retptr, this.__wbg_ptr, now);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory02().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject2(r1);
      }
      return takeObject2(r0);
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {string} id
   * @param {number} now
   * @returns {string | undefined}
   */
  expire(id, now) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      const val2 = +now;
      const ptr0 = passStringToWasm02(id, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
      const len0 = WASM_VECTOR_LEN2;
      wasm2.gateway_expire(retptr, this.__wbg_ptr, ptr0, len0, val2);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      let v3;
      if (r0 !== 0) {
        v3 = getStringFromWasm02(r0, r1);
        wasm2.__wbindgen_export3(r0, r1 * 1, 1);
      }
      return v3;
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {any} fault
   */
  failNext(fault) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_failNext(retptr, this.__wbg_ptr, addHeapObject2(fault));
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      if (r1) {
        throw takeObject2(r0);
      }
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {string} method
   * @param {string} target
   * @param {any} headers
   * @param {Uint8Array | number[]} body
   * @param {string} address
   * @param {number} now
   * @returns {any}
   */
  handle(method, target, headers, body, address, now) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      const val5 = +now;
      let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
      try {
        ptr0 = passStringToWasm02(method, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
        len0 = WASM_VECTOR_LEN2;
        ptr1 = passStringToWasm02(target, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
        len1 = WASM_VECTOR_LEN2;
        ptr2 = passArray8ToWasm02(body, wasm2.__wbindgen_export);
        len2 = WASM_VECTOR_LEN2;
        ptr3 = passStringToWasm02(address, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
        len3 = WASM_VECTOR_LEN2;
      } catch (e) {
        if (ptr3) {
          wasm2.__wbindgen_export3(ptr3, len3 * 1, 1);
        }
        if (ptr2) {
          wasm2.__wbindgen_export3(ptr2, len2 * 1, 1);
        }
        if (ptr1) {
          wasm2.__wbindgen_export3(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm2.__wbindgen_export3(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      wasm2.gateway_handle(retptr, this.__wbg_ptr, ptr0, len0, ptr1, len1, addHeapObject2(headers), ptr2, len2, ptr3, len3, val5);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory02().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject2(r1);
      }
      return takeObject2(r0);
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {string} address
   */
  hangUp(address) {
    const ptr0 = passStringToWasm02(address, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
    const len0 = WASM_VECTOR_LEN2;
    wasm2.gateway_hangUp(this.__wbg_ptr, ptr0, len0);
  }
  /**
   * @returns {any}
   */
  keys() {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_keys(retptr, this.__wbg_ptr);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory02().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject2(r1);
      }
      return takeObject2(r0);
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {any} provider
   * @param {any} config
   */
  constructor(provider, config) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_new(retptr, addHeapObject2(provider), addHeapObject2(config));
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory02().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject2(r1);
      }
      this.__wbg_ptr = r0;
      GatewayFinalization.register(this, this.__wbg_ptr, this);
      return this;
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {number} now
   * @returns {any}
   */
  nextDelivery(now) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_nextDelivery(retptr, this.__wbg_ptr, now);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory02().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject2(r1);
      }
      return takeObject2(r0);
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @returns {number | undefined}
   */
  nextWake() {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_nextWake(retptr, this.__wbg_ptr);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r2 = getDataViewMemory02().getFloat64(retptr + 8 * 1, true);
      return r0 === 0 ? void 0 : r2;
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {string} id
   * @param {string | null | undefined} amount
   * @param {number} now
   * @returns {string | undefined}
   */
  pay(id, amount, now) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      const val3 = +now;
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passStringToWasm02(id, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
        len0 = WASM_VECTOR_LEN2;
        ptr1 = isLikeNone2(amount) ? 0 : passStringToWasm02(amount, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
        len1 = WASM_VECTOR_LEN2;
      } catch (e) {
        if (ptr1) {
          wasm2.__wbindgen_export3(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm2.__wbindgen_export3(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      wasm2.gateway_pay(retptr, this.__wbg_ptr, ptr0, len0, ptr1, len1, val3);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      let v4;
      if (r0 !== 0) {
        v4 = getStringFromWasm02(r0, r1);
        wasm2.__wbindgen_export3(r0, r1 * 1, 1);
      }
      return v4;
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  /**
   * @param {string} event_id
   * @param {number | null | undefined} status
   * @param {number} now
   */
  report(event_id, status, now) {
    const val2 = +(isLikeNone2(status) ? 16777215 : status);
    const val3 = +now;
    const ptr0 = passStringToWasm02(event_id, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
    const len0 = WASM_VECTOR_LEN2;
    wasm2.gateway_report(this.__wbg_ptr, ptr0, len0, val2, val3);
  }
  /**
   * @param {number} now
   * @returns {any}
   */
  resources(now) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_resources(retptr, this.__wbg_ptr, now);
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      var r2 = getDataViewMemory02().getInt32(retptr + 4 * 2, true);
      if (r2) {
        throw takeObject2(r1);
      }
      return takeObject2(r0);
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
  rotateKeys() {
    wasm2.gateway_rotateKeys(this.__wbg_ptr);
  }
  /**
   * @param {any} account
   */
  setAccount(account) {
    try {
      const retptr = wasm2.__wbindgen_add_to_stack_pointer(-16) >>> 0;
      wasm2.gateway_setAccount(retptr, this.__wbg_ptr, addHeapObject2(account));
      var r0 = getDataViewMemory02().getInt32(retptr + 4 * 0, true);
      var r1 = getDataViewMemory02().getInt32(retptr + 4 * 1, true);
      if (r1) {
        throw takeObject2(r0);
      }
    } finally {
      wasm2.__wbindgen_add_to_stack_pointer(16);
    }
  }
};
if (Symbol.dispose) Gateway.prototype[Symbol.dispose] = Gateway.prototype.free;
function __wbg_Error_208446807d0d1e302(arg0, arg1) {
  const ret = Error(getStringFromWasm02(arg0, arg1));
  return addHeapObject2(ret);
}
function __wbg_Number_ff192a72a0dcdf6d(arg0) {
  const ret = Number(getObject2(arg0));
  return ret;
}
function __wbg___wbindgen_boolean_get_4f1baf9a00be3c742(arg0) {
  const v = getObject2(arg0);
  const ret = typeof v === "boolean" ? v : void 0;
  return isLikeNone2(ret) ? 16777215 : ret ? 1 : 0;
}
function __wbg___wbindgen_debug_string_f249a2a76caa9a552(arg0, arg1) {
  const ret = debugString2(getObject2(arg1));
  const ptr1 = passStringToWasm02(ret, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
  const len1 = WASM_VECTOR_LEN2;
  getDataViewMemory02().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
  getDataViewMemory02().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}
function __wbg___wbindgen_in_3f58a9d3b3a7eed22(arg0, arg1) {
  const ret = getObject2(arg0) in getObject2(arg1);
  return ret;
}
function __wbg___wbindgen_is_function_741ff2bb612836f5(arg0) {
  const ret = typeof getObject2(arg0) === "function";
  return ret;
}
function __wbg___wbindgen_is_object_8b968c3ab8e965952(arg0) {
  const val = getObject2(arg0);
  const ret = typeof val === "object" && val !== null;
  return ret;
}
function __wbg___wbindgen_is_string_fc456fee5d3317de2(arg0) {
  const ret = typeof getObject2(arg0) === "string";
  return ret;
}
function __wbg___wbindgen_is_undefined_be5b34249ff1fc152(arg0) {
  const ret = getObject2(arg0) === void 0;
  return ret;
}
function __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e362(arg0, arg1) {
  const ret = getObject2(arg0) == getObject2(arg1);
  return ret;
}
function __wbg___wbindgen_number_get_934b640d0889af782(arg0, arg1) {
  const obj = getObject2(arg1);
  const ret = typeof obj === "number" ? obj : void 0;
  getDataViewMemory02().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone2(ret) ? 0 : ret, true);
  getDataViewMemory02().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone2(ret), true);
}
function __wbg___wbindgen_string_get_7ce8eee7fd3275452(arg0, arg1) {
  const obj = getObject2(arg1);
  const ret = typeof obj === "string" ? obj : void 0;
  var ptr1 = isLikeNone2(ret) ? 0 : passStringToWasm02(ret, wasm2.__wbindgen_export, wasm2.__wbindgen_export2);
  var len1 = WASM_VECTOR_LEN2;
  getDataViewMemory02().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
  getDataViewMemory02().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}
function __wbg___wbindgen_throw_4c88d8bf264fd9842(arg0, arg1) {
  throw new Error(getStringFromWasm02(arg0, arg1));
}
function __wbg_call_40b008ba32f73991() {
  return handleError(function(arg0, arg1) {
    const ret = getObject2(arg0).call(getObject2(arg1));
    return addHeapObject2(ret);
  }, arguments);
}
function __wbg_done_57e08d0be6e30c02(arg0) {
  const ret = getObject2(arg0).done;
  return ret;
}
function __wbg_entries_7bb1459bd9b5c2b92(arg0) {
  const ret = Object.entries(getObject2(arg0));
  return addHeapObject2(ret);
}
function __wbg_get_635eea311fa1a291() {
  return handleError(function(arg0, arg1) {
    const ret = Reflect.get(getObject2(arg0), getObject2(arg1));
    return addHeapObject2(ret);
  }, arguments);
}
function __wbg_get_d7176cfb76d711142(arg0, arg1) {
  const ret = getObject2(arg0)[arg1 >>> 0];
  return addHeapObject2(ret);
}
function __wbg_get_unchecked_e6325ad374eff861(arg0, arg1) {
  const ret = getObject2(arg0)[arg1 >>> 0];
  return addHeapObject2(ret);
}
function __wbg_get_with_ref_key_fc601247060b72042(arg0, arg1) {
  const ret = getObject2(arg0)[getObject2(arg1)];
  return addHeapObject2(ret);
}
function __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b2(arg0) {
  let result;
  try {
    result = getObject2(arg0) instanceof ArrayBuffer;
  } catch (_) {
    result = false;
  }
  const ret = result;
  return ret;
}
function __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea2(arg0) {
  let result;
  try {
    result = getObject2(arg0) instanceof Uint8Array;
  } catch (_) {
    result = false;
  }
  const ret = result;
  return ret;
}
function __wbg_isArray_bcf1376d0d732d08(arg0) {
  const ret = Array.isArray(getObject2(arg0));
  return ret;
}
function __wbg_isSafeInteger_1a35ba4d31e71d38(arg0) {
  const ret = Number.isSafeInteger(getObject2(arg0));
  return ret;
}
function __wbg_iterator_e4c5e8f68ada7b58() {
  const ret = Symbol.iterator;
  return addHeapObject2(ret);
}
function __wbg_length_186163212ffe79c32(arg0) {
  const ret = getObject2(arg0).length;
  return ret;
}
function __wbg_length_b03a0fabb109b1e92(arg0) {
  const ret = getObject2(arg0).length;
  return ret;
}
function __wbg_new_13de428334042d262(arg0) {
  const ret = new Uint8Array(getObject2(arg0));
  return addHeapObject2(ret);
}
function __wbg_new_37eb45aaf5eeb8202() {
  const ret = new Array();
  return addHeapObject2(ret);
}
function __wbg_new_cd4348290afae5862() {
  const ret = new Object();
  return addHeapObject2(ret);
}
function __wbg_next_178c1651c11432b3(arg0) {
  const ret = getObject2(arg0).next;
  return addHeapObject2(ret);
}
function __wbg_next_af5ac6a08bb0a717() {
  return handleError(function(arg0) {
    const ret = getObject2(arg0).next();
    return addHeapObject2(ret);
  }, arguments);
}
function __wbg_prototypesetcall_13162965d1fe7aa32(arg0, arg1, arg2) {
  Uint8Array.prototype.set.call(getArrayU8FromWasm02(arg0, arg1), getObject2(arg2));
}
function __wbg_set_d2d33b52458e984a(arg0, arg1, arg2) {
  getObject2(arg0)[arg1 >>> 0] = takeObject2(arg2);
}
function __wbg_set_e4b9a833d288759a2(arg0, arg1, arg2) {
  getObject2(arg0)[takeObject2(arg1)] = takeObject2(arg2);
}
function __wbg_value_e0f328965e184931(arg0) {
  const ret = getObject2(arg0).value;
  return addHeapObject2(ret);
}
function __wbindgen_generic_00000000000000012(arg0) {
  const ret = arg0;
  return addHeapObject2(ret);
}
function __wbindgen_generic_00000000000000022(arg0, arg1) {
  const ret = getStringFromWasm02(arg0, arg1);
  return addHeapObject2(ret);
}
function __wbindgen_object_clone_ref2(arg0) {
  const ret = getObject2(arg0);
  return addHeapObject2(ret);
}
function __wbindgen_object_drop_ref2(arg0) {
  takeObject2(arg0);
}
var GatewayFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm2.__wbg_gateway_free(ptr, 1));
function addHeapObject2(obj) {
  if (heap_next2 === heap2.length) heap2.push(heap2.length + 1);
  const idx = heap_next2;
  heap_next2 = heap2[idx];
  heap2[idx] = obj;
  return idx;
}
function debugString2(val) {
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
        return "[" + Array.from(val, debugString2).join(", ") + "]";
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
function dropObject2(idx) {
  if (idx < 1028) return;
  heap2[idx] = heap_next2;
  heap_next2 = idx;
}
function getArrayU8FromWasm02(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory02().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory02 = null;
function getDataViewMemory02() {
  if (cachedDataViewMemory02 === null || cachedDataViewMemory02.buffer.detached === true || cachedDataViewMemory02.buffer.detached === void 0 && cachedDataViewMemory02.buffer !== wasm2.memory.buffer) {
    cachedDataViewMemory02 = new DataView(wasm2.memory.buffer);
  }
  return cachedDataViewMemory02;
}
function getStringFromWasm02(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText2(getUint8ArrayMemory02().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory02 = null;
function getUint8ArrayMemory02() {
  if (cachedUint8ArrayMemory02 === null || cachedUint8ArrayMemory02.byteLength === 0) {
    cachedUint8ArrayMemory02 = new Uint8Array(wasm2.memory.buffer);
  }
  return cachedUint8ArrayMemory02;
}
function getObject2(idx) {
  return heap2[idx];
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    wasm2.__wbindgen_export4(addHeapObject2(e));
  }
}
var heap2 = new Array(1024).fill(void 0);
heap2.push(void 0, null, true, false);
var heap_next2 = heap2.length;
function isLikeNone2(x) {
  return x === void 0 || x === null;
}
function passArray8ToWasm02(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory02().set(arg, ptr / 1);
  WASM_VECTOR_LEN2 = arg.length;
  return ptr;
}
function passStringToWasm02(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder2.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory02().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN2 = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory02();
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
    const view = getUint8ArrayMemory02().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder2.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN2 = offset;
  return ptr;
}
function takeObject2(idx) {
  const ret = getObject2(idx);
  dropObject2(idx);
  return ret;
}
var cachedTextDecoder2 = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder2.decode();
var MAX_SAFARI_DECODE_BYTES2 = 2146435072;
var numBytesDecoded2 = 0;
function decodeText2(bytes) {
  numBytesDecoded2 += bytes.length;
  if (numBytesDecoded2 >= MAX_SAFARI_DECODE_BYTES2) {
    cachedTextDecoder2 = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder2.decode();
    numBytesDecoded2 = bytes.length;
  }
  return cachedTextDecoder2.decode(bytes);
}
var cachedTextEncoder2 = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder2)) {
  cachedTextEncoder2.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder2.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN2 = 0;
var wasm2;
function __wbg_set_wasm2(val) {
  wasm2 = val;
}
var imports2 = { "./raw_bg.js": { __wbindgen_object_drop_ref: __wbindgen_object_drop_ref2, __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e362, __wbg_isSafeInteger_1a35ba4d31e71d38, __wbg_Number_ff192a72a0dcdf6d, __wbg_length_b03a0fabb109b1e9: __wbg_length_b03a0fabb109b1e92, __wbg_next_af5ac6a08bb0a717, __wbg_done_57e08d0be6e30c02, __wbg_value_e0f328965e184931, __wbg_get_unchecked_e6325ad374eff861, __wbg_isArray_bcf1376d0d732d08, __wbg_set_e4b9a833d288759a: __wbg_set_e4b9a833d288759a2, __wbg___wbindgen_is_object_8b968c3ab8e96595: __wbg___wbindgen_is_object_8b968c3ab8e965952, __wbg_get_with_ref_key_fc601247060b7204: __wbg_get_with_ref_key_fc601247060b72042, __wbg___wbindgen_is_undefined_be5b34249ff1fc15: __wbg___wbindgen_is_undefined_be5b34249ff1fc152, __wbg___wbindgen_in_3f58a9d3b3a7eed2: __wbg___wbindgen_in_3f58a9d3b3a7eed22, __wbg___wbindgen_is_string_fc456fee5d3317de: __wbg___wbindgen_is_string_fc456fee5d3317de2, __wbg_get_d7176cfb76d71114: __wbg_get_d7176cfb76d711142, __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: __wbg___wbindgen_boolean_get_4f1baf9a00be3c742, __wbg_new_37eb45aaf5eeb820: __wbg_new_37eb45aaf5eeb8202, __wbg_new_cd4348290afae586: __wbg_new_cd4348290afae5862, __wbg_set_d2d33b52458e984a, __wbg___wbindgen_number_get_934b640d0889af78: __wbg___wbindgen_number_get_934b640d0889af782, __wbg_length_186163212ffe79c3: __wbg_length_186163212ffe79c32, __wbg_prototypesetcall_13162965d1fe7aa3: __wbg_prototypesetcall_13162965d1fe7aa32, __wbg_iterator_e4c5e8f68ada7b58, __wbg_get_635eea311fa1a291, __wbg___wbindgen_is_function_741ff2bb612836f5, __wbg_call_40b008ba32f73991, __wbg_next_178c1651c11432b3, __wbg_Error_208446807d0d1e30: __wbg_Error_208446807d0d1e302, __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea2, __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b2, __wbg_new_13de428334042d26: __wbg_new_13de428334042d262, __wbindgen_object_clone_ref: __wbindgen_object_clone_ref2, __wbg_entries_7bb1459bd9b5c2b9: __wbg_entries_7bb1459bd9b5c2b92, __wbg___wbindgen_string_get_7ce8eee7fd327545: __wbg___wbindgen_string_get_7ce8eee7fd3275452, __wbg___wbindgen_throw_4c88d8bf264fd984: __wbg___wbindgen_throw_4c88d8bf264fd9842, __wbg___wbindgen_debug_string_f249a2a76caa9a55: __wbg___wbindgen_debug_string_f249a2a76caa9a552, __wbindgen_generic_0000000000000001: __wbindgen_generic_00000000000000012, __wbindgen_generic_0000000000000002: __wbindgen_generic_00000000000000022 } };
var link2 = __wbg_set_wasm2;

// wasm:sandbox
import { default as default3 } from "../wasm/sandbox.wasm?module";

// js/sandbox/session.ts
var core2 = lazyCore(bindings_exports2, default3);
var sessions = 0;
var Session = class {
  #gateway;
  #waiting = /* @__PURE__ */ new Set();
  constructor(provider, config) {
    this.#gateway = new (core2()).Gateway(provider, withoutUndefined({ ...config, seed: sessions++ }));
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

// js/sandbox/sandbox.ts
var baseUrl = "https://sandbox.invalid";
var MOST_FAULTS = 1e5;
function createSandbox(options) {
  checkOptions(options, sandboxRules);
  const { provider, webhook = {}, latencyMs = 0, rotationHeader = "X-Rotation-Secret" } = options;
  const session = new Session(provider ?? refuse("options.provider is required"), {
    ...options,
    rotationHeader,
    webhook: void 0,
    webhookUrl: webhook.url,
    webhookSecret: webhook.secret,
    redeliveryDelaysMs: webhook.redeliveryDelaysMs
  });
  const courier = new Courier(session, webhook);
  let account = withoutUndefined(options.account ?? {});
  const fetchFrom = (address) => {
    checkOptions({ address }, { address: text }, "fetchFrom");
    return gatewayFetch(session, address, latencyMs, () => courier.flush());
  };
  const resources = () => session.gateway.resources(Date.now());
  async function change(verb, id, apply) {
    const problem = typeof id === "string" ? apply(Date.now()) : refuse(`${verb} takes a payment's id`);
    await courier.flush();
    if (problem) throw new Error(`tillwatch: cannot ${verb} ${id}: ${problem}`);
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
        rotation: { rotationSecret, rotationHeader },
        live: { baseUrl, apiKey: liveApiKey, apiSecret: liveApiSecret }
      };
    },
    check: (id) => change("check", id, (now) => session.gateway.check(id, now)),
    async pay(id, options2 = {}) {
      checkOptions(options2, { amount: text });
      await change("pay", id, (now) => session.gateway.pay(id, options2.amount, now));
    },
    expire: (id) => change("expire", id, (now) => session.gateway.expire(id, now)),
    failNext(fault, times = 1) {
      const [isFault, expected] = oneOf(FAULTS);
      if (!isFault(fault)) refuse(`the fault must be ${expected}`);
      if (!Number.isInteger(times) || times < 0 || times > MOST_FAULTS) {
        refuse(`times must be a whole number up to ${MOST_FAULTS}`);
      }
      for (let count = 0; count < times; count++) session.gateway.failNext(fault);
    },
    setAccount(changes) {
      checkOptions(changes, accountRules, "account");
      account = { ...account, ...withoutUndefined(changes) };
      session.gateway.setAccount(account);
    },
    rotateKeys: () => session.gateway.rotateKeys(),
    payments: () => resources().filter(({ kind }) => kind === "payment"),
    resources,
    events: () => session.gateway.events(Date.now()),
    close() {
      courier.stop();
      session.close();
    }
  };
}
export {
  createSandbox
};

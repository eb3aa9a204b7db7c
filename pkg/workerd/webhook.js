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
var callable = [(value) => typeof value === "function", "a function"];
var oneOf = (choices) => [
  (value) => choices.includes(value),
  `one of ${choices.join(", ")}`
];
function checkOptions(options, rules3, path = "options") {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    refuse(`${path} must be an object`);
  }
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules3, name) ? rules3[name] : refuse(`${path}.${name} is unknown; use ${Object.keys(rules3).join(", ")}`);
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
import { default as default2 } from "../wasm/webhook.wasm";

// js/webhook/core.ts
var core = lazyCore(bindings_exports, default2);

// js/webhook/headers.ts
var isHeaders = (headers) => typeof headers.get === "function";
function headerText(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(headerText).join(", ");
  return typeof value === "number" ? String(value) : "";
}
function findHeader(headers, names) {
  for (const name of names) {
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
var schemes = /* @__PURE__ */ lazyPresets();
function lazyPresets() {
  const presets = {};
  for (const name of NAMES) {
    let scheme;
    const get = () => scheme ??= Object.freeze(withoutBlanks(core().preset(name)));
    Object.defineProperty(presets, name, { enumerable: true, get });
  }
  return Object.freeze(presets);
}
function withoutBlanks(scheme) {
  const isBlank = (name, value) => name === "timestampUnit" ? value === "s" : !value;
  return Object.fromEntries(Object.entries(scheme).filter((entry) => !isBlank(...entry)));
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
    const [names, idField, macBytes] = this.#load();
    this.#names = names;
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
    const names = this.#names;
    return [findHeader(headers, names[0]), findHeader(headers, names[1]), findHeader(headers, names[2])];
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

// js/webhook/diagnose.ts
var MOST_HEADERS = 200;
var rules = {
  headers: [(value) => typeof value === "object" && value !== null, "a Headers or a plain object"],
  body: [() => true, "checked by rawBody"],
  secret: textOrBytes,
  url: text
};
function namesAndValues(headers) {
  const pairs = isHeaders(headers) ? [...headers] : Object.entries(headers);
  if (pairs.length > MOST_HEADERS) refuse(`diagnose takes at most ${MOST_HEADERS} headers`);
  return pairs.flatMap(([name, value]) => [name.toLowerCase(), headerText(value)]);
}
function diagnoseCapture(options, fromFile) {
  refuseBrowserPage("diagnose");
  checkOptions(options, rules);
  const { headers = refuse("options.headers is required"), url = "" } = options;
  const [secret] = toSecrets(options.secret);
  if (secret?.length === 0) refuse("secret is empty");
  const body = bytesOf(rawBody(options.body, DEFAULT_MAX_BODY_BYTES));
  const [scheme, hints] = core().diagnose(namesAndValues(headers), body, secret, url, fromFile);
  return { scheme: scheme?.header ? withoutBlanks(scheme) : scheme, hints };
}
function diagnose2(options) {
  return diagnoseCapture(options, false);
}

// js/webhook/handler-options.ts
var madeOrMaker = (expected, methods) => [
  (value) => typeof value === "function" || methods.every((name) => typeof value?.[name] === "function"),
  `${expected}, or a function of env that returns one`
];
var seconds = [
  (value) => typeof value === "number" && isDuration(value * 1e3),
  "a positive number of seconds, below 24 days"
];
var rules2 = {
  verifier: madeOrMaker("a verifier", ["verify"]),
  store: madeOrMaker("an event store", ["claim", "complete", "release"]),
  namespace: text,
  onEvent: callable,
  onError: callable,
  eventId: [(value) => value === "body-hash" || typeof value === "function", "a function or 'body-hash'"],
  leaseSeconds: seconds,
  maxRunSeconds: seconds,
  retentionDays: [
    (value) => typeof value === "number" && value > 0 && value <= 1e6,
    "a positive number up to 10^6"
  ]
};
function checkHandlerOptions(options) {
  checkOptions(options, rules2);
  for (const name of ["verifier", "store", "namespace", "onEvent"]) {
    if (options[name] === void 0) refuse(`options.${name} is required`);
  }
  const { verifier, eventId: eventId2 } = options;
  if (typeof verifier !== "function" && verifier.hasEventId === false && !eventId2) {
    refuse(
      "options.eventId is required, as this scheme signs no event id: give a function of the delivery or 'body-hash', or give the verifier an idField"
    );
  }
}

// js/webhook/lease.ts
var COMPLETE_RETRY_MS = [50, 250];
var Lease = class {
  #store;
  #key;
  #terms;
  #report;
  #owner = crypto.randomUUID();
  #lost = new AbortController();
  #renewals = /* @__PURE__ */ new Set();
  #renewTimer;
  #lapseTimer;
  #ended = false;
  constructor(store, key, terms, report) {
    this.#store = store;
    this.#key = key;
    this.#terms = terms;
    this.#report = report;
  }
  get signal() {
    return this.#lost.signal;
  }
  async claim() {
    const state = await this.#extend();
    if (state === "claimed") this.#renewAfter(0);
    return state;
  }
  async complete() {
    this.#end();
    for (const waitMs of [...COMPLETE_RETRY_MS, void 0]) {
      try {
        return await this.#store.complete(this.#key, this.#terms.retentionMs);
      } catch (error) {
        if (waitMs === void 0) this.#report(error);
        else await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }
  async release() {
    this.#end();
    let timer;
    const patience = new Promise((resolve) => {
      timer = setTimeout(resolve, this.#terms.leaseMs / 3);
    });
    await Promise.race([Promise.all(this.#renewals), patience]);
    clearTimeout(timer);
    try {
      await this.#store.release(this.#key, this.#owner);
    } catch (error) {
      this.#report(error);
    }
  }
  /** The lease counts from when we asked, which is no later than when the store granted it. */
  async #extend() {
    const { leaseMs } = this.#terms;
    const askedAt = performance.now();
    const state = await this.#store.claim(this.#key, this.#owner, leaseMs);
    if (!["claimed", "busy", "done"].includes(state)) {
      throw new TypeError("tillwatch: store.claim must resolve with 'claimed', 'busy' or 'done'");
    }
    if (state === "claimed" && !this.#ended) {
      clearTimeout(this.#lapseTimer);
      const leftMs = Math.max(0, askedAt + leaseMs - performance.now());
      this.#lapseTimer = setTimeout(() => this.#lose("it was not renewed in time"), leftMs);
    }
    return state;
  }
  /** Each renewal starts on time, so that one that hangs does not cost the lease. */
  #renewAfter(ranMs) {
    const everyMs = this.#terms.leaseMs / 3;
    if (ranMs + everyMs > this.#terms.maxRunMs) return;
    this.#renewTimer = setTimeout(() => {
      const renewal = this.#extend().then((state) => state === "claimed" ? void 0 : this.#lose("another run took it"), this.#report).finally(() => this.#renewals.delete(renewal));
      this.#renewals.add(renewal);
      this.#renewAfter(ranMs + everyMs);
    }, everyMs);
  }
  #lose(reason) {
    if (this.#ended) return;
    this.#end();
    const error = new Error(`tillwatch: the lease on ${this.#key} was lost: ${reason}`);
    this.#report(error);
    this.#lost.abort(error);
  }
  #end() {
    this.#ended = true;
    clearTimeout(this.#renewTimer);
    clearTimeout(this.#lapseTimer);
  }
};

// js/webhook/handler.ts
var STATUS = {
  missing_signature: 401,
  malformed_signature: 401,
  signature_mismatch: 401,
  timestamp_out_of_range: 401,
  method_not_allowed: 405,
  body_too_large: 413,
  body_not_raw: 500,
  missing_id: 500
};
var reply = (status, code, headers = {}) => new Response(code, { status, headers });
var isResponse = (value) => typeof value?.status === "number" && typeof value.arrayBuffer === "function";
function logFailure(error) {
  if (!(error instanceof WebhookError) || STATUS[error.code] >= 500) console.error(error);
}
async function bodyHash({ bytes }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
async function identify(delivery, eventId2) {
  let id;
  try {
    id = eventId2 ? await (eventId2 === "body-hash" ? bodyHash : eventId2)(delivery) : delivery.id;
  } catch (cause) {
    throw new WebhookError("missing_id", "eventId threw", { cause });
  }
  if (isText(id) || Number.isSafeInteger(id)) return String(id);
  throw new WebhookError(
    "missing_id",
    "the delivery has no id, as text or a safe integer; check idField or eventId"
  );
}
async function runOnce(lease, act, retryAfter, report) {
  const state = await lease.claim().catch(report);
  if (state === "done") return reply(200, "duplicate");
  if (state !== "claimed") return reply(503, state ?? "store_failed", { "retry-after": retryAfter });
  let response;
  try {
    const result = await act();
    response = isResponse(result) ? result : reply(200, "handled");
  } catch (error) {
    report(error);
    response = reply(500, "handler_failed");
  }
  await (response.ok ? lease.complete() : lease.release());
  return response;
}
function createWebhookHandler(options) {
  checkHandlerOptions(options);
  const { verifier, store, namespace, onEvent, onError = logFailure } = options;
  const { eventId: idRule, leaseSeconds = 60, maxRunSeconds = 600, retentionDays } = options;
  const terms = {
    leaseMs: leaseSeconds * 1e3,
    maxRunMs: maxRunSeconds * 1e3,
    retentionMs: retentionDays && retentionDays * 864e5
  };
  async function handle(request, env, report) {
    if (request.method !== "POST") throw new WebhookError("method_not_allowed", "a webhook must be a POST");
    const delivery = await (typeof verifier === "function" ? verifier(env) : verifier).verify(request);
    const eventId2 = await identify(delivery, idRule);
    const key = JSON.stringify([namespace, eventId2]);
    const lease = new Lease(typeof store === "function" ? store(env) : store, key, terms, report);
    const act = () => onEvent(delivery, { env, eventId: eventId2, signal: lease.signal });
    return runOnce(lease, act, String(Math.ceil(leaseSeconds)), report);
  }
  return (request, context) => {
    const env = context?.env;
    const report = (error) => {
      const reported = (async () => onError(error, { env, request }))().catch(console.error);
      context?.ctx?.waitUntil(reported);
    };
    const response = handle(request, env, report).catch((error) => {
      report(error);
      if (!(error instanceof WebhookError)) return reply(500, "setup_failed");
      return reply(
        STATUS[error.code],
        error.code,
        error.code === "method_not_allowed" ? { allow: "POST" } : {}
      );
    });
    context?.ctx?.waitUntil(response);
    return response;
  };
}

// js/webhook/store.ts
function memoryStore() {
  const records = /* @__PURE__ */ new Map();
  let sweepAt = 0;
  function write(key, owner, lifeMs) {
    const now = Date.now();
    if (records.size >= sweepAt) {
      for (const [old, { expiresAt }] of records) if (expiresAt <= now) records.delete(old);
      sweepAt = records.size * 2;
    }
    records.set(key, { owner, expiresAt: now + lifeMs });
  }
  return {
    async claim(key, owner, leaseMs) {
      const record = records.get(key);
      if (record && record.expiresAt > Date.now() && record.owner !== owner) {
        return record.owner === null ? "done" : "busy";
      }
      write(key, owner, leaseMs);
      return "claimed";
    },
    async complete(key, retentionMs = Number.POSITIVE_INFINITY) {
      write(key, null, retentionMs);
    },
    async release(key, owner) {
      if (records.get(key)?.owner === owner) records.delete(key);
    }
  };
}
export {
  WebhookError,
  createVerifier,
  createWebhookHandler,
  diagnose2 as diagnose,
  memoryStore,
  schemes
};

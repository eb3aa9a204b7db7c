import {
  Lease
} from "../chunks/chunk-MRC27J2G.js";
import {
  ACCOUNT,
  ApiError,
  encodeBody,
  identifier,
  readField,
  readPayment,
  updateRecord
} from "../chunks/chunk-IULBC5SG.js";
import {
  trace
} from "../chunks/chunk-HRGVYZZ3.js";
import {
  sleep,
  within
} from "../chunks/chunk-UMFIZ6QE.js";
import {
  field,
  layoutRules
} from "../chunks/chunk-HWFVEAYC.js";
import {
  lazyCore
} from "../chunks/chunk-6HGUQZKT.js";
import {
  callable,
  checkOptions,
  checkedElsewhere,
  hasMethods,
  isText,
  isWellFormed,
  isWholeNumber,
  refuse
} from "../chunks/chunk-XSPZNJXO.js";
import {
  __export
} from "../chunks/chunk-WSFCRVEQ.js";

// js/till/options.ts
var LONGEST_NAMESPACE = 100;
var fieldOrNull = [(value) => value === null || field[0](value), `${field[1]}, or null`];
var rules = {
  ...layoutRules,
  api: [(value) => ACCOUNT in Object(value), "a client made by dedyx() or xh()"],
  store: [
    (value) => hasMethods(value, "records", "claim", "release"),
    "a store with records, such as durableObjectStore(binding) or postgresStore(pool)"
  ],
  namespace: [
    (value) => isText(value) && value.length <= LONGEST_NAMESPACE,
    `a non-empty string of ${LONGEST_NAMESPACE} characters at most`
  ],
  fields: { ...layoutRules.fields, id: field, received: fieldOrNull, url: field },
  body: callable,
  onPaid: callable,
  onProblem: callable,
  onError: callable,
  onTrace: callable,
  keyRetentionMs: [(value) => isWholeNumber(value, 1, Number.MAX_SAFE_INTEGER), "a positive whole number"]
};
function checkTillOptions(options) {
  checkOptions(options, rules);
  for (const name of ["api", "store", "namespace", "fields", "body", "onPaid"]) {
    if (options[name] === void 0) refuse(`options.${name} is required`);
  }
  for (const name of ["id", "amount", "currency", "received"]) {
    const otherwise = name === "received" ? ", or null if the provider never reports what has arrived" : "";
    if (options.fields[name] === void 0) {
      refuse(`options.fields.${name} is required: say where it is in the provider's replies${otherwise}`);
    }
  }
}

// js/till/order.ts
var LONGEST_ID = 256;
var LONGEST_DATA = 64 * 1024;
var textUpTo = (length, example) => [
  (value) => isText(value) && value === value.trim() && value.length <= length && isWellFormed(value),
  `a string such as '${example}', of ${length} characters at most`
];
var url = textUpTo(2048, "/orders/17");
var rules2 = {
  id: checkedElsewhere,
  amount: textUpTo(100, "19.90"),
  currency: textUpTo(100, "USDT"),
  returnUrl: [(value) => value === null || url[0](value), url[1]],
  data: checkedElsewhere
};
function shortId(name, value) {
  const id = identifier(name, value);
  return id.length <= LONGEST_ID ? id : refuse(`${name} must have ${LONGEST_ID} characters at most`);
}
function toTerms(order) {
  checkOptions(order, rules2, "order");
  return {
    id: shortId("order.id", order.id),
    amount: order.amount ?? refuse("order.amount is required"),
    currency: order.currency ?? refuse("order.currency is required"),
    returnUrl: order.returnUrl ?? null,
    data: encodeData(order.data ?? null)
  };
}
function encodeData(data) {
  try {
    const text = encodeBody([data]).slice(1, -1);
    if (new TextEncoder().encode(text).length <= LONGEST_DATA) return text;
  } catch (cause) {
    throw new TypeError("tillwatch: order.data holds something that JSON cannot; see the cause", { cause });
  }
  return refuse("order.data must be 64 KiB of JSON at most; keep the rest under the order\u2019s id");
}
function toOrder({ terms, token, state, problems, ...view }) {
  const payments = view.payments.map(toPayment);
  return {
    ...terms,
    data: JSON.parse(terms.data),
    token,
    state,
    payment: payments.at(-1) ?? null,
    payments,
    problems
  };
}
function toPayment({ id, reading }) {
  const { received, receivedPath: _, reply: reply2, ...rest } = reading;
  return {
    id,
    ...rest,
    received: typeof received === "object" ? received.text : null,
    body: reply2 === null ? null : JSON.parse(reply2)
  };
}

// target/core/till/bindings.js
var bindings_exports = {};
__export(bindings_exports, {
  askBudget: () => askBudget,
  askLine: () => askLine,
  imports: () => imports,
  link: () => link,
  newVisit: () => newVisit,
  plan: () => plan,
  step: () => step
});
function askBudget(stored, request, now) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val2 = +now;
    var ptr0 = isLikeNone(stored) ? 0 : passStringToWasm0(stored, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    var len0 = WASM_VECTOR_LEN;
    wasm.askBudget(retptr, ptr0, len0, addHeapObject(request), val2);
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
function askLine(stored, request, limit, now) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val2 = +now;
    var ptr0 = isLikeNone(stored) ? 0 : passStringToWasm0(stored, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    var len0 = WASM_VECTOR_LEN;
    wasm.askLine(retptr, ptr0, len0, addHeapObject(request), addHeapObject(limit), val2);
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
function newVisit(settings, purpose, now) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val1 = +now;
    wasm.newVisit(retptr, addHeapObject(settings), addHeapObject(purpose), val1);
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
function plan(due, most) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val1 = +most;
    wasm.plan(retptr, addHeapObject(due), val1);
    var r0 = getDataViewMemory0().getInt32(retptr + 4 * 0, true);
    var r1 = getDataViewMemory0().getInt32(retptr + 4 * 1, true);
    var r2 = getDataViewMemory0().getInt32(retptr + 4 * 2, true);
    var r3 = getDataViewMemory0().getInt32(retptr + 4 * 3, true);
    if (r3) {
      throw takeObject(r2);
    }
    var v2 = getArrayJsValueFromWasm0(r0, r1);
    wasm.__wbindgen_export3(r0, r1 * 4, 4);
    return v2;
  } finally {
    wasm.__wbindgen_add_to_stack_pointer(16);
  }
}
function step(visit, stored, input, now) {
  try {
    const retptr = wasm.__wbindgen_add_to_stack_pointer(-16) >>> 0;
    const val2 = +now;
    var ptr0 = isLikeNone(stored) ? 0 : passStringToWasm0(stored, wasm.__wbindgen_export, wasm.__wbindgen_export2);
    var len0 = WASM_VECTOR_LEN;
    wasm.step(retptr, addHeapObject(visit), ptr0, len0, addHeapObject(input), val2);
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
function __wbg___wbindgen_is_undefined_be5b34249ff1fc15(arg0) {
  const ret = getObject(arg0) === void 0;
  return ret;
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
function __wbg_new_4416a2fe2fac9c65(arg0, arg1) {
  const ret = new TypeError(getStringFromWasm0(arg0, arg1));
  return addHeapObject(ret);
}
function __wbg_parse_c3f72b5a24f83c01() {
  return handleError(function(arg0, arg1) {
    const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_stringify_0a0fbf2ef722380a() {
  return handleError(function(arg0) {
    const ret = JSON.stringify(getObject(arg0));
    return addHeapObject(ret);
  }, arguments);
}
function __wbindgen_generic_0000000000000001(arg0, arg1) {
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
var imports = { "./raw_bg.js": { __wbindgen_object_drop_ref, __wbg_Error_208446807d0d1e30, __wbg_new_4416a2fe2fac9c65, __wbg___wbindgen_is_undefined_be5b34249ff1fc15, __wbindgen_object_clone_ref, __wbg_parse_c3f72b5a24f83c01, __wbg_stringify_0a0fbf2ef722380a, __wbg___wbindgen_string_get_7ce8eee7fd327545, __wbg___wbindgen_throw_4c88d8bf264fd984, __wbindgen_generic_0000000000000001 } };
var link = __wbg_set_wasm;

// js/till/core.ts
var core = lazyCore("till", bindings_exports);

// js/till/reading.ts
var LONGEST_KEPT_REPLY = 8 * 1024;
function readDetails(text, { fields, statuses, decimals }) {
  const { id: _, url: url2 = "payment_url", received, ...others } = fields;
  const payment = readPayment(text, {
    fields: { ...others, received: received ?? void 0 },
    statuses,
    decimals
  });
  const { body: __, expiresAt, ...values } = payment;
  return {
    ...values,
    received: receivedIn(text, payment, received),
    receivedPath: typeof received === "string" ? received : null,
    url: readField(text, url2) ?? null,
    expiresAt: expiresAt === null ? null : Math.round(expiresAt),
    reply: text.length <= LONGEST_KEPT_REPLY ? text : null
  };
}
function readCreated(text, layout) {
  const forgiving = Object.entries(layout.fields).map(([name, field2]) => [
    name,
    typeof field2 === "function" ? () => readField(text, field2) : field2
  ]);
  const status2 = () => readField(text, layout.fields.status ?? "status") ?? "unknown";
  return readDetails(text, { ...layout, fields: { ...Object.fromEntries(forgiving), status: status2 } });
}
function receivedIn(text, { received }, field2) {
  if (field2 === null) return "notReported";
  if (received !== null) return { text: received };
  return readField(text, field2) === null ? "null" : "missing";
}

// js/till/provider.ts
var ONCE = { maxAttempts: 1, maxWaitMs: 2e3 };
async function read({ options, pacing }, { paymentId, retries }) {
  const { text } = await options.api.payments.details(paymentId, retries ? pacing : { ...pacing, ...ONCE });
  return { read: readDetails(text, options) };
}
async function importPayment({ options, pacing, records }, orderId, paymentId) {
  const imported = readDetails((await options.api.payments.details(paymentId, pacing)).text, options);
  const owner = await records.linkPayment(paymentId, orderId);
  return owner === orderId ? { imported } : refuse(`the payment ${paymentId} belongs to the order ${owner}`);
}
async function create({ options, pacing, records }, orderId, { request, maxWaitMs }) {
  const callOptions = { ...pacing, ...ONCE, maxWaitMs, idempotencyKey: request.key };
  const { text, replayed } = await options.api.payments.create(request.body, callOptions);
  const unidentified = (fault) => ({
    unidentified: {
      why: `The provider accepted a create with the idempotency key ${request.key}, but ${fault}`
    }
  });
  const paymentId = readField(text, options.fields.id);
  if (!paymentId || paymentId.length > LONGEST_ID) return unidentified("fields.id finds no id in its reply");
  const owner = await records.linkPayment(paymentId, orderId);
  if (owner !== orderId) return unidentified(`fields.id finds ${paymentId}, a payment of the order ${owner}`);
  return { created: { paymentId, reading: readCreated(text, options), replayed: replayed === true } };
}
async function cancel({ options, pacing }, paymentId) {
  await options.api.payments.cancel(paymentId, { ...pacing, ...ONCE });
  return "succeeded";
}

// js/till/visit.ts
var LEASE_TERMS = { leaseMs: 6e4, maxRunMs: 6e5, retentionMs: void 0 };
var LONGEST_MESSAGE = 500;
var FULFILLED_ALREADY = /* @__PURE__ */ Symbol("fulfilled already");
var Visit = class {
  /** The last step that was stored. */
  latest;
  /** How many of its actions have failed. */
  failures = 0;
  /** Whether `onPaid` succeeded in it. */
  hasFulfilled = false;
  #setup;
  #orderId;
  #allowance;
  /** What the core keeps about this visit between steps. Only the core reads it. */
  #state;
  #lease;
  constructor(setup, orderId, purpose, allowance) {
    this.#setup = setup;
    this.#orderId = orderId;
    this.#allowance = allowance ?? { since: Date.now(), take: () => true, giveBack() {
    } };
    this.#state = core().newVisit(setup.settings, purpose, Date.now());
  }
  /** Resolves with the last step. */
  async run() {
    let input = "start";
    let thrown;
    try {
      for (; ; ) {
        const step2 = await this.#step(input);
        this.#keep(step2);
        if (step2.action.type === "reject") throw thrown?.error;
        if (thrown && !foundNoTurn(thrown.error)) {
          this.failures++;
          this.#setup.report(thrown.error);
        }
        if (step2.action.type === "finish") return step2;
        thrown = void 0;
        input = await this.#perform(step2.action, step2.order).catch((error) => {
          thrown = { error };
          return { failed: toFailure(error) };
        });
      }
    } finally {
      await this.#lease?.release();
    }
  }
  #step(input, inTransaction) {
    const step2 = (stored) => core().step(this.#state, stored, input, Date.now());
    return this.#setup.records.update(this.#orderId, step2, inTransaction);
  }
  #keep(step2) {
    this.latest = step2;
    this.#state = step2.visit;
    this.#trace(step2);
  }
  #trace({ write, order }) {
    const { onTrace } = this.#setup.options;
    if (onTrace && write && order && write.from !== order.state) {
      trace(onTrace, {
        type: "order",
        at: Date.now(),
        orderId: this.#orderId,
        from: write.from,
        to: order.state
      });
    }
  }
  async #perform(action, view) {
    const [setup, orderId] = [this.#setup, this.#orderId];
    const order = () => toOrder(view);
    switch (action.type) {
      case "register": {
        const token = crypto.randomUUID().replaceAll("-", "");
        await setup.records.linkToken(token, orderId);
        return { registered: { token } };
      }
      case "import":
        return importPayment(setup, orderId, action.paymentId);
      case "read":
        return this.#request(async () => {
          const { paymentId, share } = action;
          const isAllowed = !share || await setup.records.mayRead(paymentId, share, this.#allowance.since);
          return isAllowed ? read(setup, action) : "skipped";
        });
      case "prepare": {
        const { turnAt, serial } = await setup.records.askLine(action.request);
        if (serial === null) return { prepared: { turnAt, request: null } };
        const body = encodeBody(await setup.options.body(order(), { serial }));
        return { prepared: { turnAt, request: { key: crypto.randomUUID(), body } } };
      }
      case "create":
        return this.#request(() => create(setup, orderId, action));
      case "cancel":
        return this.#request(() => cancel(setup, action.paymentId));
      case "lease":
        return this.#takeLease();
      case "fulfil":
        await this.#fulfil(order());
        return "succeeded";
      case "report":
        await (setup.options.onProblem ?? warn)(order(), action.problem);
        return "succeeded";
      case "wait":
        await sleep(action.ms);
        return "succeeded";
    }
  }
  /** Runs `send` if the allowance has a request left. */
  async #request(send) {
    if (!this.#allowance.take()) return "skipped";
    try {
      const input = await send();
      if (input === "skipped") this.#allowance.giveBack();
      return input;
    } catch (error) {
      if (foundNoTurn(error)) this.#allowance.giveBack();
      throw error;
    }
  }
  async #takeLease() {
    const { options, report } = this.#setup;
    const key = JSON.stringify(["till", options.namespace, this.#orderId]);
    const lease = new Lease(options.store, key, LEASE_TERMS, report);
    if (await lease.claim() !== "claimed") return "skipped";
    this.#lease = lease;
    return "succeeded";
  }
  /** Where the store has transactions, the work and the record of it commit together, or neither does. */
  async #fulfil(order) {
    const { options, records } = this.#setup;
    const { signal } = this.#lease;
    const transaction = records.transaction(async (tx, inTransaction) => {
      await options.onPaid(order, { signal, tx });
      const step2 = await this.#step("succeeded", inTransaction);
      if (!step2.write || step2.write.from === "fulfilled") throw FULFILLED_ALREADY;
      return step2;
    });
    try {
      if (transaction) this.#trace(await transaction);
      else await options.onPaid(order, { signal, tx: void 0 });
      this.hasFulfilled = true;
    } catch (error) {
      if (error !== FULFILLED_ALREADY) throw error;
    }
  }
};
var foundNoTurn = (error) => error instanceof ApiError && error.code === "rate_limited" && error.status === null;
function toFailure(error) {
  const text = error instanceof Error ? error.message : String(error);
  const message = text.slice(0, LONGEST_MESSAGE).replace(/\p{Surrogate}/gu, "\uFFFD");
  if (!(error instanceof ApiError)) return { code: null, status: null, message, retryAfterMs: null };
  const { code, status: status2, retryAfterMs } = error;
  return { code, status: status2, message, retryAfterMs: retryAfterMs && Math.ceil(Math.min(retryAfterMs, 2 ** 31)) };
}
function warn(order, { kind, message }) {
  console.warn(`tillwatch: the order ${order.id} needs a person (${kind}). ${message}`);
}

// js/till/reconcile.ts
var READS_AT_ONCE = 5;
var HOOKS_AT_ONCE = 3;
var MOST_HOOKS = 100;
async function reconcile(setup, max2) {
  const { records, report } = setup;
  const since = Date.now();
  const due = async (queue, limit = max2) => limit > 0 ? (await records.list(queue, { until: since, limit })).map(({ orderId }) => orderId) : [];
  const [deadline, followUp, open, ended, hooks] = await Promise.all([
    due("deadline"),
    due("followUp"),
    due("open"),
    due("ended"),
    due("hooks", MOST_HOOKS)
  ]);
  const planned = core().plan({ deadline, followUp, open, ended }, max2);
  const counts = { orders: 0, requests: 0, fulfilled: 0, failures: 0 };
  let spare = max2 - planned.length;
  async function visitOrder(orderId, reserved) {
    const visit = new Visit(setup, orderId, "reconcile", {
      since,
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
    });
    await visit.run().catch((error) => {
      counts.failures++;
      report(error);
    });
    spare += reserved;
    counts.orders++;
    counts.failures += visit.failures;
    counts.fulfilled += Number(visit.hasFulfilled);
  }
  const hooksOnly = hooks.filter((orderId) => !planned.includes(orderId));
  await Promise.all([
    forEachInParallel(READS_AT_ONCE, planned, (orderId) => visitOrder(orderId, 1)),
    forEachInParallel(HOOKS_AT_ONCE, hooksOnly, (orderId) => visitOrder(orderId, 0))
  ]);
  return { ...counts, backlog: await backlog(setup, since) };
}
async function backlog({ records }, since) {
  const [deadline, open, ...others] = await Promise.all([
    records.count("deadline", since),
    // An open payment is due again from the moment that it is read.
    records.count("open", since - 1),
    ...["followUp", "ended", "hooks"].map((queue) => records.count(queue, since))
  ]);
  return others.reduce((sum, count) => sum + count, Math.max(deadline, open));
}
async function forEachInParallel(atOnce, items, work) {
  const rest = items.values();
  const worker = async () => {
    for (const item of rest) await work(item);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

// js/till/records.ts
var TillRecords = class {
  #collection;
  #budgets;
  #facts;
  #account;
  constructor(store, namespace, facts, { account }) {
    this.#collection = store.records(`till/${namespace}`);
    this.#budgets = store.records(`till-reads/${facts.id}`);
    this.#facts = facts;
    this.#account = account;
  }
  /** Takes a step on an order's record, and stores the result. */
  update(id, step2, records = this.#collection) {
    return updateRecord(records, `order/${id}`, (stored) => {
      const answer = step2(stored);
      const due = Object.entries(answer.write?.due ?? {}).map(([queue, at]) => [this.#queue(queue), at]);
      return { answer, write: answer.write && { value: answer.write.value, due: Object.fromEntries(due) } };
    });
  }
  /** Runs `work` in the store's transaction, or returns `undefined` if the store has none. */
  transaction(work) {
    return this.#collection.transaction?.(work);
  }
  async orderOfToken(token) {
    return (await this.#collection.read(`token/${token}`))?.value;
  }
  async orderOfPayment(paymentId) {
    return (await this.#collection.read(this.#paymentKey(paymentId)))?.value;
  }
  async linkToken(token, orderId) {
    await this.#collection.write(`token/${token}`, { version: 1, value: orderId, due: {} });
  }
  /** Stores which order a payment belongs to, unless it belongs to one already. Resolves with that order's id. */
  async linkPayment(paymentId, orderId) {
    const isNew = await this.#collection.write(this.#paymentKey(paymentId), {
      version: 1,
      value: orderId,
      due: {}
    });
    return isNew ? orderId : this.orderOfPayment(paymentId);
  }
  async list(queue, range) {
    const places = await this.#collection.list(this.#queue(queue), range);
    return places.map((place) => ({ ...place, orderId: place.key.slice("order/".length) }));
  }
  count(queue, until) {
    return this.#collection.count(this.#queue(queue), until);
  }
  askLine(request) {
    return askRecord(
      this.#collection,
      "line",
      (stored) => core().askLine(stored, request, this.#facts.creates, Date.now())
    );
  }
  /** Whether the budget lets this payment be read, after any wait that it asks for. */
  async mayRead(paymentId, share, since) {
    const request = { paymentId, share, since, limits: [...this.#facts.reads] };
    for (; ; ) {
      const permission = await askRecord(
        this.#budgets,
        "budget",
        (stored) => core().askBudget(stored, request, Date.now())
      );
      if (typeof permission === "string") return permission === "granted";
      await sleep(permission.askAgainIn);
    }
  }
  #paymentKey(paymentId) {
    return `payment/${this.#account}/${paymentId}`;
  }
  #queue(name) {
    return `${this.#account}/${name}`;
  }
};
function askRecord(records, key, ask) {
  return updateRecord(records, key, (stored) => {
    const { answer, changed } = ask(stored);
    return { answer, write: changed === null ? null : { value: changed, due: {} } };
  });
}

// js/till/setup.ts
function setUp(options) {
  const { api, store, namespace, onError = console.error } = options;
  const facts = api[ACCOUNT];
  const settings = {
    account: facts.mode ? `${facts.provider}-${facts.mode}` : facts.provider,
    canCancel: "cancel" in api.payments,
    keyRetentionMs: options.keyRetentionMs ?? null
  };
  return {
    options,
    settings,
    records: new TillRecords(store, namespace, facts, settings),
    pacing: facts.hasStore ? {} : { store },
    report: (error) => void (async () => onError(error))().catch(console.error)
  };
}

// js/till/timing.ts
var ANSWER_WITHIN_MS = 2750;
function keepAlive(work, context) {
  context?.ctx?.waitUntil(work.catch(() => {
  }));
  return work;
}
var inTime = (work) => within(ANSWER_WITHIN_MS, work);

// js/till/status.ts
var TOKEN = /^[\da-f]{32}$/;
async function status(setup, request, context) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return reply(405, { error: "method_not_allowed" }, { allow: "GET, HEAD" });
  }
  const token = new URL(request.url).pathname.replace(/\/$/, "").split("/").at(-1) ?? "";
  let visit;
  async function run() {
    const orderId = TOKEN.test(token) ? await setup.records.orderOfToken(token) : void 0;
    if (orderId === void 0) return { reply: null };
    visit = new Visit(setup, orderId, { status: { token } });
    return visit.run();
  }
  const running = run().catch((error) => void setup.report(error));
  const step2 = await inTime(keepAlive(running, context)) ?? visit?.latest;
  if (!step2) return reply(503, { error: "store_failed" });
  return step2.reply ? reply(200, step2.reply) : reply(404, { error: "not_found" });
}
var reply = (status2, body, headers = {}) => Response.json(body, { status: status2, headers: { ...headers, "cache-control": "no-store" } });

// js/till/till.ts
var DEFAULT_MAX = 40;
var PROBLEMS_PAGE = 100;
var ctx = [(value) => hasMethods(value, "waitUntil"), "an object with waitUntil"];
var max = [(value) => isWholeNumber(value, 0, 1e3), "a whole number from 0 to 1000"];
function createTill(options) {
  checkTillOptions(options);
  const setup = setUp({ ...options, fields: { ...options.fields } });
  async function visit(id, purpose, context) {
    return orderOf(await keepAlive(new Visit(setup, id, purpose).run(), context));
  }
  async function visitPromptly(id, purpose, context) {
    const visit2 = new Visit(setup, id, purpose);
    const running = keepAlive(visit2.run(), context);
    const step2 = await inTime(running);
    if (step2) return orderOf(step2);
    if (!visit2.latest?.order) return orderOf(await running);
    running.catch(setup.report);
    return orderOf(visit2.latest);
  }
  const till = {
    async checkout(order, context) {
      const terms = toTerms(order);
      return await visitPromptly(terms.id, { checkout: terms }, context);
    },
    async adopt(order, paymentId, context) {
      const terms = toTerms(order);
      const adopt = { terms, paymentId: shortId("paymentId", paymentId) };
      return await visit(terms.id, { adopt }, context);
    },
    async order(id, context) {
      const orderId = identifier("id", id);
      return orderId.length > LONGEST_ID ? null : visitPromptly(orderId, "order", context);
    },
    async settle(id, context) {
      const paymentId = identifier("paymentId", id);
      const settle = async () => {
        const orderId = await setup.records.orderOfPayment(paymentId);
        return orderId === void 0 ? null : visit(orderId, { settle: { paymentId } });
      };
      return paymentId.length > LONGEST_ID ? null : keepAlive(settle(), context);
    },
    async reconcile(options2 = {}, context = options2) {
      checkOptions(options2, { max, ctx });
      return keepAlive(reconcile(setup, options2.max ?? DEFAULT_MAX), context);
    },
    status: (request, context) => status(setup, request, context),
    async *problems() {
      for (let after; ; ) {
        const page = await setup.records.list("problems", {
          until: Number.MAX_SAFE_INTEGER,
          limit: PROBLEMS_PAGE,
          after
        });
        for (const { orderId } of page) {
          const order = await visit(orderId, "problems");
          if (order?.problems.length) yield order;
        }
        if (page.length < PROBLEMS_PAGE) return;
        after = page.at(-1);
      }
    },
    async resolve(id, decision, context) {
      if (decision !== "fulfil" && decision !== "dismiss") refuse("decision must be 'fulfil' or 'dismiss'");
      const orderId = shortId("id", id);
      return await visit(orderId, { resolve: decision }, context) ?? refuse(`there is no order ${orderId}`);
    }
  };
  return till;
}
var orderOf = ({ order }) => order && toOrder(order);
export {
  createTill
};

import {
  ACCOUNT,
  ApiError,
  addAmounts,
  apiRoot,
  callRules,
  clientRules,
  compareAmounts,
  core,
  encodeBody,
  encodeQuery,
  identifier,
  readPayment,
  required,
  updateRecord
} from "../chunks/chunk-IULBC5SG.js";
import {
  trace
} from "../chunks/chunk-HRGVYZZ3.js";
import {
  attempt,
  isAborted,
  startTimer
} from "../chunks/chunk-FJUXTB2L.js";
import {
  fromBase64,
  refuseBrowserPage
} from "../chunks/chunk-6HGUQZKT.js";
import {
  checkOptions,
  checkedElsewhere,
  refuse,
  text
} from "../chunks/chunk-XSPZNJXO.js";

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

// js/merchant/run.ts
var WAKE = { input: "wake" };
async function run(prepared) {
  const { outgoing, idempotencyKey, clock, stepAlone, stepShared, tracer } = prepared;
  let { call } = prepared;
  let progress = { stepInput: isAborted(outgoing) ? "withdrawn" : WAKE };
  for (; ; ) {
    const { stepInput, result } = progress;
    const stepOn = stepper(call, stepInput, clock);
    const alone = stepInput === WAKE ? void 0 : stepAlone(stepOn);
    const shared = stepShared && await stepShared(stepOn);
    const stepped = shared ?? alone ?? stepAlone(stepOn);
    const { next } = stepped;
    call = stepped.call;
    if (next.step === "fail") await void 0;
    if (stepInput === WAKE && isAborted(outgoing)) {
      progress = { stepInput: "withdrawn" };
    } else if (next.step === "wait") {
      tracer?.wait(stepped.waitReason, next.ms);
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
      throw new ApiError({ ...next, idempotencyKey });
    }
  }
}
function stepper(call, stepInput, clock) {
  const random = Math.random();
  return (pacer) => core().step(call, stepInput, pacer, clock.now(), random);
}
async function sleepUntil(time, { outgoing, clock }) {
  if (!isAborted(outgoing)) {
    const timer = startTimer(Math.max(0, time - clock.now()), outgoing.signals);
    await timer.ended;
    timer.clear();
  }
  if (isAborted(outgoing)) return { stepInput: "withdrawn" };
  clock.reached(time);
  return { stepInput: WAKE };
}

// js/merchant/pacer-record.ts
var VERSION = 1;
var collectionOf = (accountId) => `pacing:${accountId}`;
var KEY = "pacer";
function toRecord(pacer) {
  return `${VERSION}:${btoa(pacer.reduce((text2, byte) => text2 + String.fromCharCode(byte), ""))}`;
}
function fromRecord(value) {
  const [version, base64 = ""] = value.split(":");
  if (Number(version) > VERSION) throw new Error("tillwatch: a later release wrote the pacing record");
  try {
    return fromBase64(base64);
  } catch {
    return void 0;
  }
}

// js/merchant/shared-pacer.ts
var DOWN_AFTER_MS = 1e3;
var STAYS_DOWN_MS = 5e3;
var TAKE_OVER_MS = DOWN_AFTER_MS / 2;
var POLL_MS = 10;
var MICROTASKS = 64;
var pacers = /* @__PURE__ */ new WeakMap();
function sharedPacer(store, accountId) {
  const accounts = pacers.get(store) ?? /* @__PURE__ */ new Map();
  const pacer = accounts.get(accountId) ?? new SharedPacer(store, collectionOf(accountId));
  pacers.set(store, accounts.set(accountId, pacer));
  return pacer;
}
var SharedPacer = class {
  #store;
  #collection;
  #jobs = /* @__PURE__ */ new Set();
  /** The job whose call is now reading and writing the record for all of them. */
  #writer;
  /** How many times the store has answered. */
  #answers = 0;
  #downUntil = 0;
  constructor(store, collection) {
    this.#store = store;
    this.#collection = collection;
  }
  /** Takes a step on the stored pacer. Gives `undefined` if the store fails, or takes longer than `withinMs`. */
  async step(stepOn, withinMs) {
    if (Date.now() < this.#downUntil) return void 0;
    const job = { stepOn };
    this.#jobs.add(job);
    let writing = this.#writer ? void 0 : this.#write(job);
    for (let count = 0; count < MICROTASKS && !job.outcome; count++) {
      await void 0;
      if (!job.outcome && !this.#writer) writing = this.#write(job);
    }
    let lastAnswer = { count: this.#answers, writer: this.#writer, atMs: 0 };
    for (let waitedMs = 0; !job.outcome && waitedMs < withinMs; waitedMs += POLL_MS) {
      if (lastAnswer.count !== this.#answers) {
        lastAnswer = { count: this.#answers, writer: this.#writer, atMs: waitedMs };
      }
      const silentMs = waitedMs - lastAnswer.atMs;
      if (silentMs >= DOWN_AFTER_MS) {
        this.#markDown();
        break;
      }
      const isSameWriter = this.#writer === lastAnswer.writer;
      const isWriterStalled = silentMs >= TAKE_OVER_MS && isSameWriter && this.#writer !== job;
      if (!this.#writer || isWriterStalled) writing = this.#write(job);
      await pause(this.#writer === job ? writing : void 0);
    }
    if (this.#jobs.delete(job)) this.#writer = void 0;
    return job.outcome === "failed" ? void 0 : job.outcome;
  }
  /** Takes every waiting step, and gives each job its outcome. It never rejects. */
  async #write(writer) {
    this.#writer = writer;
    try {
      const outcomes = await updateRecord(this.#records(), KEY, (value) => takeSteps(this.#jobs, value));
      for (const [job, outcome] of outcomes) this.#finish(job, outcome);
    } catch {
      if (this.#writer === writer) this.#failAll();
    }
    if (this.#writer === writer) this.#writer = void 0;
  }
  /** The account's collection, with each of its answers counted. */
  #records() {
    const records = this.#store.records(this.#collection);
    const counted = (answer) => {
      this.#answers++;
      return answer;
    };
    return {
      read: async (key) => counted(await records.read(key)),
      write: async (key, record) => counted(await records.write(key, record))
    };
  }
  #finish(job, outcome) {
    if (this.#jobs.delete(job)) job.outcome = outcome;
  }
  #failAll() {
    for (const job of this.#jobs) this.#finish(job, "failed");
  }
  #markDown() {
    this.#downUntil = Date.now() + STAYS_DOWN_MS;
    this.#writer = void 0;
    this.#failAll();
  }
};
function takeSteps(jobs, value) {
  const stored = value === null ? void 0 : fromRecord(value);
  const outcomes = /* @__PURE__ */ new Map();
  let changed;
  for (const job of jobs) {
    const stepped = job.stepOn(changed ?? stored);
    outcomes.set(job, stepped);
    changed = stepped.pacer ?? changed;
  }
  return { answer: outcomes, write: changed && { value: toRecord(changed), due: {} } };
}
async function pause(writing) {
  const timer = startTimer(POLL_MS, []);
  await Promise.race([timer.ended, writing ?? timer.ended]);
  timer.clear();
}

// js/merchant/trace.ts
function createTracer(onTrace, call) {
  const [callId, start] = [crypto.randomUUID(), Date.now()];
  let attempts = 0;
  let status = null;
  const tell = (event) => trace(onTrace, { ...event, at: Date.now(), callId, ...call });
  return {
    attempt: (shared) => tell({ type: "attempt", attempt: ++attempts, shared }),
    answered(latest) {
      status = latest;
    },
    wait: (reason, ms) => tell({ type: "wait", reason, ms: Math.ceil(ms), status }),
    result: (code) => tell({ type: "result", code, status, attempts, durationMs: Date.now() - start })
  };
}

// js/merchant/caller.ts
var STORE_SHARE_OF_DEADLINE = 1 / 4;
function createCaller({ account, mode, provider, name, detailsPath }, client, rules) {
  const root = apiRoot(required(client, "baseUrl"));
  const { fetch, signal, store, onTrace, timeoutMs, deadlineMs, maxAttempts, maxWaitMs, idempotencyHeader } = client;
  const defaults = defined({
    fetch,
    store,
    onTrace,
    timeoutMs,
    deadlineMs,
    maxAttempts,
    maxWaitMs,
    idempotencyHeader
  });
  const facts = {
    provider,
    mode,
    // The id names a stored record and must hide the API key. A derived key is a hash that never changes.
    id: core().idempotencyKeyFor(provider, root, name),
    hasStore: store !== void 0,
    creates: core().limits(account, "POST", "/payments")[0],
    reads: core().limits(account, "GET", detailsPath)
  };
  const ownClock = steadyClock();
  let ownPacer;
  function stepAlone(stepOn) {
    const stepped = stepOn(ownPacer);
    ownPacer = stepped.pacer ?? ownPacer;
    return stepped;
  }
  async function call(method, path, parts, options = {}) {
    checkOptions(options, rules);
    const {
      fetch: fetch2,
      store: store2,
      onTrace: onTrace2,
      maxWaitMs: maxWaitMs2,
      signal: callSignal,
      ...terms
    } = { ...defaults, ...defined(options) };
    const body = "body" in parts ? encodeBody(parts.body) : void 0;
    const request2 = {
      ...terms,
      method,
      path,
      id: "id" in parts ? identifier("id", parts.id) : null,
      bodyBytes: body === void 0 ? null : new TextEncoder().encode(body).length,
      headers: Object.entries({ ...terms.headers, ...parts.headers })
    };
    const clock = store2 ? wallClock() : ownClock;
    const prepared = core().prepare(account, request2, maxWaitMs2, clock.now());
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
      stepShared: store2 && ((stepOn) => sharedPacer(store2, facts.id).step(stepOn, storeMs)),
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
      ...rules,
      body: checkedElsewhere,
      query: checkedElsewhere
    });
    const { body, query, ...rest } = options;
    return call(method, path, defined({ body, query }), rest);
  }
  return { call, request, facts };
}
function defined(values) {
  const entries = Object.entries(values).filter(([, value]) => value !== void 0);
  return Object.fromEntries(entries);
}

// js/merchant/dedyx.ts
var DETAILS = "/payments/{id}/details";
function dedyx(options) {
  refuseBrowserPage("dedyx");
  checkOptions(options, { ...clientRules, idempotencyHeader: text, account: text });
  const rules = { ...callRules, idempotencyHeader: text };
  const opened = core().dedyxAccount(required(options, "apiKey"));
  const { call, request, facts } = createCaller(
    { ...opened, provider: "dedyx", name: options.account ?? "", detailsPath: DETAILS },
    options,
    rules
  );
  const client = {
    payments: {
      create: (body, options2) => call("POST", "/payments", { body }, options2),
      details: (id, options2) => call("GET", DETAILS, { id }, options2),
      cancel: (id, options2) => call("POST", "/payments/{id}/cancel", { id }, options2),
      list: (query, options2) => call("GET", "/payments", { query }, options2),
      page: (query, options2) => call("GET", "/payments/page", { query }, options2),
      webhooks: (id, options2) => call("GET", "/payments/{id}/webhooks", { id }, options2)
    },
    merchant: {
      limits: (options2) => call("GET", "/merchant/limits", {}, options2),
      async rotateKey(rotation, options2) {
        checkOptions(rotation, { rotationSecret: text, rotationHeader: text });
        const headers = { [required(rotation, "rotationHeader")]: required(rotation, "rotationSecret") };
        return call("POST", "/merchant/rotate-key", { headers }, options2);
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
  return Object.assign(client, { [ACCOUNT]: facts });
}

// js/merchant/keys.ts
function newIdempotencyKey() {
  return crypto.randomUUID();
}
function idempotencyKeyFor(operation, id, occurrence) {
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
  const { call, request, facts } = createCaller(
    { ...opened, provider: "xh", name: options.apiKey, detailsPath: DETAILS2 },
    options,
    callRules
  );
  const client = {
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
    request
  };
  return Object.assign(client, { [ACCOUNT]: facts });
}
export {
  ApiError,
  addAmounts,
  compareAmounts,
  dedyx,
  idempotencyKeyFor,
  newIdempotencyKey,
  readPayment,
  xh
};

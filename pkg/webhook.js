import {
  diagnose
} from "./chunks/chunk-HAFOZRYB.js";
import {
  WebhookError,
  createVerifier,
  schemes
} from "./chunks/chunk-XF2VWTGY.js";
import "./chunks/chunk-SK6PX4IC.js";
import {
  callable,
  checkOptions,
  isDuration,
  isText,
  refuse,
  text
} from "./chunks/chunk-WXCET2UG.js";

// js/webhook/handler-options.ts
var madeOrMaker = (expected, methods) => [
  (value) => typeof value === "function" || methods.every((name) => typeof value?.[name] === "function"),
  `${expected}, or a function of env that returns one`
];
var seconds = [
  (value) => typeof value === "number" && isDuration(value * 1e3),
  "a positive number of seconds, below 24 days"
];
var rules = {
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
  checkOptions(options, rules);
  for (const name of ["verifier", "store", "namespace", "onEvent"]) {
    if (options[name] === void 0) refuse(`options.${name} is required`);
  }
  const { verifier, eventId } = options;
  if (typeof verifier !== "function" && verifier.hasEventId === false && !eventId) {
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
async function identify(delivery, eventId) {
  let id;
  try {
    id = eventId ? await (eventId === "body-hash" ? bodyHash : eventId)(delivery) : delivery.id;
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
    const eventId = await identify(delivery, idRule);
    const key = JSON.stringify([namespace, eventId]);
    const lease = new Lease(typeof store === "function" ? store(env) : store, key, terms, report);
    const act = () => onEvent(delivery, { env, eventId, signal: lease.signal });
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
  diagnose,
  memoryStore,
  schemes
};

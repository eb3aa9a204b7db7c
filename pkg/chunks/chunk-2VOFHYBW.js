import {
  WebhookError
} from "./chunk-A4FO7MZO.js";
import {
  sleep,
  within
} from "./chunk-UMFIZ6QE.js";

// js/common/lease.ts
var COMPLETE_RETRY_MS = [50, 250];
var isOverloaded = (error) => Boolean(Object(error).overloaded);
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
  /** Aborts if the lease is lost, after which another run may start. */
  get signal() {
    return this.#lost.signal;
  }
  async claim() {
    const state = await this.#extend().catch((error) => {
      if (isOverloaded(error)) throw error;
      return this.#extend();
    });
    if (state === "claimed") this.#scheduleRenewal(0);
    return state;
  }
  async complete() {
    this.#end();
    for (const waitMs of [...COMPLETE_RETRY_MS, void 0]) {
      try {
        return await this.#store.complete(this.#key, this.#terms.retentionMs);
      } catch (error) {
        if (waitMs === void 0 || isOverloaded(error)) return this.#report(error);
        await sleep(waitMs);
      }
    }
  }
  async release() {
    this.#end();
    await within(this.#terms.leaseMs / 3, Promise.all(this.#renewals));
    try {
      await this.#store.release(this.#key, this.#owner);
    } catch (error) {
      this.#report(error);
    }
  }
  /** Claims or renews. We count the lease from when we asked, so that it never ends later for us than for the store. */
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
  /** A renewal does not wait for the one before it, so that one that hangs does not cost the lease. */
  #scheduleRenewal(ranMs) {
    const everyMs = this.#terms.leaseMs / 3;
    if (ranMs + everyMs > this.#terms.maxRunMs) return;
    this.#renewTimer = setTimeout(() => {
      const renewal = this.#extend().then((state) => state === "claimed" ? void 0 : this.#lose("another run took it"), this.#report).finally(() => this.#renewals.delete(renewal));
      this.#renewals.add(renewal);
      this.#scheduleRenewal(ranMs + everyMs);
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

// js/webhook/handler-answers.ts
var plainAnswer = (outcome, code, init) => ({
  outcome,
  code,
  response: new Response(code, init)
});
var failure = (code) => plainAnswer("failed", code, { status: 500 });
var OUR_FAULTS = ["body_not_raw", "missing_id"];
var isRefusal = (error) => error instanceof WebhookError && !OUR_FAULTS.includes(error.code);
function answerToError(error, refusalStatus) {
  if (!(error instanceof WebhookError)) return failure("setup_failed");
  const { code } = error;
  if (!isRefusal(error)) return failure(code);
  if (code === "method_not_allowed")
    return plainAnswer("refused", code, { status: 405, headers: { allow: "POST" } });
  return plainAnswer("refused", code, { status: code === "body_too_large" ? 413 : refusalStatus });
}
var isResponse = (value) => typeof value?.status === "number" && typeof value.arrayBuffer === "function";

export {
  Lease,
  plainAnswer,
  failure,
  isRefusal,
  answerToError,
  isResponse
};

import {
  memoryStore
} from "../chunks/chunk-QIDC6GWT.js";
import {
  Lease,
  answerToError,
  failure,
  isRefusal,
  isResponse,
  plainAnswer
} from "../chunks/chunk-2VOFHYBW.js";
import {
  trace
} from "../chunks/chunk-HRGVYZZ3.js";
import {
  createVerifier
} from "../chunks/chunk-MFJ7WBOO.js";
import {
  schemes
} from "../chunks/chunk-7WF7STYG.js";
import {
  WebhookError
} from "../chunks/chunk-A4FO7MZO.js";
import {
  callable,
  checkOptions,
  hasMethods,
  isDuration,
  isText,
  isWholeNumber,
  refuse,
  text
} from "../chunks/chunk-XR4RZTO4.js";

// js/webhook/handler-event-id.ts
async function bodyHash({ bytes }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
async function identify(delivery, request, option) {
  let id;
  try {
    if (option === "body-hash") id = await bodyHash(delivery);
    else id = option ? await option(delivery, request) : delivery.id;
  } catch (cause) {
    throw new WebhookError("missing_id", "eventId threw", { cause });
  }
  if (isText(id) || Number.isSafeInteger(id)) return String(id);
  throw new WebhookError(
    "missing_id",
    "the delivery has no id, as text or a safe integer; check idField or eventId"
  );
}

// js/webhook/handler-options.ts
var objectOrFactory = (expected, methods) => [
  (value) => typeof value === "function" || hasMethods(value, ...methods),
  `${expected}, or a function of env that returns one`
];
var seconds = [
  (value) => typeof value === "number" && isDuration(value * 1e3),
  "a positive number of seconds, below 24 days"
];
var rules = {
  verifier: /* @__PURE__ */ objectOrFactory("a verifier", ["verify"]),
  store: /* @__PURE__ */ objectOrFactory("an event store", ["claim", "complete", "release"]),
  namespace: text,
  onEvent: callable,
  onError: callable,
  eventId: [(value) => value === "body-hash" || typeof value === "function", "a function or 'body-hash'"],
  acknowledge: callable,
  intercept: callable,
  refusalStatus: [(value) => isWholeNumber(value, 400, 599), "an HTTP status from 400 to 599"],
  onTrace: callable,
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

// js/webhook/handler.ts
function logFailure(error) {
  if (!isRefusal(error)) console.error(error);
}
async function runClaimed(lease, act, report) {
  let response;
  try {
    const result = await act();
    if (isResponse(result)) response = result;
  } catch (error) {
    report(error);
    response = failure("handler_failed").response;
  }
  await (response?.ok === false ? lease.release() : lease.complete());
  return response;
}
function createWebhookHandler(options) {
  checkHandlerOptions(options);
  const {
    verifier,
    store,
    namespace,
    onEvent,
    acknowledge,
    intercept,
    onError = logFailure,
    onTrace
  } = options;
  const {
    eventId: idOption,
    refusalStatus = 401,
    leaseSeconds = 60,
    maxRunSeconds = 600,
    retentionDays
  } = options;
  const terms = {
    leaseMs: leaseSeconds * 1e3,
    maxRunMs: maxRunSeconds * 1e3,
    retentionMs: retentionDays && retentionDays * 864e5
  };
  const comeBackLater = { status: 503, headers: { "retry-after": String(Math.ceil(leaseSeconds)) } };
  async function intercepted(delivery, report) {
    try {
      const response = await intercept?.(delivery);
      if (!response) return void 0;
      if (!isResponse(response)) refuse("options.intercept must return a Response or undefined");
      return { outcome: "handled", code: "intercepted", response };
    } catch (error) {
      report(error);
      return failure("handler_failed");
    }
  }
  async function acknowledged(outcome, delivery, report) {
    if (!acknowledge) return plainAnswer(outcome, outcome);
    try {
      const response = await acknowledge(delivery);
      if (!isResponse(response)) refuse("options.acknowledge must return a Response");
      return { outcome, code: outcome, response };
    } catch (error) {
      report(error);
      return plainAnswer(outcome, outcome);
    }
  }
  async function runOnce(lease, act, delivery, report) {
    const state = await lease.claim().catch(report);
    if (state === "done") return acknowledged("duplicate", delivery, report);
    if (state === "busy") return plainAnswer("busy", "busy", comeBackLater);
    if (state !== "claimed") return plainAnswer("failed", "store_failed", comeBackLater);
    const response = await runClaimed(lease, act, report);
    if (!response) return acknowledged("handled", delivery, report);
    return response.ok ? { outcome: "handled", code: "handled", response } : { outcome: "failed", code: "handler_failed", response };
  }
  async function answer(request, env, report) {
    try {
      if (request.method !== "POST") throw new WebhookError("method_not_allowed", "a webhook must be a POST");
      const delivery = await (typeof verifier === "function" ? verifier(env) : verifier).verify(request);
      if (typeof delivery !== "object" || !delivery) {
        refuse("verifier.verify must resolve with the delivery, or throw a WebhookError");
      }
      const handshake = intercept && await intercepted(delivery, report);
      if (handshake) return handshake;
      const eventId = await identify(delivery, request, idOption);
      const key = JSON.stringify([namespace, eventId]);
      const lease = new Lease(typeof store === "function" ? store(env) : store, key, terms, report);
      const act = () => onEvent(delivery, { env, eventId, signal: lease.signal, request });
      return { ...await runOnce(lease, act, delivery, report), eventId };
    } catch (error) {
      report(error);
      return answerToError(error, refusalStatus);
    }
  }
  return (request, context) => {
    const env = context?.env;
    const report = (error) => {
      const reported = (async () => onError(error, { env, request }))().catch(console.error);
      context?.ctx?.waitUntil(reported);
    };
    const start = Date.now();
    const reply = answer(request, env, report).then(({ response, outcome, code, eventId = null }) => {
      if (onTrace) {
        const [at, { status }] = [Date.now(), response];
        trace(onTrace, {
          type: "delivery",
          at,
          durationMs: at - start,
          namespace,
          eventId,
          outcome,
          code,
          status
        });
      }
      return response;
    });
    context?.ctx?.waitUntil(reply);
    return reply;
  };
}
export {
  WebhookError,
  createVerifier,
  createWebhookHandler,
  memoryStore,
  schemes
};

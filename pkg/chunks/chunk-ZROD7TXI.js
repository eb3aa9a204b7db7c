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
var MAX_REPLY_BYTES = 8 * 1024 * 1024;
var isAborted = ({ signals }) => signals.some((signal) => signal.aborted);
async function attempt(outgoing, timeoutMs) {
  const { url, method, headers, body = null, signals, fetch = globalThis.fetch } = outgoing;
  const controller = new AbortController();
  const alarm = setAlarm(timeoutMs, signals);
  let response;
  async function exchange() {
    const init = { method, headers: Object.fromEntries(headers), body, redirect: "manual" };
    response = await fetch(url, { ...init, signal: controller.signal });
    const text = await readText(response, controller.signal);
    if (text !== void 0) return answered(response, text);
    const oversized = { reply: replyOf(response, "cut"), mostBytes: MAX_REPLY_BYTES };
    return { news: { oversized }, status: response.status };
  }
  function cutOff(cause) {
    if (isAborted(outgoing)) return { news: { input: "abort" } };
    return response ? replied(response, "cut") : { news: { input: cause } };
  }
  try {
    const progress = await Promise.race([exchange(), alarm.rung]);
    if (progress) return progress;
    controller.abort();
    return { ...cutOff("timeout"), timedOut: !isAborted(outgoing) };
  } catch (error) {
    return cutOff({ lost: describe(error) });
  } finally {
    alarm.clear();
  }
}
async function readText(response, signal) {
  const reader = response.body?.getReader?.();
  if (!reader) return response.text();
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  while (bytes <= MAX_REPLY_BYTES && !signal.aborted) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    bytes += value.byteLength;
    if (bytes <= MAX_REPLY_BYTES) text += decoder.decode(value, { stream: true });
  }
  reader.cancel().catch(() => {
  });
  return void 0;
}
function answered(response, text) {
  const { status, ok } = response;
  const start = text.slice(0, MAX_ERROR_LENGTH);
  try {
    const data = JSON.parse(text);
    return { ...replied(response, { json: ok ? "" : start }), result: { data, text, status } };
  } catch {
    return { ...replied(response, { text: start }), result: { data: null, text, status } };
  }
}
function replied(response, body) {
  return { news: { input: { reply: replyOf(response, body) } }, status: response.status };
}
function replyOf({ status, headers }, body) {
  const pairs = [];
  headers.forEach((value, name) => void pairs.push([name, value]));
  return { status, headers: pairs, body, receivedAt: Date.now() };
}
function describe(error) {
  const { message = error, cause } = Object(error);
  const { message: reason, code } = Object(cause);
  return [message, reason || code].filter(Boolean).join(": ");
}

export {
  setAlarm,
  isAborted,
  attempt,
  describe
};

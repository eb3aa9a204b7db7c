// js/merchant/timer.ts
var timersOf = /* @__PURE__ */ new WeakMap();
function endAll() {
  for (const end of timersOf.get(this) ?? []) end();
}
function startTimer(ms, signals) {
  let end;
  let timeout;
  const ended = new Promise((resolve) => {
    end = () => resolve();
    timeout = setTimeout(end, Math.ceil(ms));
    for (const signal of signals) {
      timersOf.set(signal, (timersOf.get(signal) ?? /* @__PURE__ */ new Set()).add(end));
      signal.addEventListener("abort", endAll);
    }
  });
  const clear = () => {
    clearTimeout(timeout);
    for (const signal of signals) {
      timersOf.get(signal)?.delete(end);
      if (!timersOf.get(signal)?.size) signal.removeEventListener("abort", endAll);
    }
  };
  return { ended, clear };
}

// js/merchant/attempt.ts
var MAX_ERROR_LENGTH = 256 * 1024;
var MAX_REPLY_BYTES = 8 * 1024 * 1024;
var isAborted = ({ signals }) => signals.some((signal) => signal.aborted);
async function attempt(outgoing, timeoutMs) {
  const { url, method, headers, body = null, signals, fetch = globalThis.fetch } = outgoing;
  const controller = new AbortController();
  const timer = startTimer(timeoutMs, signals);
  let response;
  async function exchange() {
    const init = { method, headers: Object.fromEntries(headers), body, redirect: "manual" };
    response = await fetch(url, { ...init, signal: controller.signal });
    const text = await readText(response, controller.signal);
    if (text !== void 0) return answered(response, text);
    const oversized = { reply: replyOf(response, "cut"), mostBytes: MAX_REPLY_BYTES };
    return { stepInput: { oversized }, status: response.status };
  }
  function cutOff(cause) {
    if (isAborted(outgoing)) return { stepInput: { input: "abort" } };
    return response ? replied(response, "cut") : { stepInput: { input: cause } };
  }
  try {
    const progress = await Promise.race([exchange(), timer.ended]);
    if (progress) return progress;
    controller.abort();
    return { ...cutOff("timeout"), timedOut: !isAborted(outgoing) };
  } catch (error) {
    return cutOff({ lost: describeNetworkError(error) });
  } finally {
    timer.clear();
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
  return { stepInput: { input: { reply: replyOf(response, body) } }, status: response.status };
}
function replyOf({ status, headers }, body) {
  const pairs = [];
  headers.forEach((value, name) => void pairs.push([name, value]));
  return { status, headers: pairs, body, receivedAt: Date.now() };
}
function describeNetworkError(error) {
  const { message = error, cause } = Object(error);
  const { message: reason, code } = Object(cause);
  return [message, reason || code].filter(Boolean).join(": ");
}

export {
  startTimer,
  isAborted,
  attempt,
  describeNetworkError
};

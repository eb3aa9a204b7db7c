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
  const { url, method, headers, body = null, signals, fetch = globalThis.fetch } = outgoing;
  const controller = new AbortController();
  const alarm = setAlarm(timeoutMs, signals);
  let response;
  async function exchange() {
    const init = { method, headers: Object.fromEntries(headers), body, redirect: "manual" };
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
function answered(response, text) {
  const { status, ok } = response;
  const start = text.slice(0, MAX_ERROR_LENGTH);
  try {
    const data = JSON.parse(text);
    return { input: reply(response, { json: ok ? "" : start }), result: { data, text, status } };
  } catch {
    return { input: reply(response, { text: start }), result: { data: null, text, status } };
  }
}
function reply({ status, headers }, body) {
  const pairs = [];
  headers.forEach((value, name) => void pairs.push([name, value]));
  return { reply: { status, headers: pairs, body, receivedAt: Date.now() } };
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

// The host that src/wasm/watch/tests.rs gives the driver. It logs what the driver does.

const layout = JSON.stringify({ fields: { amount: 'amount' } });

function respond(reply, signal) {
  if (reply === 'endless') return Promise.resolve(new Response(new ReadableStream()));
  if (reply === 'missing') return fetch('/no-such-payment', { signal });
  if (reply === 'broken') return fetch('data:', { signal });
  return fetch(`data:application/json,{"status":"${reply}","amount":0.00000070}`, { signal });
}

export function recordingHost(replies, handle) {
  const script = replies.split(' ');
  const host = {
    log: [],
    calls: 0,
    callback: (signal, serial) => (value) => {
      host.calls++;
      const snapshot = handle(host, signal, serial, value);
      if (snapshot) record(snapshot);
    },
    request(signal) {
      host.log.push('request');
      signal.onabort = () => host.log.push('abort');
      return respond(script.length > 1 ? script.shift() : script[0], signal);
    },
    readBody: async (response) => ({ text: await response.text(), layout }),
    error: (code) => code,
  };
  let shown = null;
  function record({ phase, payment, error, retryAt }) {
    if (payment !== shown) host.log.push(`${payment.outcome} ${payment.amount}`);
    shown = payment;
    host.retryAt = retryAt;
    host.log.push(error ? `${phase} ${error}` : phase);
  }
  return host;
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const fire = (event) => dispatchEvent(new Event(event));

export async function until(host, entry) {
  while (!host.log.includes(entry)) await sleep(5);
  return host.log.join(', ');
}

// The Worker of workerd.slow.test.mjs. Nothing here is under `waitUntil`, so a caller that resets its
// connection cancels the call.
import { dedyx } from 'tillwatch/merchant';
import { memoryStore } from 'tillwatch/webhook';

const memory = memoryStore();
const later = (work) => new Promise((resolve) => setTimeout(resolve, 5)).then(work);

/** It answers on a timer, so that requests do have to wait for one another's reads and writes. */
const store = {
  records: (collection) => ({
    read: (...args) => later(() => memory.records(collection).read(...args)),
    write: (...args) => later(() => memory.records(collection).write(...args)),
  }),
};

let kept;
const calls = { started: 0, ended: 0 };

export default {
  async fetch(request, env) {
    const { pathname } = new URL(request.url);
    if (pathname === '/calls') return Response.json(calls);
    const options = {
      baseUrl: env.PROVIDER_URL,
      apiKey: 'words for a key',
      timeoutMs: 4000,
      deadlineMs: 30_000,
    };
    kept ??= dedyx(options);
    const api = env.SHARED ? dedyx({ ...options, store }) : kept;
    calls.started++;
    const result = await api.request('GET', pathname).catch((error) => error);
    calls.ended++;
    return new Response(result.code ?? result.text);
  },
};

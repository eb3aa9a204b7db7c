// One client for the isolate, as in a real Worker. Nothing here is under `waitUntil`, so a reset cancels it.
import { dedyx } from 'tillwatch/merchant';

let api;
const calls = { started: 0, ended: 0 };

export default {
  async fetch(request, env) {
    const { pathname } = new URL(request.url);
    if (pathname === '/calls') return Response.json(calls);
    api ??= dedyx({
      baseUrl: env.PROVIDER_URL,
      apiKey: 'words for a key',
      timeoutMs: 4000,
      deadlineMs: 30_000,
    });
    calls.started++;
    const result = await api.request('GET', pathname).catch((error) => error);
    calls.ended++;
    return new Response(result.code ?? result.text);
  },
};

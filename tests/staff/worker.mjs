// The harness's shop with a staff page, which counts what it asks of Cloudflare, as Cloudflare's limits do.
import { d1Store, durableObjectStore } from 'tillwatch/cloudflare';
import { openBackOffice } from '../../harness/back-office.mjs';
import shop from '../../harness/real-shop/worker.mjs';

export { OpenObject } from '../../harness/real-shop/worker.mjs';

/** A new store, which remembers nothing, as in a new isolate. `count` hears of each query or subrequest. */
function countedStore({ KIND, DB, EVENTS }, count) {
  if (KIND === 'd1') {
    return d1Store({
      prepare: (sql) => DB.prepare(sql),
      batch: (statements) => count(statements.length) && DB.batch(statements),
    });
  }
  return durableObjectStore({
    idFromName: (name) => EVENTS.idFromName(name),
    get: (id) => ({ fetch: (...request) => count(1) && EVENTS.get(id).fetch(...request) }),
  });
}

export default {
  async fetch(request, env, ctx) {
    const { pathname } = new URL(request.url);
    if (pathname === '/sql' && env.KIND === 'd1') {
      const [statement] = await request.json();
      return Response.json((await env.DB.prepare(statement).all()).results);
    }
    if (pathname !== '/staff') return shop.fetch(request, env, ctx);

    let calls = 0;
    const store = countedStore(env, (more) => (calls += more));
    const providers = { coins: { account: 'stored' }, card: {} };
    const response = await openBackOffice({ store, providers, timeZone: 'Europe/Berlin' }).handle(request, {
      ctx,
    });
    const body = await response.arrayBuffer();
    response.headers.set('x-calls', calls);
    return new Response(body, response);
  },
};

import assert from 'node:assert/strict';
import { get } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { serve } from '../support/server.mjs';
import { until } from '../support/until.mjs';

async function start(t, shared = false) {
  const paths = [];
  const provider = await serve(({ url }, response) => {
    paths.push(url);
    if (url.endsWith('/moved')) response.writeHead(307, { location: '/elsewhere' }).end();
    else if (!url.endsWith('/hang')) response.end('"answered"');
  });
  const worker = await startWorker(join(root, 'tests/merchant/worker.mjs'), {
    bindings: { PROVIDER_URL: provider.url, SHARED: shared },
    unsafeDirectSockets: [{ host: '127.0.0.1' }],
  });
  t.after(() => Promise.all([worker.dispose(), provider.close()]));
  const url = await worker.unsafeGetDirectURL();
  return { url, paths, ask: async (path) => (await fetch(new URL(path, url))).text() };
}

for (const shared of [false, true]) {
  const how = shared ? 'a client for each request, on one store' : 'one client';
  test(`with ${how}, requests that are cancelled in flight or in line do not block later ones`, async (t) => {
    const { url, paths, ask } = await start(t, shared);
    const requests = Array.from({ length: 60 }, () =>
      get(new URL('/hang', url), { agent: false }).on('error', () => {}),
    );
    // Reads hold at most 20 slots, so the other 40 are waiting.
    await until(async () => paths.length >= 20 && JSON.parse(await ask('/calls')).started === 60);
    for (const { socket } of requests) socket.resetAndDestroy();

    assert.equal(await ask('/later'), '"answered"');
    assert.deepEqual(JSON.parse(await ask('/calls')), { started: 61, ended: 1 });
    assert.equal(paths.length, 21);
  });
}

test('a redirect is not followed', async (t) => {
  const { paths, ask } = await start(t);
  assert.deepEqual([await ask('/moved'), paths], ['bad_response', ['/api/v1/moved']]);
});

import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { createSandbox } from 'tillwatch/sandbox';
import { root } from '../../scripts/run.mjs';
import { nodePath } from '../../scripts/tools/consumers.mjs';
import { startProgram } from '../support/program.mjs';
import { serve } from '../support/server.mjs';
import { nextOrder, postOrder } from './browsing.mjs';

test('the Node example runs unbundled, and PGlite keeps an order across a restart', async (t) => {
  // Without its own package.json, a copy finds this checkout's packages.
  const folder = join(root, 'target/serve');
  rmSync(folder, { recursive: true, force: true });
  for (const path of ['storefront', 'node/src'])
    cpSync(join(root, 'examples', path), join(folder, path), { recursive: true });

  const sandbox = createSandbox({ provider: 'dedyx' });
  const provider = await serve(createRequestListener((request) => sandbox.fetch(request)));
  t.after(provider.close);
  const env = {
    PORT: '0',
    SHOP_URL: 'https://shop.invalid',
    DEDYX_URL: provider.url,
    DEDYX_KEY: sandbox.credentials.apiKey,
    DEDYX_WEBHOOK_SECRET: sandbox.secrets().webhookSecret,
  };

  let placed;
  for (const isFirstRun of [true, false]) {
    const program = startProgram(t, nodePath(24), ['src/server.ts'], { cwd: join(folder, 'node'), env });
    const [url] = await program.printed(/http:\S+/);
    if (isFirstRun) {
      placed = await nextOrder(url);
      await postOrder(url, placed);
    }
    assert.match(await (await fetch(url + placed.link)).text(), /Waiting for your payment/);
    const withNoPassword = { headers: { authorization: `Basic ${btoa('owner:undefined')}` } };
    assert.equal((await fetch(`${url}/staff`, withNoPassword)).status, 401);
    assert.equal(await program.interrupt(), 0);
  }
});

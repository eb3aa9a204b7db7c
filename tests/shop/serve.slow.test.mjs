import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { createSandbox } from 'tillwatch/sandbox';
import { root } from '../../scripts/run.mjs';
import { nodePath } from '../../scripts/tools/consumers.mjs';
import { startProgram } from '../support/program.mjs';
import { serve } from '../support/server.mjs';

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
    PROVIDER_URL: provider.url,
    API_KEY: sandbox.credentials.apiKey,
    WEBHOOK_SECRET: sandbox.secrets().webhookSecret,
  };

  const id = randomUUID();
  for (const method of ['POST', 'GET']) {
    const program = startProgram(t, nodePath(24), ['src/server.ts'], { cwd: join(folder, 'node'), env });
    const [url] = await program.printed(/http:\S+/);
    assert.match(
      await (await fetch(`${url}/orders/${id}`, { method })).text(),
      new RegExp(`Order ${id.slice(0, 8)}`),
    );
    const withNoPassword = { headers: { authorization: `Basic ${btoa('staff:undefined')}` } };
    assert.equal((await fetch(`${url}/staff`, withNoPassword)).status, 401);
    assert.equal(await program.interrupt(), 0);
  }
});

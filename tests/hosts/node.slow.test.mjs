import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { freePort } from '../../harness/port.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { root, run } from '../../scripts/run.mjs';
import { startProgram } from '../support/program.mjs';
import { serve } from '../support/server.mjs';
import { assertHandles, SECRETS, sample, writeJavaScript, writeSample } from './samples.mjs';

const postgres = await startPostgres();
after(postgres.close);

/** Inside the checkout, so that the samples find its packages. */
const file = (name) => join(root, 'target/hosts', name);
writeSample('handler.ts', file('handler.js'));

for (const framework of ['express', 'hono']) {
  test(`the ${framework} sample handles webhooks on Node`, async (t) => {
    const [HOST, PORT] = ['127.0.0.1', await freePort()];
    const env = { ...process.env, ...SECRETS, DATABASE_URL: postgres.url, HOST, PORT };
    const script = writeSample(`${framework}.ts`, file(`${framework}.js`));
    const server = startProgram(t, process.execPath, [script], { env });
    await assertHandles(`http://${HOST}:${PORT}`);
    await server.printed(/acting on/);
  });
}

test("the first sample of the handler's page prints what the page says", () => {
  const page = 'docs/handling-webhooks.md';
  const script = writeJavaScript(file('first.js'), sample(page, 'Play the provider'));
  assert.equal(run(process.execPath, [script], { stdio: 'pipe' }), sample(page, '200 duplicate'));
});

test("the proxy sample passes on the provider's reply, decompressed, and forbids caching it", async (t) => {
  const provider = await serve((_, response) => {
    const headers = { 'content-encoding': 'gzip', 'cache-control': 'max-age=60', 'retry-after': '7' };
    response.writeHead(429, headers).end(gzipSync('{"error":"slow down"}'));
  });
  t.after(provider.close);
  const code = sample('docs/security.md', 'function proxyStatus');
  const { proxyStatus } = await import(writeJavaScript(file('proxy.js'), code));
  const reply = await proxyStatus(new Request('https://shop.example/api/v1/payments/token'), provider.url);
  assert.deepEqual([reply.status, await reply.text()], [429, '{"error":"slow down"}']);
  assert.deepEqual(
    ['cache-control', 'retry-after', 'content-encoding'].map((name) => reply.headers.get(name)),
    ['no-store', '7', null],
  );
});

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { serve } from '../support/server.mjs';
import { until } from '../support/until.mjs';
import { assertHandles, deliver, SECRETS, sample, writeJavaScript, writeSample } from './samples.mjs';

const file = (name) => join(root, 'target/hosts/workers', name);

async function start(t, script, { bindings, ...options } = {}) {
  const log = [];
  const worker = await startWorker(script, {
    bindings: { ...SECRETS, ...bindings },
    d1Databases: ['DB'],
    handleStructuredLogs: ({ message }) => void log.push(message),
    ...options,
  });
  t.after(() => worker.dispose());
  return { origin: await worker.ready, log };
}

test('the Hono sample handles webhooks in a Worker', async (t) => {
  writeSample('handler.ts, on Cloudflare', file('handler.js'));
  const { origin } = await start(t, writeSample('hono-worker.ts', file('hono-worker.js')));
  await assertHandles(origin);
});

test('the Queue sample answers the sender before the work ends, and repeats the work until it succeeds', async (t) => {
  const calls = [];
  const warehouse = await serve(async (request, response) => {
    calls.push({ key: request.headers['idempotency-key'], body: await text(request), response });
  });
  t.after(warehouse.close);

  const { producers, consumers } = JSON.parse(sample('docs/hosts.md', '"producers"')).queues;
  const [{ queue, max_batch_size, max_retries, dead_letter_queue }] = consumers;
  const { origin } = await start(t, writeSample('queue-worker.ts', file('queue-worker.js')), {
    bindings: { WAREHOUSE_URL: warehouse.url },
    queueProducers: { [producers[0].binding]: producers[0].queue },
    queueConsumers: {
      [queue]: { maxBatchSize: max_batch_size, maxRetries: max_retries, deadLetterQueue: dead_letter_queue },
    },
  });
  async function answerCall(number, status) {
    (await until(() => calls[number - 1])).response.writeHead(status).end();
  }

  // The warehouse answers nothing until told to, so these replies cannot have waited for it.
  const [first, second] = ['{"id":"evt_1"}', '{"id":"evt_2"}'];
  assert.equal(await deliver(origin, first), '200 handled');
  assert.equal(await deliver(origin, first), '200 duplicate');
  await answerCall(1, 503);
  await answerCall(2, 200);
  // A job from the duplicate would come before this one's.
  assert.equal(await deliver(origin, second), '200 handled');
  await answerCall(3, 200);
  assert.deepEqual(
    calls.map(({ key, body }) => `${key} ${body}`),
    [`evt_1 ${first}`, `evt_1 ${first}`, `evt_2 ${second}`],
  );
});

test('the build for Node, bundled into a Worker as Next.js would, names serverExternalPackages', async (t) => {
  const code = sample('docs/hosts.md', '// handler.ts, on Cloudflare\n').replace(
    "'tillwatch/webhook'",
    JSON.stringify(join(root, 'pkg/node/webhook.js')),
  );
  writeJavaScript(file('node-build/handler.js'), code);
  const { origin, log } = await start(t, writeSample('hono-worker.ts', file('node-build/hono-worker.js')));
  assert.equal(await deliver(origin, '{"id":"evt_1"}'), '500 setup_failed');
  await until(() => log.length > 0);
  assert.match(log.join('\n'), /serverExternalPackages: \['tillwatch'\]/);
});

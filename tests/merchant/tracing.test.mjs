import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SpanStatusCode, trace } from '@opentelemetry/api';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { transform } from 'esbuild';
import { START } from '../../harness/clock.mjs';
import { freshKey, reply, setUpClient, times } from './support.mjs';

function traced(t, options) {
  const events = [];
  return { events, ...setUpClient(t, 'dedyx', { onTrace: (event) => events.push(event), ...options }) };
}

/** The module that docs/tracing.md prints. */
async function importRecipe() {
  const page = readFileSync(new URL('../../docs/tracing.md', import.meta.url), 'utf8');
  const [, source] = page.match(/## OpenTelemetry.*?```ts\n(.*?)```/s);
  const { code } = await transform(source, { loader: 'ts' });
  const api = new URL('../../node_modules/@opentelemetry/api/build/src/index.js', import.meta.url);
  return import(`data:text/javascript,${encodeURIComponent(code.replace('@opentelemetry/api', api))}`);
}

test('a call reports each attempt, each wait and its result', async (t) => {
  t.mock.method(Math, 'random', () => 0.5);
  const { api, events, run } = traced(t, { script: [reply(503), reply(200)] });
  await run(api.payments.details('pay-17'));
  const about = {
    callId: events[0].callId,
    provider: 'dedyx',
    method: 'GET',
    path: '/payments/{id}/details',
  };
  assert.deepEqual(events, [
    { ...about, at: START, type: 'attempt', attempt: 1, shared: false },
    { ...about, at: START, type: 'wait', reason: 'retry', ms: 450, status: 503 },
    { ...about, at: START + 450, type: 'attempt', attempt: 2, shared: false },
    { ...about, at: START + 450, type: 'result', code: null, status: 200, attempts: 2, durationMs: 450 },
  ]);
});

test('concurrent calls can be told apart, those that wait and those that are refused too', async (t) => {
  const { api, events, run } = traced(t);
  await run(Promise.allSettled(times(61, () => api.payments.create({}, freshKey()))));
  const eventsByCall = new Map();
  for (const { callId, type, reason, ms, code } of events) {
    eventsByCall.set(callId, [eventsByCall.get(callId), type, reason, ms, code].filter(Boolean).join(' '));
  }
  assert.deepEqual(
    [...eventsByCall.values()],
    [
      ...Array(30).fill('attempt result'),
      ...Array(30).fill('wait turn 60000 attempt result'),
      'result rate_limited',
    ],
  );
});

test('a hook that throws or rejects harms nothing', async (t) => {
  const { api } = setUpClient(t, 'dedyx');
  for (const onTrace of [() => assert.fail('thrown'), async () => assert.fail('rejected')]) {
    assert.equal((await api.merchant.limits({ onTrace })).status, 200);
  }
});

test("the manual's recipe makes OpenTelemetry spans", async (t) => {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  trace.setGlobalTracerProvider(provider);
  t.after(() => trace.disable());
  const { onTrace } = await importRecipe();

  t.mock.method(Math, 'random', () => 0.5);
  const { api, run } = setUpClient(t, 'dedyx', { onTrace, script: [reply(503), reply(404), reply(200)] });
  await run(Promise.allSettled([api.merchant.limits(), api.payments.details('gone')]));
  onTrace({ type: 'delivery', at: START, durationMs: 20, outcome: 'failed', code: 'handler_failed' });
  onTrace({ type: 'order', at: START, orderId: 'order-17', from: null, to: 'queued' });

  const spans = exporter
    .getFinishedSpans()
    .map(({ name, attributes, status, events, duration }) => [
      name,
      attributes.path ?? attributes.code ?? attributes.orderId,
      status.code,
      events.map((event) => event.name),
      duration[0] * 1000 + duration[1] / 1e6,
    ]);
  const { ERROR, UNSET } = SpanStatusCode;
  assert.deepEqual(spans, [
    ['tillwatch call', '/payments/{id}/details', ERROR, ['attempt'], 0],
    ['tillwatch call', '/merchant/limits', UNSET, ['attempt', 'wait', 'attempt'], 450],
    ['tillwatch delivery', 'handler_failed', ERROR, [], 20],
    ['tillwatch order', 'order-17', UNSET, [], 0],
  ]);
});

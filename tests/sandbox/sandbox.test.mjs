import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { createSandbox } from 'tillwatch/sandbox';
import { fakeClock } from '../../harness/clock.mjs';
import { root } from '../../scripts/run.mjs';
import { call, create, read } from './support.mjs';

/** A sandbox with one payment, whose deliveries `answer` replies to. */
async function withReceiver(webhook = {}, answer = () => new Response()) {
  const received = [];
  const deliver = async (request) => {
    received.push({ headers: Object.fromEntries(request.headers), body: await request.text() });
    return answer(request);
  };
  const sandbox = createSandbox({ provider: 'dedyx', webhook: { deliver, ...webhook } });
  return { sandbox, received, id: (await create(sandbox)).id };
}

test('a payment goes from PENDING through CHECKING to PAID, with what was really paid', async () => {
  const sandbox = createSandbox({ provider: 'dedyx' });
  const { id, public_token } = await create(sandbox, { amount: '12.50' });
  const status = async () => (await (await call(sandbox, `GET /payments/${public_token}`)).json()).status;
  assert.equal(await status(), 'PENDING');
  await sandbox.check(id);
  assert.equal(await status(), 'CHECKING');
  await sandbox.pay(id, { amount: '12.49' });
  assert.equal(await status(), 'PAID');
  const details = await (await call(sandbox, `GET /payments/${id}/details`)).json();
  assert.deepEqual([details.amount, details.paid_amount], ['12.50', '12.49']);
  await assert.rejects(sandbox.expire(id), /cannot expire .*: the payment is already paid/);
  await assert.rejects(sandbox.pay('nothing'), /no payment has this id/);
});

test('fake timers drive its windows and expiries', async (t) => {
  const clock = fakeClock(t);
  const { sandbox, received } = await withReceiver();
  for (let count = 1; count < 30; count++) await create(sandbox);
  await clock.tickAsync(43_000);
  assert.equal((await call(sandbox, 'POST /payments', { body: '{}' })).headers.get('retry-after'), '17');
  await clock.tickAsync(15 * 60_000);
  assert.deepEqual(
    received.map(({ body }) => JSON.parse(body).type),
    Array(30).fill('payment.expired'),
  );
});

test('the names of fields and statuses, and the payment URL, can be replaced', async () => {
  const sandbox = createSandbox({
    provider: 'dedyx',
    fields: {
      id: 'data.uuid',
      status: 'data.state',
      amount: 'data.sum',
      paymentUrl: 'link',
      token: undefined,
    },
    requestFields: { amount: 'price.value' },
    statuses: { pending: ['NEW', 'WAITING'] },
    paymentUrl: 'https://pay.example/?t={token}',
  });
  const { data, link } = await create(sandbox, { price: { value: '7.10' } });
  const [{ id, token }] = sandbox.payments();
  assert.deepEqual(data, { uuid: id, state: 'NEW', sum: '7.10' });
  assert.equal(link, `https://pay.example/?t=${token}`);
});

test('xh has test and live credentials, and an account that can change', async () => {
  const sandbox = createSandbox({ provider: 'xh' });
  const live = { fetch: sandbox.fetch, credentials: sandbox.secrets().live };
  const refund = { headers: { 'Idempotency-Key': randomUUID() }, body: '{}' };
  await call(sandbox, 'POST /refunds', refund);
  await call(live, 'POST /payments', refund);
  assert.deepEqual(
    sandbox.resources().map(({ kind, live }) => `${kind} ${live}`),
    ['refund false', 'payment true'],
  );
  assert.equal(sandbox.payments().length, 1);
  sandbox.setAccount({ liveMode: false });
  sandbox.setAccount({ active: true });
  assert.equal((await call(live, 'GET /payments')).status, 401);
  const before = { ...sandbox };
  sandbox.rotateKeys();
  assert.equal((await call(before, 'GET /payments')).status, 401);
  assert.equal((await call(sandbox, 'GET /payments')).status, 200);
});

test("xh's 503 is counted, and has the limit headers", async () => {
  const sandbox = createSandbox({ provider: 'xh' });
  sandbox.failNext('unavailable');
  const replies = [await call(sandbox, 'GET /payments'), await call(sandbox, 'GET /payments')];
  assert.deepEqual(
    replies.map(
      ({ status, headers }) =>
        `${status} ${headers.get('x-ratelimit-remaining')} ${headers.get('ratelimit-remaining')}`,
    ),
    ['503 59 59', '200 58 58'],
  );
});

test('an xh charge is read by its id, or below its own subscription', async () => {
  const sandbox = createSandbox({ provider: 'xh' });
  const post = async (path) => {
    const reply = await call(sandbox, `POST ${path}`, {
      headers: { 'Idempotency-Key': randomUUID() },
      body: '{}',
    });
    return (await reply.json()).id;
  };
  const [own, other] = [await post('/subscriptions'), await post('/subscriptions')];
  const id = await post(`/subscriptions/${own}/charges`);
  assert.equal((await read(sandbox, `/charges/${id}`)).id, id);
  assert.equal((await read(sandbox, `/subscriptions/${own}/charges/${id}`)).id, id);
  assert.equal((await call(sandbox, `GET /subscriptions/${other}/charges/${id}`)).status, 404);
});

test('a lost reply rejects as fetch does, after the write', async () => {
  const sandbox = createSandbox({ provider: 'xh' });
  sandbox.failNext('lost_reply', 2);
  await assert.rejects(create(sandbox), TypeError);
  await assert.rejects(create(sandbox), TypeError);
  await create(sandbox);
  assert.equal(sandbox.payments().length, 3);
});

test('hung requests hold their connections until they are aborted', async (t) => {
  const clock = fakeClock(t);
  const sandbox = createSandbox({ provider: 'dedyx' });
  const caller = new AbortController();
  sandbox.failNext('hang', 30);
  const hung = Promise.allSettled(
    Array.from({ length: 30 }, () => call(sandbox, 'GET /payments', { signal: caller.signal })),
  );
  await clock.tickAsync(60_000);
  assert.equal((await call(sandbox, 'GET /payments')).status, 429);
  assert.equal(
    (await call({ ...sandbox, fetch: sandbox.fetchFrom('10.0.0.2') }, 'GET /payments')).status,
    200,
  );
  caller.abort();
  assert.ok((await hung).every(({ reason }) => reason === caller.signal.reason));
  assert.equal((await call(sandbox, 'GET /payments')).status, 200);
});

test('a request aborted beforehand never arrives', async () => {
  const sandbox = createSandbox({ provider: 'dedyx' });
  const signal = AbortSignal.abort();
  await assert.rejects(call(sandbox, 'POST /payments', { body: '{}', signal }), { name: 'AbortError' });
  assert.deepEqual(sandbox.payments(), []);
});

test('a reply takes latencyMs', async (t) => {
  const clock = fakeClock(t);
  const start = Date.now();
  const answeredAt = call(createSandbox({ provider: 'xh', latencyMs: 250 }), 'GET /health').then(Date.now);
  await clock.tickAsync(1_000);
  assert.equal((await answeredAt) - start, 250);
});

test('an endless body is refused', async () => {
  for (const provider of ['dedyx', 'xh']) {
    const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(50_000)) });
    const reply = await call(createSandbox({ provider }), 'POST /payments', { body, duplex: 'half' });
    assert.equal(reply.status, 413);
  }
});

test("deliveries verify under other people's SDKs, before and after a rotation", async () => {
  const stripe = await withReceiver({ scheme: 'stripe', secret: 'plain words' });
  await stripe.sandbox.pay(stripe.id);
  const [{ body, headers }] = stripe.received;
  assert.equal(
    Stripe.webhooks.constructEvent(body, headers['stripe-signature'], 'plain words').data.id,
    stripe.id,
  );

  const { sandbox, received, id } = await withReceiver();
  const first = new Webhook(sandbox.secrets().webhookSecret);
  await sandbox.check(id);
  const rotated = await (await call(sandbox, 'POST /merchant/webhook/rotate-key')).json();
  await sandbox.pay(id);
  const [checking, paid] = received.map(({ body, headers }) => [body, headers]);
  assert.equal(first.verify(...checking).type, 'payment.checking');
  assert.equal(new Webhook(rotated.webhook_secret).verify(...paid).id, paid[1]['webhook-id']);
  assert.throws(() => first.verify(...paid));
});

test('a receiver that throws, refuses or hangs gets the event again', async (t) => {
  const clock = fakeClock(t);
  let hungRequest;
  const answers = [
    () => assert.fail(),
    () => new Response(null, { status: 503 }),
    (request) => new Promise(() => (hungRequest = request)),
    () => new Response(null, { status: 204 }),
  ];
  const { sandbox, id } = await withReceiver({}, (request) => answers.shift()(request));
  await sandbox.pay(id);
  await clock.runAllAsync();
  assert.deepEqual(sandbox.events()[0].attempts, [null, 503, null, 204]);
  assert.ok(hungRequest.signal.aborted);
});

test('a receiver may call back, and pay waits for the events that it releases', async () => {
  const { sandbox, received, id } = await withReceiver({}, () =>
    call(sandbox, `GET /payments/${id}/details`),
  );
  sandbox.failNext('reorder_webhook');
  sandbox.failNext('duplicate_webhook');
  await sandbox.check(id);
  await sandbox.pay(id);
  assert.deepEqual(
    received.map(({ body }) => JSON.parse(body).data.status),
    ['PAID', 'PAID', 'CHECKING'],
  );
  assert.ok(sandbox.events().every(({ delivered }) => delivered));
});

test('close drops what is in progress and leaves no timer', async (t) => {
  const clock = fakeClock(t);
  const { sandbox, id } = await withReceiver({}, () => new Promise(() => {}));
  await create(sandbox);
  sandbox.failNext('hang');
  const waiting = [assert.rejects(call(sandbox, 'GET /payments'), TypeError), sandbox.pay(id)];
  await clock.tickAsync(1);
  sandbox.close();
  await Promise.all(waiting);
  assert.equal(clock.countTimers(), 0);
  assert.throws(() => sandbox.payments(), /closed/);
});

test('a pending payment does not keep Node running', () => {
  const script = `
    import { createSandbox } from 'tillwatch/sandbox';
    import { create } from './tests/sandbox/support.mjs';
    console.log((await create(createSandbox({ provider: 'dedyx', webhook: { deliver: fetch } }))).status);`;
  const options = { cwd: root, encoding: 'utf8', timeout: 60_000 };
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', script], options), 'PENDING\n');
});

test('a wrong argument is a TypeError that names it', () => {
  const sandbox = createSandbox({ provider: 'dedyx' });
  const using = (options) => () => createSandbox({ provider: 'dedyx', ...options });
  for (const [act, message] of [
    [using({ provider: undefined }), /provider is required/],
    [using({ provider: 'stripe' }), /provider must be one of dedyx, xh/],
    [using({ lifetime: 5 }), /lifetime is unknown/],
    [using({ latencyMs: Number.NaN }), /latencyMs/],
    [using({ account: { dailyQuota: -1 } }), /account\.dailyQuota/],
    [using({ webhook: { url: '/webhook' } }), /webhook\.url/],
    [using({ webhook: { scheme: 'dedyx' } }), /scheme/],
    [using({ webhook: { secret: 'not base64!' } }), /secret/],
    [
      using({ webhook: { deliver: fetch, scheme: { header: 'X-Mac', content: '{header:Topic}.{body}' } } }),
      /webhook\.scheme signs \{header:Name\}/,
    ],
    [() => sandbox.failNext('flood'), /lost_reply/],
    [() => sandbox.failNext('hang', Number.POSITIVE_INFINITY), /times/],
    [() => sandbox.setAccount({ access: 'closed' }), /account\.access/],
  ]) {
    assert.throws(act, { name: 'TypeError', message });
  }
});

test('printing a sandbox shows no secret that it was given', () => {
  const sandbox = createSandbox({ provider: 'xh', webhook: { scheme: 'stripe', secret: 'plain words' } });
  assert.doesNotMatch(JSON.stringify(sandbox) + inspect(sandbox, { depth: 9, getters: true }), /plain words/);
});

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { dedyx, readPayment, xh } from 'tillwatch/merchant';
import { createVerifier, createWebhookHandler, memoryStore } from 'tillwatch/webhook';
import { startProgram } from '../support/program.mjs';
import { serve } from '../support/server.mjs';
import { TEST_KEY } from '../webhook/senders.mjs';
import { CLI, tillwatch } from './support.mjs';

async function receiver(t, scheme) {
  const events = [];
  const verifier = createVerifier({ scheme, secret: TEST_KEY });
  const onEvent = (delivery) => events.push({ ...delivery.json(), id: delivery.id });
  const handle = createWebhookHandler({ verifier, store: memoryStore(), namespace: 'test', onEvent });
  const server = await serve(createRequestListener((request) => handle(request)));
  t.after(server.close);
  return { ...server, events };
}

async function startSandbox(t, ...args) {
  const env = { ...process.env, TILLWATCH_SECRET: TEST_KEY };
  const program = startProgram(t, process.execPath, [CLI, 'sandbox', '--port=0', ...args], { env });
  await program.printed(/To pay/);
  const lines = program.output().matchAll(/^ {2}(\w+) +(.*)$/gm);
  return { ...program, ...Object.fromEntries([...lines].map((match) => match.slice(1))) };
}

test('send signs an event with its id where the scheme looks for it, and reports the reply', async (t) => {
  const { url, events, close } = await receiver(t, 'coinbase-commerce');
  const send = (secret, ...more) =>
    tillwatch(['send', url, '--scheme=coinbase-commerce', ...more], { secret });
  assert.deepEqual(await send(TEST_KEY, '--id=e1'), { code: 0, output: '200 handled\n' });
  assert.deepEqual(await send(TEST_KEY, '--id=e1'), { code: 0, output: '200 duplicate\n' });
  assert.deepEqual(await send('another secret'), { code: 1, output: '401 signature_mismatch\n' });
  assert.deepEqual(
    events.map(({ id }) => id),
    ['e1'],
  );
  await close();
  assert.match((await send(TEST_KEY)).output, /No reply.*ECONNREFUSED/);
});

test('send takes a custom scheme, and a body from standard input', async (t) => {
  const scheme = { header: 'X-Sig', encoding: 'base64', idField: 'n' };
  const { url, events } = await receiver(t, scheme);
  await tillwatch(['send', url, '--scheme', JSON.stringify(scheme), '--file=-'], {
    secret: TEST_KEY,
    input: '{"n":7}\n',
  });
  assert.deepEqual(events, [{ n: 7, id: '7' }]);
});

test('sandbox serves Dedyx with the keys that it prints, with faults, webhooks and a log', async (t) => {
  const { url, events } = await receiver(t, 'stripe');
  const { baseUrl, apiKey, ...program } = await startSandbox(t, `--webhook=${url}`, '--scheme=stripe');
  const control = (path) => fetch(`${baseUrl}/sandbox/${path}`, { method: 'POST' });
  const api = dedyx({ baseUrl, apiKey });

  await control('faults/lost_reply');
  const { data } = await api.payments.create({ amount: '5.00' }, { idempotencyKey: 'order-1' });
  await control(`payments/${data.id}/pay`);
  assert.equal(readPayment((await api.payments.details(data.id)).text).outcome, 'paid');
  assert.deepEqual(
    events.map(({ type }) => type),
    ['payment.paid'],
  );
  assert.equal((await (await fetch(`${baseUrl}/sandbox/payments`)).json()).length, 1);
  assert.equal((await control('faults/earthquake')).status, 400);

  assert.equal(await program.interrupt(), 0);
  assert.match(program.output(), /POST \/api\/v1\/payments dropped\n.*POST \/api\/v1\/payments 201/);
  assert.ok(!program.output().includes(TEST_KEY));
});

test('sandbox serves xh, which replays a repeated create', async (t) => {
  const { baseUrl, apiKey, apiSecret } = await startSandbox(t, '--provider=xh', '--scheme=stripe');
  const api = xh({ baseUrl, apiKey, apiSecret });
  const options = { idempotencyKey: crypto.randomUUID() };
  const replays = [await api.payments.create({}, options), await api.payments.create({}, options)];
  assert.deepEqual(
    replays.map(({ replayed }) => replayed),
    [false, true],
  );
});

for (const provider of ['dedyx', 'xh']) {
  test(`the commands that a sandbox for ${provider} prints create a payment and pay it`, async (t) => {
    const { output } = await startSandbox(t, `--provider=${provider}`, '--scheme=stripe');
    const paste = async (command) => JSON.parse((await promisify(execFile)('sh', ['-c', command])).stdout);
    const [create, pay] = output().match(/^curl (.*\\\n)*.*/gm);
    const { id, payment_url } = await paste(create);
    assert.match(await (await fetch(payment_url)).text(), new RegExp(`${id}.*PENDING`, 's'));
    assert.deepEqual(await paste(pay).then(({ id, status }) => [id, status]), [id, 'paid']);
  });
}

test('sandbox takes the wallet as flags, and every change as a route', async (t) => {
  const flags = ['--scheme=stripe', '--address=TShop', '--memo', '--uri=x:{address}/{memo}'];
  const { baseUrl, apiKey } = await startSandbox(t, ...flags);
  const { data } = await dedyx({ baseUrl, apiKey }).payments.create({ amount: '5' }, { idempotencyKey: 'a' });
  assert.equal(data.uri, `x:TShop/${data.memo}`);
  const control = (path, method = 'POST') =>
    fetch(`${baseUrl}/sandbox/payments/${data.id}${path}`, { method });
  for (const [path, reply, seen] of [
    ['/receive', 400, 'PENDING null USDT'],
    ['/receive?total=2', 200, 'PENDING 2 USDT'],
    ['/expire', 200, 'EXPIRED 2 USDT'],
    ['/pay', 400, 'EXPIRED 2 USDT'],
    ['/pay?late&currency=BTC', 200, 'PAID 5 BTC'],
    ['/reverse', 200, 'CANCELLED null BTC'],
    ['/constructor', 404, 'CANCELLED null BTC'],
  ]) {
    const { status } = await control(path);
    const now = await (await fetch(`${baseUrl}/api/v1/payments/${data.public_token}`)).json();
    assert.deepEqual([status, `${now.status} ${now.paid_amount} ${now.currency}`], [reply, seen], path);
  }
  assert.equal((await (await control('', 'GET')).json()).status, 'cancelled');
});

test('sandbox goes on serving when its output is no longer read', async (t) => {
  const child = spawn(process.execPath, [CLI, 'sandbox', '--port=0']);
  t.after(() => child.kill());
  const [baseUrl] = String(await once(child.stdout, 'data')).match(/http:\S+/);
  await once(child.stdout.destroy(), 'close');
  for (let line = 0; line < 3; line++) assert.equal((await fetch(`${baseUrl}/sandbox/events`)).status, 200);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

/** A shop that makes a payment, and prints what each true webhook says has arrived. */
const SHOP = `
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { xh } from 'tillwatch/merchant';
import { createVerifier } from 'tillwatch/webhook';
const { PORT, PROVIDER_URL: baseUrl, API_KEY: apiKey, API_SECRET: apiSecret, WEBHOOK_SECRET: secret } = process.env;
createServer(async (request, response) => {
  const { url, headers } = request;
  const delivered = new Request('http://shop.invalid', { method: 'POST', headers, body: await text(request) });
  const { type, data } = (await createVerifier({ scheme: 'standard', secret }).verify(delivered)).json();
  console.log(url, type, data.paid_amount);
  response.end();
}).listen(PORT, '127.0.0.1');
await xh({ baseUrl, apiKey, apiSecret }).payments.create({ amount: '5' }, { idempotencyKey: crypto.randomUUID() });
console.log('Ready as', process.pid);`;

test('sandbox runs a shop with its keys, obeys what is typed, and ends with it', async (t) => {
  const args = [CLI, 'sandbox', '--provider=xh', '--', process.execPath, '--input-type=module', '-e', SHOP];
  const env = { ...process.env, PORT: '', API_KEY: 'a key for somewhere else' };
  const { printed, type, interrupt } = startProgram(t, process.execPath, args, { env, stdio: 'pipe' });
  const [, pid] = await printed(/Ready as (\d+)/);
  for (const [line, answer] of [
    ['pay 1,50', /An amount looks like 1\.50/],
    ['buy', /or reverse\.\n.*Type pay.* or reverse\.\n/s],
    [' Receive 1.50 \r', /\/webhook payment.received 1\.50/],
    ['pay', /\/webhook payment.paid 5/],
    ['expire', /already paid/],
  ]) {
    type(`${line}\n`);
    await printed(answer);
  }
  assert.equal(await interrupt(), 0);
  assert.throws(() => process.kill(Number(pid), 0), { code: 'ESRCH' });
});

test('sandbox fails with a shop that fails or is not there, and leaves the shop its own arguments', async () => {
  const run = (...command) => tillwatch(['sandbox', '--port=0', '--', ...command]);
  assert.equal((await run(process.execPath, '-e', 'process.exit(3)')).code, 1);
  assert.match((await run('no-such-shop')).output, /cannot run "no-such-shop"/);
  assert.match((await run(process.execPath, '--help')).output, /Usage: node/);
});

// Money that comes late, in part, twice or not as asked, and what a payment tells a wallet.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSandbox } from 'tillwatch/sandbox';
import { fakeClock } from '../../harness/clock.mjs';
import { create, read } from './support.mjs';

for (const [provider, suffix] of [
  ['dedyx', '/details'],
  ['xh', ''],
]) {
  /** A payment of 5.00. `seen` is what the merchant reads of it. */
  async function withPayment() {
    const sandbox = createSandbox({ provider });
    const { id } = await create(sandbox);
    const seen = async () => {
      const { status, paid_amount, currency } = await read(sandbox, `/payments/${id}${suffix}`);
      return `${status} ${paid_amount} ${currency}`;
    };
    return { sandbox, id, seen };
  }

  test(`${provider}: a payment that has received a part stays pending, and expires with it`, async (t) => {
    const clock = fakeClock(t);
    const { sandbox, id, seen } = await withPayment();
    await sandbox.receive(id, { total: '1.00' });
    assert.equal(await seen(), 'PENDING 1.00 USDT');
    await clock.tickAsync(15 * 60_000);
    assert.equal(await seen(), 'EXPIRED 1.00 USDT');
  });

  test(`${provider}: late money leaves a payment expired, or makes it paid`, async () => {
    const { sandbox, id, seen } = await withPayment();
    await sandbox.expire(id);
    await sandbox.receive(id, { total: '5.00' });
    assert.equal(await seen(), 'EXPIRED 5.00 USDT');
    await assert.rejects(sandbox.pay(id), /already expired/);
    await sandbox.pay(id, { late: true });
    assert.equal(await seen(), 'PAID 5.00 USDT');
  });

  test(`${provider}: a payment can be paid in another currency, paid again, and reversed`, async () => {
    const { sandbox, id, seen } = await withPayment();
    await assert.rejects(sandbox.reverse(id), /cannot reverse .* pending/);
    await sandbox.pay(id, { currency: 'TRX' });
    assert.equal(await seen(), 'PAID 5.00 TRX');
    await sandbox.receive(id, { total: '10.00' });
    assert.equal(await seen(), 'PAID 10.00 TRX');
    await sandbox.reverse(id);
    assert.equal(await seen(), 'CANCELLED null TRX');
  });

  test(`${provider}: a payment_url leads to a page`, async () => {
    const sandbox = createSandbox({ provider });
    const { id, payment_url } = await create(sandbox);
    assert.match(await (await sandbox.fetch(payment_url)).text(), new RegExp(id));
    assert.equal((await sandbox.fetch(`${payment_url}0`)).status, 404);
  });
}

test('every change is an event with an id of its own, a repeated one too', async () => {
  const sandbox = createSandbox({ provider: 'dedyx' });
  const { id } = await create(sandbox);
  await sandbox.receive(id, { total: '1' });
  await sandbox.receive(id, { total: '2' });
  await sandbox.pay(id);
  await sandbox.reverse(id);
  await sandbox.pay(id, { late: true });
  const events = sandbox.events();
  assert.deepEqual(
    events.map(({ type }) => type.replace('payment.', '')),
    ['received', 'received', 'paid', 'reversed', 'paid'],
  );
  assert.equal(new Set(events.map(({ id }) => id)).size, 5);
  assert.deepEqual([sandbox.resource(id), sandbox.resource('nothing')], [sandbox.payments()[0], null]);
  await assert.rejects(sandbox.receive(id, {}), { name: 'TypeError', message: /total is required/ });
});

test('a memo, a wallet link and what was received are public only when asked for', async () => {
  const publicStatus = async (options) => {
    const sandbox = createSandbox({ provider: 'dedyx', ...options });
    return read(sandbox, `/payments/${(await create(sandbox)).public_token}`);
  };
  const usual = ['address', 'amount', 'currency', 'expires_at', 'network', 'status'];
  assert.deepEqual(Object.keys(await publicStatus()), usual);

  const wallet = { memo: true, uri: 'xrp:{address}?amount={amount}&dt={memo}', showReceived: true };
  const { address, tag, uri, paid_amount } = await publicStatus({ wallet, fields: { memo: 'tag' } });
  assert.match(tag, /^\d{1,10}$/);
  assert.deepEqual([uri, paid_amount], [`xrp:${address}?amount=5.00&dt=${tag}`, null]);
});

test('on one address, Dedyx refuses a second open payment of one amount', async () => {
  const sandbox = createSandbox({ provider: 'dedyx', wallet: { address: 'TShop' } });
  const first = await create(sandbox, { amount: '5.00' });
  assert.match((await create(sandbox, { amount: '5' })).detail, /^Finish the current payment/);
  assert.equal((await create(sandbox, { amount: '5.01' })).address, 'TShop');
  assert.equal((await create(sandbox, { amount: '5', address: 'TOther' })).address, 'TOther');
  await sandbox.pay(first.id);
  assert.equal((await create(sandbox, { amount: '5' })).address, 'TShop');
});

// The demo runs the Worker's cron trigger itself, here far more often than every minute.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startDemo } from '../../scripts/demo/demo.mjs';
import { startWorkerShop } from '../../scripts/demo/worker-shop.mjs';
import { until } from '../support/until.mjs';
import { nextOrder, postOrder } from './browsing.mjs';
import { startWorkerExample } from './examples.mjs';

test('the schedule ships an order whose webhook was lost and whose buyer has gone', async (t) => {
  const { url, network, shop, shipmentsOf } = await startWorkerExample(t, { scheduleMs: 2000 });
  const placed = await nextOrder(url);
  await postOrder(url, placed);
  network.losing.add(placed.id);
  await (await until(() => network.paymentsOf(placed.id)[0])).actions.Pay();
  await until(async () => (await shipmentsOf(placed.id)).length, 120);
  assert.equal(shop.scheduleFailure, null);
});

test('a scheduled run that fails is printed, and shown in the bar', async (t) => {
  const log = t.mock.method(console, 'error', () => {}).mock;
  const withNoSecrets = await startDemo(() => startWorkerShop({}));
  t.after(withNoSecrets.close);
  assert.match(log.calls.at(-1).arguments[0], /scheduled run failed/);
  assert.match((await (await fetch(`${withNoSecrets.url}/demo`)).json()).news, /scheduled run failed/);
});

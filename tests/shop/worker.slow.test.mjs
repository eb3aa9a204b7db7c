import { test } from 'node:test';
import { startDemo } from '../../scripts/demo/demo.mjs';
import { checkShop } from './rules.mjs';

test('the Worker example, in workerd', async (t) => {
  const demo = await startDemo({ example: 'worker' });
  t.after(demo.close);
  const shipments = await demo.shop.worker.getKVNamespace('SHIPMENTS');
  await checkShop(t, demo, async (id) => (await shipments.list({ prefix: id })).keys.length);
});

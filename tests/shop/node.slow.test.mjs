import { test } from 'node:test';
import { startNodeExample } from './examples.mjs';
import { checkShop } from './rules.mjs';

test('the Node example, on PostgreSQL', async (t) => {
  // The pages are the Worker's too, so these are the buyers who try this example's own hooks and server.
  await checkShop(t, await startNodeExample(t), /change of coin|voucher makes|in two parts|erased/);
});

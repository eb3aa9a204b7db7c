import { test } from 'node:test';
import { startWorkerExample } from './examples.mjs';
import { checkShop } from './rules.mjs';

test('the Worker example, in workerd', async (t) => checkShop(t, await startWorkerExample(t)));

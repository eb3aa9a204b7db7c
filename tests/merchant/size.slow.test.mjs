import { test } from 'node:test';
import { workerUpload } from '../../harness/worker-size.mjs';
import { assertBetween } from '../support/assert.mjs';

const SMALLEST_WORKER = `
import { dedyx } from 'tillwatch/merchant';

export default {
  async fetch(request, env) {
    const api = dedyx({ baseUrl: env.BASE_URL, apiKey: env.API_KEY });
    const { text } = await api.payments.create(await request.text(), { idempotencyKey: request.url });
    return new Response(text);
  },
};`;

test('the smallest Worker that makes a call uploads 46.5 KB or less', async (t) => {
  const bytes = await workerUpload(SMALLEST_WORKER);
  t.diagnostic(`${bytes} bytes`);
  assertBetween(bytes, 44_000, 46_500);
});

// The README's till, for benches/first-call.mjs. Its store is in memory, so that no Durable Object's time is counted.
import { lnbits } from 'tillwatch/providers';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';

const till = createTill({
  provider: lnbits({ baseUrl: 'https://lnbits.invalid', apiKey: 'made-up-words' }),
  store: memoryStore(),
  namespace: 'shop',
  onPaid() {},
});

export default {
  fetch: async (request) => Response.json(request.url.endsWith('/reconcile') ? await till.reconcile() : {}),
};

// The shop that gets killed, in Node or in workerd. It can be told to skip time, so that no test waits out a lease.
import { xh } from 'tillwatch/merchant';
import { createTill } from 'tillwatch/till';

const realNow = Date.now;
const realUptime = performance.now.bind(performance);

/** Answers a POST of `{ method, args, credentials, skippedMs }` with the result of that method of the till. */
export async function answer(request, { store, onPaid, ctx }) {
  const { method, args, credentials, skippedMs } = await request.json();
  Date.now = () => realNow() + skippedMs;
  // A client keeps the provider's limits by this clock.
  performance.now = () => realUptime() + skippedMs;
  const till = createTill({
    provider: xh(credentials).provider({
      fields: { id: 'id', amount: 'amount', currency: 'currency', received: 'paid_amount' },
      body: ({ id, amount }) => ({ order: id, amount }),
    }),
    store,
    namespace: 'shop',
    onPaid,
  });
  return Response.json(await till[method](...args, { ctx }));
}

// A steady load on one store. It is bundled, to reach `updateRecord`, and then runs in Node or as a Worker.
import { d1Store, durableObjectStore } from 'tillwatch/cloudflare';
import { sleep } from '../../js/common/timers.ts';
import { updateRecord } from '../../js/common/update-record.ts';

export { WebhookEvents } from 'tillwatch/cloudflare';

const SECONDS = 2;

/** Like a change to an order, this rewrites about 1 KB and moves the record in one queue. */
const countOneMore = (value) => ({
  write: { value: `${Number(value) + 1}`.padEnd(1000), due: { open: Date.now() } },
});

/**
 * Starts `rate` updates a second, spread over `keys` records, whether or not earlier ones have ended.
 * Each is timed from when it should have started, so a blocked thread counts against the store.
 */
export async function applyLoad(store, { rate, keys }) {
  const records = store.records(crypto.randomUUID());
  await records.read('so that the tables exist');
  const [start, updates, times] = [Date.now(), [], []];
  for (let number = 0; number < rate * SECONDS; number++) {
    const dueAt = start + (number * 1000) / rate;
    if (dueAt > Date.now()) await sleep(dueAt - Date.now());
    const update = updateRecord(records, `${number % keys}`, countOneMore);
    updates.push(update.then(() => times.push(Math.max(0, Date.now() - dueAt))).catch(() => {}));
  }
  await Promise.all(updates);

  const failed = updates.length - times.length;
  const counted = Number((await records.read('0'))?.value);
  if (failed === 0 && counted !== Math.ceil(updates.length / keys)) throw new Error('An update was lost');
  return { failed, p99: times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)] };
}

export default {
  async fetch(request, env) {
    const { binding, load } = await request.json();
    const store = binding === 'DB' ? d1Store(env.DB) : durableObjectStore(env.EVENTS);
    return Response.json(await applyLoad(store, load));
  },
};

// What happens to a request on its way to a simulated provider, and to a webhook on its way back.
import { ProviderError } from 'tillwatch/till';
import { HOUR, MINUTE, sleep } from '../clock.mjs';
import { anyOf } from '../random.mjs';
import { weighted } from './chance.mjs';
import { never } from './processes.mjs';

const FAULTS = [
  [3, 'lostRequest'],
  [4, 'lostReply'],
  [1, 'hang'],
  [1, 'hangAfterwards'],
  [4, 'busy'],
  [1, 'garbled'],
  [1, 'slowRequest'],
  [1, 'slowReply'],
];

const REDELIVERY_DELAYS_MS = [5000, 30_000, 2 * MINUTE, 10 * MINUTE];

/** Does `work` at the far end of a bad network, on which `faultShare` of the requests meet a fault. */
export async function remotely(provider, work, faultShare = 0.15) {
  const usualFault = Math.random() < faultShare ? weighted(FAULTS) : null;
  const fault = provider.outages > 0 ? anyOf(['lostRequest', 'busy']) : usualFault;
  if (fault === 'hang') await never();
  if (fault === 'lostRequest') throw new Error('connection refused');
  if (fault === 'busy') throw new ProviderError('busy', 'try later');
  if (fault === 'slowRequest') await sleep(Math.random() * 12_000);
  const answer = work();
  if (fault === 'hangAfterwards') await never();
  await sleep(fault === 'slowReply' ? Math.random() * 12_000 : 80);
  if (fault === 'lostReply') throw new Error('connection reset');
  return { answer, isGarbled: fault === 'garbled' };
}

/** Sends a payment's webhook a few times at most, or loses it. One that `insists` goes on until it is taken. */
export async function notify(world, payment, { insists = false } = {}) {
  const request = () => new Request(`https://shop.invalid/webhook?${payment.id}`, { method: 'POST' });
  const deliver = () => world.deliver(payment.provider, payment.id, request);
  if (!insists && world.losesWebhook()) return;
  for (const delay of [Math.random() * 2000, ...REDELIVERY_DELAYS_MS]) {
    await sleep(delay);
    if (await deliver()) return;
  }
  while (insists && payment.provider.truthOf(payment) && !(await deliver())) await sleep(6 * HOUR);
}

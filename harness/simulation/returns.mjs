// Money that goes back at a simulated provider: refunds, by its API and from its dashboard, and disputes.
import { ProviderError } from 'tillwatch/till';
import { DAY } from '../clock.mjs';
import { anyOf, chance } from '../random.mjs';
import { dawdle, weighted } from './chance.mjs';
import { decimal, goneIn, moneyIn, payable, units } from './money.mjs';
import { notify } from './network.mjs';

const FIRST_STATUS = [
  [11, 'succeeded'],
  [8, 'pending'],
  [1, 'failed'],
];

/** What the provider itself would say that a payment keeps. */
function keptAtProvider(payment) {
  const truth = payment.provider.truthOf(payment);
  return truth ? moneyIn(truth) - goneIn(payment.refunds) - goneIn(payment.disputes) : 0;
}

/** The members that a report of the payment gets. */
export function returnsIn({ provider: { traits }, refunds, disputes }, refundIds) {
  const listed = refunds.filter(({ id }) => traits.listsRefunds || refundIds?.includes(id));
  return {
    ...((traits.listsRefunds || traits.canRefund) && { refunds: listed.map((each) => shown(traits, each)) }),
    ...(traits.hasDisputes && { disputes: disputes.map((each) => shown(traits, each)) }),
  };
}

function shown({ listsRefundKeys, saysWhen }, { id, amount, status, at, key }) {
  return { id, amount, status, ...(saysWhen && { at }), ...(listsRefundKeys && key && { key }) };
}

function startRefund(world, payment, { amount, key, destination, mayFail = true }) {
  const { traits } = payment.provider;
  const refund = { id: `re-${payment.refunds.length + 1}`, amount, key, destination, at: Date.now() };
  function become(status, options) {
    Object.assign(refund, { status }, status === 'failed' && { failedAt: Date.now() });
    world.journal.meet(`refund ${key ? 'by the API' : 'from the dashboard'} ${status}`);
    if (!key) payment.changedAt = Date.now();
    if (traits.listsRefunds) return notify(world, payment, options);
  }
  async function settle() {
    if (refund.status === 'pending') {
      await dawdle(3 * DAY);
      become(mayFail && chance(0.4) ? 'failed' : 'succeeded');
    }
    // Nothing but its webhook can tell of a refund that fails after it has succeeded.
    if (refund.status === 'succeeded' && traits.listsRefunds && mayFail && chance(0.08))
      await dawdle(2 * DAY).then(() => become('failed', { insists: true }));
  }
  payment.refunds.push(refund);
  become(mayFail ? weighted(FIRST_STATUS) : 'succeeded');
  world.occupy(settle());
  return refund;
}

/** Answers the till's request for a refund. Only a provider that lists refunds stops one that is too large. */
export function refundByApi(world, payment, { amount, currency, destination, key }) {
  const { traits } = payment.provider;
  const earlier = payment.refunds.findLast((refund) => refund.key === key);
  if (chance(0.03)) throw new ProviderError('refused', 'this API key may not do that just now');
  if (earlier && Date.now() < earlier.at + traits.keyRetentionMs) return shown(traits, earlier);
  const isTooLarge = traits.listsRefunds && units(amount) > keptAtProvider(payment);
  if (isTooLarge || currency !== payment.provider.truthOf(payment).currency || chance(0.03))
    throw new ProviderError('refused', 'it cannot be refunded', { final: !earlier });
  return shown(traits, startRefund(world, payment, { amount, key, destination }));
}

/** Someone refunds up to `millionths` without the till, if the provider has a dashboard. */
export function refundFromDashboard(world, payment, millionths, options) {
  const amount = Math.min(payable(millionths, payment.first.currency), keptAtProvider(payment));
  if (payment.provider.traits.listsRefunds && amount >= 1)
    startRefund(world, payment, { amount: decimal(amount), ...options });
}

/** The buyer's bank takes back a share of what the payment keeps, and may later return it. */
export async function dispute(world, payment, share) {
  const kept = keptAtProvider(payment);
  const amount = Math.min(kept, payable(kept * share, payment.first.currency));
  if (!payment.provider.traits.hasDisputes || amount < 1) return;
  const claim = { id: `dp-${payment.disputes.length + 1}`, amount: decimal(amount), at: Date.now() };
  function become(status) {
    claim.status = status;
    payment.changedAt = Date.now();
    world.journal.meet(`dispute ${status}`);
    notify(world, payment);
  }
  payment.disputes.push(claim);
  become('open');
  await dawdle(10 * DAY);
  become(anyOf(['won', 'lost']));
}

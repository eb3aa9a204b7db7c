// The rules for money that goes back.
import { decimalsOf, difference, isLess, plain, roundedDown, shifted, sum } from '../common/decimal.js';
import type { Provider, ProviderPayment, ProviderRefund } from '../till/provider/types.js';
import { expect } from './provider-forms.js';
import type { ProviderConformanceOptions } from './provider-options.js';
import type { ProviderRule, Trial } from './provider-trial.js';
import { expectEqual } from './rule.js';

const canRefund = ({ pay }: ProviderConformanceOptions, { refund }: Provider) => pay && refund;
const paidPayment = async (trial: Trial) => trial.pay(await trial.create());

/** About a tenth, with no more decimals than the whole has. If that is nothing, the whole. */
function partOf({ amount }: ProviderPayment): string {
  const tenth = roundedDown(shifted(amount, -1), decimalsOf(amount));
  return tenth === '0' ? amount : tenth;
}

/** The sum of each refund that has not failed, by its id. */
const sumsOf = (refunds: readonly ProviderRefund[] = []) =>
  Object.fromEntries(
    refunds.filter(({ status }) => status !== 'failed').map(({ id, amount }) => [id, plain(amount)]),
  );

/** The till takes refunds and disputes off by itself, so a provider that does so too has them counted twice. */
function expectStillPaid(paid: ProviderPayment, now: ProviderPayment): void {
  const [before, after] = [paid, now].map(({ received, amount }) => plain(received ?? amount));
  expect(
    now.outcome === 'paid',
    `money went back, and the payment reads as ${now.outcome}. It must stay paid`,
  );
  expect(
    after === before,
    `money went back, and received is ${after}. It must stay ${before}, all that arrived`,
  );
}

/** Waits until `read` lists these refunds and no others. It is told their ids only if it does not list all by itself. */
async function expectListed(trial: Trial, paid: ProviderPayment, refunds: ProviderRefund[]): Promise<void> {
  const ids = refunds.map(({ id }) => id);
  const listsAll = (read: ProviderPayment) => ids.every((id) => id in sumsOf(read.refunds));
  const now = await trial.readUntil(paid.id, 'each refund', listsAll, trial.provider.listsRefunds ? [] : ids);
  expectEqual("read's refunds", sumsOf(now.refunds), sumsOf(refunds));
  expectStillPaid(paid, now);
}

/** @internal */
export const refundRules: readonly ProviderRule[] = [
  {
    name: 'each refund is for the sum that was asked, and is listed on its own payment',
    applies: canRefund,
    async check(trial) {
      const [paid, other] = [await paidPayment(trial), await paidPayment(trial)];
      const refunds: ProviderRefund[] = [];
      for (const amount of [partOf(paid), difference(paid.amount, partOf(paid))]) {
        if (amount === '0') continue;
        const refund = await (await trial.refundRequest(paid, amount))();
        expect(refund.status !== 'failed', `a refund of ${amount} failed`);
        expect(plain(refund.amount) === plain(amount), `a refund of ${amount} is for ${refund.amount}`);
        expect(refund.id !== refunds[0]?.id, 'two keys gave one refund');
        refunds.push(refund);
        await expectListed(trial, paid, refunds);
      }
      expectEqual("another payment's refunds", sumsOf((await trial.read(other.id)).refunds), {});
    },
  },
  {
    name: 'a refund that is repeated with its key goes once',
    applies: (options, provider) =>
      canRefund(options, provider) && (provider.refundKeyRetentionMs ?? provider.keyRetentionMs),
    async check(trial) {
      const paid = await paidPayment(trial);
      const send = await trial.refundRequest(paid, partOf(paid));
      const [first, second] = [await send(), await send()];
      expect(first.id === second.id, 'one key gave two refunds');
      await expectListed(trial, paid, [first]);
    },
  },
  {
    name: 'a refund that has reached the buyer reads as succeeded',
    applies: (options, provider) => canRefund(options, provider) && options.settleRefund,
    async check(trial) {
      const paid = await paidPayment(trial);
      const refund = await (await trial.refundRequest(paid, partOf(paid)))();
      await trial.options.settleRefund?.(refund, paid);
      const hasSucceeded = ({ refunds }: ProviderPayment) =>
        refunds?.some(({ id, status }) => id === refund.id && status === 'succeeded');
      await trial.readUntil(paid.id, 'a refund that has succeeded', hasSucceeded, [refund.id]);
    },
  },
  {
    name: 'a refund that is made at the provider is listed',
    applies: ({ refundThere }) => refundThere,
    async check(trial) {
      const paid = await paidPayment(trial);
      await trial.options.refundThere?.(paid);
      const now = await trial.readUntil(paid.id, 'a refund', ({ refunds }) => refunds?.length);
      expectEqual('the sum of the refunds', sum(...Object.values(sumsOf(now.refunds))), plain(paid.amount));
      expectStillPaid(paid, now);
      expectEqual(
        "a second read's refunds",
        sumsOf((await trial.read(paid.id)).refunds),
        sumsOf(now.refunds),
      );
    },
  },
  {
    name: 'a dispute is listed, and keeps its id until it is won',
    applies: ({ dispute }) => dispute,
    async check(trial) {
      const paid = await paidPayment(trial);
      await trial.options.dispute?.(paid);
      const isDisputed = ({ disputes }: ProviderPayment) => disputes?.some(({ status }) => status !== 'won');
      const now = await trial.readUntil(paid.id, 'a dispute that is open or lost', isDisputed);
      const disputes = now.disputes ?? [];
      const disputed = sum(...disputes.map(({ amount }) => amount));
      expect(!isLess(paid.amount, disputed), `a payment of ${paid.amount} has disputes of ${disputed}`);
      expectEqual("a disputed payment's refunds", sumsOf(now.refunds), {});
      expectStillPaid(paid, now);

      if (!trial.options.winDispute) return;
      await trial.options.winDispute(paid);
      const won = await trial.readUntil(paid.id, 'a dispute that is won', (read) => !isDisputed(read));
      expectEqual(
        "the won dispute's id",
        won.disputes?.map(({ id }) => id) ?? [],
        disputes.map(({ id }) => id),
      );
    },
  },
];

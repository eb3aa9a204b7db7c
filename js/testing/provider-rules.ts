// The rules for making, reading and cancelling payments.

import { isLess, plain, shifted } from '../common/decimal.js';
import { isText, isWholeNumber } from '../common/options.js';
import type { Money } from '../till/order-types.js';
import type { ProviderPayment } from '../till/provider/types.js';
import { expect } from './provider-forms.js';
import { errorOf, type ProviderRule } from './provider-trial.js';
import { blindSpots, faultsInUnpaid } from './provider-unpaid.js';
import { expectEqual } from './rule.js';

const CALLS = ['create', 'read', 'cancel', 'refund'];

const sumOf = ({ amount, currency }: Money) => `${plain(amount)} ${currency.toUpperCase()}`;
const termsOf = (payment: ProviderPayment) => ({
  id: payment.id,
  asks: sumOf(payment),
  price: payment.price ? sumOf(payment.price) : null,
});
const receivedBy = ({ received }: ProviderPayment) => plain(received ?? '0');
const unknownId = () => `conformance-${crypto.randomUUID()}`;

/** @internal */
export const paymentRules: readonly ProviderRule[] = [
  {
    name: 'it names its account, and states its limits in whole numbers',
    async check({ provider: { account, limits = [], keyRetentionMs = 1 } }) {
      expect(isText(account) && account.length <= 200, 'account is not text of 200 characters at most');
      expect(keyRetentionMs > 0, 'keyRetentionMs is not positive');
      for (const { size, windowMs, calls } of limits) {
        expect(
          isWholeNumber(size, 1, Infinity) && isWholeNumber(windowMs, 1, Infinity),
          'a limit has no whole size or windowMs',
        );
        expect(calls?.length && calls.every((call) => CALLS.includes(call)), 'a limit names no known calls');
      }
    },
  },
  {
    name: 'a new payment is pending and empty, and says where to pay',
    async check(trial) {
      const payment = await trial.create();
      expectEqual("create's outcome", payment.outcome, 'pending');
      expect(receivedBy(payment) === '0', `a new payment has received ${payment.received}`);
      expect(payment.address || payment.uri || payment.url, 'a new payment has no address, uri or url');
      expect((payment.expiresAt ?? Infinity) > Date.now() - 60_000, 'a new payment has already expired');
    },
  },
  {
    name: 'a payment asks for the price, or reports the price that it was converted from',
    async check(trial) {
      const payment = await trial.create();
      const [asked, given] = [trial.options, payment.price ?? payment];

      const isSameCurrency = given.currency.toUpperCase() === asked.currency.toUpperCase();
      expect(
        isSameCurrency &&
          !isLess(given.amount, asked.amount) &&
          isLess(given.amount, shifted(asked.amount, 1)),
        `a payment of ${sumOf(asked)} is for ${sumOf(given)}`,
      );
      expect(isLess('0', payment.amount), 'the payment asks for nothing');
      expect(
        payment.price?.currency.toUpperCase() !== payment.currency.toUpperCase(),
        'a payment reports a price although nothing was converted',
      );
    },
  },
  {
    name: 'each key gets a payment of its own, which reads back with the same terms',
    async check(trial) {
      const payments = [await trial.create(), await trial.create()];
      expect(payments[0]?.id !== payments[1]?.id, 'two keys gave one payment');
      for (const payment of payments)
        expectEqual('read', termsOf(await trial.read(payment.id)), termsOf(payment));
    },
  },
  {
    name: 'an unpaid payment gives back its reference, and has no refund or dispute',
    async check(trial) {
      const { provider, options } = trial;
      const { onWarning = (message) => console.warn(`tillwatch: ${provider.account}: ${message}`) } = options;
      const made = await trial.create();
      // A provider that gives back the latest reference, and not the payment's own, fails too.
      await trial.create();
      const payment = await trial.read(made.id);
      const faults = faultsInUnpaid(provider, payment, trial.referenceOf(made));
      expect(faults.length === 0, faults.join('; '));
      for (const warning of [...blindSpots(provider, payment), ...(payment.warnings ?? [])])
        onWarning(warning);
    },
  },
  {
    name: 'a repeated key gives the same payment',
    applies: (_, { keyRetentionMs }) => keyRetentionMs,
    async check(trial) {
      const send = await trial.request();
      const first = await send();
      expectEqual('the repeated create', termsOf(await send()), termsOf(first));
    },
  },
  {
    name: 'reading a payment that does not exist fails',
    async check(trial) {
      const context = { method: trial.method, refundIds: [] };
      await trial.call('read', (signal) =>
        errorOf('reading an unknown id', trial.provider.read(unknownId(), { ...context, signal })),
      );
    },
  },
  {
    name: 'a refusal is a ProviderError',
    applies: ({ refused }) => refused,
    async check(trial) {
      const { name, code, message } = await errorOf(
        'a create at the refused price',
        trial.create(trial.options.refused),
      );
      expect(
        name === 'ProviderError' && code === 'refused',
        `the refusal is not a ProviderError that is refused: ${message}`,
      );
    },
  },
  {
    name: 'a paid payment reads as paid in full, and pays no other',
    applies: ({ pay }) => pay,
    async check(trial) {
      const [payment, other] = [await trial.create(), await trial.create()];
      const paid = await trial.pay(payment);
      expectEqual('read', termsOf(paid), termsOf(payment));
      expect(
        paid.received === null || receivedBy(paid) === plain(paid.amount),
        `a payment of ${sumOf(paid)} was paid in full, but has received ${paid.received}`,
      );
      const unpaid = await trial.read(other.id);
      expect(
        unpaid.outcome !== 'paid' && receivedBy(unpaid) === '0',
        'a payment that nobody paid has money too',
      );
    },
  },
  {
    name: 'a part payment never passes for the whole',
    applies: ({ payPart }) => payPart,
    async check(trial) {
      const payment = await trial.create();
      await trial.options.payPart?.(payment);
      const short = await trial.readUntil(
        payment.id,
        'a part',
        (read) => read.received === null || receivedBy(read) !== '0',
      );
      const isWhole =
        short.received === null ? short.outcome === 'paid' : !isLess(short.received, payment.amount);
      expect(
        !isWhole,
        `a part of ${sumOf(payment)} reads as ${short.outcome} with ${short.received} received`,
      );
    },
  },
  {
    name: 'an unpaid payment expires empty',
    applies: ({ expire }) => expire,
    async check(trial) {
      const payment = await trial.create();
      await trial.options.expire?.(payment);
      const expired = await trial.readUntil(payment.id, 'expired', ({ outcome }) => outcome === 'expired');
      expect(receivedBy(expired) === '0', `an unpaid payment has received ${expired.received}`);
    },
  },
  {
    name: 'a cancelled payment has ended',
    applies: (_, { cancel }) => cancel,
    async check(trial) {
      const { id } = await trial.create();
      await trial.call('cancel', (signal) => trial.provider.cancel?.(id, { method: trial.method, signal }));
      await trial.readUntil(id, 'ended', ({ outcome }) =>
        ['cancelled', 'expired', 'failed'].includes(outcome),
      );
    },
  },
  {
    name: 'no secret is in its account, its payments or its errors',
    applies: ({ secrets }) => secrets,
    async check(trial) {
      const { secrets = [], refused } = trial.options;
      const payment = await trial.create();
      const words = (error: Error) => `${error} ${error?.cause} ${JSON.stringify(error)}`;
      const texts = {
        account: trial.provider.account,
        'a new payment': JSON.stringify(payment),
        'a payment that was read': JSON.stringify(await trial.read(payment.id)),
        "a failed read's error": await trial.read(unknownId()).then(String, words),
        'a refusal': refused ? await trial.create(refused).then(String, words) : '',
      };
      for (const [place, text] of Object.entries(texts)) {
        const isLeaked = (secret: string) =>
          text.includes(secret) || text.includes(encodeURIComponent(secret));
        expect(!secrets.some(isLeaked), `${place} holds a secret`);
      }
    },
  },
];

// A refund: of which payment, how much, by which way and to whom.
import { decimalsOf, difference, isLess, plain } from '../../common/decimal.js';
import type { Order, OrderPayment } from '../../till.js';
import type { Desk } from '../desk.js';
import { notice } from '../layout.js';
import { type Content, html } from '../markup.js';
import { isSomething, money, usualDecimals, usualForm } from '../money.js';
import { code, PROBLEMS, providerOf, quoted, time } from '../words.js';
import { askForSum, choice, textField } from './fields.js';
import { isAnswered, type Offer, type Plan, type Question } from './offer.js';

/** Names a payment in an address. Two providers may give the same id. */
export const paymentKey = (id: string | null, account: string | null): string =>
  JSON.stringify([id, account]);

const keyOf = ({ id, account }: OrderPayment) => paymentKey(id, account);

const whichPayment = (payments: OrderPayment[]): Question => ({
  fields: html`<fieldset><legend>Which payment?</legend>${payments.map((payment) =>
    choice(
      'payment',
      keyOf(payment),
      html`${money(payment.kept, payment.currency)} through ${quoted(providerOf(payment))}, on payment ${code(payment.id)}`,
    ),
  )}</fieldset>`,
});

function objectionTo(amount: string, { kept, currency }: OrderPayment): Content {
  if (!isSomething(amount)) return 'A refund must be more than zero.';
  if (isLess(kept, amount))
    return html`That is more than the ${money(kept, currency)} that this payment keeps.`;
  const most = Math.max(usualDecimals(currency ?? '') ?? Infinity, decimalsOf(kept));
  return (
    decimalsOf(amount) > most && `That has too many decimals: a sum in this currency has ${most || 'none'}.`
  );
}

/** Some providers never tell of a refund that was made there, or of one that a restore has lost. */
async function askToCheck(payment: OrderPayment, desk: Desk): Promise<{ field: Content; isDone: boolean }> {
  if (payment.listsRefunds) return { field: false, isDone: true };
  const { restoredAt } = await desk.health();
  if (restoredAt === null || restoredAt <= payment.createdAt) {
    const unseen = html`<p>A refund that someone made at the provider itself may not show here. If there was one,
      record it as sent by other means, so that it is not sent again.</p>`;
    return { field: payment.canRefund && unseen, isDone: true };
  }
  const isDone = desk.url.searchParams.has('checked');
  const why = html`<p>The shop’s records were restored from a backup at ${time(restoredAt, desk.calendar)}, so an
      earlier refund of this payment may be missing here. Look for one at ${quoted(providerOf(payment))}. If there is one,
      record it as sent by other means.</p>
    <label class="choice"><input type="checkbox" name="checked" required ${isDone && 'checked'}>
      <span>I have checked this payment’s refunds at the provider</span></label>`;
  return { field: notice('warning', 'Check at the provider first', why), isDone };
}

function askHow(payment: OrderPayment, isOutside: boolean): Content {
  const provider = quoted(providerOf(payment));
  if (!payment.canRefund) {
    return html`<p>Money cannot be sent back through ${provider} from here. Send it by other means first, and then record it.</p>`;
  }
  return html`<fieldset><legend>How does it go back?</legend>
    ${choice('how', 'send', html`Send it now, through ${provider}`, !isOutside)}
    ${choice('how', 'outside', 'It was sent by other means, so only record it', isOutside)}
  </fieldset>`;
}

/** The terms of a refund. With `isOutside`, it is only recorded. */
interface Terms {
  payment: OrderPayment;
  amount: string;
  destination: string | undefined;
  isOutside: boolean;
}

function whereItGoes({ lookup }: Order, { payment, amount, destination, isOutside }: Terms): Content[] {
  const sum = html`<strong>${money(amount, payment.currency)}</strong>`;
  const provider = html`<strong>${quoted(providerOf(payment))}</strong>`;
  const buyer = html`the buyer${lookup[0] && html` (${quoted(lookup[0])})`}`;
  if (isOutside) {
    return [
      html`${sum} is recorded as sent back to ${buyer} by other means.`,
      html`<strong>No money is sent from here</strong>, through ${provider} or otherwise.`,
    ];
  }
  return destination
    ? [
        html`${sum} goes through ${provider} to this ${payment.refundDestination}: ${code(destination)}`,
        html`Whoever made it gets the money, so be sure that it came from ${buyer}.`,
      ]
    : [html`${sum} goes back to ${buyer}, through ${provider}.`];
}

function whetherItShips({ state, cancelled, paidBy }: Order, payment: OrderPayment, left: string): Content {
  if (state === 'fulfilled') return 'The order stays fulfilled.';
  if (cancelled) return 'The order stays cancelled.';
  if (paidBy && keyOf(paidBy) !== keyOf(payment)) return 'The order stays paid.';
  if (isSomething(left))
    return 'If that leaves the order short, it is not fulfilled until a person chooses Fulfil.';
  return paidBy
    ? 'Unless another payment pays for it, the order is cancelled, and is not fulfilled.'
    : 'If the order was counting on this money, it is cancelled.';
}

function whatBecomesOf(order: Order, { payment, amount }: Terms): Content[] {
  const left = difference(payment.kept, amount);
  const cleared = order.problems.filter(
    ({ paymentId, account, refundable }) =>
      paymentKey(paymentId, account) === keyOf(payment) && refundable && plain(refundable.amount) === amount,
  );

  return [
    html`The shop then keeps ${money(left, payment.currency)} of payment ${quoted(payment.id)}.`,
    ...cleared.map(({ kind }) => `That clears the problem “${PROBLEMS[kind]}”.`),
    payment.disputes.some(({ status }) => status === 'open') &&
      'A dispute of this payment is open. If the shop loses it, the buyer gets that money as well.',
    whetherItShips(order, payment, left),
  ];
}

function planOf(order: Order, { till }: Desk, terms: Terms): Plan {
  const { payment, amount, destination, isOutside } = terms;
  return {
    effects: [
      ...whereItGoes(order, terms),
      ...whatBecomesOf(order, terms),
      html`<strong>This cannot be undone.</strong>`,
    ],
    yes: isOutside ? 'record it' : 'refund',
    make: (context) =>
      till.refund(order.id, {
        ...context,
        amount: usualForm(amount, payment.currency),
        currency: payment.currency ?? undefined,
        paymentId: payment.id,
        provider: payment.provider ?? undefined,
        destination,
        outside: isOutside,
      }),
  };
}

async function prepare(order: Order, desk: Desk): Promise<Plan | Question> {
  const query = desk.url.searchParams;
  const holding = order.payments.filter(({ kept }) => isSomething(kept));
  const payment =
    holding.length === 1 ? holding[0] : holding.find((each) => keyOf(each) === query.get('payment'));
  if (!payment) return whichPayment(holding);

  const { field, amount } = askForSum(desk, {
    label: 'Amount',
    currency: payment.currency ?? '',
    suggested: payment.kept,
    hint: html`Payment ${quoted(payment.id)} keeps ${money(payment.kept, payment.currency)}. Refund all of it, or a part.`,
    objection: (amount) => objectionTo(amount, payment),
  });
  const isOutside = !payment.canRefund || query.get('how') === 'outside';
  const wanted = payment.canRefund ? payment.refundDestination : null;
  const given = query.get('destination')?.trim() ?? '';
  const destination = wanted && !isOutside ? given : undefined;
  const check = await askToCheck(payment, desk);
  if (amount && destination !== '' && check.isDone)
    return planOf(order, desk, { payment, amount, destination, isOutside });

  return {
    isAskedAgain: isAnswered(desk),
    fields: [
      html`<input type="hidden" name="payment" value="${keyOf(payment)}">`,
      check.field,
      field,
      askHow(payment, isOutside),
      wanted &&
        textField('destination', `The buyer’s ${wanted}`, given, {
          hint: 'Ask the buyer for one that takes exactly this amount. It is not needed if you only record a refund.',
          wrong:
            isAnswered(desk) &&
            destination === '' &&
            `The money cannot be sent without the buyer’s ${wanted}.`,
        }),
    ],
  };
}

export const refund: Offer = {
  name: 'Refund',
  gist: 'Send money back, in full or in part.',
  needs: 'refund',
  prepare,
};

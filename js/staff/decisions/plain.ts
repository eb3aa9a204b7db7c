// The decisions that have no terms to give: what each will do to which sum.
import type { Order, OrderPayment, Problem, ProblemKind } from '../../till.js';
import { type Content, html } from '../markup.js';
import { allThatCame, askedOf, hasGoneBack, hasMoneyThatCounts, isSomething, money } from '../money.js';
import { providerOf, quoted } from '../words.js';

const isPaid = ({ state }: Order) => state === 'paid' || state === 'fulfilled';

const has = ({ problems }: Order, kind: ProblemKind) => problems.some((problem) => problem.kind === kind);

const isAbout = ({ paymentId, account }: Problem, payment: OrderPayment | null) =>
  paymentId === payment?.id && account === payment.account;

/** The payments that a problem is about, or a problem of this kind. */
const paymentsWith = ({ payments, problems }: Order, kind?: ProblemKind) =>
  payments.filter((payment) =>
    problems.some((problem) => isAbout(problem, payment) && (!kind || problem.kind === kind)),
  );

/** The payments with money that still counts. */
const holding = (order: Order) =>
  order.payments.filter(
    (payment) =>
      hasMoneyThatCounts(payment) ||
      (payment.otherMoney !== undefined && paymentsWith(order).includes(payment)),
  );

const isOpen = ({ outcome }: OrderPayment) => ['pending', 'checking', 'unknown'].includes(outcome);

function moneyOn(payment: OrderPayment): Content {
  const { id, kept, dismissed, currency } = payment;
  const sum = hasGoneBack(payment) ? money(kept, currency) : allThatCame(payment);
  const less = isSomething(dismissed) && html`, less the ${money(dismissed, currency)} dismissed earlier,`;
  return html`<strong>${sum}</strong> on payment ${quoted(id)}${less}`;
}

export function effectsOfFulfil(order: Order): Content[] {
  const held = holding(order);
  const price = html`<strong>${money(order.amount, order.currency)}</strong>`;
  return [
    html`The order of ${price} counts as paid, and the shop fulfils it. That cannot be undone from here.`,
    order.cancelled && 'It was cancelled, and is fulfilled all the same.',
    held.length === 0 && html`<strong>It holds no money.</strong>`,
    ...held.map((payment) => {
      const { amount, currency } = askedOf(payment);
      const verb = hasGoneBack(payment) ? 'is left' : 'has come';
      return html`${moneyOn(payment)} ${verb}, where ${money(amount ?? '?', currency)} was asked.`;
    }),
    has(order, 'disputed') && 'The buyer has disputed a payment, and the shop may never get that money.',
    has(order, 'recovered') &&
      'The shop’s records of this order may be out of date. Check that it has not been shipped or refunded already.',
    held.length > 1
      ? 'If one payment holds the full amount, the money on any other stays a problem, as paid twice. Otherwise all of it is taken as the payment.'
      : 'The buyer is asked for nothing more.',
  ];
}

function whatAnUnpaidOrderBecomes({ cancelled, forgotten, amount, currency }: Order): Content {
  if (cancelled) return 'The order stays cancelled.';
  if (forgotten) return 'The order has been erased, so it can never be paid or fulfilled.';
  return html`The order stays unpaid. The buyer can still pay the whole ${money(amount, currency)}.`;
}

export function effectsOfDismiss(order: Order): Content[] {
  const hasRefundInDoubt = refundsInDoubt(order).length > 0;
  // These are about a refund, or about the payment that has paid for the order, and leave its money as it is.
  const leavesMoney = (problem: Problem) =>
    problem.kind === 'refund_failed' ||
    (problem.kind === 'stuck' && hasRefundInDoubt) ||
    isAbout(problem, order.paidBy);
  const inQuestion = paymentsWith({
    ...order,
    problems: order.problems.filter((problem) => !leavesMoney(problem)),
  });
  const dropped = holding(order).filter((payment) => inQuestion.includes(payment));
  const givenUp = [...new Set([...inQuestion, ...paymentsWith(order, 'stuck')])].filter(isOpen);
  return [
    has(order, 'unfulfilled') || hasRefundInDoubt
      ? 'The order’s problems are cleared, except as follows.'
      : 'The order’s problems are cleared.',
    has(order, 'unfulfilled') && 'The shop goes on trying to fulfil it. To stop that, refund or cancel it.',
    hasRefundInDoubt && 'The refund that is in doubt stays so, until it is marked as sent or not sent.',
    ...dropped.map((payment) => html`${moneyOn(payment)} stops counting, for good.`),
    ...paymentsWith(order, 'overpaid').map(
      (payment) => html`${moneyOn(payment)} stays with the shop, excess included.`,
    ),
    ...givenUp.map(
      ({ id }) => html`Payment ${quoted(id)} is given up. Money that comes on it is still reported.`,
    ),
    (dropped.length > 0 || has(order, 'overpaid')) &&
      'Nothing is refunded: the money stays in the books. If the buyer is owed it, choose Refund instead.',
    has(order, 'refund_failed') &&
      'The refund that failed is not sent again, so the buyer does not get that money.',
    (has(order, 'reversed') || has(order, 'disputed')) && 'The money that was taken back is not recovered.',
    isPaid(order) ? `The order stays ${order.state}.` : whatAnUnpaidOrderBecomes(order),
  ];
}

export function effectsOfCancel(order: Order): Content[] {
  const held = holding(order);
  return [
    html`The order of <strong>${money(order.amount, order.currency)}</strong> is called off. It is not fulfilled, and
      the buyer is offered no way to pay it.`,
    ...held.map(
      (payment) =>
        html`${moneyOn(payment)} stays a problem, until you refund it, dismiss it or fulfil after all.`,
    ),
    held.length > 0 ? 'Cancelling refunds nothing.' : 'It holds no money.',
    ...order.payments
      .filter(({ outcome }) => outcome === 'pending')
      .map(
        ({ id }) =>
          html`Payment ${quoted(id)} can still take money, unless its provider is able to close it.`,
      ),
    'Money that is being confirmed, or comes later, is put before a person.',
  ];
}

export const effectsOfErase = (): Content[] => [
  'The shop’s data, the buyer’s details, the return address, the provider’s replies and all notes are erased, for good. So is a note that you write here.',
  'Its id, its history and its entries in the books stay, and late money is still reported.',
  'It can never be paid or fulfilled afresh.',
];

/** Each refund whose answer was lost, as the subject of a sentence. */
const refundsInDoubt = ({ payments }: Order) =>
  payments.flatMap((payment) =>
    payment.refunds
      .filter(({ status }) => status === 'unknown')
      .map(
        ({ amount }) =>
          html`The refund of <strong>${money(amount, payment.currency)}</strong> through ${quoted(providerOf(payment))}`,
      ),
  );

export const effectsOfRefundSent = (order: Order): Content[] => [
  ...refundsInDoubt(order).map((refund) => html`${refund} is recorded as sent. No money is sent now.`),
  'Find it in the provider’s own records first. If it never went, the buyer is left without it.',
];

export const effectsOfRefundNotSent = (order: Order): Content[] => [
  ...refundsInDoubt(order).map(
    (refund) => html`${refund} is recorded as failed, and the books count that money again.`,
  ),
  'Make sure at the provider first. If it did go and you refund again, the buyer gets the money twice.',
];

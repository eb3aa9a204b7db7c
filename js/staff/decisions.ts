// The decisions that staff are offered: what each is called, what it will do to which sum, and the call that makes it.
import type { DecisionContext, Order, OrderPayment, ProblemKind, Till } from '../till.js';
import { type Content, html } from './markup.js';
import { allThatCame, hasMoney, isSomething, quoted, sum } from './words.js';

interface Offer {
  name: string;
  gist: string;
  /** One sentence for each thing that will happen. */
  effects(order: Order): Content[];
  make(till: Till, id: string, context: DecisionContext): Promise<Order>;
}

const isPaid = ({ state }: Order) => state === 'paid' || state === 'fulfilled';

const has = ({ problems }: Order, kind: ProblemKind) => problems.some((problem) => problem.kind === kind);

/** The payments that a problem is about, or a problem of this kind. */
const paymentsWith = ({ payments, problems }: Order, kind?: ProblemKind) =>
  payments.filter(({ id }) =>
    problems.some((problem) => problem.paymentId === id && (!kind || problem.kind === kind)),
  );

/** The payments with money that still counts. */
const holding = (order: Order) =>
  order.payments.filter((payment) => {
    const { otherMoney, ...counted } = payment;
    const isOtherMoneyUndecided = otherMoney !== undefined && paymentsWith(order).includes(payment);
    return (
      isOtherMoneyUndecided ||
      (hasMoney(counted) && counted.dismissed !== (counted.received ?? counted.amount))
    );
  });

const isOpen = ({ outcome }: OrderPayment) => ['pending', 'checking', 'unknown'].includes(outcome);

const moneyOn = (payment: OrderPayment) =>
  html`<strong>${allThatCame(payment)}</strong> on payment ${quoted(payment.id)}${
    isSomething(payment.dismissed) &&
    html`, less the ${sum(payment.dismissed, payment.currency)} dismissed earlier,`
  }`;

const NO_REFUND = 'Nothing is refunded from here. If you owe a refund, make it at the provider first.';

function effectsOfFulfil(order: Order): Content[] {
  const held = holding(order);
  const price = html`<strong>${sum(order.amount, order.currency)}</strong>`;
  return [
    html`The order of ${price} counts as paid, and the shop fulfils it. That cannot be undone from here.`,
    order.cancelled && 'It was cancelled, and is fulfilled all the same.',
    held.length === 0 && html`<strong>It holds no money.</strong>`,
    ...held.map(
      (payment) =>
        html`${moneyOn(payment)} has come, where ${sum(payment.amount ?? '?', payment.currency)} was asked.`,
    ),
    held.length > 1
      ? 'If one payment holds the full amount, the money on any other stays a problem, as paid twice. Otherwise all of it is taken as the payment.'
      : 'The buyer is asked for nothing more.',
  ];
}

function effectsOfDismiss(order: Order): Content[] {
  const disputed = isPaid(order) ? paymentsWith(order, 'paid_twice') : paymentsWith(order);
  const dropped = holding(order).filter((payment) => disputed.includes(payment));
  const givenUp = [...new Set([...disputed, ...paymentsWith(order, 'stuck')])].filter(isOpen);
  return [
    'The order’s problems are cleared.',
    ...dropped.map((payment) => html`${moneyOn(payment)} stops counting, for good.`),
    ...paymentsWith(order, 'overpaid').map(
      (payment) => html`${moneyOn(payment)} stays with the shop, excess included.`,
    ),
    ...givenUp.map(
      ({ id }) => html`Payment ${quoted(id)} is given up. Money that comes on it is still reported.`,
    ),
    (dropped.length > 0 || has(order, 'overpaid')) && NO_REFUND,
    has(order, 'reversed') && 'The money that was taken back is not recovered.',
    order.state === 'fulfilled' && 'The order stays fulfilled.',
    order.state === 'paid' &&
      'The order stays paid. The shop goes on trying to fulfil it, and reports it again if that keeps failing. To stop it, cancel instead.',
    !isPaid(order) &&
      (order.cancelled
        ? 'The order stays cancelled.'
        : html`The order stays unpaid. The buyer can still pay the whole ${sum(order.amount, order.currency)}.`),
  ];
}

function effectsOfCancel(order: Order): Content[] {
  const held = holding(order);
  return [
    html`The order of <strong>${sum(order.amount, order.currency)}</strong> is called off. It is not fulfilled, and
      the buyer is offered no way to pay it.`,
    ...held.map(
      (payment) => html`${moneyOn(payment)} stays a problem, until you dismiss it or fulfil after all.`,
    ),
    held.length > 0 ? 'Nothing is refunded from here.' : 'It holds no money.',
    'Money that is being confirmed, or comes later, is put before a person.',
  ];
}

export const DECISIONS = {
  fulfil: {
    name: 'Fulfil',
    gist: 'Count it as paid, whatever came.',
    effects: effectsOfFulfil,
    make: (till, id, context) => till.resolve(id, 'fulfil', context),
  },
  dismiss: {
    name: 'Dismiss',
    gist: 'Clear its problems, as after a refund.',
    effects: effectsOfDismiss,
    make: (till, id, context) => till.resolve(id, 'dismiss', context),
  },
  cancel: {
    name: 'Cancel',
    gist: 'Call the order off.',
    effects: effectsOfCancel,
    make: (till, id, context) => till.cancel(id, context),
  },
  forget: {
    name: 'Erase',
    gist: 'Remove its private data.',
    effects: () => [
      'The shop’s data, the return address, the provider’s replies and all notes are erased, for good. So is a note that you write here.',
      'Its id, its sums and its history stay, and late money is still reported.',
      'It can never be paid or fulfilled afresh.',
    ],
    make: (till, id, context) => till.forget(id, context),
  },
} satisfies Record<string, Offer>;

export type Offered = keyof typeof DECISIONS;

export const OFFERED = Object.keys(DECISIONS) as Offered[];

export const offeredFor = ({ decisions }: Order): Offered[] =>
  OFFERED.filter((name) => decisions.includes(name));

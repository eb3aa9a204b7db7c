// What a buyer is told about an order: where it stands, and what has become of their money.
import type { Dispute, Order, OrderPayment, Refund } from 'tillwatch/till';
import { type Html, html } from './html.ts';

/** An amount is text, and is more than zero if it has any other digit. */
export const isSomething = (amount: string | null | undefined): boolean => /[1-9]/.test(amount ?? '');

/** Until money has come or the order is cancelled, the buyer may pay another way or cancel. */
export const isChangeable = (order: Order): boolean =>
  order.decisions.includes('amend') && order.state !== 'review' && !order.transferSeen;

/** Whether it has a payment to pay, or is about to. */
export const isOpen = ({ state }: Order): boolean => state === 'queued' || state === 'waiting';

function headline(order: Order): [title: string, text: string] {
  const { state, cancelled, payment, payments } = order;
  const keepsMoney = payments.some(({ kept }) => isSomething(kept));
  if (cancelled) {
    return keepsMoney
      ? ['Cancelled', 'This order will not be shipped. Write to us if you have not had your money back.']
      : ['Cancelled', 'Do not pay for this order.'];
  }
  if (!keepsMoney && payments.some(({ disputes }) => disputes.some(({ status }) => status !== 'won'))) {
    return ['Payment disputed', 'Your bank has asked for this payment back.'];
  }
  if (!keepsMoney && state === 'fulfilled' && payments.some(({ refunds }) => refunds.length > 0)) {
    return ['Refunded', 'Your money has gone back to you, or is on its way.'];
  }
  switch (state) {
    case 'queued':
      return ['Preparing your payment', 'Do not send anything yet.'];
    case 'waiting':
      return isSomething(payment?.kept)
        ? ['Money has arrived, and the payment is not complete', 'Do not send more for now. Write to us.']
        : ['Waiting for your payment', 'If you have paid, do not pay again. This page will follow.'];
    case 'checking':
      return ['Your payment is being confirmed', 'Do not pay again.'];
    case 'review':
      return ['We are checking your payment', 'A person has to look at it. Do not send any money for now.'];
    case 'paid':
      return ['Order confirmed', 'Thank you. We are getting it ready.'];
    case 'fulfilled':
      return ['On its way', 'Thank you. Your order has gone to be shipped.'];
    case 'ended':
      if (order.forgotten) return ['This order is closed', 'Do not pay it. You can place a new one.'];
      return order.transferSeen
        ? ['A transfer was on its way, but did not arrive', 'Do not pay again. Write to us.']
        : ['This order has no open payment', 'If you have sent money that is not listed here, write to us.'];
  }
}

export function standing(order: Order): Html {
  const [title, text] = headline(order);
  return html`<h2>${title}</h2><p>${text}</p>`;
}

const REFUNDS: Record<Refund['status'], string> = {
  succeeded: 'has been refunded.',
  pending: 'is on its way back to you.',
  unknown: 'is being refunded. Write to us if it does not arrive.',
  failed: 'could not be refunded at one attempt. Write to us if you have not had it since.',
};

const DISPUTES: Record<Dispute['status'], string> = {
  open: 'is disputed through your bank.',
  lost: 'has gone back through your bank.',
  won: 'was disputed, and stays with the shop.',
};

function moneyOn(payment: OrderPayment, { problems }: Order): Html {
  const { id, received, dismissed, currency, refunds, disputes } = payment;
  const has = (kind: string) => problems.some((problem) => problem.paymentId === id && problem.kind === kind);
  const remarks = [
    ...refunds.map(({ amount, status }) => `${amount} ${currency} ${REFUNDS[status]}`),
    ...disputes.map(({ amount, status }) => `${amount} ${currency} ${DISPUTES[status]}`),
    isSomething(dismissed) &&
      `${dismissed} ${currency} does not count towards this order. Write to us if you have not had it back.`,
    has('paid_twice') && 'The order was paid without it. Write to us about a refund.',
    has('overpaid') && 'That is more than we asked for. Write to us about the difference.',
  ];
  const lines = remarks.map((remark) => (remark ? html`<br>${remark}` : html``));
  return html`<p>Received: <strong>${received ?? ''} ${currency ?? ''}</strong>${lines}</p>`;
}

/** All the money that has come, on any payment, and all that has gone back. */
export const money = (order: Order): Html[] =>
  order.payments.filter(({ received }) => isSomething(received)).map((payment) => moneyOn(payment, order));

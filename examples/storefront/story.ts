// What a buyer is told about an order, and can do about it. The order's page and the payment's page share it.
import type { Order, OrderPayment } from 'tillwatch/till';
import { type Html, html } from './html.ts';

/** An amount is text, and is more than zero if it has any other digit. */
const isSomething = (amount: string | null | undefined) => /[1-9]/.test(amount ?? '');

/** Until money has come or the order is cancelled, the buyer may change the coin or cancel. */
export const isChangeable = ({ decisions }: Order): boolean => decisions.includes('amend');

function headline({ state, cancelled, payment }: Order): [title: string, text: string] {
  if (cancelled && state === 'ended') return ['Cancelled', 'Do not send any money for this order.'];
  if (cancelled && state === 'review') {
    return ['Cancelled, and we are checking a payment', 'A person will look at it. Do not pay again.'];
  }
  switch (state) {
    case 'queued':
      return ['Preparing your payment', 'Do not send anything yet.'];
    case 'waiting':
      return isSomething(payment?.received)
        ? ['Money has arrived, and the payment is not complete', 'Do not send more for now. Write to us.']
        : [
            'Waiting for your payment',
            'If you have paid, do not pay again: this page will say when it arrives.',
          ];
    case 'checking':
      return ['Your payment is being confirmed', 'Do not pay again.'];
    case 'review':
      return [
        'We are checking your payment',
        'A person has to look at it first. Do not send any money for now.',
      ];
    case 'paid':
      return ['Paid', 'Thank you. We are getting your order ready.'];
    case 'fulfilled':
      return ['On its way', 'Thank you. Your order has gone to be shipped.'];
    case 'ended':
      return [
        'This order has no open payment',
        'If you have sent money that is not listed here, do not pay again: write to us.',
      ];
  }
}

/** Where the order stands, and the way to pay it. On the payment's page, the panel does this. */
export function standing(order: Order, coins: readonly string[]): Html {
  const { id, state } = order;
  const [title, text] = headline(order);
  const toPayment = html`<p><a href="/orders/${id}/pay">Go to the payment</a></p>`;
  return html`<h2>${title}</h2><p>${text}</p>
    ${state === 'queued' || state === 'waiting' ? toPayment : ''}
    ${state === 'ended' && isChangeable(order) ? payButtons(id, coins, 'Start a new payment') : ''}`;
}

function moneyOn({ id, received, dismissed, currency }: OrderPayment, { problems }: Order): Html {
  const has = (kind: string) => problems.some((problem) => problem.paymentId === id && problem.kind === kind);
  const remarks = [
    isSomething(dismissed) &&
      `Of that, ${dismissed} ${currency} does not count towards this order. Write to us if you have not had it back.`,
    has('paid_twice') && 'The order was paid without it. Write to us about a refund.',
    has('overpaid') && 'That is more than we asked for. Write to us about the difference.',
  ];
  return html`<p>Received: <strong>${received ?? ''} ${currency ?? ''}</strong>. ${remarks.filter(Boolean).join(' ')}</p>`;
}

/** A button for each coin, or just one if there is no choice. They all check the order out. */
export function payButtons(orderId: string, coins: readonly string[], label: string): Html {
  const buttons = coins.map(
    (coin) => html`<button name="coin" value="${coin}">${label} with ${coin}</button>`,
  );
  return html`<form method="post" action="/orders/${orderId}">
    ${coins.length > 0 ? buttons : html`<button>${label}</button>`}</form>`;
}

function choices(order: Order, coins: readonly string[]): Html {
  const { id, state, method } = order;
  if (!isChangeable(order) || state === 'ended') return html``;
  const otherCoins = coins
    .filter((coin) => coin !== method)
    .map((coin) => html`<button class="quiet" name="coin" value="${coin}">Pay with ${coin} instead</button>`);
  return html`<details><summary>Change or cancel this order</summary>
    <p>Do this only if you have sent nothing. The present payment will no longer be valid.</p>
    <form method="post" action="/orders/${id}">${otherCoins}
      <button class="quiet" formaction="/orders/${id}/cancel">Cancel the order</button></form></details>`;
}

/** All the money that has come, on any payment, and what the buyer can do now. */
export function story(order: Order, coins: readonly string[]): Html {
  const withMoney = order.payments.filter(({ received }) => isSomething(received));
  return html`${withMoney.map((payment) => moneyOn(payment, order))}${choices(order, coins)}`;
}

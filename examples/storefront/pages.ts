// What a buyer sees.
import type { Order } from 'tillwatch/till';
import { type Html, html, page } from './html.ts';

/** All that the shop sells. */
export const PRODUCT = { name: 'A kilo of coffee', amount: '24.90', currency: 'USDT' };

const SUPPORT_EMAIL = 'help@shop.example';

/** What a buyer and the staff call an order. */
export const orderName = (orderId: string): string => `Order ${orderId.slice(0, 8)}`;

const backToShop = html`<p><a href="/">Back to the shop</a></p>`;

const supportUrl = (orderId: string) =>
  `mailto:${SUPPORT_EMAIL}?subject=${encodeURIComponent(`Order ${orderId}`)}`;

const payButton = (orderId: string, label: string) =>
  html`<form method="post" action="/orders/${orderId}"><button>${label}</button></form>`;

/**
 * The form's URL holds a new order id. The script keeps that URL in the tab's history, so that a buyer who
 * goes back and presses Buy again gets the same order.
 */
export const frontPage = (): Response =>
  page(
    PRODUCT.name,
    html`<p>${PRODUCT.amount} ${PRODUCT.currency}, plus less than a cent that identifies your transfer.</p>
      ${payButton(crypto.randomUUID(), 'Buy')}
      <script>
        const form = document.querySelector('main form');
        form.action = history.state?.action ?? form.action;
        history.replaceState({ action: form.action }, '');
      </script>`,
  );

/** The panel follows the till's status, and links to the order's page when it is done. */
export const paymentPage = ({ id, token }: Order): Response =>
  page(
    orderName(id),
    html`<p>${PRODUCT.name}</p>
      <till-payment url="/status/${token}" support-url="${supportUrl(id)}">
        <p>The payment is loading. If it does not appear, reload this page.</p>
      </till-payment>
      <p><a href="/orders/${id}">See your order</a></p>
      <script type="module" src="/till-payment.js"></script>`,
  );

function describeState({ id, state, payments }: Order): Html {
  // An amount is text, and is more than zero if it has any other digit.
  const money = payments
    .filter(({ received }) => /[1-9]/.test(received ?? ''))
    .map(({ received, currency }) => html`<p>Received: ${received ?? ''} ${currency ?? ''}</p>`);
  const seePayment = html`<p><a href="/orders/${id}/pay">Go to the payment</a></p>`;
  switch (state) {
    case 'queued':
      return html`<h2>Preparing your payment</h2><p>You are in line. There is nothing to pay yet.</p>${seePayment}`;
    case 'waiting':
      return html`<h2>Waiting for your payment</h2>${money}
        <p>If you have paid, do not pay again: this page will say so when the money arrives.</p>${seePayment}`;
    case 'checking':
      return html`<h2>Your payment is being confirmed</h2>${money}<p>Do not pay again.</p>${seePayment}`;
    case 'review':
      return html`<h2>We are checking your payment</h2>${money}
        <p>A person has to look at it before we can send your order. If you have paid, do not pay again.</p>${seePayment}`;
    case 'paid':
      return html`<h2>Paid</h2>${money}<p>Thank you. We are getting your order ready.</p>`;
    case 'fulfilled':
      return html`<h2>On its way</h2>${money}<p>Thank you. Your order has gone to be shipped.</p>`;
    case 'ended':
      return html`<h2>This order has no open payment</h2>${money}
        <p>If you have sent money for it, write to us before you pay again.</p>${payButton(id, 'Start a new payment')}`;
  }
}

/** Fetches the page again every four seconds while it is in view, and shows what has changed. */
const keepFresh = html`<script type="module">
  const shown = document.querySelector('section');
  async function refresh() {
    if (document.hidden) return;
    const reply = await fetch(location.href, { signal: AbortSignal.timeout(4000) }).catch(() => null);
    if (!reply?.ok) return;
    const fresh = new DOMParser().parseFromString(await reply.text(), 'text/html').querySelector('section');
    if (fresh.innerHTML !== shown.innerHTML) shown.replaceChildren(...fresh.childNodes);
  }
  setInterval(refresh, 4000);
  document.addEventListener('visibilitychange', refresh);
</script>`;

/** The order as it is now, on a page that keeps itself up to date. */
export const orderPage = (order: Order): Response =>
  page(
    orderName(order.id),
    html`<p>${PRODUCT.name}, ${order.amount} ${order.currency}</p>
      <section aria-live="polite">${describeState(order)}</section>
      <p>Questions? Write to <a href="${supportUrl(order.id)}">${SUPPORT_EMAIL}</a>.</p>${backToShop}${keepFresh}`,
  );

/** A checkout failed. The button names the same order, so it cannot make a second payment. */
export const checkoutFailedPage = (orderId: string): Response =>
  page(
    orderName(orderId),
    html`<p>We cannot start a payment just now. Trying again is safe.</p>${payButton(orderId, 'Try again')}${backToShop}`,
    503,
  );

/** A request failed, most likely because the store is down. */
export const unavailablePage = (): Response =>
  page(
    'The shop is unavailable',
    html`<p>If you have paid, do not pay again.</p><p><a href="">Try again</a></p>`,
    503,
  );

/** No such page or order. */
export const notFoundPage = (): Response => page('Not found', backToShop, 404);

// The pages that a buyer sees.
import type { Order } from 'tillwatch/till';
import { html, page } from './html.ts';
import { PRODUCT } from './shop.ts';
import { payButtons, standing, story } from './story.ts';

const SUPPORT_EMAIL = 'help@shop.example';

/** It holds the whole id, so the staff page finds the order by it. */
const orderName = (orderId: string) => `Order ${orderId}`;

/** 64 random bits, as in `3e86-6104-9f2a-41bc`: too many to guess, and few enough to read out. */
const newOrderId = () =>
  Array.from(crypto.getRandomValues(new Uint16Array(4)), (bits) => bits.toString(16).padStart(4, '0')).join(
    '-',
  );

const supportUrl = (orderId: string) =>
  `mailto:${SUPPORT_EMAIL}?subject=${encodeURIComponent(orderName(orderId))}`;

const backToShop = html`<p><a href="/">Back to the shop</a></p>`;

/** Keeps the form's order id in the tab's history, so that going back and pressing Buy makes no second order. */
const keepOrderId = html`<script>
  const form = document.querySelector('main form');
  form.action = history.state?.action ?? form.action;
  history.replaceState({ action: form.action }, '');
</script>`;

export function frontPage(left: number, coins: readonly string[]): Response {
  const offer = html`<p>${String(left)} left.</p>${payButtons(newOrderId(), coins, 'Buy')}${keepOrderId}`;
  return page(
    PRODUCT.name,
    html`<p>${PRODUCT.amount} ${PRODUCT.currency}</p>${left > 0 ? offer : html`<p>Sold out.</p>`}`,
  );
}

/** Fetches the page again while it is in view, and shows its section anew if that has changed. */
const keepFresh = (everyMs: number) => html`<script type="module">
  const shown = document.querySelector('main section');
  let known = shown.innerHTML;
  async function refresh() {
    if (document.hidden) return;
    const reply = await fetch(location.pathname, { signal: AbortSignal.timeout(4000) }).catch(() => null);
    if (!reply?.ok) return;
    const fresh = new DOMParser().parseFromString(await reply.text(), 'text/html').querySelector('main section');
    if (fresh.innerHTML !== known) shown.innerHTML = known = fresh.innerHTML;
  }
  setInterval(refresh, ${String(everyMs)});
  for (const event of ['visibilitychange', 'till-view']) document.addEventListener(event, refresh);
</script>`;

/** The panel hears of news at once, and the section below it follows each new view. */
export const paymentPage = (order: Order, coins: readonly string[]): Response =>
  page(
    orderName(order.id),
    html`<p>${PRODUCT.name}</p>
      <till-payment url="/status/${order.token}" support-url="${supportUrl(order.id)}">
        <p>The payment is loading. If it does not appear, reload this page.</p>
      </till-payment>
      <section aria-live="polite">${story(order, coins)}</section>
      <p><a href="/orders/${order.id}">See your order</a></p>
      <script type="module" src="/till-payment.js"></script>${keepFresh(20_000)}`,
  );

/** `isUnchanged` says that the buyer asked for something, from an old page, that this order no longer allows. */
export function orderPage(order: Order, coins: readonly string[], isUnchanged: boolean): Response {
  const { id, amount, currency } = order;
  const unchanged = html`<p><strong>This is the order that you placed earlier. Nothing new was bought, and nothing
    was changed.</strong> <a href="/">Start another order</a></p>`;
  return page(
    orderName(id),
    html`<p>${PRODUCT.name}, ${amount} ${currency}</p>${isUnchanged ? unchanged : ''}
      <section aria-live="polite">${standing(order, coins)}${story(order, coins)}</section>
      <p>Questions? Write to <a href="${supportUrl(id)}">${SUPPORT_EMAIL}</a>.</p>${backToShop}${keepFresh(4000)}`,
  );
}

/** A checkout failed. The buttons name the same order, so they cannot make a second one. */
export const checkoutFailedPage = (orderId: string, coins: readonly string[]): Response =>
  page(
    orderName(orderId),
    html`<p>We cannot start a payment just now. Trying again is safe.</p>
      ${payButtons(orderId, coins, 'Try again')}${backToShop}`,
    503,
  );

export const soldOutPage = (): Response =>
  page(
    'Sold out',
    html`<p>The last one has just been taken, so we have started no payment.</p>${backToShop}`,
    409,
  );

/** A request failed, most likely because the store is down. */
export const unavailablePage = (): Response =>
  page(
    'The shop is unavailable',
    html`<p>If you have paid, do not pay again. Reload this page to try again.</p>${backToShop}`,
    503,
  );

/** No such page, order or coin. */
export const notFoundPage = (): Response => page('Not found', backToShop, 404);

// The pages that a buyer sees.
import { buyForm, changeForm, onward, type Purchase, switchForm } from './forms.ts';
import type { Way } from './gateway.ts';
import { html, page } from './html.ts';
import type { OrderLink } from './link.ts';
import { noticeIn } from './notices.ts';
import { PRODUCT } from './shop.ts';
import { isSomething, money, standing } from './story.ts';

const SUPPORT_EMAIL = 'help@shop.example';

/** It holds the whole id, so the staff page finds the order by it. */
const orderName = (orderId: string) => `Order ${orderId}`;

const supportUrl = (orderId: string) =>
  `mailto:${SUPPORT_EMAIL}?subject=${encodeURIComponent(orderName(orderId))}`;

const backToShop = html`<p><a href="/">Back to the shop</a></p>`;

interface Offer {
  /** The order that Buy would make, and the one that this browser made last. */
  next: OrderLink;
  latest: OrderLink | null;
  left: number;
  ways: Way[];
}

export const frontPage = ({ next, latest, left, ways }: Offer, query: URLSearchParams): Response =>
  page(
    PRODUCT.name,
    html`<p>${PRODUCT.amount} ${PRODUCT.currency}</p>${noticeIn(query)}
      ${left > 0 ? html`<p>${String(left)} left.</p>${buyForm(next.link, ways)}` : html`<p>Sold out.</p>`}
      ${latest ? html`<p><a href="${latest.link}">See your latest order</a></p>` : ''}`,
  );

/** Fetches the page again while it is in view, and shows its section anew if that has changed. */
const keepFresh = (everyMs: number) => html`<script type="module">
  const shown = document.querySelector('main section');
  let known = shown.innerHTML;
  async function refresh() {
    if (document.hidden) return;
    const reply = await fetch(location.href, { signal: AbortSignal.timeout(4000) }).catch(() => null);
    const text = await reply?.text().catch(() => null);
    if (!reply?.ok || !text) return;
    const fresh = new DOMParser().parseFromString(text, 'text/html').querySelector('main section');
    if (fresh.innerHTML === known) return;
    shown.innerHTML = known = fresh.innerHTML;
    // Once the order has shipped, the panel would not hear of a refund until the buyer returned to the tab.
    document.querySelector('till-payment')?.refresh?.();
  }
  setInterval(refresh, ${String(everyMs)});
  for (const event of ['visibilitychange', 'till-view']) document.addEventListener(event, refresh);
</script>`;

/** The panel hears of news at once, and the section below it follows each new view. */
export function paymentPage(purchase: Purchase): Response {
  const { order, link } = purchase;
  return page(
    orderName(order.id),
    html`<p>${PRODUCT.name}</p>
      <till-payment url="/status/${order.token}" return-url="${link}" support-url="${supportUrl(order.id)}">
        <p>The payment is loading. If it does not appear, reload this page.</p>
      </till-payment>
      <section aria-live="polite">${money(order)}${changeForm(purchase)}</section>
      <p><a href="${link}">See your order</a></p>
      <script type="module" src="/till-payment.js"></script>${keepFresh(20_000)}`,
  );
}

export function orderPage(purchase: Purchase, query: URLSearchParams): Response {
  const { order } = purchase;
  const price = isSomething(order.amount) ? `${order.amount} ${order.currency}` : 'free';
  return page(
    orderName(order.id),
    html`<p>${PRODUCT.name}, ${price}</p>${noticeIn(query)}
      <section aria-live="polite">
        ${switchForm(purchase, query)}${standing(order)}${onward(purchase)}${money(order)}${changeForm(purchase)}
      </section>
      <p>Questions? Write to <a href="${supportUrl(order.id)}">${SUPPORT_EMAIL}</a>.</p>${backToShop}${keepFresh(4000)}`,
  );
}

/** A request failed, most likely because the store is down. */
export const unavailablePage = (): Response =>
  page(
    'The shop is unavailable',
    html`<p>If you have paid, do not pay again. Reload this page to try again.</p>${backToShop}`,
    503,
  );

/** No such page or order. */
export const notFoundPage = (): Response => page('Not found', backToShop, 404);

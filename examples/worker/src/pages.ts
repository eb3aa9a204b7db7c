// Nothing here comes from a buyer or the provider but an order's id, which the router has checked.
import { PRODUCT } from './checkout.js';
import type { Order } from './orders.js';

const STYLE = `:root { color-scheme: light dark; font: 1.0625rem/1.5 system-ui, sans-serif }
main { max-width: 24em; margin: 12vh auto; padding: 0 1em }
button { padding: .65em 1.5em; border: 0; border-radius: 10px; background: #2d54d9; color: #fff; font: inherit }`;

function page(title: string, body: string, status = 200): Response {
  const head = `<meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style>`;
  return new Response(`<!doctype html><html lang="en">${head}<main><h1>${title}</h1>${body}</main></html>`, {
    status,
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' },
  });
}

const payButton = (orderId: string, label: string) =>
  `<form method="post" action="/orders/${orderId}"><button>${label}</button></form>`;

/** The order's id is in the form, so both halves of a double click name one order. */
export const frontPage = (): Response =>
  page(PRODUCT.name, `<p>${PRODUCT.amount} ${PRODUCT.currency}</p>${payButton(crypto.randomUUID(), 'Buy')}`);

export function orderPage({ id, state, prompt }: Order): Response {
  if (state === 'open') return page('Not paid yet', payButton(id, 'Go to payment'));
  if (state === 'review') {
    return page('We are checking your payment', '<p>It does not match the order. Do not pay again.</p>');
  }
  return page('Order fulfilled', `<p>Thank you. We learnt of your payment through the ${prompt}.</p>`);
}

export const retryPage = (orderId: string): Response =>
  page('Payment is unavailable', `<p>Trying again is safe.</p>${payButton(orderId, 'Try again')}`, 503);

export const notFoundPage = (): Response => page('Not found', '<p><a href="/">Back to the shop</a></p>', 404);

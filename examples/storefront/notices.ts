// What a page says about the form that led to it. The query names the notice, as in `?notice=voucher`.
import { type Html, html } from './html.ts';

const NOTICES = {
  email: html`Please give your e-mail address, such as ann@example.com.`,
  voucher: html`That is not a voucher that we know. Check it, or leave it out.`,
  soldOut: html`The last one had just been taken, so we started no payment.`,
  failed: html`We could not start that payment. Trying again is safe.`,
  unchanged: html`This is the order that you placed earlier. Nothing new was bought, and nothing was changed.
    <a href="/">Start another order</a>`,
  paid: html`The order was not cancelled, because it had been paid. Write to us if you do not want it.`,
  notCancelled: html`The order was not cancelled, because it had changed. This is how it stands now.`,
};

/** `switch` has no fixed text: the order's page asks whether to change the way of paying. */
export type Notice = keyof typeof NOTICES | 'switch';

export function noticeIn(query: URLSearchParams): Html {
  const [, text] = Object.entries(NOTICES).find(([name]) => name === query.get('notice')) ?? [];
  return text ? html`<p class="notice" role="alert">${text}</p>` : html``;
}

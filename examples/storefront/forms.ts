// What a buyer can press. Every form goes to the order's link, so none can make a second order.
import type { Order } from 'tillwatch/till';
import { uses, type Way } from './gateway.ts';
import { type Html, html } from './html.ts';
import { isChangeable, isOpen } from './story.ts';

/** An order, as its buyer has opened it. */
export interface Purchase {
  order: Order;
  link: string;
  ways: Way[];
}

const buttons = (ways: Way[], verb: string) =>
  ways.map(({ name, label }) => html`<button name="way" value="${name}">${verb} ${label}</button>`);

const voucherField = html`<details><summary>I have a voucher</summary>
  <label>Voucher <input name="voucher" autocomplete="off"></label>
  <button class="quiet">Use the voucher</button></details>`;

/** Keeps the form's link in the tab's history, so that Back and Buy makes no second order, and keeps the address. */
const survivingBack = html`<script>
  const form = document.querySelector('main form');
  form.action = history.state ?? form.action;
  history.replaceState(form.action, '');
  form.email.value = sessionStorage.email ?? '';
  form.onsubmit = () => { sessionStorage.email = form.email.value; };
</script>`;

export const buyForm = (link: string, ways: Way[]): Html =>
  html`<form method="post" action="${link}">
    <label>E-mail address <input name="email" type="email" autocomplete="email" maxlength="254" required></label>
    ${buttons(ways, 'Buy')}${voucherField}</form>${survivingBack}`;

const ONLY_IF_UNPAID =
  'Do this only if you have sent nothing, and do not pay the present payment afterwards.';

/** Asks a buyer who went back, and chose another way or typed a voucher, whether they mean to switch. */
export function switchForm({ order, link, ways }: Purchase, query: URLSearchParams): Html {
  const [way, voucher] = [ways.find(({ name }) => name === query.get('way')), query.get('voucher')];
  if (!isChangeable(order) || !isOpen(order) || !(way ? !uses(order, way) : voucher)) return html``;
  const button = way
    ? buttons([way], 'Yes, pay')
    : html`<button name="voucher" value="${voucher ?? ''}">Yes, use the voucher</button>`;
  return html`<div class="notice"><p><strong>You have already started to pay for this order. Change how you pay?</strong>
    ${ONLY_IF_UNPAID}</p><form method="post" action="${link}"><input type="hidden" name="sure">${button}</form>
    <p><a href="${link}/pay">No, keep the present payment</a></p></div>`;
}

export function changeForm({ order, link, ways }: Purchase): Html {
  if (!isChangeable(order) || !isOpen(order)) return html``;
  const others = ways.filter((way) => !uses(order, way));
  return html`<details><summary>Change or cancel this order</summary><p>${ONLY_IF_UNPAID}</p>
    <form method="post" action="${link}"><input type="hidden" name="sure">${buttons(others, 'Pay')}
    <button class="quiet" formaction="${link}/cancel">Cancel the order</button></form></details>`;
}

/** The way to the open payment, or to a new one. */
export function onward({ order, link, ways }: Purchase): Html {
  if (isOpen(order)) return html`<p><a href="${link}/pay">Go to the payment</a></p>`;
  if (!isChangeable(order)) return html``;
  return html`<form method="post" action="${link}">${buttons(ways, 'Start a new payment')}</form>`;
}

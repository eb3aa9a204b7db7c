// An amendment: another price, provider or method.
import { plain } from '../../common/decimal.js';
import type { Amendment, Order } from '../../till.js';
import type { Desk } from '../desk.js';
import { type Content, html } from '../markup.js';
import { isSomething, money, usualForm } from '../money.js';
import { quoted } from '../words.js';
import { askForSum, textField } from './fields.js';
import { isAnswered, type Offer, type Plan, type Question } from './offer.js';

const providerField = (names: readonly string[], chosen: string | undefined) =>
  names.length > 0 &&
  html`<label>Provider <select name="provider">
    ${chosen === undefined && html`<option value="">As it is</option>`}
    ${names.map((name) => html`<option value="${name}" ${name === chosen && 'selected'}>${name}</option>`)}
  </select></label>`;

function effectsOf(order: Order, { amount, provider, method }: Amendment): Content[] {
  const isFree = amount !== undefined && !isSomething(amount);
  return [
    amount !== undefined &&
      html`The price goes from ${money(order.amount, order.currency)} to <strong>${money(amount, order.currency)}</strong>.`,
    provider !== undefined && html`The buyer is to pay through <strong>${quoted(provider)}</strong>.`,
    method !== undefined &&
      html`The method becomes <strong>${quoted(method ?? 'the provider’s usual one')}</strong>.`,
    isFree
      ? html`<strong>The order is then free, and the shop fulfils it at once</strong>, if it allows free orders.`
      : 'The buyer gets a new payment, on the page that they have now.',
    order.payment?.outcome === 'pending' &&
      html`Payment ${quoted(order.payment.id)} is no longer shown, but may still take money. ${
        amount === undefined ? 'That can still pay the order.' : 'That is put before a person.'
      }`,
  ];
}

function prepare(order: Order, desk: Desk): Plan | Question {
  const { till, url } = desk;
  const { currency } = order;
  const price = askForSum(desk, {
    label: 'Price',
    currency,
    suggested: order.amount,
    objection: () => false,
  });
  const provider = till.providers.find(
    (name) => name === (url.searchParams.get('provider') ?? order.provider),
  );
  const typed = (url.searchParams.get('method') ?? order.method)?.trim() || null;
  const isSwitch = provider !== undefined && provider !== order.provider;
  // A method is one provider's word, so it does not follow the order to another.
  const method = isSwitch && typed === order.method ? null : typed;
  const changes: Amendment = {
    amount:
      price.amount && price.amount !== plain(order.amount) ? usualForm(price.amount, currency) : undefined,
    provider: isSwitch ? provider : undefined,
    method: method === order.method ? undefined : method,
  };
  if (price.amount && Object.values(changes).some((change) => change !== undefined)) {
    return { effects: effectsOf(order, changes), make: (context) => till.amend(order.id, changes, context) };
  }
  return {
    isAskedAgain: isAnswered(desk),
    fields: [
      price.amount && html`<p class="wrong">These are the terms that it has now. Change one, or go back.</p>`,
      price.field,
      providerField(till.providers, provider),
      textField('method', 'Method', typed ?? '', {
        hint: 'The coin or network, in the provider’s own word. Leave it empty for the usual one.',
      }),
    ],
  };
}

export const amend: Offer = {
  name: 'Amend',
  gist: 'Change its price, or how it is paid.',
  needs: 'decide',
  prepare,
};

// The pieces that both layouts of the card are made of.
import type { Announce } from '../announcer.js';
import type { Content, SumName } from '../content.js';
import { type Child, html, verbatim } from '../dom.js';
import { icon } from '../icons.js';

/** What a card uses of the panel around it, which outlives it. */
export interface PanelServices {
  countdown: Element;
  announce: Announce;
  refresh(): void;
  overruleClock(): void;
}

/** The card's title. It takes the focus when the focused control goes. */
export const heading = ({ title }: Content) => html('h2', { part: 'title', tabindex: '-1' }, title);

/** A label and its value. `layout` is a class of card.css. */
export function row(
  layout: 'due' | 'inline' | 'inline price' | 'stacked',
  label: string,
  ...value: Child[]
): HTMLElement {
  return html('div', { class: layout }, html('dt', { part: 'label' }, label), html('dd', {}, ...value));
}

/** The box of rows, if there are any. */
export function details(...rows: Child[]): Child {
  return rows.some(Boolean) && html('dl', { part: 'details' }, ...rows);
}

/** An amount and then its currency, in that order in every language. */
export function withCurrency(amount: Element, currency: Content['currency']): HTMLElement {
  const figure = html(
    'span',
    { dir: 'ltr' },
    amount,
    currency && ' ',
    currency && verbatim('currency', currency),
  );
  // The type shrinks to fit, since an amount that wraps is easily misread.
  figure.style.setProperty('--_till-digits', String(amount.textContent.length));
  figure.style.setProperty('--_till-length', String(figure.textContent.length));
  return figure;
}

/** The row of one of the payment's texts, if it has that one. */
export function textRow(name: 'currency' | 'network' | 'status', content: Content): Child {
  const text = content[name];
  return text && row('inline', content.words[name], verbatim(name, text));
}

/** The row of one of the payment's amounts, if it has that one. */
export function amountRow(name: SumName, content: Content): Child {
  const sum = content[name];
  return sum && row('inline', content.words[name], withCurrency(verbatim(name, sum.amount), sum.currency));
}

/** The row of the order's price, if that differs from what to send. */
export function priceRow({ price, words }: Content): Child {
  return price && row('inline price', words.price, verbatim('price', `${price.amount} ${price.currency}`));
}

/** The line for a buyer who has just paid. */
export const reminder = (content: Content): Child =>
  content.reminder && html('p', { part: 'reminder' }, content.reminder);

/** A box that warns of a way to lose money. */
export function warning(part: string, ...text: Child[]): HTMLElement {
  return html('div', { part, class: 'callout' }, icon('warning'), html('p', {}, ...text));
}

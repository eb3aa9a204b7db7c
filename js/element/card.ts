import type { Payment } from '../index.js';
import type { Announce } from './announcer.js';
import { copyButton } from './copy.js';
import { button, type Child, html, verbatim } from './dom.js';
import { icon } from './icons.js';
import { fill, type Words } from './language.js';
import { qrCode } from './qr.js';
import { LOOKS, type View } from './view.js';

/** All that a card shows. It is plain data, so that an unchanged card can be left alone. */
export interface Content extends Pick<Payment, 'amount' | 'currency' | 'network' | 'address'> {
  view: View;
  /** Only for a status that is not a listed one. */
  status: string | null;
  timed: boolean;
  retriable: boolean;
  returnUrl: string | undefined;
  words: Words;
}

/** What a card borrows from the panel. */
export interface Fittings {
  countdown: Element;
  announce: Announce;
  retry(): void;
}

const heading = ({ view, words }: Content) =>
  html('h2', { part: 'title', tabindex: '-1' }, words[`${view}Title`]);

function row(kind: string, label: string, ...value: Child[]): HTMLElement {
  return html('div', { class: kind }, html('dt', { part: 'label' }, label), html('dd', {}, ...value));
}

function list(...rows: Child[]): Child {
  return rows.some(Boolean) && html('dl', { part: 'details' }, ...rows);
}

function sum(amount: Element, currency: string | null): HTMLElement {
  return html('span', {}, amount, currency && ' ', currency && verbatim('currency', currency));
}

/** What to send and where. */
function instructions(content: Content, { countdown, announce }: Fittings): Child[] {
  const { amount, currency, network, address, words } = content;
  const amountDue = (text: string) => {
    const value = verbatim('amount', text);
    const figure = sum(value, currency);
    // The type shrinks to fit, since an amount that wraps is easily misread.
    figure.style.setProperty('--length', String(figure.textContent.length));
    const copy = copyButton(value, words.copyAmount, words, announce);
    return html('dl', {}, row('due', words.amountDue, figure, copy));
  };
  const addressRow = (text: string) => {
    const value = verbatim('address', text);
    return row('stacked', words.address, value, copyButton(value, words.copyAddress, words, announce));
  };
  const warning = network && fill(words.networkWarning, 'network', network);
  return [
    html('div', { part: 'header' }, heading(content), content.timed && countdown),
    amount && amountDue(amount),
    address && qrCode(address, words.qrCode),
    list(
      address && addressRow(address),
      !amount && currency && row('inline', words.currency, verbatim('currency', currency)),
      network && row('inline', words.network, verbatim('network', network)),
    ),
    warning && html('div', { part: 'warning' }, icon('warning'), html('p', {}, warning)),
    html('p', { part: 'text', class: 'footnote' }, words.waitingText),
  ];
}

/** Where the payment stands, and what to do about it. It never holds the address. */
function notice(content: Content, { countdown, retry }: Fittings): Child[] {
  const { view, amount, currency, network, status, returnUrl, words } = content;
  const look = LOOKS[view];
  const actions = [
    content.retriable && button({ part: 'button try-again' }, retry, words.tryAgain),
    look.ended && returnUrl && html('a', { part: 'button return', href: returnUrl }, words.returnLink),
  ];
  return [
    html(
      'div',
      { class: 'summary' },
      html('div', { part: 'badge', class: look.tone }, icon(look.icon)),
      heading(content),
      view !== 'loading' && html('p', { part: 'text' }, words[`${view}Text`]),
      content.timed && countdown,
    ),
    list(
      amount && row('inline', words.amount, sum(verbatim('amount', amount), currency)),
      network && row('inline', words.network, verbatim('network', network)),
      status && row('inline', words.status, verbatim('status', status)),
    ),
    look.unpaid &&
      html('p', { part: 'advice' }, html('strong', {}, words.alreadySentTitle), ' ', words.alreadySentText),
    actions.some(Boolean) && html('div', { class: 'actions' }, ...actions),
  ];
}

export function card(content: Content, fittings: Fittings): HTMLElement {
  const { view, amount, address, network } = content;
  const layout = view === 'waiting' && (amount || address || network) ? instructions : notice;
  return html(
    'div',
    { part: `card ${view}`, class: layout === notice ? 'notice' : '' },
    ...layout(content, fittings),
  );
}

/** What a screen reader hears when the view changes. */
export function spokenSummary({ view, words }: Content): string[] {
  if (view === 'loading') return [words.loadingTitle];
  const advice = LOOKS[view].unpaid ? [words.alreadySentTitle, words.alreadySentText] : [];
  return [words[`${view}Title`], words[`${view}Text`], ...advice];
}

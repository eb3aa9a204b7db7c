import { link } from './address.js';
import type { Desk } from './desk.js';
import { type Content, html, type Markup, sourceOf, trusted } from './markup.js';
import styles from './styles.css';

/** On every reply: nothing keeps it, frames it, guesses its type or learns its address. */
export const PRIVATE_HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'x-robots-tag': 'noindex',
};

/** One view, without what all have in common. */
export interface View {
  title: string;
  body: Content;
  status?: number;
  /** The link in the header that leads here. */
  tab?: 'problems' | 'orders' | 'ledger';
  /** What the search field holds. */
  searched?: string;
}

/** A box that stands out from the page. */
export const notice = (tone: 'good' | 'warning' | 'bad', title: Content, body?: Content): Markup =>
  html`<div class="notice ${tone}"><p><strong>${title}</strong></p>${body}</div>`;

export const section = (title: string, body: Content): Markup =>
  html`<section><h2>${title}</h2>${body}</section>`;

/** Names and values. A name with no value is left out. */
export const facts = (values: Record<string, Content>): Markup =>
  html`<dl>${Object.entries(values).map(([name, value]) => value && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

function header({ tab, searched }: View, { person, calendar }: Desk): Markup {
  const current = (name: View['tab']) => tab === name && html`aria-current="page"`;
  return html`<header>
    <a class="skip" href="#main">Skip to the content</a>
    <nav aria-label="Lists">
      <a href="${link()}" ${current('problems')}>Needs a person</a>
      <a href="${link({ view: 'orders' })}" ${current('orders')}>All orders</a>
      <a href="${link({ view: 'ledger' })}" ${current('ledger')}>Books</a>
    </nav>
    <form role="search">
      <input type="search" name="q" value="${searched}" required autocomplete="off" autocapitalize="none"
        spellcheck="false" aria-label="Order, e-mail or payment" placeholder="Order, e-mail or payment">
      <button>Find</button>
    </form>
    <p class="muted">Signed in as <bdi>${person.name}</bdi>. Times are in ${calendar.timeZone}.</p>
  </header>`;
}

/** The whole page. Without a `desk`, it leads nowhere, since its reader may see nothing else. */
export function respond(view: View, desk?: Desk): Response {
  const nonce = crypto.randomUUID();
  const page = html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${view.title} · Staff</title>
  <link rel="icon" href="data:,">
  <style nonce="${nonce}">${trusted(styles)}</style>
</head>
<body>${desk && header(view, desk)}<main id="main"><h1>${view.title}</h1>${view.body}</main></body>
</html>`;
  return new Response(sourceOf(page), {
    status: view.status ?? 200,
    headers: {
      ...PRIVATE_HEADERS,
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `default-src 'none'; style-src 'nonce-${nonce}'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`,
    },
  });
}

/** Sends the browser on with a GET, so that a reload posts nothing again. */
export const redirect = (location: string): Response =>
  new Response(null, { status: 303, headers: { ...PRIVATE_HEADERS, location } });

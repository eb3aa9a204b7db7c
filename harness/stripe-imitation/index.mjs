// An imitation of Stripe, after its documentation and the types of its SDK, which signs the deliveries.
/** @import { Dispute } from './account.mjs' */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';
import Stripe from 'stripe';
import { Account } from './account.mjs';
import { createApi } from './api.mjs';
import { decimalText } from './params.mjs';

/** @typedef {string | { id: string }} Named A session, refund or dispute, or its id. */
const idOf = (/** @type {Named} */ named) => (typeof named === 'string' ? named : named.id);

/** The buyer's page, whose button pays by card. @param {Account} account @param {Request} request @param {string} id */
function hostedPage(account, { method }, id) {
  const session = account.objects.get(id);
  if (session?.object !== 'checkout.session' || session.status !== 'open')
    return new Response('This session has ended.', { status: 410 });
  if (method === 'POST') {
    account.complete(id, 'card');
    return Response.redirect(String(session.success_url), 303);
  }
  const page =
    '<!doctype html><title>An imitation of Stripe</title><form method="post"><button>Pay</button></form>';
  return new Response(page, { headers: { 'content-type': 'text/html' } });
}

/**
 * The controls take amounts in Stripe's units, such as cents.
 * @param {{ now?: () => number, apiKey?: string, webhookSecret?: string }} [settings]
 */
export function imitateStripe({
  now = () => Date.now(),
  apiKey = 'sk_test_made-up-key',
  webhookSecret = 'whsec_made-up-secret',
} = {}) {
  const account = new Account(now, apiKey.includes('_live_'));
  const api = createApi(account, apiKey);
  /** Each request to the API, as `GET /v1/refunds`. @type {string[]} */
  const requests = [];
  /** @type {Set<string>} */
  const delivered = new Set();
  let repliesToLose = 0;
  let isDown = false;

  /** The account, with its overdue sessions expired. */
  function current() {
    account.catchUp();
    return account;
  }

  /** @param {string | URL | Request} input @param {RequestInit} [init] */
  async function fetch(input, init) {
    const request = new Request(input, init);
    const body = await request.text();
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/c/pay/'))
      return hostedPage(current(), request, pathname.slice('/c/pay/'.length));
    requests.push(`${request.method} ${pathname}`);
    if (isDown) return new Response('Service Unavailable', { status: 503 });
    current();
    const response = api(request, body);
    if (request.method !== 'POST' || repliesToLose === 0) return response;
    repliesToLose--;
    throw new TypeError('fetch failed');
  }

  /** @param {object} event @param {string} url @param {string} secret */
  function signed(event, url, secret) {
    const payload = JSON.stringify(event, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret,
      timestamp: account.seconds,
    });
    const headers = { 'content-type': 'application/json', 'stripe-signature': signature };
    return new Request(url, { method: 'POST', headers, body: payload });
  }

  return {
    fetch,
    requests,
    account,
    /** For tillwatch's `stripe(…)`. */
    options: {
      apiKey,
      webhookSecret,
      account: 'imitation',
      shopUrl: 'https://shop.invalid/',
      baseUrl: 'https://stripe.invalid',
      fetch,
    },

    /** Serves the API and the buyer's page on loopback. Its `url` is a `baseUrl`. */
    async serve(port = 0) {
      const server = createServer((incoming, outgoing) => {
        const lose = () => void outgoing.destroy();
        createRequestListener(fetch, { onError: lose })(incoming, outgoing);
      }).listen(port, '127.0.0.1');
      await once(server, 'listening');
      return {
        url: `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`,
        close() {
          server.closeAllConnections();
          return new Promise((resolve) => server.close(resolve));
        },
      };
    },

    /** Pays in full, by card. */
    pay: (/** @type {Named} */ session) => current().complete(idOf(session), 'card'),
    /** A card is declined, and the session stays open. */
    decline: (/** @type {Named} */ session) => current().decline(idOf(session)),
    /** Starts a bank debit, which waits for `clear` or `bounce`. */
    payDelayed: (/** @type {Named} */ session) => current().complete(idOf(session), 'sepa_debit'),
    clear: (/** @type {Named} */ session) => account.settle(idOf(session), true),
    bounce: (/** @type {Named} */ session) => account.settle(idOf(session), false),
    expire: (/** @type {Named} */ session) => void account.expire(idOf(session)),

    /** Refunds in the dashboard, by default all that is left. @param {Named} session @param {number} [amount] */
    refund: (session, amount) => account.refund(account.chargeOf(idOf(session)), amount, {}),
    /** A bank debit's refund is pending until this. */
    settleRefund: (/** @type {Named} */ refund) => account.updateRefund(idOf(refund), 'succeeded'),
    /** Also after it has succeeded, as when the card's account is closed. */
    failRefund: (/** @type {Named} */ refund) => account.updateRefund(idOf(refund), 'failed'),

    /** @param {Named} session @param {Partial<Pick<Dispute, 'amount' | 'currency' | 'status'>>} [terms] */
    openDispute: (session, terms = {}) => account.dispute(account.chargeOf(idOf(session)), terms),
    winDispute: (/** @type {Named} */ dispute) => account.updateDispute(idOf(dispute), 'won'),
    loseDispute: (/** @type {Named} */ dispute) => account.updateDispute(idOf(dispute), 'lost'),

    /** The next POSTs take effect, and their replies are lost. */
    loseReply(count = 1) {
      repliesToLose = count;
    },
    /** Until `comeBack`, the API answers 503 and does nothing. */
    goDown() {
      isDown = true;
    },
    comeBack() {
      isDown = false;
    },

    /** The latest event about a session or its money, signed now. @param {Named} session */
    delivery(session, secret = webhookSecret) {
      const latest = current().events.findLast((entry) => entry.session === idOf(session));
      if (!latest) throw new Error(`Nothing has happened to ${idOf(session)}`);
      return signed(latest.event, 'https://shop.invalid/webhook', secret);
    },
    /**
     * Sends each event that no 2xx has answered yet, oldest first, and resolves with the statuses.
     * @param {string | ((request: Request) => Promise<Response>)} to The webhook's URL, or its handler.
     */
    async deliver(to) {
      const [url, send] =
        typeof to === 'string' ? [to, globalThis.fetch] : ['https://shop.invalid/webhook', to];
      const statuses = [];
      for (const { event } of current().events.filter((entry) => !delivered.has(entry.event.id))) {
        const response = await send(signed(event, url, webhookSecret));
        await response.arrayBuffer();
        if (response.ok) delivered.add(event.id);
        statuses.push(response.status);
      }
      return statuses;
    },
    /** The events so far are never delivered. */
    loseDeliveries() {
      for (const { event } of current().events) delivered.add(event.id);
    },

    /** What the balance gained in a period, fees aside, as `{ EUR: '149.00' }`. `to` is not included. */
    totals({ from = -Infinity, to = Infinity } = {}) {
      /** @type {Map<string, number>} */
      const sums = new Map();
      for (const { at, currency, amount } of account.movements) {
        if (at >= from && at < to) sums.set(currency, (sums.get(currency) ?? 0) + amount);
      }
      return Object.fromEntries([...sums].map(([code, sum]) => [code.toUpperCase(), decimalText(sum, code)]));
    },
  };
}

// Mollie's payments, refunds and chargebacks. Its SDK is the client, and rejects a reply of the wrong shape.
import { createHmac } from 'node:crypto';
import { Client, HTTPClient } from 'mollie-api-typescript';

const API_KEY = 'test_made-up-mollie-key';
const WEBHOOK_SECRET = 'made-up-mollie-secret';
const ROOT = 'https://mollie.invalid';
const HOUR = 3_600_000;
/** Mollie's pages hold 50 by default. */
const PAGE = 50;

const link = (path) => ({ href: ROOT + path, type: 'application/hal+json' });
const documentation = link('/docs');
const time = (ms = Date.now()) => new Date(ms).toISOString().replace(/\.\d+Z/, '+00:00');
const unitsOf = ({ value }) => Number(value.replace('.', ''));
const total = (items) => items.reduce((sum, { amount }) => sum + unitsOf(amount), 0);
const isWellWritten = ({ value, currency }) =>
  /^[A-Z]{3}$/.test(currency) && (/JPY|ISK/.test(currency) ? /^\d+$/ : /^\d+\.\d\d$/).test(value);
const failure = (status, detail) => [status, { status, title: 'Error', detail, _links: { documentation } }];

export function imitateMollie() {
  const [objects, results, events, faults] = [new Map(), new Map(), [], []];
  const all = (resource, paymentId) =>
    [...objects.values()].filter((one) => one.resource === resource && one.paymentId === paymentId).reverse();
  const liveRefunds = (id) => all('refund', id).filter(({ status }) => !/failed|canceled/.test(status));
  const kept = ({ id, status, amount }) =>
    (status === 'paid' ? unitsOf(amount) : 0) -
    total(liveRefunds(id)) -
    total(all('chargeback', id).filter(({ reversedAt }) => !reversedAt));

  function add(resource, prefix, values) {
    const id = `${prefix}_${objects.size + 1}`;
    const _links = {
      self: link(`/${id}`),
      payment: link('/payment'),
      dashboard: link('/dashboard'),
      documentation,
    };
    objects.set(id, { resource, id, mode: 'test', createdAt: time(), metadata: null, ...values, _links });
    return objects.get(id);
  }

  function change({ id }, type, values) {
    const entity = Object.assign(objects.get(id), values);
    const event = {
      resource: 'event',
      id: `event_${events.length + 1}`,
      type,
      entityId: id,
      createdAt: time(),
    };
    events.push({ ...event, _embedded: { entity: structuredClone(entity) } });
    return entity;
  }

  function setStatus(payment, status, values) {
    delete objects.get(payment.id)._links.checkout;
    return change(payment, `payment.${status}`, {
      status,
      isCancelable: false,
      expiresAt: undefined,
      ...values,
    });
  }

  function createPayment(request) {
    if (!isWellWritten(request.amount)) return failure(422, 'The amount contains an invalid value');
    if (!URL.canParse(request.redirectUrl)) return failure(422, 'The redirect URL is invalid');
    const terms = { status: 'open', isCancelable: true, expiresAt: time(Date.now() + HOUR / 4) };
    const payment = add('payment', 'tr', {
      ...request,
      ...terms,
      profileId: 'pfl_1',
      sequenceType: 'oneoff',
    });
    payment._links.checkout = link(`/checkout/${payment.id}`);
    return [201, payment];
  }

  function createRefund(payment, { amount, metadata = null }) {
    const isTwin = (one) =>
      one.amount.value === amount.value && Date.parse(one.createdAt) > Date.now() - HOUR;
    if (!isWellWritten(amount)) return failure(422, 'The amount contains an invalid value');
    if (liveRefunds(payment.id).some(isTwin)) return failure(409, 'A duplicate refund has been detected');
    if (unitsOf(amount) > kept(payment)) return failure(422, 'The amount is more than can be refunded');
    const refund = add('refund', 're', { paymentId: payment.id, amount, metadata, description: '' });
    return [201, change(refund, 'refund.pending', { status: 'pending' })];
  }

  function list(name, paymentId, url) {
    const items = all(name.slice(0, -1), paymentId);
    const rest = items.slice(
      Math.max(
        0,
        items.findIndex(({ id }) => id === url.searchParams.get('from')),
      ),
    );
    const next = rest[PAGE] ? link(`${url.pathname}?from=${rest[PAGE].id}`) : null;
    const _links = { self: link(url.pathname), previous: null, next, documentation };
    return [200, { count: Math.min(rest.length, PAGE), _embedded: { [name]: rest.slice(0, PAGE) }, _links }];
  }

  function route(method, url, body) {
    const [id, name] = url.pathname.split('/').slice(3);
    if (!id) return createPayment(JSON.parse(body));
    const payment = objects.get(id);
    if (!payment) return failure(404, 'No payment exists with this token');
    if (method === 'POST') return createRefund(payment, JSON.parse(body));
    if (method === 'GET') return name ? list(name, id, url) : [200, payment];
    return payment.isCancelable
      ? [200, setStatus(payment, 'canceled')]
      : failure(422, 'It cannot be cancelled');
  }

  function answer({ method, url, headers }, body) {
    if (headers.get('authorization') !== `Bearer ${API_KEY}`) return failure(401, 'Failed to authenticate');
    if (method !== 'POST') return route(method, new URL(url), body);
    const key = headers.get('idempotency-key');
    if (!(results.get(key)?.at > Date.now() - HOUR))
      results.set(key, { at: Date.now(), body, result: structuredClone(route(method, new URL(url), body)) });
    return results.get(key).body === body ? results.get(key).result : failure(400, 'The key has been used');
  }

  async function fetcher(request) {
    const [status, body] = answer(request, await request.text());
    if (request.method === 'POST' && faults.shift() === 'lose the reply') throw new TypeError('fetch failed');
    return Response.json(body, { status, headers: { 'content-type': 'application/hal+json' } });
  }

  const sumOf = ({ id }, value) => ({ ...objects.get(id).amount, ...(value && { value }) });
  return {
    connect: (apiKey = API_KEY) =>
      new Client({ security: { apiKey }, serverURL: ROOT, httpClient: new HTTPClient({ fetcher }) }),
    objects,
    faults,
    secrets: [API_KEY, WEBHOOK_SECRET],
    webhookSecret: WEBHOOK_SECRET,
    pay: (payment) => setStatus(payment, 'paid', { paidAt: time() }),
    payDelayed: (payment) => setStatus(payment, 'pending'),
    expire: (payment) => setStatus(payment, 'expired'),
    refund: (payment, value) => createRefund(objects.get(payment.id), { amount: sumOf(payment, value) })[1],
    endRefund: (refund, status) => change(refund, `refund.${status}`, { status }),
    chargeBack: (payment) =>
      change(
        add('chargeback', 'chb', { paymentId: payment.id, amount: sumOf(payment) }),
        'chargeback.received',
      ),
    reverse: (payment) =>
      change(all('chargeback', payment.id)[0], 'chargeback.reversed', { reversedAt: time() }),
    /** What the shop keeps of all its payments, in cents. */
    balance: () => all('payment').reduce((sum, payment) => sum + kept(payment), 0),
    /** The latest event about a payment or its money. */
    delivery({ id }, secret = WEBHOOK_SECRET) {
      const body = JSON.stringify(
        events.findLast(({ _embedded: { entity } }) => (entity.paymentId ?? entity.id) === id),
      );
      const headers = {
        'x-mollie-signature': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
      };
      return new Request('https://shop.invalid/webhook', { method: 'POST', headers, body });
    },
  };
}

// A refund's link is a claim on money, and the order's token leads to that link.
import type { Order } from '../till.js';

/** A shorter id could be guessed, so no link rests on it, and hiding it would only garble other text. */
const SHORTEST_SECRET_ID = 8;

/** The order for a person who cannot refund: without those, wherever a message, a note or the shop's data has them. */
export function withoutClaims(order: Order): Order {
  const refunds = order.payments.flatMap((payment) => payment.refunds);
  // The link can often be made from the refund's id, as it can at BTCPay.
  const secrets = [
    ...refunds.flatMap(({ url }) => url ?? []),
    ...refunds.flatMap(({ id, url }) => (url && id && id.length >= SHORTEST_SECRET_ID ? id : [])),
    order.token,
  ];
  const hidden = (text: string) =>
    secrets.reduce((left, secret) => left.replaceAll(secret, '(hidden)'), text);
  return JSON.parse(JSON.stringify(order), (_, value) => (typeof value === 'string' ? hidden(value) : value));
}

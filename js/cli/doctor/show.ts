import type { Provider, ProviderPayment } from '../../till/provider/types.js';
import type { Order, OrderPayment, Till } from '../../till.js';
import type { Report } from './report.js';

const MOST_PATHS = 60;

const sum = (amount: string | null | undefined, currency: string | null | undefined) =>
  amount && `${amount} ${currency ?? '(no currency)'}`;

/** What the till understood of the provider's latest reply. */
export function showPayment(report: Report, title: string, payment: OrderPayment | null | undefined): void {
  if (!payment) return;
  const { id, status, outcome, amount, currency, received, required, expiresAt } = payment;
  report.table(title, {
    id,
    status: `${status}, which is ${outcome}`,
    amount: sum(amount, currency) ?? '(none)',
    received: sum(received, currency),
    required: sum(required?.amount, required?.currency),
    expires: expiresAt ? new Date(expiresAt).toISOString() : '(never said)',
    network: payment.network,
    address: payment.address,
    memo: payment.memo,
    uri: payment.uri,
    url: payment.url,
  });
}

/** Asks the till as the buyer's page does. It is a fault if that page could not be paid from. */
export async function showBuyersView(report: Report, till: Till, { token }: Order): Promise<void> {
  const reply: Record<string, string | null> = await (
    await till.status(new Request(`https://shop.invalid/${token}`))
  ).json();
  const { status, amount, currency, price, priceCurrency, network, address, memo, uri, paymentUrl } = reply;
  const isPayable = status === 'pending' && Boolean(address || uri || paymentUrl);
  report.table('The buyer would see', {
    status: isPayable ? status : `${status}, and no way to pay`,
    send: isPayable ? sum(amount, currency) : null,
    price: sum(price, priceCurrency),
    network,
    address,
    memo,
    wallet: uri,
    page: paymentUrl,
  });
  if (!isPayable) report.fault('The buyer would be shown no address, wallet link or page to pay on.');
}

/** How money would go back, as far as an unpaid payment shows it. */
export function showRefunds(report: Report, provider: Provider, payment: ProviderPayment): void {
  const needs = provider.refundDestination ? `, given the buyer's ${provider.refundDestination}` : '';
  const seen = (isSeen: unknown) =>
    isSeen ? 'the till sees those made at the provider' : 'none made at the provider is reported';
  report.table('Money that goes back', {
    sending: provider.refund ? `till.refund sends it${needs}` : 'by other means, recorded with outside',
    refunds: seen(payment.refunds),
    disputes: seen(payment.disputes),
  });
}

function pathsIn(value: unknown, depth = 0): string[] {
  if (typeof value !== 'object' || value === null || depth > 8) return [];
  return Object.entries(value).flatMap(([name, part]) => {
    const below = pathsIn(part, depth + 1);
    return below.length > 0 ? below.map((path) => `${name}.${path}`) : name;
  });
}

/** What `fields` could name. The values stay unprinted, since any of them may be a secret. */
export function showReplyPaths(report: Report, payment: OrderPayment | null): void {
  const paths = pathsIn(payment?.body).slice(0, MOST_PATHS);
  if (paths.length > 0) report.note(`The provider's reply has these paths: ${paths.join(', ')}`);
}

// A real LNbits, on a fake Lightning node, as one of the demo's providers.
import { randomUUID } from 'node:crypto';
import { startLnbits } from '../../harness/lnbits.mjs';
import { forward } from './http.mjs';

export async function startLnbitsProvider() {
  const lnbits = await startLnbits();
  /** The invoices that the shop has made, as LNbits first described them. */
  const invoices = [];

  async function answer(request) {
    const reply = await forward(request, lnbits.baseUrl);
    const made = request.method === 'POST' && reply.ok && (await reply.clone().json());
    // A refund is made in the same way, and has a negative amount.
    if (made?.amount > 0) invoices.push({ ...made, createdAt: Date.now(), isPaid: false });
    return reply;
  }

  function actionsOf(invoice) {
    if (invoice.isPaid) return { 'Make an invoice for a refund…': (sats) => lnbits.buyerInvoice(sats) };
    return {
      async Pay() {
        await lnbits.pay(invoice.bolt11);
        invoice.isPaid = true;
      },
    };
  }

  return {
    lnbits,
    title: 'LNbits',
    settings: (url) => ({
      LNBITS_URL: url,
      LNBITS_KEY: lnbits.apiKey,
      LNBITS_ADMIN_KEY: lnbits.adminKey,
      LNBITS_WEBHOOK_SECRET: randomUUID(),
    }),
    answer,
    payments: () =>
      invoices.map((invoice) => ({
        ids: [invoice.payment_hash],
        order: invoice.memo.replace('Order ', ''),
        createdAt: invoice.createdAt,
        label: `${invoice.amount / 1000} sat, ${invoice.isPaid ? 'paid' : 'unpaid'}`,
        actions: actionsOf(invoice),
      })),
    note: () =>
      lnbits.buyerBalance().then(
        (sats) => `The buyer’s wallet holds ${sats} sat.`,
        () => 'The buyer’s wallet does not answer.',
      ),
    close: lnbits.close,
  };
}

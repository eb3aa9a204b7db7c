// A refund is a payment of the buyer's invoice. An invoice can be paid only once, so an attempt is safe to repeat,
// and the `key` that is kept with the payment shows whether it was this refund that paid it.

import { plain, shifted } from '../../common/decimal.js';
import { ProviderError } from '../../till/provider/error.js';
import type { ProviderRefund, RefundRequest } from '../../till/provider/types.js';
import { type Call, nothingSent } from '../http.js';
import { statusOf, timeOf, type WalletPayment } from './api.js';

interface DecodedInvoice {
  payment_hash: string;
  amount_msat?: string | null;
  /** When it was made, in epoch seconds. */
  date: string;
  /** Its life, in seconds. */
  expiry?: string | null;
}

/** The life of an invoice that states none, by BOLT 11. */
const USUAL_LIFE_SECONDS = 3600;

const refusal = (message: string) => new ProviderError('refused', message);

function refundOf({ payment_hash, amount, status, created_at, extra }: WalletPayment): ProviderRefund {
  return {
    id: payment_hash,
    amount: shifted(amount.replace('-', ''), -3),
    status: status === 'success' ? 'succeeded' : status === 'failed' ? 'failed' : 'pending',
    at: timeOf(created_at),
    key: extra?.refund_key,
  };
}

/** The invoice in what staff pasted: it may be a link, in capitals, or broken into lines by a mail program. */
function invoiceIn(destination: string | null): string {
  const invoice = (destination ?? '')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/^lightning:(\/\/)?/, '');
  if (/^ln(?!url)[a-z\d]{1,8000}$/.test(invoice)) return invoice;
  throw refusal(
    'A refund needs a Lightning invoice of the buyer, which begins with lnbc. An address or an LNURL will not do',
  );
}

/** The payment that an earlier attempt made, if one did. Otherwise this throws unless the invoice is fit to pay. */
async function examine(call: Call, bolt11: string, { amount, key, signal }: RefundRequest) {
  const invoice = await call<DecodedInvoice>('/payments/decode', signal, JSON.stringify({ data: bolt11 }));
  const hash = invoice.payment_hash;
  const known = (await statusOf(call, hash, signal))?.details;
  if (known?.extra?.refund_key === key) return { hash, earlier: known };

  const wanted = `Ask the buyer for a new invoice of exactly ${plain(amount)} sat`;
  if (known && !known.amount.startsWith('-')) throw refusal(`That invoice is the shop's own. ${wanted}`);
  if (known) throw refusal(`The shop has already paid that invoice, or tried to. ${wanted}`);
  const sats = shifted(invoice.amount_msat ?? '0', -3);
  if (sats !== plain(amount))
    throw refusal(`That invoice is for ${sats === '0' ? 'any amount' : `${sats} sat`}. ${wanted}`);
  if ((Number(invoice.date) + Number(invoice.expiry ?? USUAL_LIFE_SECONDS)) * 1000 < Date.now())
    throw refusal(`That invoice has expired. ${wanted}`);
  return { hash };
}

/**
 * Pays the buyer's invoice. `call` has the wallet's admin key.
 * @internal
 */
export async function payRefund(call: Call, request: RefundRequest): Promise<ProviderRefund> {
  const { paymentId, key, signal } = request;
  const bolt11 = invoiceIn(request.destination);
  const { hash, earlier } = await examine(call, bolt11, request).catch(nothingSent);
  if (earlier) return refundOf(earlier);

  const body = JSON.stringify({ out: true, bolt11, extra: { refund_key: key, refund_of: paymentId } });
  try {
    const sent = await call<WalletPayment>('/payments', signal, body);
    // For an invoice that has failed in another of its wallets, LNbits answers with that wallet's payment.
    if (sent.extra?.refund_key !== key)
      throw new Error('LNbits answered with another payment than the refund');
    return refundOf(sent);
  } catch (error) {
    // LNbits can fail after it has paid, so a refusal is certain only if the wallet shows that nothing has left it.
    const status = await statusOf(call, hash, signal).catch(() => {
      throw new Error(`The refund may have been sent. ${(error as Error).message}`);
    });
    const made = status?.details;
    if (made?.extra?.refund_key === key && made.status !== 'failed') return refundOf(made);
    throw error;
  }
}

/** @internal */
export async function readRefund(call: Call, id: string, signal: AbortSignal): Promise<ProviderRefund> {
  const made = (await statusOf(call, id, signal))?.details;
  if (!made) throw new Error(`LNbits does not show the refund ${id}. Check that both keys are of one wallet`);
  return refundOf(made);
}

// Reads the replies of Dedyx or xh by the shop's `fields`, for the till.
import type { Field, Payment } from '../common/payment.js';
import type { ProviderPayment } from '../till/provider/types.js';
import { core } from './core.js';
import { ApiError } from './error.js';
import { Reply } from './payment.js';
import type { ClientProviderOptions, ProviderFields } from './provider-options.js';
import type { ApiResponse } from './types.js';

type Layout = Pick<ClientProviderOptions, 'fields' | 'statuses' | 'decimals'>;

/** The till keeps these from a create's reply, so the details need not repeat them. */
const HOW_TO_PAY = ['network', 'address', 'memo', 'uri', 'url', 'expiresAt', 'expiresIn'];

const nameOf = (name: string, field: Field) =>
  typeof field === 'string' ? `fields.${name} (${field})` : `fields.${name}`;

export class ProviderReplies {
  readonly #layout: Layout;
  /** The members of `HOW_TO_PAY` whose paths matched nothing in the latest create's reply. */
  #leftToDetails: string[] = [];

  constructor({ fields, statuses, decimals }: Layout) {
    this.#layout = { fields: { ...fields }, statuses, decimals };
  }

  /** It never throws, since the payment has been made. Unless the reply is new and whole, the till is left to read it. */
  created({ text, replayed }: ApiResponse): ProviderPayment | { id: string; unreadable: string } {
    const { fields } = this.#layout;
    // Here a field's function that throws finds nothing, and so may the status.
    const forgiving = Object.entries(fields).map(([name, field]) => [
      name,
      typeof field === 'function' ? () => reply.value(field) : field,
    ]);
    const status = () => reply.value(fields.status ?? 'status') || 'unknown';
    const reply: Reply = this.#parse(text, { ...Object.fromEntries(forgiving), status });

    const id = reply.value(fields.id);
    if (!id) return { id: '', unreadable: 'fields.id finds no id in its reply' };
    const payment = this.#describe(id, reply, text);
    this.#leftToDetails = this.#unmatched(reply).filter((name) => HOW_TO_PAY.includes(name));
    const isWhole = payment.amount && payment.currency && this.#leftToDetails.length === 0;
    return isWhole && !replayed ? payment : { ...payment, outcome: 'unknown', status: 'unknown' };
  }

  /** Throws an `ApiError` if the reply has no status, or is about another payment. */
  details(paymentId: string, { text }: ApiResponse): ProviderPayment {
    const { fields } = this.#layout;
    const reply = this.#parse(text, fields);
    // The details need not repeat the id.
    const id = reply.value(fields.id) ?? paymentId;
    if (id !== paymentId) {
      const message = `the details of the payment ${paymentId} cannot be used: they have another id, ${id.slice(0, 256)}`;
      throw new ApiError({ code: 'bad_response', message });
    }
    const warnings = this.#unmatched(reply)
      .filter((name) => !HOW_TO_PAY.includes(name) || this.#leftToDetails.includes(name))
      .map((name) => `${nameOf(name, fields[name] as Field)} matches nothing in its details`);
    return { ...this.#describe(id, reply, text), warnings };
  }

  #parse(text: string, fields: ProviderFields): Reply {
    return new Reply(text, {
      ...this.#layout,
      fields: { ...fields, received: fields.received ?? undefined },
    });
  }

  /** The fields whose paths match nothing, the id aside. */
  #unmatched(reply: Reply): (keyof ProviderFields)[] {
    return Object.entries(this.#layout.fields)
      .filter(([name, path]) => name !== 'id' && typeof path === 'string' && reply.value(path) === undefined)
      .map(([name]) => name as keyof ProviderFields);
  }

  #describe(id: string, reply: Reply, text: string): ProviderPayment {
    const { fields } = this.#layout;
    const { body: _, ...payment } = reply.payment();
    const [amount, currency] = [fields.price, fields.priceCurrency].map(
      (field) => field && reply.value(field),
    );
    return {
      ...payment,
      id,
      amount: payment.amount ?? '',
      currency: payment.currency ?? '',
      unreadable: whyUnreadable(reply, payment, fields),
      price: amount && currency ? { amount, currency } : undefined,
      reference: fields.reference && (reply.value(fields.reference) ?? null),
      url: reply.value(fields.url ?? 'payment_url'),
      reply: text,
    };
  }
}

/** JSON's null says that nothing has come, unless the payment is paid. A value that is not there may be a wrong path. */
function whyUnreadable(reply: Reply, payment: Omit<Payment, 'body'>, fields: ProviderFields): string | null {
  const isPaid = payment.outcome === 'paid';
  const saysNothingCame = fields.received === null || reply.value(fields.received) === null;
  if (saysNothingCame && !isPaid) return null;
  const [name, total] =
    fields.received === null
      ? [nameOf('amount', fields.amount), payment.amount]
      : [nameOf('received', fields.received), payment.received];
  if (total === null) return `${name} finds no number`;
  const sign = core().compareAmounts(total, '0') ?? -1;
  if (sign < 0) return `${name} finds "${total.slice(0, 100)}", which is no amount`;
  return (isPaid || sign > 0) && payment.currency === null ? 'fields.currency finds nothing' : null;
}

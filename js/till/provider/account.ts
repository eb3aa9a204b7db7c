// One of a till's providers. Each call of it has a time limit, and its answer is checked.
import type { Details, Keys, ListedRefund, Reading, Traits } from '#core/till/bindings';
import { isText, isWellFormed } from '../../common/options.js';
import type { Store } from '../../common/store.js';
import { messageOf } from '../error.js';
import { Scheduler } from '../scheduler.js';
import { withTimeout } from '../timing.js';
import {
  BadAnswer,
  BLANK,
  END_OF_TIME,
  isId,
  LONGEST_ID,
  toDetails,
  toReading,
  toRefund,
} from './answers.js';
import { isProviderError, shortened } from './failure.js';
import type { DeliveryContext, PaymentRequest, Provider, ProviderPayment, RefundRequest } from './types.js';

/** A request is stored with its order, and written again with each attempt. */
const LONGEST_PREPARED = 128 * 1024;
const DEFAULT_REVERSAL_WINDOW_MS = 120 * 86_400_000;

/** A new payment. Without a `reading` that is `pending`, it is read before it is shown. `fault` says why there is none. */
export interface Created {
  paymentId: string;
  reading: Reading;
  fault?: Error;
}

/** A payment as it is now, with its reference as its provider gives that. */
export interface Read {
  details: Details;
  reference: ProviderPayment['reference'];
}

const keysKeptFor = (ms = 0): Keys =>
  ms === 0 ? 'ignored' : ms > END_OF_TIME / 2 ? 'keptForEver' : { keptFor: ms };

export class Account {
  /** The provider's `account`, under which its payments are stored. */
  readonly id: string;
  readonly traits: Traits;
  readonly scheduler: Scheduler;

  constructor(
    readonly provider: Provider,
    /** Its name in `providers`. */
    readonly name: string | null,
    /** What the shop says that it was called before. */
    readonly formerIds: readonly string[],
    store: Store<unknown>,
  ) {
    this.id = provider.account;
    this.scheduler = new Scheduler(provider, store);
    this.traits = {
      keys: keysKeptFor(provider.keyRetentionMs),
      refundKeys: keysKeptFor(provider.refundKeyRetentionMs ?? provider.keyRetentionMs),
      canCancel: provider.cancel !== undefined,
      canRefund: provider.refund !== undefined,
      rationsReads: provider.rationsReads ?? false,
      reversalWindow: provider.reversalWindowMs ?? DEFAULT_REVERSAL_WINDOW_MS,
      checkingWindow: provider.checkingWindowMs ?? 0,
    };
  }

  /** What to call it in a message. */
  get label(): string {
    return this.name === null ? this.id : `${this.name} (${this.id})`;
  }

  /** It sends nothing, so an error of the shop's own code in it reaches the shop as it is. */
  async prepare(request: PaymentRequest): Promise<string | null> {
    if (!this.provider.prepare) return null;
    const prepared = await withTimeout(`tillwatch: prepare at ${this.label}`, () =>
      this.provider.prepare?.(request),
    );
    if (typeof prepared === 'string' && prepared.length <= LONGEST_PREPARED && isWellFormed(prepared))
      return prepared;
    const why = `prepare must give well-formed text of ${LONGEST_PREPARED} characters at most`;
    throw this.#failure('prepare a payment', why);
  }

  /** It gives a `BadAnswer` if the provider says that it has accepted the request, and has named no payment. */
  async create(
    request: PaymentRequest & { key: string; prepared: string | null },
  ): Promise<Created | BadAnswer> {
    const doing = 'make a payment';
    const answer = await this.#call(doing, (signal) => this.provider.create({ ...request, signal }));
    const payment = Object(answer) as ProviderPayment;
    if (!isId(payment.id)) {
      if (isText(payment.unreadable)) return new BadAnswer(shortened(payment.unreadable));
      throw this.#failure(doing, `its answer has no id, as text of ${LONGEST_ID} characters at most`);
    }
    try {
      return { paymentId: payment.id, reading: payment.outcome === undefined ? BLANK : toReading(payment) };
    } catch (error) {
      const fault = this.#explain(`describe its new payment ${payment.id}`, error);
      return { paymentId: payment.id, reading: BLANK, fault };
    }
  }

  read(paymentId: string, method: string | null, refundIds: string[]): Promise<Read> {
    return this.#call(`read the payment ${paymentId}`, async (signal) => {
      const payment = await this.provider.read(paymentId, { method, refundIds, signal });
      if (payment?.id !== paymentId) {
        throw new BadAnswer(
          isId(payment?.id) ? `it answered with another id, ${payment.id}` : 'its answer has no id',
        );
      }
      return { details: toDetails(payment), reference: payment.reference };
    });
  }

  async cancel(paymentId: string, method: string | null): Promise<void> {
    await this.#call(`cancel the payment ${paymentId}`, (signal) =>
      this.provider.cancel?.(paymentId, { method, signal }),
    );
  }

  /** It gives a `BadAnswer` if the provider has answered, and so may have sent the money, but makes no sense. */
  async refund(request: Omit<RefundRequest, 'signal'>): Promise<ListedRefund | BadAnswer> {
    const doing = `refund the payment ${request.paymentId}`;
    const answer = await this.#call(doing, (signal) => this.provider.refund?.({ ...request, signal }));
    try {
      return toRefund(Object(answer));
    } catch (error) {
      if (error instanceof BadAnswer) return error;
      throw error;
    }
  }

  async webhook(request: Request, isOurs: DeliveryContext['isOurs']): Promise<string | null> {
    const subject = `tillwatch: the webhook of the provider ${this.label}`;
    const id = await withTimeout(subject, (signal) => this.provider.webhook?.(request, { signal, isOurs }));
    if (id === null || typeof id === 'string') return id;
    throw this.#failure('read a webhook', "it gave neither a payment's id as text nor null");
  }

  #call<T>(doing: string, work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
    return withTimeout('it', work).catch((cause: unknown) => {
      throw this.#explain(doing, cause);
    });
  }

  /** Names the provider in whatever is not its own verdict on an attempt. */
  #explain(doing: string, cause: unknown): Error {
    if (isProviderError(cause)) return cause;
    return cause instanceof BadAnswer
      ? this.#failure(doing, cause.why)
      : this.#failure(doing, messageOf(cause), { cause });
  }

  #failure(doing: string, why: string, options?: ErrorOptions): Error {
    return new Error(`tillwatch: the provider ${this.label} failed to ${doing}: ${why}`, options);
  }
}

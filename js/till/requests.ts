import type { Action, Input, Priority, ReadRequest } from '#core/till/bindings';
import { refuse } from '../common/options.js';
import { within } from '../common/timers.js';
import { TillError } from './error.js';
import type { Money, Order } from './order-types.js';
import type { Account, Read } from './provider/account.js';
import { BadAnswer, isAboveZero, isMoney } from './provider/answers.js';
import { FailedRequest, toFailure } from './provider/failure.js';
import type { ProviderCall } from './provider/types.js';
import { referenceTo } from './reference.js';
import { type Slot, slotOf } from './scheduler.js';
import type { Setup } from './setup.js';
import { withTimeout } from './timing.js';

type ActionOf<Type> = Extract<Action, { type: Type }>;

/** The provider requests that a run of `reconcile` may still make. */
export interface Allowance {
  /** Takes one, if there is one left. */
  take(): boolean;
  /** Returns one that was not made after all. */
  giveBack(): void;
}

const UNLIMITED: Allowance = { take: () => true, giveBack() {} };

/** One visit's actions that go to a provider. Most resolve with what to tell the core. */
export class Requests {
  readonly #setup: Setup;
  readonly #allowance: Allowance;
  /** The turn that is kept for a create. */
  #kept: { account: Account; slot: Slot } | undefined;
  /** Bookkeeping that need not hold up the visit's next step. */
  readonly #notes: Promise<void>[] = [];

  constructor(setup: Setup, allowance = UNLIMITED) {
    this.#setup = setup;
    this.#allowance = allowance;
  }

  /** Resolves with `undefined` if it gets no turn, or its caller's patience runs out. */
  read({ payment, method, refundIds, priority, until, patienceMs }: ReadRequest): Promise<Read | undefined> {
    const account = this.#account(payment.account);
    const reading = this.#inTurn(account, 'read', priority, until, () =>
      account.read(payment.id, method, refundIds),
    );
    return patienceMs === null ? reading : within(patienceMs, reading);
  }

  async cancel({ payment, method, until }: ActionOf<'cancel'>): Promise<Input> {
    const account = this.#account(payment.account);
    const cancel = () => account.cancel(payment.id, method).then((): Input => 'succeeded');
    return (await this.#inTurn(account, 'cancel', 'needed', until, cancel)) ?? 'skipped';
  }

  async refund({ payment, money, destination, key, until }: ActionOf<'refund'>): Promise<Input> {
    const account = this.#account(payment.account);
    const send = () => account.refund({ paymentId: payment.id, ...money, destination, key });
    const answer = await this.#inTurn(account, 'refund', 'needed', until, send).catch((error: unknown) => {
      if (error instanceof FailedRequest) throw error;
      // The store failed to give it a turn, so nothing was sent.
      this.#setup.report(error);
    });
    if (!(answer instanceof BadAnswer)) return answer ? { refunded: answer } : 'skipped';
    const why = `the answer of ${account.label} to a refund of the payment ${payment.id} cannot be used: ${answer.why}`;
    this.#setup.report(new Error(`tillwatch: ${why}`));
    return { unidentified: why };
  }

  async turn({ account: id, priority, until }: ActionOf<'turn'>): Promise<Input> {
    this.#giveBackKept();
    if (!this.#allowance.take()) return 'skipped';
    try {
      const account = this.#account(id);
      const turn = await account.scheduler.ask('create', priority, until);
      const slot = slotOf('create', turn);
      this.#kept = slot && { account, slot };
      return { turn };
    } finally {
      if (!this.#kept) this.#allowance.giveBack();
    }
  }

  async prepare({ account }: ActionOf<'prepare'>, order: Order): Promise<Input> {
    const [serial, asked] = await Promise.all([this.#setup.records.takeSerial(), this.#quote(order)]);
    const request = { order, ...asked, method: order.method, serial, reference: this.#referenceTo(order) };
    const prepared = await this.#account(account)
      .prepare(request)
      .catch((error: unknown) => Promise.reject(new FailedRequest(error)));
    return { prepared: { key: crypto.randomUUID(), serial, asked, prepared } };
  }

  async create({ request }: ActionOf<'create'>, order: Order): Promise<Input> {
    const { key, prepared, asked, method, serial } = request;
    const { account, slot } = this.#kept as { account: Account; slot: Slot };
    this.#kept = undefined;
    const created = await this.#send(account, slot, () =>
      account.create({ order, ...asked, method, serial, reference: this.#referenceTo(order), key, prepared }),
    );
    const unidentified = (why: string): Input => ({
      unidentified: `The provider accepted a create with the idempotency key ${key}, but ${why}`,
    });
    if (created instanceof BadAnswer) return unidentified(created.why);

    const { paymentId, reading, fault } = created;
    if (fault) this.#setup.report(fault);
    // Stored before anyone can see the payment, so that its webhook always finds the order.
    const owner = await this.#setup.records.linkPayment({ account: account.id, id: paymentId }, order.id);
    if (owner !== order.id)
      return unidentified(`its reply names ${paymentId}, a payment of the order ${owner}`);
    return { created: { paymentId, reading } };
  }

  /** Stores that a payment which was not made for this order belongs to it. */
  async claim({ payment }: ReadRequest, orderId: string): Promise<void> {
    const { records, accounts } = this.#setup;
    const formerIds = accounts.idsOf(this.#account(payment.account)).slice(1);
    const owner =
      (await records.orderOfPayment(payment.id, formerIds)) ?? (await records.linkPayment(payment, orderId));
    if (owner === orderId) return;
    throw new TillError('conflict', `tillwatch: the payment ${payment.id} belongs to the order ${owner}`);
  }

  /** Gives back a turn that was not used, and waits for the bookkeeping. It never rejects. */
  async close(): Promise<void> {
    this.#giveBackKept();
    await Promise.all(this.#notes);
  }

  /** The core asks for requests only at accounts that the till has. */
  #account(id: string): Account {
    return this.#setup.accounts.find(id) as Account;
  }

  #referenceTo(order: Order): string {
    return referenceTo(this.#setup.options.namespace, order.id);
  }

  #giveBackKept(): void {
    if (!this.#kept) return;
    this.#allowance.giveBack();
    this.#note(this.#kept.account.scheduler.giveBack(this.#kept.slot));
    this.#kept = undefined;
  }

  async #quote(order: Order): Promise<Money> {
    const { quote } = this.#setup.options;
    const asked = quote ? await withTimeout('tillwatch: quote', () => quote(order)) : order;
    if (!isMoney(asked) || !isAboveZero(asked.amount) || asked.currency.length > 100) {
      refuse(
        "quote must give { amount, currency }, with the amount as decimal text above zero, such as '0.0004'",
      );
    }
    return { amount: asked.amount, currency: asked.currency };
  }

  async #inTurn<T>(
    account: Account,
    call: ProviderCall,
    priority: Priority,
    until: number,
    send: () => Promise<T>,
  ): Promise<T | undefined> {
    if (!this.#allowance.take()) return undefined;
    let slot: Slot | undefined;
    try {
      slot = await account.scheduler.take(call, priority, until);
    } finally {
      if (!slot) this.#allowance.giveBack();
    }
    // A slow store may grant a refund its turn too late, when others already take it for lost.
    const isLate = call === 'refund' && Date.now() > until + 1000;
    return slot && !isLate ? this.#send(account, slot, send) : undefined;
  }

  async #send<T>({ id, scheduler }: Account, slot: Slot, send: () => Promise<T>): Promise<T> {
    const { roster } = this.#setup;
    try {
      const answer = await send();
      this.#note(scheduler.end(slot, null), roster.noteRequest(id, false));
      return answer;
    } catch (error) {
      const failed = new FailedRequest(error);
      const { kind, retryAfterMs, clashes } = toFailure(failed);
      const isAnAnswer =
        clashes ||
        (kind === 'not_found' && slot.call !== 'create') ||
        (kind === 'refused' && (slot.call === 'cancel' || slot.call === 'refund'));
      this.#note(scheduler.end(slot, retryAfterMs), roster.noteRequest(id, !isAnAnswer, retryAfterMs ?? 0));
      throw failed;
    }
  }

  #note(...work: Promise<void>[]): void {
    this.#notes.push(...work.map((each) => each.catch(this.#setup.report)));
  }
}

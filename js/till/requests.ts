import type { Action, Input, Priority } from '#core/till/bindings';
import type { Call } from '../common/account.js';
import { refuse } from '../common/options.js';
import type { Order } from './order-types.js';
import { isMoney } from './provider/from-provider.js';
import { type Gateway, toFailure } from './provider/gateway.js';
import type { Money } from './provider/types.js';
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

/** An error that came from the provider, and so may say what became of an attempt. */
export class FailedRequest {
  constructor(readonly error: unknown) {}
}

/** One visit's actions that go to the provider. Each resolves with what to tell the core. */
export class Requests {
  readonly #setup: Setup;
  readonly #orderId: string;
  readonly #allowance: Allowance;
  /** The turn that is kept for a create. */
  #kept: Slot | undefined;
  /** Bookkeeping that need not hold up the visit's next step. */
  readonly #notes: Promise<void>[] = [];

  constructor(setup: Setup, orderId: string, allowance = UNLIMITED) {
    this.#setup = setup;
    this.#orderId = orderId;
    this.#allowance = allowance;
  }

  read({ paymentId, method, priority, until }: Omit<ActionOf<'read'>, 'type'>): Promise<Input> {
    return this.#inTurn('read', priority, until, async (gateway) => ({
      read: await gateway.read(paymentId, method),
    }));
  }

  async import(action: ActionOf<'import'>): Promise<Input> {
    const { records, register } = this.#setup;
    const { paymentId } = action;
    const input = await this.read({ ...action, priority: 'needed' });
    if (input === 'skipped') return input;
    const earlier = await records.orderOfPayment(paymentId, register.inherited);
    const owner = earlier ?? (await records.linkPayment(paymentId, this.#orderId));
    return owner === this.#orderId ? input : refuse(`the payment ${paymentId} belongs to the order ${owner}`);
  }

  cancel({ paymentId, until }: ActionOf<'cancel'>): Promise<Input> {
    return this.#inTurn<Input>('cancel', 'needed', until, async (gateway) => {
      await gateway.cancel?.(paymentId);
      return 'succeeded';
    });
  }

  async turn({ priority, until }: ActionOf<'turn'>): Promise<Input> {
    if (!this.#allowance.take()) return 'skipped';
    try {
      const turn = await this.#setup.scheduler.ask('create', priority, until);
      this.#kept = slotOf('create', turn);
      return { turn };
    } finally {
      if (!this.#kept) this.#allowance.giveBack();
    }
  }

  async prepare(order: Order): Promise<Input> {
    const { records, gateway } = this.#setup;
    const [serial, asked] = await Promise.all([records.takeSerial(), this.#quote(order)]);
    const prepared = (await gateway.prepare?.({ order, ...asked, method: order.method, serial })) ?? null;
    return { prepared: { key: crypto.randomUUID(), serial, asked, prepared } };
  }

  async create({ request }: ActionOf<'create'>, order: Order): Promise<Input> {
    const { key, prepared, asked, method, serial } = request;
    const slot = this.#kept as Slot;
    this.#kept = undefined;
    const created = await this.#send(slot, (gateway) =>
      gateway.create({ order, ...asked, method, serial, key, prepared }),
    );
    const unidentified = (why: string): Input => ({
      unidentified: { why: `The provider accepted a create with the idempotency key ${key}, but ${why}` },
    });
    if ('why' in created) return unidentified(created.why);

    const { paymentId, reading, fault } = created;
    if (fault) this.#setup.report(fault);
    // Stored before anyone can see the payment, so that its webhook always finds the order.
    const owner = await this.#setup.records.linkPayment(paymentId, this.#orderId);
    if (owner !== this.#orderId)
      return unidentified(`its reply names ${paymentId}, a payment of the order ${owner}`);
    return { created: { paymentId, reading } };
  }

  /** Gives back a turn that was not used, and waits for the bookkeeping. It never rejects. */
  async close(): Promise<void> {
    if (this.#kept) {
      this.#allowance.giveBack();
      this.#note(this.#setup.scheduler.giveBack(this.#kept));
    }
    await Promise.all(this.#notes);
  }

  async #quote(order: Order): Promise<Money> {
    const { quote } = this.#setup.options;
    const asked = quote ? await withTimeout('tillwatch: quote', () => quote(order)) : order;
    if (!isMoney(asked) || !/^[^e]*[1-9]/i.test(asked.amount) || asked.currency.length > 100) {
      refuse(
        "quote must give { amount, currency }, with the amount as decimal text above zero, such as '0.0004'",
      );
    }
    return { amount: asked.amount, currency: asked.currency };
  }

  async #inTurn<T>(
    call: Call,
    priority: Priority,
    until: number,
    send: (gateway: Gateway) => Promise<T>,
  ): Promise<T | 'skipped'> {
    if (!this.#allowance.take()) return 'skipped';
    let slot: Slot | undefined;
    try {
      slot = await this.#setup.scheduler.take(call, priority, until);
    } finally {
      if (!slot) this.#allowance.giveBack();
    }
    return slot ? this.#send(slot, send) : 'skipped';
  }

  async #send<T>(slot: Slot, send: (gateway: Gateway) => Promise<T>): Promise<T> {
    const { gateway, scheduler, register } = this.#setup;
    try {
      const answer = await send(gateway);
      this.#note(scheduler.end(slot, null), register.noteRequest(false));
      return answer;
    } catch (error) {
      const { kind, retryAfterMs, clashes } = toFailure(error, gateway);
      const isAnAnswer =
        clashes ||
        (kind === 'not_found' && slot.call !== 'create') ||
        (kind === 'refused' && slot.call === 'cancel');
      this.#note(scheduler.end(slot, retryAfterMs), register.noteRequest(!isAnAnswer));
      throw new FailedRequest(error);
    }
  }

  #note(...work: Promise<void>[]): void {
    this.#notes.push(...work.map((each) => each.catch(this.#setup.report)));
  }
}

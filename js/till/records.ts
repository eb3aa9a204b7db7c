import type { LineRequest, Queue, Settings, Share, Step, Ticket } from '#core/till/bindings';
import type { AccountFacts } from '../common/account.js';
import type { QueuePlace, QueueRange, Records, Store } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { updateRecord } from '../common/update-record.js';
import { core } from './core.js';

/**
 * Where a till keeps each thing in its store. These names are part of the stored format.
 *
 * Payment ids and queues are kept apart by account, so that a live till never picks up a test till's orders.
 */
export class TillRecords {
  readonly #collection: Records<unknown>;
  readonly #budgets: Records<unknown>;
  readonly #facts: AccountFacts;
  readonly #account: string;

  constructor(store: Store<unknown>, namespace: string, facts: AccountFacts, { account }: Settings) {
    this.#collection = store.records(`till/${namespace}`);
    this.#budgets = store.records(`till-reads/${facts.id}`);
    this.#facts = facts;
    this.#account = account;
  }

  /** Takes a step on an order's record, and stores the result. */
  update(id: string, step: (stored: string | null) => Step, records = this.#collection): Promise<Step> {
    return updateRecord(records, `order/${id}`, (stored) => {
      const answer = step(stored);
      const due = Object.entries(answer.write?.due ?? {}).map(([queue, at]) => [this.#queue(queue), at]);
      return { answer, write: answer.write && { value: answer.write.value, due: Object.fromEntries(due) } };
    });
  }

  /** Runs `work` in the store's transaction, or returns `undefined` if the store has none. */
  transaction<T>(work: (tx: unknown, records: Records) => Promise<T>): Promise<T> | undefined {
    return this.#collection.transaction?.(work);
  }

  async orderOfToken(token: string): Promise<string | undefined> {
    return (await this.#collection.read(`token/${token}`))?.value;
  }

  async orderOfPayment(paymentId: string): Promise<string | undefined> {
    return (await this.#collection.read(this.#paymentKey(paymentId)))?.value;
  }

  async linkToken(token: string, orderId: string): Promise<void> {
    await this.#collection.write(`token/${token}`, { version: 1, value: orderId, due: {} });
  }

  /** Stores which order a payment belongs to, unless it belongs to one already. Resolves with that order's id. */
  async linkPayment(paymentId: string, orderId: string): Promise<string | undefined> {
    const isNew = await this.#collection.write(this.#paymentKey(paymentId), {
      version: 1,
      value: orderId,
      due: {},
    });
    return isNew ? orderId : this.orderOfPayment(paymentId);
  }

  async list(queue: Queue, range: QueueRange): Promise<(QueuePlace & { orderId: string })[]> {
    const places = await this.#collection.list(this.#queue(queue), range);
    return places.map((place) => ({ ...place, orderId: place.key.slice('order/'.length) }));
  }

  count(queue: Queue, until: number): Promise<number> {
    return this.#collection.count(this.#queue(queue), until);
  }

  askLine(request: LineRequest): Promise<Ticket> {
    return askRecord(this.#collection, 'line', (stored) =>
      core().askLine(stored, request, this.#facts.creates, Date.now()),
    );
  }

  /** Whether the budget lets this payment be read, after any wait that it asks for. */
  async mayRead(paymentId: string, share: Share, since: number): Promise<boolean> {
    const request = { paymentId, share, since, limits: [...this.#facts.reads] };
    for (;;) {
      const permission = await askRecord(this.#budgets, 'budget', (stored) =>
        core().askBudget(stored, request, Date.now()),
      );
      if (typeof permission === 'string') return permission === 'granted';
      await sleep(permission.askAgainIn);
    }
  }

  #paymentKey(paymentId: string): string {
    return `payment/${this.#account}/${paymentId}`;
  }

  #queue(name: string): string {
    return `${this.#account}/${name}`;
  }
}

/** Puts a question to the line or the budget, and stores the record if answering changed it. */
function askRecord<Answer>(
  records: Records<unknown>,
  key: string,
  ask: (stored: string | null) => { answer: Answer; changed: string | null },
): Promise<Answer> {
  return updateRecord(records, key, (stored) => {
    const { answer, changed } = ask(stored);
    return { answer, write: changed === null ? null : { value: changed, due: {} } };
  });
}

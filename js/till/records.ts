import type { PaymentKey, Posting, Queue, State, Write } from '#core/till/bindings';
import { KnownRecord } from '../common/known-record.js';
import { perStore } from '../common/per-store.js';
import { SharedRecord } from '../common/shared-record.js';
import type { QueuePlace, QueueRange, Records, Store, StoredRecord } from '../common/store.js';
import { updateRecord } from '../common/update-record.js';
import { core, opening } from './core.js';

/** The queues of each account. src/till/order/schedule.rs says which an order is in. */
export type QueueName =
  Queue | 'due' | 'stalled' | 'failing' | 'problems' | 'finished' | 'all' | `state/${State}`;

/** A place in a queue. It is an order's, or that of one of its `retired` payments. */
export interface Place extends QueuePlace {
  readonly orderId: string;
  readonly retired: string | null;
}

export const ORDER_PREFIX = 'order/';
export const LEDGER_QUEUE = 'ledger';
const RETIRED_PREFIX = 'retired/';
const SERIAL_KEY = 'line';
/** Every store can index a queue's name of this length, in any script. */
const LONGEST_FOLDED = 300;

/** A time by which every place is due. */
export const EVER = Number.MAX_SAFE_INTEGER;

const serials = perStore<SharedRecord<string | null>>();

/** Each account has queues of its own, so that no provider's work waits behind another's. */
export const queueOf = (account: string, queue: QueueName): string => `${account}/${queue}`;

/** The queue of the orders that `text` finds. Going by way of capitals makes ß and ss one. */
export const lookupQueue = (text: string): string =>
  `lookup/${text.trim().toUpperCase().toLowerCase().normalize().slice(0, LONGEST_FOLDED)}`;

/** The `due` of the write that stores an order. */
export const placesOf = ({ places, lookup }: Write): Record<string, number> =>
  Object.fromEntries([...places, ...lookup.map(([text, at]) => [lookupQueue(text), at])]);

/** Where a till keeps each thing in its store. These names are part of the stored format. */
export class TillRecords {
  readonly collection: Records<unknown>;
  readonly #serial: SharedRecord<string | null>;

  constructor(store: Store<unknown>, namespace: string) {
    const open = () => store.records(`till/${namespace}`);
    const asText = { decode: (text: string | null) => text, encode: (text: string) => text };
    this.collection = open();
    this.#serial = serials(store, namespace, () => new SharedRecord(open, SERIAL_KEY, asText));
  }

  /** An order's record, of which the caller may know a version. `records` may be those of a transaction. */
  order(id: string, known?: StoredRecord | null, records: Records<unknown> = this.collection): KnownRecord {
    return new KnownRecord(records, ORDER_PREFIX + id, known);
  }

  readOrder(id: string): Promise<StoredRecord | null> {
    return this.collection.read(ORDER_PREFIX + id);
  }

  async orderOfToken(token: string): Promise<string | undefined> {
    return (await this.collection.read(`token/${token}`))?.value;
  }

  async linkToken(token: string, orderId: string): Promise<void> {
    await this.collection.write(`token/${token}`, { version: 1, value: orderId, due: {} });
  }

  /** The order that has this payment under the first of `accounts` that knows it. */
  async orderOfPayment(paymentId: string, accounts: Iterable<string>): Promise<string | undefined> {
    for (const account of accounts) {
      const link = await this.collection.read(`payment/${account}/${paymentId}`);
      if (link) return link.value;
    }
    return undefined;
  }

  /** Stores which order a payment belongs to, unless it belongs to one already. Resolves with that order's id. */
  async linkPayment({ account, id }: PaymentKey, orderId: string): Promise<string | undefined> {
    const isNew = await this.collection.write(`payment/${account}/${id}`, {
      version: 1,
      value: orderId,
      due: {},
    });
    return isNew ? orderId : this.orderOfPayment(id, [account]);
  }

  /** An entry never changes, so one that is there already is this one. */
  async post({ id, at, text }: Posting): Promise<void> {
    await this.collection.write(`entry/${id}`, { version: 1, value: text, due: { [LEDGER_QUEUE]: at } });
  }

  /**
   * A retired payment's record, and the key to store it under. `accounts` are the names of its account, the present
   * one first. Format 2 put no account in the key.
   */
  async findRetired(
    orderId: string,
    paymentId: string,
    accounts: readonly string[],
  ): Promise<{ key: string; text: string | null }> {
    const keyAt = (...account: string[]) => RETIRED_PREFIX + JSON.stringify([orderId, paymentId, ...account]);
    const keys = [...accounts.map((account) => keyAt(account)), keyAt()];
    for (const key of keys) {
      const stored = await this.collection.read(key);
      if (stored) return { key, text: stored.value };
    }
    return { key: keys[0] as string, text: null };
  }

  retire(key: string, account: string, value: string, dueAt: number | null): Promise<void> {
    const due =
      dueAt === null ? {} : { [queueOf(account, 'ended')]: dueAt, [queueOf(account, 'due')]: dueAt };
    return updateRecord(this.collection, key, () => ({ answer: undefined, write: { value, due } }));
  }

  async list(queue: string, range: QueueRange): Promise<Place[]> {
    return (await this.collection.list(queue, range)).map(({ key, at }) => {
      const [orderId, retired] = key.startsWith(RETIRED_PREFIX)
        ? JSON.parse(key.slice(RETIRED_PREFIX.length))
        : [key.slice(ORDER_PREFIX.length), null];
      return { key, at, orderId, retired };
    });
  }

  takeSerial(): Promise<number> {
    return this.#serial.update((stored) => opening('the serial', () => core().takeSerial(stored)));
  }
}

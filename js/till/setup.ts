import { perStore } from '../common/per-store.js';
import { Accounts } from './accounts.js';
import { core, opening } from './core.js';
import type { TillOptions } from './options.js';
import type { Order } from './order-types.js';
import { toOrder } from './order-view.js';
import { TillRecords } from './records.js';
import { StoredRoster } from './roster.js';

const DEFAULT_HELD_READ_MS = 12_000;
const DEFAULT_SURCHARGE_PERCENT = 5;
/** A store that cannot wake a held request is polled. Within this, that stays under D1's 50 queries on the free plan. */
const LONGEST_POLLED_HOLD_MS = 48_000;
const HOUR_MS = 3_600_000;

const lastReports = perStore<Map<string, number>>();

const millionths = (percent: number) => Math.round(percent * 10_000);

/** What every call of one till works with. */
export class Setup {
  readonly options: TillOptions<unknown, unknown>;
  readonly records: TillRecords;
  readonly roster: StoredRoster;
  readonly accounts: Accounts;
  /** How long a status request may be held, if at all. */
  readonly holdMs: number | null;

  readonly #heldReadMs: number;
  #settings: Uint8Array | undefined;

  constructor(options: TillOptions<unknown, unknown>) {
    const { store, namespace, holdMs, heldReadMs = DEFAULT_HELD_READ_MS } = options;
    this.options = { ...options };
    this.records = new TillRecords(store, namespace);
    this.roster = new StoredRoster(store, namespace, this.records.collection);
    this.accounts = new Accounts(options, this.roster, this.records);
    const longestMs = this.records.collection.wait
      ? holdMs
      : Math.min(LONGEST_POLLED_HOLD_MS, 4 * heldReadMs);
    this.holdMs = holdMs === undefined ? null : Math.min(holdMs, longestMs ?? holdMs);
    this.#heldReadMs = heldReadMs;
  }

  /** What the core needs to know of this till, as bytes that only it reads. */
  async settings(): Promise<Uint8Array> {
    if (this.#settings) return this.#settings;
    await this.accounts.learnNames();
    const {
      onEnded,
      onRefund,
      tolerancePercent = 0,
      maxSurchargePercent = DEFAULT_SURCHARGE_PERCENT,
    } = this.options;
    this.#settings = core().packSettings({
      accounts: this.accounts.all.map((account) => ({
        name: account.id,
        formerNames: this.accounts.idsOf(account).slice(1),
        traits: account.traits,
      })),
      hasOnEnded: onEnded !== undefined,
      hasOnRefund: onRefund !== undefined,
      leeway: { tolerance: millionths(tolerancePercent), surcharge: millionths(maxSurchargePercent) },
      holdMs: this.holdMs,
      heldReadMs: this.#heldReadMs,
    });
    return this.#settings;
  }

  /** The order that a record holds. */
  async open(orderId: string, stored: string): Promise<Order> {
    const settings = await this.settings();
    return toOrder(
      opening(`the order ${orderId}`, () => core().view(stored, settings, Date.now())),
      this.accounts,
    );
  }

  /** Tells `onError`, and never throws. */
  readonly report = (error: unknown): void => {
    void (async () => (this.options.onError ?? console.error)(error))().catch(console.error);
  };

  /** The same, for what may come in floods: the first of its `kind` in this process, and then one an hour. */
  reportSeldom(kind: string, error: unknown): void {
    const times = lastReports(this.options.store, this.options.namespace, () => new Map());
    if (Date.now() < (times.get(kind) ?? Number.NEGATIVE_INFINITY) + HOUR_MS) return;
    times.set(kind, Date.now());
    this.report(error);
  }
}

// Which accounts a till has, under which names, and which others have orders in its namespace.
import type { Event } from '#core/till/bindings';
import { refuse } from '../common/options.js';
import type { TillOptions } from './options.js';
import { Account } from './provider/account.js';
import type { Provider } from './provider/types.js';
import { ORDER_PREFIX, type TillRecords } from './records.js';
import type { StoredRoster } from './roster.js';

/** Format 1 named an account by what now comes before its `@`, and knew only these. */
const format1NameOf = (id: string) => id.match(/^(dedyx|xh-live|xh-test)(?=@|$)/)?.[0];

export const isFormat1Name = (id: string): boolean => format1NameOf(id) === id;

/** A scan may pass over other keys than orders', of which a new namespace has a few. */
const FIRST_KEYS = 20;
/** An account that no till has reconciled for this long has none left that looks after it. */
const ABANDONED_AFTER_MS = 5 * 60_000;

export class Accounts {
  readonly all: readonly Account[];
  /** The names in `providers`. */
  readonly names: readonly string[];

  readonly #roster: StoredRoster;
  readonly #records: TillRecords;

  constructor(options: TillOptions<unknown, unknown>, roster: StoredRoster, records: TillRecords) {
    const { provider, providers, formerAccounts = [], store } = options;
    const named: [string | null, Provider][] = provider
      ? [[null, provider]]
      : Object.entries(providers ?? {});
    const formerIds = (name: string | null): readonly string[] =>
      Array.isArray(formerAccounts)
        ? formerAccounts
        : (new Map(Object.entries(formerAccounts)).get(name ?? '') ?? []);
    this.all = named.map(([name, each]) => new Account(each, name, formerIds(name), store));
    this.names = Object.keys(providers ?? {});
    this.#roster = roster;
    this.#records = records;
  }

  /** The account that a caller means by `name`, which a till with one provider does not need. `path` is for the error. */
  named(name: string | undefined, path: string): Account {
    const [only, other] = this.all;
    const account =
      name === undefined ? !other && only : this.all.find((each) => each.name === name && name !== null);
    if (account) return account;
    if (this.names.length === 0)
      refuse(`${path} must be left out, since this till has a single provider with no name`);
    return refuse(
      `${path} ${name === undefined ? 'is required' : 'is unknown'}; use one of ${this.names.join(', ')}`,
    );
  }

  /** The account that is called `id`, or once was. */
  find(id: string): Account | undefined {
    return this.all.find((account) => this.idsOf(account).includes(id));
  }

  /** Every name under which the account's payments may be stored, the present one first. */
  idsOf(account: Account): string[] {
    const given = [account.id, ...account.formerIds];
    const inherited = (this.#roster.known?.heirs ?? []).filter(([, heir]) => given.includes(heir));
    return [...new Set([...given, ...inherited.map(([name]) => name)])];
  }

  formerIds(): string[] {
    return this.all.flatMap((account) => this.idsOf(account).slice(1));
  }

  /** The accounts in the roster, as it was last read, that this till does not have. */
  foreignIds(): string[] {
    return (this.#roster.known?.accounts ?? []).map(({ account }) => account).filter((id) => !this.find(id));
  }

  /** Those of them that no other till looks after, so that this one does whatever work needs no provider. */
  abandonedIds(): string[] {
    const since = Date.now() - ABANDONED_AFTER_MS;
    return this.foreignIds().filter((id) => (this.#roster.vitals(id)?.lastReconcileAt ?? since) <= since);
  }

  /** Whether some orders may still be stored in an earlier format or under a former name, by the roster as last read. */
  isBackfilling(): boolean {
    const upgrade = this.#roster.known?.upgrade;
    return !upgrade?.isDone || this.formerIds().some((id) => !upgrade.names.includes(id));
  }

  /** Makes sure that `idsOf` is complete. Only an account that format 1 knew needs the roster for that. */
  async learnNames(): Promise<void> {
    const ids = this.all.flatMap((account) => [account.id, ...account.formerIds]);
    const heirs = this.#roster.known?.heirs ?? [];
    const isUnclaimed = (name: string | undefined) => name && !heirs.some(([claimed]) => claimed === name);
    if (ids.some((id) => isUnclaimed(format1NameOf(id)))) await this.enrol();
  }

  /** Puts the till's accounts in the roster, so that any other till can list their orders. */
  async enrol(): Promise<void> {
    const events = this.all.flatMap((account): Event[] => [
      { enrolled: account.id },
      ...[account.id, ...account.formerIds].flatMap((id) => {
        const name = format1NameOf(id);
        return name ? { claimed: { account: account.id, name } } : [];
      }),
    ]);
    if ((await this.#roster.noteOnce(...events)).upgrade) return;
    // A namespace that has no orders yet has none to upgrade.
    const { keys, cursor } = await this.#records.collection.scan({
      prefix: ORDER_PREFIX,
      cursor: null,
      limit: FIRST_KEYS,
    });
    const isDone = keys.length === 0 && cursor === null;
    await this.#roster.noteAfterReading({ upgraded: { names: this.formerIds(), cursor: null, isDone } });
  }
}

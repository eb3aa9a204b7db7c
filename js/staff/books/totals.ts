// Exact sums over the ledger. Currencies are never added to each other.
import { sum } from '../../common/decimal.js';
import type { LedgerEntry } from '../../till.js';
import type { Calendar } from '../calendar.js';
import { providerOf } from '../words.js';

/** The signed sum of the entries of each kind. */
export type SumsByKind = Record<LedgerEntry['kind'], string>;

/** What came in on a day, and what went out, which is zero or below. */
export type Flow = { in: string; out: string };

/** The totals of one currency. */
export interface Totals {
  currency: string;
  all: SumsByKind;
  byProvider: Map<string, SumsByKind>;
  /** The days on which money moved, oldest first. */
  byDay: Map<string, Flow>;
}

const nothing = (): SumsByKind => ({ payment: '0', refund: '0', chargeback: '0' });

export const netOf = (sums: SumsByKind): string => sum(...Object.values(sums));

function slot<Value>(map: Map<string, Value>, key: string, empty: () => Value): Value {
  if (!map.has(key)) map.set(key, empty());
  return map.get(key) as Value;
}

/** Keeps no entry, so its memory grows only with the currencies, providers and days. */
export async function addUp(entries: AsyncIterable<LedgerEntry>, calendar: Calendar): Promise<Totals[]> {
  const byCurrency = new Map<string, Totals>();
  let day = { name: '', end: -Infinity };
  for await (const entry of entries) {
    const { at, kind, amount, currency } = entry;
    if (at >= day.end) day = { name: calendar.dayOf(at), end: calendar.endOf(calendar.dayOf(at)) };
    const totals = slot(byCurrency, currency, () => ({
      currency,
      all: nothing(),
      byProvider: new Map(),
      byDay: new Map(),
    }));
    for (const sums of [totals.all, slot(totals.byProvider, providerOf(entry), nothing)]) {
      sums[kind] = sum(sums[kind], amount);
    }
    const flow = slot(totals.byDay, day.name, () => ({ in: '0', out: '0' }));
    const way = amount.startsWith('-') ? 'out' : 'in';
    flow[way] = sum(flow[way], amount);
  }
  return [...byCurrency.values()].sort((one, other) => one.currency.localeCompare(other.currency, 'en'));
}

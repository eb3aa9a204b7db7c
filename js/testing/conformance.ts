import { refuse } from '../common/options.js';
import type { EventStore, Store } from '../common/store.js';
import { eventRules } from './event-rules.js';
import { queueRules } from './queue-rules.js';
import { recordRules } from './record-rules.js';
import type { Rules } from './rule.js';
import { scanRules } from './scan-rules.js';
import { transactionRules } from './transaction-rules.js';
import { waitRules } from './wait-rules.js';

/** One test of a store, to hand to a test runner. */
export interface StoreCheck {
  /** The rule that it checks, as a sentence. */
  readonly name: string;
  /** Rejects if the store breaks the rule. It needs real timers. */
  run(): Promise<void>;
}

const uniqueName = () => `conformance-${crypto.randomUUID()}`;

/**
 * The tests that a store must pass: those of events, then those of records, and of `transaction` and `wait` if it has them.
 * Each leaves a few rows behind, under a name of its own, so use a test database.
 *
 * @example
 * for (const { name, run } of storeConformance(store)) test(name, run);
 */
export function storeConformance(store: EventStore | Store<unknown>): StoreCheck[] {
  if (typeof store?.claim !== 'function') refuse('store must be a store, with claim, complete and release');
  const checks = <Subject>(rules: Rules<Subject>, subject: Subject): StoreCheck[] =>
    Object.entries(rules).map(([name, rule]) => ({ name, run: () => rule(subject, uniqueName()) }));

  if (!('records' in store)) return checks(eventRules, store);
  const { transaction, wait } = store.records('conformance');
  const rules = {
    ...recordRules,
    ...queueRules,
    ...scanRules,
    ...(transaction && transactionRules),
    ...(wait && waitRules),
  };
  return [...checks(eventRules, store), ...checks(rules, store)];
}

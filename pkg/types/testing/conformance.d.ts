import type { EventStore, Store } from '../common/store.js';
/** One test of a store, to hand to a test runner. */
export interface StoreCheck {
    /** The rule that it checks, as a sentence. */
    readonly name: string;
    /** Rejects if the store breaks the rule. It needs real timers. */
    run(): Promise<void>;
}
/**
 * The tests that a store must pass: those of events, then those of records, and of `transaction` and `wait` if it has them.
 * Each leaves a few rows behind, under a name of its own, so use a test database.
 *
 * @example
 * for (const { name, run } of storeConformance(store)) test(name, run);
 */
export declare function storeConformance(store: EventStore | Store<unknown>): StoreCheck[];

import type { Outcome } from '../index.js';
/** The name of a screen of the panel. A later release may add more. */
export type View = Exclude<Outcome, 'pending'> | 'loading' | 'preparing' | 'waiting' | 'topUp' | 'overdue' | 'review' | 'underpaid' | 'mismatch' | 'refunded' | 'notFound' | 'unavailable';

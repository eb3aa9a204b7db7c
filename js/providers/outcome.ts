import type { Outcome } from '../common/payment.js';

/**
 * What each of a provider's statuses means.
 * @internal
 */
export type Outcomes = Readonly<Record<string, Outcome>>;

/**
 * A status that the table lacks, even one named `constructor`, is `unknown`.
 * @internal
 */
export const outcomeOf = (outcomes: Outcomes, status: string): Outcome =>
  (Object.hasOwn(outcomes, status) && outcomes[status]) || 'unknown';

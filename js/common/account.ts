/** The member of a client that describes its account to the till. A copy of the client keeps it. */
export const ACCOUNT = Symbol.for('tillwatch.account');

/** At most `size` requests in any `windowMs`. */
export interface Limit {
  readonly size: number;
  readonly windowMs: number;
}

/** What the till needs to know about the account behind a client. */
export interface AccountFacts {
  readonly provider: 'dedyx' | 'xh';
  /** xh's mode. Dedyx has none. */
  readonly mode: 'live' | 'test' | null;
  /** The same for every client that shares these limits. It gives no credential away. */
  readonly id: string;
  /** Whether the client was given a store to pace through. */
  readonly hasStore: boolean;
  /** The provider's own limit on creating payments. */
  readonly creates: Limit;
  /** Every limit that reading a payment's details counts against, the provider's own first. */
  readonly reads: readonly Limit[];
}

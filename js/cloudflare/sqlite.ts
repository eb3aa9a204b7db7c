// What D1 and a Durable Object's storage have in common.

/** @internal */
export type Statement = [sql: string, ...values: (string | number | null)[]];

/** @internal */
export type Row = Record<string, unknown>;

/**
 * Runs its statements as one transaction, and gives the rows of the last.
 * @internal
 */
export type Transact = (statements: Statement[]) => Row[] | Promise<Row[]>;

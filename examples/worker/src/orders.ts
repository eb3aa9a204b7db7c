import { DurableObject } from 'cloudflare:workers';

/** What prompted the shop to look at a payment. */
export type Prompt = 'webhook' | 'schedule' | 'checkout';

export type Order = {
  id: string;
  amount: string;
  currency: string;
  /** `review` means that money came, but not the right money. */
  state: 'open' | 'fulfilled' | 'review';
  prompt: Prompt | null;
};

export type PaymentRecord = { id: string; orderId: string; number: number; url: string };

/** The shop's books. Each write is one statement, so no two requests can interleave within it. */
export class Orders extends DurableObject<unknown> {
  constructor(ctx: DurableObjectState, env: unknown) {
    super(ctx, env);
    ctx.storage.sql.exec(`
      CREATE TABLE IF NOT EXISTS orders (
        id TEXT PRIMARY KEY, amount TEXT, currency TEXT, state TEXT DEFAULT 'open', prompt TEXT);
      CREATE TABLE IF NOT EXISTS payments (
        id TEXT PRIMARY KEY, orderId TEXT, number INTEGER, url TEXT, checkedAt INTEGER DEFAULT 0,
        UNIQUE (orderId, number));
      CREATE INDEX IF NOT EXISTS unsettled ON payments (checkedAt) WHERE checkedAt IS NOT NULL`);
  }

  #rows<Row extends Record<string, SqlStorageValue>>(sql: string, ...values: SqlStorageValue[]): Row[] {
    return this.ctx.storage.sql.exec<Row>(sql, ...values).toArray();
  }

  /** Makes the order unless it exists, and returns it. */
  open(id: string, amount: string, currency: string): Order {
    this.#rows('INSERT OR IGNORE INTO orders (id, amount, currency) VALUES (?, ?, ?)', id, amount, currency);
    return this.order(id) as Order;
  }

  order(id: string): Order | undefined {
    return this.#rows<Order>('SELECT * FROM orders WHERE id = ?', id)[0];
  }

  /** The one conditional write: of any number of calls to fulfil an order, exactly one returns true. */
  conclude(id: string, state: 'fulfilled' | 'review', prompt: Prompt): boolean {
    const sql =
      "UPDATE orders SET state = ?, prompt = ? WHERE id = ? AND state NOT IN ('fulfilled', ?) RETURNING id";
    return this.#rows(sql, state, prompt, id, state).length > 0;
  }

  addPayment({ id, orderId, number, url }: PaymentRecord): void {
    const sql =
      'INSERT INTO payments (id, orderId, number, url) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO NOTHING';
    this.#rows(sql, id, orderId, number, url);
  }

  payment(id: string): PaymentRecord | undefined {
    return this.#rows<PaymentRecord>('SELECT * FROM payments WHERE id = ?', id)[0];
  }

  lastPayment(orderId: string): PaymentRecord | undefined {
    const sql = 'SELECT * FROM payments WHERE orderId = ? ORDER BY number DESC LIMIT 1';
    return this.#rows<PaymentRecord>(sql, orderId)[0];
  }

  /** The unsettled payments that have gone longest unchecked. They move to the back of the line. */
  takeUnsettled(count: number): PaymentRecord[] {
    const due = 'SELECT id FROM payments WHERE checkedAt IS NOT NULL ORDER BY checkedAt LIMIT ?';
    const sql = `UPDATE payments SET checkedAt = ? WHERE id IN (${due}) RETURNING *`;
    return this.#rows<PaymentRecord>(sql, Date.now(), count);
  }

  markSettled(id: string): void {
    this.#rows('UPDATE payments SET checkedAt = NULL WHERE id = ?', id);
  }
}

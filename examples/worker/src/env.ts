import type { Settings } from '../../storefront/shop.ts';
import type { StockRoom } from './stock.ts';

/** The bindings are in wrangler.json. Set the rest with `wrangler secret put`. */
export interface Env extends Settings {
  /** The till's orders. */
  STORE: DurableObjectNamespace;
  STOCK: DurableObjectNamespace<StockRoom>;
  /** The ids of the orders that the warehouse is to send. */
  SHIPMENTS: KVNamespace;
  /** The money that has gone back, by order and ledger entry. */
  CREDIT_NOTES: KVNamespace;
}

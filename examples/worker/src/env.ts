/** The two bindings are in wrangler.json. Set the rest with `wrangler secret put`. */
export interface Env {
  /** The till's orders, and the webhook events that have been handled. */
  STORE: DurableObjectNamespace;
  /** What the warehouse is to send, by order id. */
  SHIPMENTS: KVNamespace;
  PROVIDER_URL: string;
  API_KEY: string;
  WEBHOOK_SECRET: string;
  /** Set only while one secret replaces another. */
  OLD_WEBHOOK_SECRET?: string;
  STAFF_PASSWORD?: string;
}

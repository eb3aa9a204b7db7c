// The names that the manual's samples leave to their reader.
interface Env {
  WEBHOOK_SECRET: string;
  EVENTS: import('@cloudflare/workers-types/index.ts').DurableObjectNamespace;
  DB: import('@cloudflare/workers-types/index.ts').D1Database;
  CAPTURES: import('@cloudflare/workers-types/index.ts').KVNamespace;
}
type ExecutionContext = import('@cloudflare/workers-types/index.ts').ExecutionContext;

declare const env: Env;
declare const request: Request;
declare const baseUrl: string;
declare const token: string;
declare const apiKey: string;
declare const secret: string;
declare const order: {
  id: string;
  paymentId: string;
  paymentNumber: number;
  amount: string;
  currency: string;
};
declare const api: import('tillwatch/merchant').DedyxClient;
declare const handle: import('tillwatch/webhook').WebhookHandler<Env>;
declare function render(value: unknown): void;
declare function settleOrder(env: Env, event: unknown): Promise<void>;
declare function storePaymentId(orderId: string, paymentId: string): Promise<void>;
declare function sql(statement: string, ...values: string[]): Promise<void>;

// The module that docs/hosts.md begins with.
declare module '*/handler.js' {
  export const handle: import('tillwatch/webhook').WebhookHandler;
}

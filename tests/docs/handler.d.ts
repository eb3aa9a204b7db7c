// The module that the samples of docs/hosts.md share.
declare module '*/handler.js' {
  export type Env = { WEBHOOK_SECRET: string; DB: import('tillwatch/cloudflare').D1Binding };
  export const handle: import('tillwatch/webhook').WebhookHandler;
}

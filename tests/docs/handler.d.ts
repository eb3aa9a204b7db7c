// The module that docs/hosts.md begins with.
declare module '*/handler.js' {
  export const handle: import('tillwatch/webhook').WebhookHandler;
}

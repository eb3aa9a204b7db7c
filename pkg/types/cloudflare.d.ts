export { type D1Binding, d1Store } from './cloudflare/d1.js';
export { type DurableObjectBinding, durableObjectStore, WebhookEvents } from './cloudflare/durable-object.js';

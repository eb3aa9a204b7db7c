export { type D1Binding, d1Store } from './cloudflare/d1.js';
export { type DurableObjectBinding, durableObjectStore } from './cloudflare/durable-object.js';
export { WebhookEvents } from './cloudflare/webhook-events.js';

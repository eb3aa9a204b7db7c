import type { Delivery } from './delivery.js';
import { type WebhookHandler, type WebhookHandlerOptions } from './handler-options.js';
/**
 * Makes a handler that verifies each delivery and runs `onEvent` until it has once succeeded for that event.
 *
 * Delivery is at least once: an event runs again if `onEvent` failed, its lease lapsed, or its success went unrecorded.
 */
export declare function createWebhookHandler<Env = unknown, Verified extends object = Delivery>(options: WebhookHandlerOptions<Env, Verified>): WebhookHandler<Env>;

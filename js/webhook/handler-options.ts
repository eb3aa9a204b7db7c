import {
  callable,
  checkOptions,
  isDuration,
  type Rule,
  type Rules,
  refuse,
  text,
} from '../common/options.js';
import type { EventStore } from '../common/store.js';
import type { Delivery } from './delivery.js';
import type { Verifier } from './verifier.js';

/** What `onEvent` gets beside the delivery. */
export interface EventContext<Env> {
  /** The `env` that the handler was called with. */
  env: Env;
  /** The id under which this event was claimed. */
  eventId: string;
  /** Aborts if the lease is lost, when another delivery may run the event. To give up, throw. */
  signal: AbortSignal;
}

/** What `onError` gets beside the error. */
export interface ErrorContext<Env> {
  /** The `env` that the handler was called with. */
  env: Env;
  /** The request that was being handled. */
  request: Request;
}

/** The options of `createWebhookHandler`. */
export interface WebhookHandlerOptions<Env = unknown> {
  /** The verifier, or a function that makes it from `env`. */
  verifier: Verifier | ((env: Env) => Verifier);
  /** The store, or a function that makes it from `env`. */
  store: EventStore | ((env: Env) => EventStore);
  /** Keeps this endpoint's ids apart from others in the store. Changing it forgets every finished event. */
  namespace: string;
  /** Acts on an event. If it throws, or returns a `Response` that is not 2xx, the next delivery runs it again. */
  onEvent: (delivery: Delivery, context: EventContext<Env>) => unknown;
  /** Gets every refusal and failure. By default failures, but not refusals, go to `console.error`. */
  onError?: ((error: unknown, context: ErrorContext<Env>) => unknown) | undefined;
  /** What identifies an event, in place of `delivery.id`. Required where the scheme has no id. */
  eventId?: 'body-hash' | ((delivery: Delivery) => EventId | Promise<EventId>) | undefined;
  /** How long a crashed run blocks its event. 60 by default. */
  leaseSeconds?: number | undefined;
  /** How long a run's lease is renewed for. 600 by default. */
  maxRunSeconds?: number | undefined;
  /** How long a finished id is kept. For ever by default: a forgotten one can be replayed. */
  retentionDays?: number | undefined;
}

type EventId = string | number | null | undefined;

/** What the runtime gave along with the request. */
export interface HandlerContext<Env = unknown> {
  /** Passed on to your functions. */
  env?: Env | undefined;
  /** Keeps the run alive if the sender hangs up. Always pass it in a Worker. */
  ctx?: { waitUntil(promise: Promise<unknown>): void } | undefined;
}

/** Answers one delivery. It never rejects. */
export type WebhookHandler<Env = unknown> = (
  request: Request,
  context?: HandlerContext<Env>,
) => Promise<Response>;

const madeOrMaker = (expected: string, methods: string[]): Rule => [
  (value) =>
    typeof value === 'function' ||
    methods.every((name) => typeof (value as Record<string, unknown> | null)?.[name] === 'function'),
  `${expected}, or a function of env that returns one`,
];

const seconds: Rule = [
  (value) => typeof value === 'number' && isDuration(value * 1000),
  'a positive number of seconds, below 24 days',
];

const rules: Rules<WebhookHandlerOptions> = {
  verifier: madeOrMaker('a verifier', ['verify']),
  store: madeOrMaker('an event store', ['claim', 'complete', 'release']),
  namespace: text,
  onEvent: callable,
  onError: callable,
  eventId: [(value) => value === 'body-hash' || typeof value === 'function', "a function or 'body-hash'"],
  leaseSeconds: seconds,
  maxRunSeconds: seconds,
  retentionDays: [
    (value) => typeof value === 'number' && value > 0 && value <= 1e6,
    'a positive number up to 10^6',
  ],
};

/** @internal */
export function checkHandlerOptions<Env>(options: WebhookHandlerOptions<Env>): void {
  checkOptions(options, rules);
  for (const name of ['verifier', 'store', 'namespace', 'onEvent'] as const) {
    if (options[name] === undefined) refuse(`options.${name} is required`);
  }
  const { verifier, eventId } = options;
  if (typeof verifier !== 'function' && verifier.hasEventId === false && !eventId) {
    refuse(
      "options.eventId is required, as this scheme signs no event id: give a function of the delivery or 'body-hash', " +
        'or give the verifier an idField',
    );
  }
}

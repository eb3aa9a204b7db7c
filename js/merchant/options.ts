import {
  abortSignal,
  callable,
  duration,
  flag,
  hasMethods,
  isDelay,
  isWholeNumber,
  type Rule,
  type Rules,
  refuse,
  text,
} from '../common/options.js';
import type { CallOptions, ClientOptions, Transport } from './types.js';

/** Not a `Map`, `Headers`, `FormData` or bytes, whose content `Object.entries` and JSON would silently lose. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

const attempts: Rule = [(value) => isWholeNumber(value, 1, 2 ** 31 - 1), 'a positive integer below 2^31'];
const headers: Rule = [
  (value) => isRecord(value) && Object.values(value).every((item) => typeof item === 'string'),
  'a plain object of strings',
];

const wait: Rule = [isDelay, '0, or a positive number below 2^31'];
const store: Rule = [
  (value) => hasMethods(value, 'records'),
  'a store with records, such as postgresStore(pool)',
];

const transportRules: Rules<Transport> = {
  timeoutMs: duration,
  deadlineMs: duration,
  maxAttempts: attempts,
  maxWaitMs: wait,
  store,
  onTrace: callable,
  fetch: callable,
  signal: abortSignal,
};

export const clientRules: Rules<ClientOptions> = { baseUrl: text, apiKey: text, ...transportRules };

export const callRules: Rules<Omit<CallOptions, 'idempotencyHeader'>> = {
  ...transportRules,
  headers,
  idempotencyKey: text,
  idempotent: flag,
};

/** An option that has no default. An unset environment variable is the usual cause. */
export function required<Name extends string>(options: Record<Name, string>, name: Name): string {
  return options[name] ?? refuse(`options.${name} is missing`);
}

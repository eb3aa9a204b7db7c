import { callable, checkOptions, isText, type Rule, type Rules, refuse, text } from '../common/options.js';
import { refuseBrowserPage } from '../common/server-core.js';
import type { ProviderLimit } from '../till/provider/types.js';

/** The options that every built-in provider has. */
export interface ProviderOptions {
  /** The key that the provider gave you. */
  apiKey: string;
  /** The rate limits for the till to keep, in place of the provider's usual ones. */
  limits?: readonly ProviderLimit[] | undefined;
  /** Sends the requests. The global `fetch` by default. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

/** A webhook's secret, or a list while one replaces another. `undefined` is skipped, except in first place. */
export type WebhookSecret = string | readonly (string | undefined)[];

/**
 * The rules for the options that a provider adds to the common ones.
 * @internal
 */
export type OwnRules<T> = Rules<Omit<T, keyof ProviderOptions | 'baseUrl'>>;

/**
 * The secrets that are set, the newest first.
 * @internal
 */
export const secretsIn = (secret: WebhookSecret | undefined): string[] =>
  [secret].flat().filter((entry) => entry !== undefined);

/** @internal */
export const webhookSecret: Rule = [
  (value) => isText([value].flat()[0]) && secretsIn(value as WebhookSecret).every(isText),
  'a non-empty string, or a list of them whose first is set',
];

const PRIVATE_URL = /^(https:\/\/|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?([/?]|$))/i;

/** @internal */
export const webhookUrl: Rule = [
  (value) => typeof value === 'string' && PRIVATE_URL.test(value) && URL.canParse(value),
  'a whole URL that is https:, except on loopback',
];

/**
 * A key that goes in a header. `fetch` would refuse any other with an error that quotes it.
 * @internal
 */
export const headerKey: Rule = [
  (value) => typeof value === 'string' && /^[!-~]+$/.test(value),
  'ASCII text without spaces',
];

const commonRules: Rules<ProviderOptions & { baseUrl: string }> = {
  baseUrl: text,
  apiKey: headerKey,
  limits: [Array.isArray, 'a list of { size, windowMs, calls }'],
  fetch: callable,
};

/**
 * Throws a `TypeError` for a wrong option, or a missing one of those `required`.
 * @internal
 */
export function checkProviderOptions<T>(
  provider: string,
  options: T,
  rules: OwnRules<T>,
  required: (keyof T & string)[],
): void {
  refuseBrowserPage(provider);
  checkOptions<unknown>(options, { ...commonRules, ...rules });
  for (const name of required) if (options[name] === undefined) refuse(`options.${name} is missing`);
}

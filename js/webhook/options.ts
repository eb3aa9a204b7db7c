// What a verifier's functions take, and the checks of it.
import {
  checkedElsewhere,
  checkOptions,
  isWholeNumber,
  type Rule,
  type Rules,
  refuse,
  text,
} from '../common/options.js';
import { type Body, type RawBody, viewOf } from './body.js';
import type { HeaderSource } from './headers.js';
import { presetName, type Scheme, type SchemeName, schemeRules } from './schemes.js';
import type { sortJson } from './sorted-json.js';

/** A secret as the provider shows it, or as bytes that need no decoding. */
export type Secret = string | ArrayBuffer | ArrayBufferView;

/** The options of `createVerifier`. */
export interface VerifierOptions {
  /** A preset's name, or a custom scheme. */
  scheme: SchemeName | Scheme;
  /** The secret, or a list while one replaces another. `undefined` is skipped, except in first place. */
  secret: Secret | undefined | readonly (Secret | undefined)[];
  /** How far a timestamp may be from the clock, past or future. 300 by default. */
  toleranceSeconds?: number | undefined;
  /**
   * The largest body to accept, 2 MiB by default. Reading stops past it, except that a Worker reads an
   * uncompressed body whole if its `Content-Length` is within it.
   */
  maxBodyBytes?: number | undefined;
  /** The URL as registered with the provider, for a scheme that signs it. */
  url?: string | undefined;
  /** The dotted path of the event's id in a JSON body, in place of the scheme's own id. */
  idField?: string | undefined;
}

/** A request whose body has been read but not parsed. */
export interface RawDelivery {
  /** Its headers. */
  headers: HeaderSource;
  /** Its body, exactly as received. */
  body: RawBody;
}

/** The options of one verification. */
export interface VerifyOptions {
  /** The time in epoch milliseconds. `Date.now()` by default. */
  now?: number | undefined;
}

/** What to sign. */
export interface SignOptions extends VerifyOptions {
  /** The body, exactly as it will be sent. */
  body: RawBody;
  /** The event's id, for a scheme with an id header. A random one by default. */
  id?: string | undefined;
  /** The other headers that will be sent, for a scheme that signs `{header:Name}`. */
  headers?: HeaderSource | undefined;
}

/**
 * A verifier's options, copied so that they cannot change. The core may read them again at any call.
 * @internal
 */
export interface Setup {
  /** Tells these options from all others. */
  readonly serial: number;
  readonly scheme: Scheme | string;
  readonly secrets: readonly Body[];
  readonly toleranceSeconds: number | undefined;
  readonly url: string | undefined;
  readonly idField: string | undefined;
  readonly sortJson: typeof sortJson;
}

/** @internal */
export const DEFAULT_MAX_BODY_BYTES = 2 * 1024 * 1024;

/**
 * The core copies a body, and must never run out of memory.
 * @internal
 */
export const LARGEST_BODY_BYTES = 2 ** 28;

/** @internal */
export const textOrBytes: Rule = [
  (value) => typeof value === 'string' || viewOf(value) !== undefined,
  'a string or bytes',
];

/** @internal */
export const headersRule: Rule = [
  (value) => typeof value === 'object' && value !== null,
  'a Headers or a plain object',
];

const verifierRules: Rules<VerifierOptions> = {
  scheme: presetName,
  secret: checkedElsewhere,
  toleranceSeconds: [(value) => typeof value === 'number' && value >= 0, 'a number, zero or more'],
  maxBodyBytes: [(value) => isWholeNumber(value, 1, LARGEST_BODY_BYTES), 'a whole number from 1 to 2^28'],
  url: text,
  idField: text,
};

const customVerifierRules: Rules<VerifierOptions> = { ...verifierRules, scheme: schemeRules };

/** @internal */
export function checkVerifierOptions(options: VerifierOptions): void {
  checkOptions(options, typeof options?.scheme === 'object' ? customVerifierRules : verifierRules);
  if (options.scheme === undefined) refuse('options.scheme is required');
}

const verifyRules: Rules<VerifyOptions> = {
  now: [(value) => Number.isFinite(value) && (value as number) >= 0, 'a time in epoch milliseconds'],
};

/** @internal */
export const signRules: Rules<SignOptions> = {
  ...verifyRules,
  headers: headersRule,
  body: textOrBytes,
  id: [(value) => typeof value === 'string' && /^[!-~]+$/.test(value), 'ASCII text without spaces'],
};

/**
 * Copies the secrets, since the core may read them again later.
 * @internal
 */
export function toSecrets(given: VerifierOptions['secret']): Body[] {
  const list: readonly unknown[] = Array.isArray(given) ? given : [given];
  if (list[0] === undefined) refuse('secret is missing; is its environment variable set?');
  // An `undefined` entry becomes the first secret again, so that the others keep their `secretIndex`.
  return [...list].map((entry) => {
    const secret = entry === undefined ? list[0] : entry;
    if (typeof secret === 'string') return secret;
    return new Uint8Array(viewOf(secret) ?? refuse('secret must be a string, bytes, or a list of them'));
  });
}

/** @internal */
export function timeOf(options: VerifyOptions | undefined): number {
  if (options !== undefined) checkOptions(options, verifyRules);
  return options?.now ?? Date.now();
}

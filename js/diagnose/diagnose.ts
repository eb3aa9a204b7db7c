import { imports, link, diagnose as search } from '#core/diagnose/bindings';
import { checkedElsewhere, checkOptions, type Rules, refuse, text } from '../common/options.js';
import { lazyCore, refuseBrowserPage } from '../common/server-core.js';
import { bytesOf, rawBody } from '../webhook/body.js';
import { lookupIn, namesIn } from '../webhook/headers.js';
import {
  DEFAULT_MAX_BODY_BYTES,
  headersRule,
  type RawDelivery,
  type Secret,
  textOrBytes,
  toSecrets,
} from '../webhook/options.js';
import type { Scheme, SchemeName } from '../webhook/schemes.js';

/** A captured delivery, and the secret that should verify it. */
export interface DiagnoseOptions extends RawDelivery {
  /** The webhook secret. */
  secret: Secret | undefined;
  /** The URL as registered with the provider, in case the scheme signs it. */
  url?: string | undefined;
}

/** What `diagnose` found. */
export interface Diagnosis {
  /** The `scheme` option under which this delivery verifies, or `null`. */
  readonly scheme: SchemeName | Scheme | null;
  /** Where there is no scheme, the likely causes, in English. They hold no secret. */
  readonly hints: readonly string[];
}

const startCore = lazyCore('diagnose', { imports, link });

const MOST_HEADERS = 200;

const rules: Rules<DiagnoseOptions> = {
  headers: headersRule,
  body: checkedElsewhere,
  secret: textOrBytes,
  url: text,
};

/**
 * With `fromFile`, changed line ends are put down to an editor.
 * @internal
 */
export function diagnoseCapture(options: DiagnoseOptions, fromFile: boolean): Diagnosis {
  refuseBrowserPage('diagnose');
  checkOptions(options, rules);
  const { headers = refuse('options.headers is required'), url } = options;
  const [secret] = toSecrets(options.secret);
  if (!secret?.length) refuse('secret is empty');
  const body = bytesOf(rawBody(options.body, DEFAULT_MAX_BODY_BYTES));
  const names = namesIn(headers);
  if (names.length > MOST_HEADERS) refuse(`diagnose takes at most ${MOST_HEADERS} headers`);
  startCore();
  const found = search(names, lookupIn(headers), body, secret, url, fromFile);
  return Array.isArray(found)
    ? { scheme: null, hints: found }
    : { scheme: found as SchemeName | Scheme, hints: [] };
}

/**
 * Finds the scheme that makes one captured delivery verify, whatever its age, or says why none does.
 * It is a set-up aid. Never use it to accept a delivery: the sender would be choosing the scheme.
 *
 * It takes up to 200 headers and 2 MiB. It tries the presets, and then likely headers, encodings, keys and contents,
 * with at most one signed header besides the timestamp. If none verifies, the hints name any cause that shows:
 *
 * - white space around the secret, or changed line ends or JSON spacing;
 * - a body in base64, hex, a form or a JSON string, signed as base64, compressed or decompressed;
 * - a signature inside the body, or the secret itself in a header;
 * - MD5, SHA-1, SHA-384, a public-key signature or a JSON Web Signature.
 */
export function diagnose(options: DiagnoseOptions): Diagnosis {
  return diagnoseCapture(options, false);
}

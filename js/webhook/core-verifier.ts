import {
  check,
  keys,
  type Refused,
  readClaims,
  type Summary,
  sign,
  verify,
  verifyMacs,
} from '#core/webhook/bindings';
import { refuse } from '../common/options.js';
import { type Body, borrowBytes } from './body.js';
import { startCore } from './core.js';
import { type Delivery, VerifiedDelivery } from './delivery.js';
import { WebhookError, type WebhookErrorCode } from './error.js';
import { type HeaderSource, lookupIn } from './headers.js';
import { type ComputeMacs, nativeHmac } from './native-hmac.js';
import type { Setup } from './options.js';

function unlessRefused<T>(result: T | Refused): T {
  const { code, message } = result as Refused;
  if (code) throw new WebhookError(code as WebhookErrorCode, message);
  return result as T;
}

/** The core answers a wrong argument with a message. */
const unlessMisused = <T>(result: T | string): T => (typeof result === 'string' ? refuse(result) : result);

/**
 * Calls the core for one verifier.
 * @internal
 */
export class CoreVerifier {
  readonly #setup: Setup;
  readonly #summary: Summary;
  readonly #idField: string | undefined;
  #computeMacs: ComputeMacs | undefined;

  constructor(setup: Setup) {
    startCore();
    this.#setup = setup;
    this.#summary = unlessMisused(check(setup));
    this.#idField = setup.idField ?? this.#summary.idField;
  }

  get hasEventId(): boolean {
    return this.#idField !== undefined || this.#summary.hasIdHeader;
  }

  verify(headers: HeaderSource, body: Body, now: number): Delivery {
    const verdict = verify(this.#setup, lookupIn(headers), borrowBytes(body), now);
    return new VerifiedDelivery(unlessRefused(verdict), body, this.#idField);
  }

  /** As `verify`, but a large body is hashed by the runtime. The core still parses, compares and decides. */
  verifyFastest(headers: HeaderSource, body: Body, now: number): Delivery | Promise<Delivery> {
    const bits = this.#summary.hostHashBits;
    if (bits === undefined || body.length < nativeHmac().fasterFromLength)
      return this.verify(headers, body, now);
    this.#computeMacs ??= nativeHmac().withKeys(keys(this.#setup), bits);
    return this.#verifyWith(this.#computeMacs, headers, body, now);
  }

  sign(headers: HeaderSource, body: Body, id: string | undefined, now: number): Record<string, string> {
    const signedId = this.#summary.hasIdHeader ? (id ?? crypto.randomUUID()) : '';
    return unlessMisused(sign(this.#setup, lookupIn(headers), borrowBytes(body), signedId, now));
  }

  async #verifyWith(
    computeMacs: ComputeMacs,
    headers: HeaderSource,
    body: Body,
    now: number,
  ): Promise<Delivery> {
    const {
      before = '',
      after = '',
      signatures,
      timestamp,
      id,
    } = unlessRefused(readClaims(this.#setup, lookupIn(headers)));
    const macs = await computeMacs([before, body, after]);
    const secretIndex = unlessRefused(verifyMacs(this.#setup, signatures, timestamp, macs, now));
    return new VerifiedDelivery({ secretIndex, timestamp, id, sortedBody: undefined }, body, this.#idField);
  }
}

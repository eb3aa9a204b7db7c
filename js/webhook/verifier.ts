import { checkOptions, refuse } from '../common/options.js';
import { refuseBrowserPage } from '../common/server-core.js';
import { rawBody, readBody } from './body.js';
import { CoreVerifier } from './core-verifier.js';
import type { Delivery } from './delivery.js';
import {
  checkVerifierOptions,
  DEFAULT_MAX_BODY_BYTES,
  LARGEST_BODY_BYTES,
  type RawDelivery,
  type SignOptions,
  signRules,
  timeOf,
  toSecrets,
  type VerifierOptions,
  type VerifyOptions,
} from './options.js';
import { copyToCompare, isSame } from './same-options.js';
import { sortJson } from './sorted-json.js';

/** A scheme and its secrets. */
export interface Verifier {
  /** Whether the scheme, or `idField`, says where a delivery's id is. */
  readonly hasEventId: boolean;
  /** Resolves with the delivery if it can be trusted, and rejects with a `WebhookError` if not. */
  verify(input: Request | RawDelivery, options?: VerifyOptions): Promise<Delivery>;
  /** As `verify`, for a body that has been read. It is slower on large bodies. */
  verifySync(input: RawDelivery, options?: VerifyOptions): Delivery;
  /** The headers, with names in lower case, that make a body verify. It signs with the first secret. */
  sign(options: SignOptions): Record<string, string>;
}

/** A Worker gets its secret with each request, and so asks for the same verifier again and again. */
let latest: { options: unknown; verifier: Verifier } | undefined;

/** Makes a verifier. Throws a `TypeError` if an option or a secret is wrong. */
export function createVerifier(options: VerifierOptions): Verifier {
  refuseBrowserPage('createVerifier');
  if (!latest || !isSame(options, latest.options)) {
    latest = { verifier: newVerifier(options), options: copyToCompare(options) };
  }
  return { ...latest.verifier };
}

let verifiersMade = 0;

function newVerifier(options: VerifierOptions): Verifier {
  checkVerifierOptions(options);
  const { scheme, toleranceSeconds, maxBodyBytes = DEFAULT_MAX_BODY_BYTES, url, idField } = options;
  const core = new CoreVerifier({
    serial: verifiersMade++,
    scheme: typeof scheme === 'object' ? Object.assign(Object.create(null), scheme) : scheme,
    secrets: toSecrets(options.secret),
    toleranceSeconds,
    url,
    idField,
    sortJson,
  });

  return {
    hasEventId: core.hasEventId,
    async verify(input, options) {
      const now = timeOf(options);
      const body =
        'bodyUsed' in input ? await readBody(input, maxBodyBytes) : rawBody(input.body, maxBodyBytes);
      return core.verifyFastest(input.headers ?? {}, body, now);
    },
    verifySync: (input, options) =>
      core.verify(input.headers ?? {}, rawBody(input.body, maxBodyBytes), timeOf(options)),
    sign(options) {
      checkOptions(options, signRules);
      const { body = refuse('options.body is required'), id, headers = {}, now = Date.now() } = options;
      return core.sign(headers, rawBody(body, LARGEST_BODY_BYTES), id, now);
    },
  };
}

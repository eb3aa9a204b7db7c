import type { Delivery } from './delivery.js';
import { type RawDelivery, type SignOptions, type VerifierOptions, type VerifyOptions } from './options.js';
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
/** Makes a verifier. Throws a `TypeError` if an option or a secret is wrong. */
export declare function createVerifier(options: VerifierOptions): Verifier;

import { type RawDelivery, type Secret } from '../webhook/options.js';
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
export declare function diagnose(options: DiagnoseOptions): Diagnosis;

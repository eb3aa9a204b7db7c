import type { Scheme, SchemeName } from './schemes.js';
import { type RawDelivery, type Secret } from './verifier.js';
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
 */
export declare function diagnose(options: DiagnoseOptions): Diagnosis;

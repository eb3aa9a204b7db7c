import { type RawBody } from './body.js';
import type { HeaderSource } from './headers.js';
import { type Scheme, type SchemeName } from './schemes.js';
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

import type { Client } from './client.js';
import type { ById, CallOptions, ClientOptions, Create, Method, Query, RequestBody } from './types.js';
/** What a Dedyx client is made from. */
export interface DedyxOptions extends ClientOptions {
    /** The header that carries an idempotency key. We assume `Idempotency-Key`: Dedyx's page does not name it. */
    idempotencyHeader?: string | undefined;
    /**
     * Your own name for the merchant, if several use one `store`. All of a merchant's keys share its limits,
     * and a key does not tell whose it is, so clients with one name, or with none, are paced together.
     */
    account?: string | undefined;
}
/** The authority to replace an API key. */
export interface KeyRotation {
    /** The rotation secret. */
    rotationSecret: string;
    /** The header that carries it. Ask Dedyx for the name. */
    rotationHeader: string;
}
/** A Dedyx account's API. */
export interface DedyxClient extends Client {
    /** The account's payments. */
    readonly payments: {
        /** Creates a payment, or returns the one that this key made. Store its id: keys are not kept for ever. */
        readonly create: Create;
        /** A payment's present state. Read this before fulfilling an order. */
        readonly details: ById;
        /** Cancels a payment. */
        readonly cancel: ById;
        /** Lists payments. */
        readonly list: Method<[query?: Query, options?: CallOptions]>;
        /** One page of payments. */
        readonly page: Method<[query?: Query, options?: CallOptions]>;
        /** A payment's webhook events. */
        readonly webhooks: ById;
    };
    /** The account itself. */
    readonly merchant: {
        /** Whether the account may create payments, and its quotas. Read this after a `forbidden`. */
        readonly limits: Method<[options?: CallOptions]>;
        /** Replaces the API key, in one attempt. This client keeps the old key, so make a new client. */
        readonly rotateKey: Method<[rotation: KeyRotation, options?: CallOptions]>;
    };
    /** The account's webhook. */
    readonly webhook: {
        /** Its settings. */
        readonly get: Method<[options?: CallOptions]>;
        /** Replaces its settings. */
        readonly set: Method<[body: RequestBody, options?: CallOptions]>;
        /** Replaces its signing key, in one attempt. */
        readonly rotateKey: Method<[options?: CallOptions]>;
        /** Asks for an event to be delivered again, in one attempt. Dedyx allows five an hour. */
        readonly retryEvent: ById;
    };
}
/** A client for Dedyx. Give it a `store`, or else keep it for as long as you can, since it counts its requests. */
export declare function dedyx(options: DedyxOptions): DedyxClient;

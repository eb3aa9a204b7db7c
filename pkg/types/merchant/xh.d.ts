import type { Client } from './client.js';
import type { ById, ClientOptions, Create, CreateOptions, Id, Method, RequestBody } from './types.js';
/** What an xh client is made from. */
export interface XhOptions extends ClientOptions {
    /** The API secret: 64 hexadecimal characters. */
    apiSecret: string;
}
/** An xh account's API. xh never compares bodies or forgets a key: a used key always returns what it first made. */
export interface XhClient extends Client {
    /** Whether the key moves real money. */
    readonly mode: 'live' | 'test';
    /** The account's payments. */
    readonly payments: {
        /** Creates a payment. */
        readonly create: Create;
        /** A payment's present state. We assume `GET /payments/{id}`: xh's page does not give the path. */
        readonly details: ById;
    };
    /** The account's exchanges. */
    readonly exchanges: {
        /** Creates an exchange. */
        readonly create: Create;
    };
    /** The account's subscriptions. */
    readonly subscriptions: {
        /** Creates a subscription. */
        readonly create: Create;
        /** Charges a subscription. Each period needs a key of its own. */
        readonly charge: Method<[id: Id, body: RequestBody, options: CreateOptions]>;
        /** Cancels a subscription. */
        readonly cancel: ById;
    };
    /** The account's refunds. */
    readonly refunds: {
        /** Creates a refund. */
        readonly create: Create;
        /** Cancels a refund. */
        readonly cancel: ById;
    };
    /** Identity checks. */
    readonly kyc: {
        /** Registers a customer for one. */
        readonly register: Create;
    };
}
/** A client for xh. Give it a `store`, or else keep it for as long as you can, since it counts its requests. */
export declare function xh(options: XhOptions): XhClient;

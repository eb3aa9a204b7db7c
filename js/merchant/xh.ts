import { checkOptions, text } from '../common/options.js';
import { refuseBrowserPage } from '../common/server-core.js';
import { createCaller } from './caller.js';
import type { Client } from './client.js';
import { core } from './core.js';
import { callRules, clientRules, required } from './options.js';
import { toProvider } from './provider.js';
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

const DETAILS = '/payments/{id}';

/** A client for xh. Give it a `store`, or else keep it for as long as you can, since it counts its requests. */
export function xh(options: XhOptions): XhClient {
  refuseBrowserPage('xh');
  checkOptions(options, { ...clientRules, apiSecret: text });
  const opened = core().xhAccount(required(options, 'apiKey'), required(options, 'apiSecret'));
  // xh counts its limits for each key.
  const caller = createCaller({ ...opened, provider: 'xh', name: options.apiKey }, options, callRules);
  const { call, request } = caller;
  const traits = {
    name: `xh-${opened.mode}`,
    detailsPath: DETAILS,
    keyRetentionMs: Number.POSITIVE_INFINITY,
  };
  return {
    mode: opened.mode as XhClient['mode'],
    payments: {
      create: (body, options) => call('POST', '/payments', { body }, options),
      details: (id, options) => call('GET', DETAILS, { id }, options),
    },
    exchanges: { create: (body, options) => call('POST', '/exchanges', { body }, options) },
    subscriptions: {
      create: (body, options) => call('POST', '/subscriptions', { body }, options),
      charge: (id, body, options) => call('POST', '/subscriptions/{id}/charges', { id, body }, options),
      cancel: (id, options) => call('POST', '/subscriptions/{id}/cancel', { id }, options),
    },
    refunds: {
      create: (body, options) => call('POST', '/refunds', { body }, options),
      cancel: (id, options) => call('POST', '/refunds/{id}/cancel', { id }, options),
    },
    kyc: { register: (body, options) => call('POST', '/kyc/register', { body }, options) },
    request,
    provider: (options) => toProvider(caller, traits, options),
  };
}

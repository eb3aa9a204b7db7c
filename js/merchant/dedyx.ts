import { checkOptions, text } from '../common/options.js';
import { refuseBrowserPage } from '../common/server-core.js';
import { createCaller } from './caller.js';
import type { Client } from './client.js';
import { core } from './core.js';
import type { ApiError } from './error.js';
import { callRules, clientRules, required } from './options.js';
import { toProvider } from './provider.js';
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

const DETAILS = '/payments/{id}/details';
const CANCEL = '/payments/{id}/cancel';

/** Dedyx's page does not say how long it keeps a key, so an hour is assumed. */
const KEY_RETENTION_MS = 3_600_000;

/** The one 409 that a different body can avoid, in the words of Dedyx's documentation. */
const ADDRESS_BUSY = 'Finish the current payment with this amount on this address first';

/** Dedyx replays a stored key in spite of these, so each also proves that no earlier attempt made a payment. */
const CREATION_BARRED = [
  'beta_not_activated',
  'beta_expired',
  'creation_paused',
  'total_quota_exhausted',
  'daily_quota_exhausted',
];

const explain = ({ status, providerCode, message }: ApiError) => ({
  final: status === 403 && CREATION_BARRED.includes(providerCode ?? ''),
  clashes: status === 409 && message.includes(ADDRESS_BUSY),
});

/** A client for Dedyx. Give it a `store`, or else keep it for as long as you can, since it counts its requests. */
export function dedyx(options: DedyxOptions): DedyxClient {
  refuseBrowserPage('dedyx');
  checkOptions(options, { ...clientRules, idempotencyHeader: text, account: text });
  const rules = { ...callRules, idempotencyHeader: text };
  const opened = core().dedyxAccount(required(options, 'apiKey'));
  const caller = createCaller({ ...opened, provider: 'dedyx', name: options.account ?? '' }, options, rules);
  const { call, request } = caller;
  const traits = {
    name: 'dedyx',
    merchant: options.account,
    detailsPath: DETAILS,
    cancelPath: CANCEL,
    keyRetentionMs: KEY_RETENTION_MS,
    explain,
  };
  return {
    payments: {
      create: (body, options) => call('POST', '/payments', { body }, options),
      details: (id, options) => call('GET', DETAILS, { id }, options),
      cancel: (id, options) => call('POST', CANCEL, { id }, options),
      list: (query, options) => call('GET', '/payments', { query }, options),
      page: (query, options) => call('GET', '/payments/page', { query }, options),
      webhooks: (id, options) => call('GET', '/payments/{id}/webhooks', { id }, options),
    },
    merchant: {
      limits: (options) => call('GET', '/merchant/limits', {}, options),
      async rotateKey(rotation, options) {
        checkOptions(rotation, { rotationSecret: text, rotationHeader: text });
        const headers = { [required(rotation, 'rotationHeader')]: required(rotation, 'rotationSecret') };
        return call('POST', '/merchant/rotate-key', { headers }, options);
      },
    },
    webhook: {
      get: (options) => call('GET', '/merchant/webhook', {}, options),
      set: (body, options) => call('PUT', '/merchant/webhook', { body }, options),
      rotateKey: (options) => call('POST', '/merchant/webhook/rotate-key', {}, options),
      retryEvent: (id, options) => call('POST', '/merchant/webhook/events/{id}/retry', { id }, options),
    },
    request,
    provider: (options) => toProvider(caller, traits, options),
  };
}

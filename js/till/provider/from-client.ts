// The gateway to Dedyx or xh, made of their client and the options that say how to read their replies.
import type { Failure } from '#core/till/bindings';
import { ACCOUNT, type AccountFacts, HAS_TURN } from '../../common/account.js';
import { encodeBody } from '../../merchant/encode.js';
import { ApiError } from '../../merchant/error.js';
import { createVerifier } from '../../webhook/verifier.js';
import type { ApiTillOptions } from '../options.js';
import type { Order } from '../order-types.js';
import { withTimeout } from '../timing.js';
import { readCreated, readDetails } from './client-replies.js';
import { type Gateway, keysKeptFor } from './gateway.js';

/** Every account name that format 1 stored. */
export const OLD_NAMES = ['dedyx', 'xh-live', 'xh-test'];

/** xh's page says that it keeps a key for ever. Dedyx's does not say how long, so an hour is assumed. */
const KEY_RETENTION_MS = { dedyx: 3_600_000, xh: Number.POSITIVE_INFINITY };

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

/** The till decides when to try again, and has taken this attempt's turn. */
const ONCE = { maxAttempts: 1, maxWaitMs: 2000, [HAS_TURN]: true };

const KINDS: Partial<Record<ApiError['code'], Failure['kind']>> = {
  outcome_unknown: 'unknown',
  rate_limited: 'busy',
  unavailable: 'busy',
  aborted: 'busy',
  not_found: 'not_found',
};

export function fromClient(options: ApiTillOptions<unknown, unknown>): Gateway {
  const { api, body, statuses, decimals, webhook } = options;
  const layout = { fields: { ...options.fields }, statuses, decimals };
  const { provider, mode, root, merchant, ...pacing } = (api as unknown as { [ACCOUNT]: AccountFacts })[
    ACCOUNT
  ];
  const oldName = mode ? `${provider}-${mode}` : provider;
  const { hostname, port, protocol } = new URL(root);
  const server = `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;

  const gateway: Gateway = {
    account: `${oldName}@${server}${merchant ? `/${merchant}` : ''}`,
    oldName,
    keys: keysKeptFor(options.keyRetentionMs ?? KEY_RETENTION_MS[provider]),
    pacing,
    async prepare({ order, serial, amount, currency }) {
      const make = () => body(order as Order, { serial, quote: { amount, currency } });
      return encodeBody(await withTimeout('tillwatch: body', make));
    },
    async create({ key, prepared }) {
      return readCreated(
        await api.payments.create(prepared as string, { ...ONCE, idempotencyKey: key }),
        layout,
      );
    },
    read: async (paymentId) =>
      readDetails(paymentId, (await api.payments.details(paymentId, ONCE)).text, layout),
    classify(error) {
      if (!(error instanceof ApiError)) return {};
      return {
        kind: KINDS[error.code] ?? 'refused',
        // A 429 from Dedyx's nginx names no time.
        retryAfterMs: error.retryAfterMs ?? (error.code === 'rate_limited' ? 1000 : null),
        isFinal:
          provider === 'dedyx' && error.status === 403 && CREATION_BARRED.includes(error.providerCode ?? ''),
        clashes: error.status === 409 && error.message.includes(ADDRESS_BUSY),
      };
    },
    busy: (message) => new ApiError({ code: 'rate_limited', message }),
  };
  const { payments } = api;
  if ('cancel' in payments) gateway.cancel = (paymentId) => payments.cancel(paymentId, ONCE);
  if (webhook) {
    const { paymentId, ...signing } = webhook;
    const verifier = createVerifier(signing);
    // A path that matches nothing gives an id that no payment has, of which the shop is soon told.
    gateway.webhook = async (request) => (await verifier.verify(request)).field(paymentId) ?? '';
  }
  return gateway;
}

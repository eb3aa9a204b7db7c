import { type Call, jsonClient } from '../http.js';
import type { ProviderOptions } from '../options.js';

/**
 * What we read of a wallet's payment, in or out. The rest holds its preimage and the webhook's secret.
 * @internal
 */
export interface WalletPayment {
  payment_hash: string;
  bolt11: string;
  status: string;
  /** In thousandths of a sat, and below zero if the wallet paid it. */
  amount: string;
  expiry: string | null;
  created_at?: string;
  updated_at?: string;
  labels?: string[];
  /** What was given when it was made, and what LNbits added. */
  extra?: Record<string, string | undefined>;
}

/**
 * A payment's status. Only the key of its own wallet gets the `details`.
 * @internal
 */
export interface StatusReply {
  details?: WalletPayment;
}

interface Failure {
  detail?: string | { loc?: string[]; msg?: string }[];
  /** In place of `detail`, when an invoice cannot be decoded. */
  message?: string;
  status?: string;
}

/**
 * A client that sends no key unless a request's own headers have one.
 * @internal
 */
export const lnbitsClient = (
  root: string,
  fetch: ProviderOptions['fetch'],
  secrets: (string | undefined)[],
): Call =>
  jsonClient<Failure>({
    name: 'LNbits',
    root,
    headers: {},
    fetch,
    secrets,
    reason: ({ detail, message }) =>
      Array.isArray(detail)
        ? detail.map((item) => `${item?.loc?.at(-1)}: ${item?.msg}`).join('; ')
        : (detail ?? message),
    code(status, reason, failure) {
      // A wrong key or path is a 404 too.
      if (status === 404 && reason.startsWith('Payment does not exist')) return 'not_found';
      if (status === 400 && reason.startsWith('Could not get exchange rate')) return 'busy';
      // It says `pending` when its Lightning node gave it no invoice.
      if (status === 520 && failure.status) return failure.status === 'pending' ? 'busy' : 'refused';
      return undefined;
    },
  });

/** @internal */
export const withKey =
  (call: Call, key: string): Call =>
  (path, signal, body) =>
    call(path, signal, body, { 'x-api-key': key });

/**
 * A payment's status, or `null` if it is not in the key's wallet. With no key, or one that it does not know, LNbits
 * looks in every wallet.
 * @internal
 */
export const statusOf = (call: Call, hash: string, signal: AbortSignal): Promise<StatusReply | null> =>
  call<StatusReply>(`/payments/${encodeURIComponent(hash)}`, signal).catch((error) => {
    if (error.code === 'not_found') return null;
    throw error;
  });

/**
 * In epoch milliseconds. The times of a new payment are in UTC, but do not say so.
 * @internal
 */
export const timeOf = (time: string | null | undefined): number | undefined =>
  time ? Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`) : undefined;

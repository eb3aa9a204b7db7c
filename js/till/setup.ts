import type { Settings } from '#core/till/bindings';
import { ACCOUNT, type AccountFacts } from '../common/account.js';
import type { CallOptions } from '../merchant/types.js';
import type { TillOptions } from './options.js';
import { TillRecords } from './records.js';

/** What every visit of one till works with. */
export interface Setup {
  readonly options: TillOptions<unknown, unknown>;
  readonly settings: Settings;
  readonly records: TillRecords;
  /** Options for every call to the provider: the till's store, unless the client has one of its own. */
  readonly pacing: Pick<CallOptions, 'store'>;
  /** Tells `onError`, and never throws. */
  report(error: unknown): void;
}

export function setUp(options: TillOptions<unknown, unknown>): Setup {
  const { api, store, namespace, onError = console.error } = options;
  const facts = (api as unknown as { [ACCOUNT]: AccountFacts })[ACCOUNT];
  const settings = {
    account: facts.mode ? `${facts.provider}-${facts.mode}` : facts.provider,
    canCancel: 'cancel' in api.payments,
    keyRetentionMs: options.keyRetentionMs ?? null,
  };
  return {
    options,
    settings,
    records: new TillRecords(store, namespace, facts, settings),
    pacing: facts.hasStore ? {} : { store },
    report: (error) => void (async () => onError(error))().catch(console.error),
  };
}

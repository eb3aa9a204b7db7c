import type { Settings } from '#core/till/bindings';
import type { AnyTillOptions } from './check-options.js';
import { core } from './core.js';
import type { ApiTillOptions, CommonTillOptions } from './options.js';
import { toOrder } from './order.js';
import type { Order } from './order-types.js';
import { fromClient } from './provider/from-client.js';
import { fromProvider } from './provider/from-provider.js';
import type { Gateway } from './provider/gateway.js';
import { TillRecords } from './records.js';
import { Register } from './register.js';
import { Scheduler } from './scheduler.js';

const DEFAULT_HELD_READ_MS = 12_000;

/** What every call of one till works with. */
export interface Setup {
  readonly options: CommonTillOptions<unknown, unknown>;
  readonly settings: Settings;
  readonly gateway: Gateway;
  readonly records: TillRecords;
  readonly register: Register;
  readonly scheduler: Scheduler;
  /** The order that a record holds. It rejects if that is damaged, or another account's. */
  open(orderId: string, stored: string): Promise<Order>;
  /** Tells `onError`, and never throws. */
  report(error: unknown): void;
}

export function setUp(options: AnyTillOptions): Setup {
  const { store, namespace, formerAccounts = [], onError = console.error } = options;
  const hasProvider = 'provider' in options && options.provider !== undefined;
  const gateway = hasProvider
    ? fromProvider(options.provider)
    : fromClient(options as ApiTillOptions<unknown, unknown>);
  const settings: Settings = {
    account: gateway.account,
    keys: gateway.keys,
    canCancel: gateway.cancel !== undefined,
    hasOnEnded: options.onEnded !== undefined,
    tolerance: Math.round((options.tolerancePercent ?? 0) * 10_000),
    holdMs: options.holdMs ?? null,
    heldReadMs: options.heldReadMs ?? DEFAULT_HELD_READ_MS,
  };
  const records = new TillRecords(store, namespace, gateway.account);
  const register = new Register(store, records.collection, namespace, gateway, formerAccounts);
  return {
    options: { ...options },
    settings,
    gateway,
    records,
    register,
    scheduler: new Scheduler(gateway.pacing, store),
    open: (orderId, stored) =>
      register.asOwner(orderId, (accounts) => toOrder(core().view(stored, accounts, settings, Date.now()))),
    report: (error) => void (async () => onError(error))().catch(console.error),
  };
}

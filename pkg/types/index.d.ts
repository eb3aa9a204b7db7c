export type { Fields, Outcome, Payment, PaymentLayout, Statuses } from './common/payment.js';
export type { WatchOptions } from './watch/options.js';
export type { Snapshot, Watch, WatchError } from './watch/types.js';
export { watchPayment } from './watch/watch.js';

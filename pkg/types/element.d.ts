import { TillPaymentElement } from './element/till-payment.js';
export type { Messages } from './element/messages.js';
export type { View } from './element/view.js';
export { TillPaymentElement };

import { TillPaymentElement } from './element/till-payment.js';
export type { Messages } from './element/messages.js';
export { TillPaymentElement };

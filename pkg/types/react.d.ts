export type { TillPaymentProps } from './react/jsx.js';
export { type UsePaymentResult, usePayment } from './react/use-payment.js';

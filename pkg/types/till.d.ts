export type { TillFields, TillOptions } from './till/options.js';
export { createTill } from './till/till.js';
export type { NewOrder, Order, OrderPayment, OrderState, OrderTrace, Problem, ProblemKind, Reconciled, Till, TillContext, } from './till/types.js';

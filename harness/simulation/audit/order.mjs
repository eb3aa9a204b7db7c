// Holds an order's journal against the till's four promises. The till's own account is only ever the accused.
import { booksFaults } from './books.mjs';
import { decisionFaults } from './decisions.mjs';
import { endFaults, erasureFaults } from './ends.mjs';
import { falseAlarms, moneyFaults } from './money.mjs';
import { paymentFaults } from './payments.mjs';
import { refundFaults } from './refunds.mjs';
import { replyFaults } from './replies.mjs';
import { shippingFaults } from './shipping.mjs';

const CHECKS = [
  moneyFaults,
  falseAlarms,
  shippingFaults,
  refundFaults,
  booksFaults,
  decisionFaults,
  replyFaults,
  paymentFaults,
  endFaults,
  erasureFaults,
];

/** The names of all that went wrong with an `order` that has come to rest. `final` is the till's last word on it. */
export function audit(facts) {
  const { order, final } = facts;
  if (!final) return order.replies.length + order.payments.length > 0 ? ['orderLost'] : [];
  return [...new Set(CHECKS.flatMap((check) => [...check(facts)]))];
}

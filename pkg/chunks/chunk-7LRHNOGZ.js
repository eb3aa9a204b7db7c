import {
  isText,
  text
} from "./chunk-WXCET2UG.js";

// js/common/payment.ts
var names = [(value) => Array.isArray(value) && value.every(isText), "a list of non-empty strings"];
var layoutRules = {
  statuses: {
    pending: names,
    checking: names,
    paid: names,
    expired: names,
    cancelled: names,
    failed: names,
    unknown: names
  },
  fields: { status: text, amount: text, currency: text, network: text, address: text, expiresAt: text }
};
var toPayment = ([
  outcome,
  status,
  amount,
  currency,
  network,
  address,
  expiresAt,
  body
]) => ({ outcome, status, amount, currency, network, address, expiresAt, body });

export {
  layoutRules,
  toPayment
};

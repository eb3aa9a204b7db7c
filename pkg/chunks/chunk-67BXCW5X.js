import {
  isText
} from "./chunk-YKCVXVSQ.js";

// js/common/payment.ts
var names = [(value) => Array.isArray(value) && value.every(isText), "a list of non-empty strings"];
var field = [
  (value) => isText(value) || typeof value === "function",
  "a non-empty string or a function"
];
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
  fields: {
    status: field,
    amount: field,
    received: field,
    currency: field,
    network: field,
    address: field,
    memo: field,
    uri: field,
    expiresAt: field,
    expiresIn: field
  },
  decimals: [
    (value) => Number.isInteger(value) && value >= 0 && value <= 100,
    "a whole number from 0 to 100"
  ]
};
function parseExactly(json) {
  let inString = false;
  return JSON.parse(
    json.replace(/\\.|"|-?\d[\d.e+-]*/gi, (token) => {
      if (token === '"') inString = !inString;
      return inString || token === '"' ? token : `"${token}"`;
    })
  );
}
function parseReply(text, layout, report) {
  try {
    return {
      ...layout,
      text,
      body: JSON.parse(text),
      exact: parseExactly(text),
      compute(field2) {
        const value = layout.fields[field2](parseExactly(text));
        return Number.isFinite(value) ? String(value) : value;
      },
      report
    };
  } catch {
    return void 0;
  }
}

export {
  field,
  layoutRules,
  parseReply
};

import {
  isText,
  isWholeNumber,
  textList
} from "./chunk-XR4RZTO4.js";

// js/common/payment.ts
var field = [
  (value) => isText(value) || typeof value === "function",
  "a non-empty string or a function"
];
var layoutRules = {
  statuses: {
    pending: textList,
    checking: textList,
    paid: textList,
    expired: textList,
    cancelled: textList,
    failed: textList,
    unknown: textList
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
  decimals: [(value) => isWholeNumber(value, 0, 100), "a whole number from 0 to 100"]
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
  parseExactly,
  parseReply
};

import {
  DEFAULT_MAX_BODY_BYTES,
  bytesOf,
  diagnose,
  headersRule,
  lookupIn,
  namesIn,
  rawBody,
  startCore,
  textOrBytes,
  toSecrets
} from "./chunk-A5I2GB6W.js";
import {
  refuseBrowserPage
} from "./chunk-6HGUQZKT.js";
import {
  checkOptions,
  checkedElsewhere,
  refuse,
  text
} from "./chunk-XSPZNJXO.js";

// js/webhook/diagnose.ts
var MOST_HEADERS = 200;
var rules = {
  headers: headersRule,
  body: checkedElsewhere,
  secret: textOrBytes,
  url: text
};
function diagnoseCapture(options, fromFile) {
  refuseBrowserPage("diagnose");
  checkOptions(options, rules);
  const { headers = refuse("options.headers is required"), url } = options;
  const [secret] = toSecrets(options.secret);
  if (!secret?.length) refuse("secret is empty");
  const body = bytesOf(rawBody(options.body, DEFAULT_MAX_BODY_BYTES));
  const names = namesIn(headers);
  if (names.length > MOST_HEADERS) refuse(`diagnose takes at most ${MOST_HEADERS} headers`);
  startCore();
  const found = diagnose(names, lookupIn(headers), body, secret, url, fromFile);
  return Array.isArray(found) ? { scheme: null, hints: found } : { scheme: found, hints: [] };
}
function diagnose2(options) {
  return diagnoseCapture(options, false);
}

export {
  diagnoseCapture,
  diagnose2 as diagnose
};

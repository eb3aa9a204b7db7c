import {
  DEFAULT_MAX_BODY_BYTES,
  bytesOf,
  core,
  headerText,
  isHeaders,
  rawBody,
  textOrBytes,
  toSecrets,
  withoutBlanks
} from "./chunk-XF2VWTGY.js";
import {
  refuseBrowserPage
} from "./chunk-SK6PX4IC.js";
import {
  checkOptions,
  refuse,
  text
} from "./chunk-WXCET2UG.js";

// js/webhook/diagnose.ts
var MOST_HEADERS = 200;
var rules = {
  headers: [(value) => typeof value === "object" && value !== null, "a Headers or a plain object"],
  body: [() => true, "checked by rawBody"],
  secret: textOrBytes,
  url: text
};
function namesAndValues(headers) {
  const pairs = isHeaders(headers) ? [...headers] : Object.entries(headers);
  if (pairs.length > MOST_HEADERS) refuse(`diagnose takes at most ${MOST_HEADERS} headers`);
  return pairs.flatMap(([name, value]) => [name.toLowerCase(), headerText(value)]);
}
function diagnoseCapture(options, fromFile) {
  refuseBrowserPage("diagnose");
  checkOptions(options, rules);
  const { headers = refuse("options.headers is required"), url = "" } = options;
  const [secret] = toSecrets(options.secret);
  if (secret?.length === 0) refuse("secret is empty");
  const body = bytesOf(rawBody(options.body, DEFAULT_MAX_BODY_BYTES));
  const [scheme, hints] = core().diagnose(namesAndValues(headers), body, secret, url, fromFile);
  return { scheme: scheme?.header ? withoutBlanks(scheme) : scheme, hints };
}
function diagnose(options) {
  return diagnoseCapture(options, false);
}

export {
  diagnoseCapture,
  diagnose
};

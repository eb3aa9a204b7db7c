// js/common/options.ts
var MAX_DELAY_MS = 2 ** 31 - 1;
var isText = (value) => typeof value === "string" && value.trim() !== "";
var isDuration = (value) => typeof value === "number" && value > 0 && value <= MAX_DELAY_MS;
var isDelay = (value) => value === 0 || isDuration(value);
var isWholeNumber = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
var hasMethods = (value, ...names) => names.every((name) => typeof value?.[name] === "function");
var isWellFormed = (value) => !/\p{Surrogate}/u.test(value);
var text = [isText, "a non-empty string"];
var textList = [
  (value) => Array.isArray(value) && value.every(isText),
  "a list of non-empty strings"
];
var duration = [isDuration, "a positive number below 2^31"];
var flag = [(value) => typeof value === "boolean", "true or false"];
var callable = [(value) => typeof value === "function", "a function"];
var oneOf = (choices) => [
  (value) => choices.includes(value),
  `one of ${choices.join(", ")}`
];
var abortSignal = [
  (value) => typeof value?.aborted === "boolean",
  "an AbortSignal"
];
var checkedElsewhere = [() => true, ""];
function checkOptions(options, rules, path = "options") {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    refuse(`${path} must be an object`);
  }
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.keys(rules).includes(name) ? rules[name] : refuse(`${path}.${name} is unknown; use ${Object.keys(rules).join(", ")}`);
    if (value === void 0) continue;
    if (!Array.isArray(rule)) checkOptions(value, rule, `${path}.${name}`);
    else if (!rule[0](value)) refuse(`${path}.${name} must be ${rule[1]}`);
  }
}
function refuse(message) {
  throw new TypeError(`tillwatch: ${message}`);
}
function identifier(name, value) {
  const isText2 = typeof value === "string" && value !== "" && isWellFormed(value);
  if (!isText2 && !Number.isSafeInteger(value)) {
    refuse(`${name} must be a non-empty, well-formed string or a safe integer`);
  }
  return String(value);
}

export {
  MAX_DELAY_MS,
  isText,
  isDuration,
  isDelay,
  isWholeNumber,
  hasMethods,
  isWellFormed,
  text,
  textList,
  duration,
  flag,
  callable,
  oneOf,
  abortSignal,
  checkedElsewhere,
  checkOptions,
  refuse,
  identifier
};

// js/common/options.ts
var MAX_DELAY_MS = 2 ** 31 - 1;
var isText = (value) => typeof value === "string" && value.trim() !== "";
var isDuration = (value) => typeof value === "number" && value > 0 && value <= MAX_DELAY_MS;
var text = [isText, "a non-empty string"];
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

export {
  MAX_DELAY_MS,
  isText,
  isDuration,
  text,
  duration,
  flag,
  callable,
  oneOf,
  abortSignal,
  checkOptions,
  refuse
};

/** A test for one option, and what to call a value that passes it. */
export type Rule = readonly [test: (value: unknown) => boolean, expected: string];

/** A rule for every member of `T`, or further rules for a member that is an object itself. */
export type Rules<T> = { readonly [Name in keyof T]-?: Rule | Rules<Record<string, unknown>> };

/** The longest delay that `setTimeout` takes without firing at once. */
export const MAX_DELAY_MS = 2 ** 31 - 1;

export const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
export const isDuration = (value: unknown): value is number =>
  typeof value === 'number' && value > 0 && value <= MAX_DELAY_MS;
export const isDelay = (value: unknown): value is number => value === 0 || isDuration(value);
export const isWholeNumber = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
export const hasMethods = (value: unknown, ...names: string[]): boolean =>
  names.every((name) => typeof (value as Record<string, unknown> | null)?.[name] === 'function');

/** Half of a surrogate pair would reach the core as U+FFFD, so two different texts could become one. */
export const isWellFormed = (value: string): boolean => !/\p{Surrogate}/u.test(value);

export const text: Rule = [isText, 'a non-empty string'];
export const textList: Rule = [
  (value) => Array.isArray(value) && value.every(isText),
  'a list of non-empty strings',
];
export const duration: Rule = [isDuration, 'a positive number below 2^31'];
export const flag: Rule = [(value) => typeof value === 'boolean', 'true or false'];
export const callable: Rule = [(value) => typeof value === 'function', 'a function'];
export const oneOf = (choices: readonly string[]): Rule => [
  (value) => choices.includes(value as string),
  `one of ${choices.join(', ')}`,
];
export const abortSignal: Rule = [
  (value) => typeof (value as AbortSignal | null)?.aborted === 'boolean',
  'an AbortSignal',
];
/** For an option that the code which uses it checks, with a message of its own. */
export const checkedElsewhere: Rule = [() => true, ''];

/**
 * Throws a `TypeError` that names the first option with no rule, or that breaks its rule.
 * An `undefined` option counts as left out. The message never holds the value, which may be a secret.
 */
export function checkOptions<T>(options: T, rules: Rules<T>, path = 'options'): void {
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    refuse(`${path} must be an object`);
  }
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.keys(rules).includes(name)
      ? (rules as Rules<Record<string, unknown>>)[name]
      : refuse(`${path}.${name} is unknown; use ${Object.keys(rules).join(', ')}`);
    if (value === undefined) continue;
    if (!Array.isArray(rule)) checkOptions(value, rule as Rules<unknown>, `${path}.${name}`);
    else if (!rule[0](value)) refuse(`${path}.${name} must be ${rule[1]}`);
  }
}

/** Throws the `TypeError` of a wrong argument. */
export function refuse(message: string): never {
  throw new TypeError(`tillwatch: ${message}`);
}

/** An id as text. `name` is for the error. */
export function identifier(name: string, value: unknown): string {
  const isText = typeof value === 'string' && value !== '' && isWellFormed(value);
  if (!isText && !Number.isSafeInteger(value)) {
    refuse(`${name} must be a non-empty, well-formed string or a safe integer`);
  }
  return String(value);
}

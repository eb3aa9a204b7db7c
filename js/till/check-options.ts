import {
  callable,
  checkedElsewhere,
  checkOptions,
  flag,
  hasMethods,
  isText,
  isWellFormed,
  isWholeNumber,
  type Rule,
  type Rules,
  refuse,
  text,
  textList,
} from '../common/options.js';
import type { TillOptions } from './options.js';
import type { Provider, ProviderLimit } from './provider/types.js';

type Options = TillOptions<unknown, unknown>;

const LONGEST_NAMESPACE = 100;
const LONGEST_ACCOUNT = 200;
const MOST_LIMITS = 16;
const DAY_MS = 86_400_000;
const CALLS = ['create', 'read', 'cancel', 'refund'];
/** These describe Dedyx or xh, and so are options of their clients' `provider`. */
const CLIENT_OPTIONS = ['api', 'fields', 'statuses', 'decimals', 'body', 'webhook', 'keyRetentionMs'];

const between = (least: number, most: number): Rule => [
  (value) => isWholeNumber(value, least, most),
  `a whole number from ${least} to ${most}`,
];
const percentUpTo = (most: number): Rule => [
  (value) => typeof value === 'number' && value >= 0 && value <= most,
  `a number from 0 to ${most}`,
];
const retention = (least: number): Rule => [
  (value) => isWholeNumber(value, least, Number.MAX_SAFE_INTEGER) || value === Number.POSITIVE_INFINITY,
  `a ${least > 0 ? 'positive ' : ''}whole number, or Infinity`,
];
const store: Rule = [
  (value) => hasMethods(value, 'records', 'claim', 'release'),
  'a store with records, such as durableObjectStore(binding) or postgresStore(pool)',
];
const isRecord = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);
const [isTextList] = textList;

const tillRules: Rules<Options> = {
  provider: checkedElsewhere,
  providers: [
    (value) => isRecord(value) && Object.keys(value as object).length > 0 && !hasMethods(value, 'create'),
    'an object with a Provider under each name, such as { card: stripe({ … }) }',
  ],
  store,
  namespace: [
    (value) => isText(value) && value.length <= LONGEST_NAMESPACE,
    `a non-empty string of ${LONGEST_NAMESPACE} characters at most`,
  ],
  onPaid: callable,
  onEnded: callable,
  onRefund: callable,
  onProblem: callable,
  onError: callable,
  onTrace: callable,
  quote: callable,
  allowFree: flag,
  tolerancePercent: percentUpTo(10),
  maxSurchargePercent: percentUpTo(1000),
  holdMs: between(1000, 120_000),
  heldReadMs: between(4000, 600_000),
  retentionMs: between(0, Number.MAX_SAFE_INTEGER),
  formerAccounts: [
    (value) => isTextList(value) || (isRecord(value) && Object.values(value as object).every(isTextList)),
    "a list of account names, or such a list under each provider's name",
  ],
};

const limitRules: Rules<ProviderLimit> = {
  size: between(1, 10_000),
  windowMs: between(1, DAY_MS),
  calls: [
    (value) => Array.isArray(value) && value.every((call) => CALLS.includes(call)),
    `a list of ${CALLS.join(', ')}`,
  ],
  id: between(0, 99),
};

const providerRules: Rules<Provider> = {
  account: [
    (value) => isText(value) && value.length <= LONGEST_ACCOUNT && isWellFormed(value),
    `a non-empty string of ${LONGEST_ACCOUNT} characters at most`,
  ],
  limits: [
    (value) => Array.isArray(value) && value.length <= MOST_LIMITS,
    `a list of ${MOST_LIMITS} limits at most`,
  ],
  pacing: { id: text, store },
  keyRetentionMs: retention(1),
  refundKeyRetentionMs: retention(0),
  reversalWindowMs: between(0, 3650 * DAY_MS),
  checkingWindowMs: between(0, 365 * DAY_MS),
  rationsReads: flag,
  refundDestination: text,
  listsRefunds: flag,
  prepare: callable,
  create: callable,
  read: callable,
  cancel: callable,
  refund: callable,
  webhook: callable,
};

function requireAll<T extends object>(values: T, names: (keyof T & string)[], path: string): void {
  for (const name of names) if (values[name] === undefined) refuse(`${path}.${name} is required`);
}

/** Throws a `TypeError` that names the first wrong option. */
export function checkTillOptions(options: Options): void {
  const misplaced = CLIENT_OPTIONS.find((name) => Object(options)[name] !== undefined);
  if (misplaced) {
    refuse(
      `options.${misplaced} is not the till's; use provider: api.provider({ ${CLIENT_OPTIONS.slice(1).join(', ')} })`,
    );
  }
  checkOptions(options, tillRules);
  const { provider, providers } = options;
  if (provider !== undefined && providers !== undefined)
    refuse('options.provider cannot go with options.providers');
  if (providers === undefined) {
    checkProvider(
      provider === undefined ? refuse('options.provider is required, or else options.providers') : provider,
      'options.provider',
    );
  }
  for (const [name, each] of Object.entries(providers ?? {}))
    checkProvider(each, `options.providers.${name}`);
  requireAll(options, ['store', 'namespace', 'onPaid'], 'options');
  checkAccounts(options);
}

function checkProvider(provider: Provider, path: string): void {
  if (!isRecord(provider))
    refuse(`${path} must be a Provider, such as lnbits({ … }) from tillwatch/providers`);
  if (hasMethods(provider, 'provider'))
    refuse(`${path} must be a Provider; make one of a client with api.provider({ … })`);
  // A provider may be an instance of a class, and may have members of its own.
  const members = Object.fromEntries(
    Object.keys(providerRules).map((name) => [name, provider[name as keyof Provider]]),
  );
  checkOptions(members as unknown as Provider, providerRules, path);
  requireAll(provider, ['account', 'create', 'read'], path);
  for (const [index, limit] of (provider.limits ?? []).entries()) {
    checkOptions(limit, limitRules, `${path}.limits.${index}`);
    requireAll(limit, ['size', 'windowMs', 'calls'], `${path}.limits.${index}`);
  }
}

/** A payment is stored under its account, so no account may belong to two providers. */
function checkAccounts({ providers = {}, formerAccounts = {} }: Options): void {
  const names = Object.keys(providers);
  const isList = Array.isArray(formerAccounts);
  const stray = isList
    ? names.length > 1 && formerAccounts.length > 0
    : Object.keys(formerAccounts).some((name) => !names.includes(name));
  if (stray) {
    const form =
      names.length > 0
        ? `a list under the name of the provider that has moved: ${names.join(', ')}`
        : 'a list';
    refuse(`options.formerAccounts must be ${form}`);
  }
  const owners = new Map<string, string>();
  const claims = [
    ...Object.entries(providers).map(([name, { account }]) => [name, [account]] as const),
    ...(isList ? [] : Object.entries<readonly string[]>(formerAccounts as Record<string, readonly string[]>)),
  ];
  for (const [name, accounts] of claims) {
    for (const account of accounts) {
      const owner = owners.get(account) ?? name;
      if (owner !== name) {
        refuse(
          `the providers ${owner} and ${name} have one account, ${account}; each of ${names.join(', ')} needs its own`,
        );
      }
      owners.set(account, name);
    }
  }
}

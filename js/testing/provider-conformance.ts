import { checkOptions, hasMethods, refuse } from '../common/options.js';
import type { Provider } from '../till/provider/types.js';
import { optionRules, type ProviderConformanceOptions } from './provider-options.js';
import { refundRules } from './provider-refund-rules.js';
import { paymentRules } from './provider-rules.js';
import { Trial } from './provider-trial.js';
import { webhookRules } from './provider-webhook-rules.js';

/** One test of a provider, to hand to a test runner. */
export interface ProviderCheck {
  /** The rule that it checks, as a sentence. */
  readonly name: string;
  /** Rejects if the provider breaks the rule. It needs real timers. */
  run(): Promise<void>;
}

/** Options that can do nothing without a paid payment. */
const AFTER_PAYING = ['delivery', 'refundDestination', 'settleRefund', 'refundThere', 'dispute'] as const;

/**
 * The tests that a provider must pass, as far as `options` gives the means to run them.
 * Each makes a payment or two, so use a test account or an imitation.
 *
 * @example
 * for (const { name, run } of providerConformance(provider, { amount: '24.90', currency: 'EUR', pay })) test(name, run);
 */
export function providerConformance(
  provider: Provider,
  options: ProviderConformanceOptions,
): ProviderCheck[] {
  if (!hasMethods(provider, 'create', 'read')) refuse('provider must be a provider, with create and read');
  checkOptions(options, optionRules);
  if (!options.amount || !options.currency) refuse('options.amount and options.currency are required');
  for (const name of AFTER_PAYING)
    if (options[name] && !options.pay) refuse(`options.${name} needs options.pay`);
  if (options.delivery && !provider.webhook) refuse('options.delivery needs a provider that has webhook');
  if (options.winDispute && !options.dispute) refuse('options.winDispute needs options.dispute');
  if (options.pay && provider.refundDestination && !options.refundDestination)
    refuse(`options.refundDestination is missing, and a refund needs a ${provider.refundDestination}`);
  return [...paymentRules, ...webhookRules, ...refundRules]
    .filter(({ applies }) => !applies || applies(options, provider))
    .map(({ name, check }) => ({ name, run: () => check(new Trial(provider, options)) }));
}

import type { Provider } from '../till/provider/types.js';
import { type ProviderConformanceOptions } from './provider-options.js';
/** One test of a provider, to hand to a test runner. */
export interface ProviderCheck {
    /** The rule that it checks, as a sentence. */
    readonly name: string;
    /** Rejects if the provider breaks the rule. It needs real timers. */
    run(): Promise<void>;
}
/**
 * The tests that a provider must pass, as far as `options` gives the means to run them.
 * Each makes a payment or two, so use a test account or an imitation.
 *
 * @example
 * for (const { name, run } of providerConformance(provider, { amount: '24.90', currency: 'EUR', pay })) test(name, run);
 */
export declare function providerConformance(provider: Provider, options: ProviderConformanceOptions): ProviderCheck[];

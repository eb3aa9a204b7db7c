import { type Provider, type SandboxOptions } from './options.js';
import { type Sandbox } from './types.js';
/**
 * Makes a stand-in for a provider's gateway, which lives in memory and reads `Date.now`.
 * Throws a `TypeError` if an option is wrong.
 */
export declare function createSandbox<P extends Provider>(options: SandboxOptions<P>): Sandbox<P>;

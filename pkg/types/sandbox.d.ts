export type { Account, Provider, SandboxOptions, WalletOptions, WebhookOptions } from './sandbox/options.js';
export { createSandbox } from './sandbox/sandbox.js';
export type { Credentials, Fault, PayOptions, ReceiveOptions, Sandbox, SandboxEvent, SandboxResource, SandboxSecrets, } from './sandbox/types.js';

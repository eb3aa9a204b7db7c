export type { Account, Provider, SandboxOptions, WebhookOptions } from './sandbox/options.js';
export { createSandbox } from './sandbox/sandbox.js';
export type { Credentials, Fault, Sandbox, SandboxEvent, SandboxResource, SandboxSecrets, } from './sandbox/types.js';

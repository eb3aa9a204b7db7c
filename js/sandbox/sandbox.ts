import type * as Rust from '#core/sandbox/bindings';
import { checkOptions, flag, isWholeNumber, oneOf, refuse, text } from '../common/options.js';
import { gatewayFetch } from './fetch.js';
import { accountRules, type Provider, type SandboxOptions, sandboxRules } from './options.js';
import { core, Session } from './session.js';
import { type Credentials, FAULTS, type Sandbox } from './types.js';
import { WebhookSender } from './webhook-sender.js';

const baseUrl = 'https://sandbox.invalid';

const MOST_FAULTS = 100_000;

type Plain<T> = T extends object ? { -readonly [Name in keyof T]: Plain<Exclude<T[Name], undefined>> } : T;

/** A copy without `undefined` members, so that the core gives each its default. */
const plainCopy = <T>(value: T): Plain<T> => JSON.parse(JSON.stringify(value));

/**
 * Makes a stand-in for a provider's gateway, which lives in memory and reads `Date.now`.
 * Throws a `TypeError` if an option is wrong.
 */
export function createSandbox<P extends Provider>(options: SandboxOptions<P>): Sandbox<P> {
  checkOptions<SandboxOptions>(options, sandboxRules);
  const { provider, webhook = {}, wallet = {}, ...settings } = options;
  const config = plainCopy({
    ...settings,
    webhookUrl: webhook.url,
    webhookSecret: webhook.secret,
    redeliveryDelaysMs: webhook.redeliveryDelaysMs,
  });
  const session = new Session(
    provider ?? refuse('options.provider is required'),
    // `Pick` makes an option that the core does not know a compile error.
    config satisfies Pick<Rust.Config, keyof typeof config>,
    plainCopy(wallet) satisfies Pick<Rust.Wallet, keyof typeof wallet>,
  );
  const webhooks = new WebhookSender(session, webhook);
  let account = plainCopy(options.account ?? {});

  const fetchFrom = (address: string) => {
    checkOptions({ address }, { address: text }, 'fetchFrom');
    return gatewayFetch(session, address, options.latencyMs ?? 0, () => webhooks.flush());
  };
  const resources = () => session.gateway.resources(Date.now());

  async function change(id: string, what: Rust.Change) {
    if (typeof id !== 'string') refuse(`${what.type} takes a payment's id`);
    const problem = session.gateway.change(id, what, Date.now());
    await webhooks.flush();
    if (problem) throw new Error(`tillwatch: cannot ${what.type} ${id}: ${problem}`);
  }

  return {
    get credentials() {
      const { apiKey, apiSecret } = session.gateway.keys();
      return { baseUrl, apiKey, ...(provider === 'xh' && { apiSecret }) } as Credentials<P>;
    },
    fetch: fetchFrom('127.0.0.1'),
    fetchFrom,
    secrets() {
      const { webhookSecret, rotationSecret, liveApiKey, liveApiSecret } = session.gateway.keys();
      return {
        webhookSecret,
        rotation: { rotationSecret, rotationHeader: config.rotationHeader ?? core().defaultRotationHeader() },
        live: { baseUrl, apiKey: liveApiKey, apiSecret: liveApiSecret },
      };
    },
    check: (id) => change(id, { type: 'check' }),
    async pay(id, options = {}) {
      checkOptions(options, { amount: text, currency: text, late: flag });
      await change(id, { type: 'pay', ...plainCopy(options) });
    },
    async receive(id, options) {
      checkOptions(options, { total: text, currency: text });
      if (!options.total) refuse('options.total is required');
      await change(id, { type: 'receive', ...options });
    },
    expire: (id) => change(id, { type: 'expire' }),
    reverse: (id) => change(id, { type: 'reverse' }),
    failNext(fault, times = 1) {
      const [isFault, expected] = oneOf(FAULTS);
      if (!isFault(fault)) refuse(`the fault must be ${expected}`);
      if (!isWholeNumber(times, 0, MOST_FAULTS)) {
        refuse(`times must be a whole number up to ${MOST_FAULTS}`);
      }
      for (let count = 0; count < times; count++) session.gateway.failNext(fault);
    },
    setAccount(changes) {
      checkOptions(changes, accountRules, 'account');
      account = { ...account, ...plainCopy(changes) };
      session.gateway.setAccount(account);
    },
    rotateKeys: () => session.gateway.rotateKeys(),
    resource: (id) => session.gateway.resource(String(id), Date.now()) ?? null,
    payments: () => resources().filter(({ kind }) => kind === 'payment'),
    resources,
    events: () => session.gateway.events(Date.now()),
    close() {
      webhooks.stop();
      session.close();
    },
  };
}

import { checkOptions, oneOf, refuse, text } from '../common/options.js';
import { withoutUndefined } from '../common/server-core.js';
import { Courier } from './courier.js';
import { gatewayFetch } from './fetch.js';
import { accountRules, type Provider, type SandboxOptions, sandboxRules } from './options.js';
import { Session } from './session.js';
import { type Credentials, FAULTS, type Sandbox, type SandboxResource } from './types.js';

const baseUrl = 'https://sandbox.invalid';

const MOST_FAULTS = 100_000;

/**
 * Makes a stand-in for a provider's gateway, which lives in memory and reads `Date.now`.
 * Throws a `TypeError` if an option is wrong.
 */
export function createSandbox<P extends Provider>(options: SandboxOptions<P>): Sandbox<P> {
  checkOptions<SandboxOptions>(options, sandboxRules);
  const { provider, webhook = {}, latencyMs = 0, rotationHeader = 'X-Rotation-Secret' } = options;
  const session = new Session(provider ?? refuse('options.provider is required'), {
    ...options,
    rotationHeader,
    webhook: undefined,
    webhookUrl: webhook.url,
    webhookSecret: webhook.secret,
    redeliveryDelaysMs: webhook.redeliveryDelaysMs,
  });
  const courier = new Courier(session, webhook);
  let account = withoutUndefined(options.account ?? {});

  const fetchFrom = (address: string) => {
    checkOptions({ address }, { address: text }, 'fetchFrom');
    return gatewayFetch(session, address, latencyMs, () => courier.flush());
  };
  const resources = (): SandboxResource[] => session.gateway.resources(Date.now());

  async function change(verb: string, id: string, apply: (now: number) => string | undefined) {
    const problem = typeof id === 'string' ? apply(Date.now()) : refuse(`${verb} takes a payment's id`);
    await courier.flush();
    if (problem) throw new Error(`tillwatch: cannot ${verb} ${id}: ${problem}`);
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
        rotation: { rotationSecret, rotationHeader },
        live: { baseUrl, apiKey: liveApiKey, apiSecret: liveApiSecret },
      };
    },
    check: (id) => change('check', id, (now) => session.gateway.check(id, now)),
    async pay(id, options = {}) {
      checkOptions(options, { amount: text });
      await change('pay', id, (now) => session.gateway.pay(id, options.amount, now));
    },
    expire: (id) => change('expire', id, (now) => session.gateway.expire(id, now)),
    failNext(fault, times = 1) {
      const [isFault, expected] = oneOf(FAULTS);
      if (!isFault(fault)) refuse(`the fault must be ${expected}`);
      if (!Number.isInteger(times) || times < 0 || times > MOST_FAULTS) {
        refuse(`times must be a whole number up to ${MOST_FAULTS}`);
      }
      for (let count = 0; count < times; count++) session.gateway.failNext(fault);
    },
    setAccount(changes) {
      checkOptions(changes, accountRules, 'account');
      account = { ...account, ...withoutUndefined(changes) };
      session.gateway.setAccount(account);
    },
    rotateKeys: () => session.gateway.rotateKeys(),
    payments: () => resources().filter(({ kind }) => kind === 'payment'),
    resources,
    events: () => session.gateway.events(Date.now()),
    close() {
      courier.stop();
      session.close();
    },
  };
}

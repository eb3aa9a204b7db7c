import type { ProviderPayment } from '../till/provider/types.js';
import { expect } from './provider-forms.js';
import { errorOf, type ProviderRule, type Trial } from './provider-trial.js';
import { expectEqual } from './rule.js';

async function paidDelivery(trial: Trial): Promise<[ProviderPayment, Request]> {
  const payment = await trial.create();
  await trial.options.pay?.(payment);
  return [payment, (await trial.options.delivery?.(payment)) as Request];
}

/** Gives `webhook` a delivery, from a till that `knows` some payments or references as its own. */
const deliver = (trial: Trial, delivery: Request, knows: (id: string, reference: string | null) => boolean) =>
  trial.call('webhook', (signal) =>
    trial.provider.webhook?.(delivery, { signal, isOurs: async (id, reference) => knows(id, reference) }),
  );

/** Changes one character of each signature or token in `text`, and otherwise its end. */
function spoilt(text: string): string {
  const changed = text.replace(/[a-z\d]{16,}/gi, (run) => (run[0] === '0' ? '1' : '0') + run.slice(1));
  return changed === text ? `${text}0` : changed;
}

/** A true delivery's body, from someone who knows only the shop's host, and from someone who nearly knows the secret. */
async function forgeriesOf(delivery: Request): Promise<Record<string, Request>> {
  const [body, url, headers] = [await delivery.arrayBuffer(), new URL(delivery.url), new Headers()];
  delivery.headers.forEach(
    (value, name) => void headers.set(name, name.startsWith('content-') ? value : spoilt(value)),
  );
  const query = new URLSearchParams();
  url.searchParams.forEach((value, name) => void query.set(name, spoilt(value)));
  return {
    'no signature': new Request(url.origin, { method: 'POST', body }),
    'a wrong signature': new Request(`${url.origin}${spoilt(url.pathname)}?${query}`, {
      method: 'POST',
      headers,
      body,
    }),
  };
}

/** @internal */
export const webhookRules: readonly ProviderRule[] = [
  {
    name: 'a true webhook names its payment, also one that the till knows only by its reference',
    applies: ({ delivery }) => delivery,
    async check(trial) {
      const [known, first] = await paidDelivery(trial);
      expectEqual('webhook', await deliver(trial, first, (id) => id === known.id), known.id);
      const [lost, second] = await paidDelivery(trial);
      const named = await deliver(trial, second, (_, reference) => reference === trial.referenceOf(lost));
      expect(
        named === lost.id,
        "webhook hides a payment that the store has lost: isOurs needs the payment's reference",
      );
    },
  },
  {
    name: 'a false webhook is a WebhookError, and asks the till nothing',
    applies: ({ delivery }) => delivery,
    async check(trial) {
      const [, delivery] = await paidDelivery(trial);
      for (const [flaw, forgery] of Object.entries(await forgeriesOf(delivery))) {
        const what = `a webhook with ${flaw}`;
        let hasAsked = false;
        const { name } = await errorOf(
          what,
          deliver(trial, forgery, () => (hasAsked = true)),
        );
        expectEqual(what, name, 'WebhookError');
        expect(!hasAsked, `${what} was passed to isOurs`);
      }
    },
  },
];

// Acting on a webhook.
import { refuse } from '../common/options.js';
import { perStore } from '../common/per-store.js';
import type { WebhookError } from '../webhook/error.js';
import { isRefusal } from '../webhook/handler-answers.js';
import { Bursts } from './bursts.js';
import type { Order } from './order-types.js';
import type { Account } from './provider/account.js';
import { isId } from './provider/answers.js';
import { recover } from './recover.js';
import { orderIn } from './reference.js';
import type { Setup } from './setup.js';
import { Visit } from './visit.js';

/** How many unknown payment ids, with never a known one, suggest that the wrong value is taken for the id. */
const MOST_STRANGERS = 3;

const bursts = perStore<Bursts<Order | null>>();

async function orderOfPayment(
  { records, accounts }: Setup,
  account: Account,
  id: string,
): Promise<string | undefined> {
  await accounts.learnNames();
  return isId(id) ? records.orderOfPayment(id, accounts.idsOf(account)) : undefined;
}

/** Reads a payment and acts on it. Copies of one delivery that come together share a few reads. */
export function settle(setup: Setup, account: Account, id: string): Promise<Order | null> {
  const { roster, options, report } = setup;
  return bursts(options.store, options.namespace, () => new Bursts()).join(
    JSON.stringify([account.id, id]),
    async () => {
      const [orderId] = await Promise.all([
        orderOfPayment(setup, account, id),
        roster.note({ heard: account.id }),
      ]);
      const purpose = { settle: { account: account.id, id } };
      const visit =
        orderId === undefined ? undefined : new Visit(setup, orderId, purpose, { hasReadRoster: true });
      await visit?.run();
      const order = (await visit?.order()) ?? (isId(id) ? await recover(setup, account, id) : undefined);
      if (!roster.vitals(account.id)?.hasSettled)
        await noteFirstDeliveries(setup, account, id, order !== undefined).catch(report);
      return order ?? null;
    },
  );
}

/** Until a delivery has named a real payment, the shop may be taking the wrong value for the id. */
async function noteFirstDeliveries(
  { roster, report }: Setup,
  account: Account,
  id: string,
  isPayment: boolean,
) {
  await roster.noteAfterReading(isPayment ? { settled: account.id } : { stranger: account.id });
  const { hasSettled, strangers = 0 } = roster.vitals(account.id) ?? {};
  if (hasSettled || strangers % 100 !== MOST_STRANGERS) return;
  report(
    new Error(
      `tillwatch: no webhook has ever named a payment of this till, and the latest names ${JSON.stringify(id.slice(0, 100))}. ` +
        "Check that settle is given the payment's id and not the event's, or the path in webhook.paymentId",
    ),
  );
}

const answer = (status: number, code: string) => new Response(code, { status });

/** The body of each answer is only a code, so that a stranger learns nothing more. */
export async function webhook(setup: Setup, account: Account, request: Request): Promise<Response> {
  if (!account.provider.webhook) {
    refuse(
      `till.webhook needs a provider that has webhook, and ${account.label} was given no webhook options`,
    );
  }
  const isOurs = async (id: string, reference: string | null) =>
    orderIn(setup.options.namespace, reference) !== undefined ||
    (await orderOfPayment(setup, account, id)) !== undefined;
  try {
    const paymentId = await account.webhook(request, isOurs);
    if (paymentId !== null) return answer(200, (await settle(setup, account, paymentId)) ? 'ok' : 'ignored');
    await setup.roster.note({ heard: account.id });
    return answer(200, 'ignored');
  } catch (error) {
    if (!isRefusal(error)) {
      setup.report(error);
      return answer(503, 'try_again');
    }
    const { code, message } = error as WebhookError;
    const warning = `tillwatch: a webhook for ${account.label} was refused, so if the provider sent it, check the secret: ${message}`;
    setup.reportSeldom(`false delivery at ${account.id}`, new Error(warning, { cause: error }));
    return answer(401, code);
  }
}

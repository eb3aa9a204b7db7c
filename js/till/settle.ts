// Acting on a webhook.
import { refuse } from '../common/options.js';
import type { WebhookError } from '../webhook/error.js';
import { isRefusal } from '../webhook/handler-answers.js';
import type { Order } from './order-types.js';
import { OLD_NAMES } from './provider/from-client.js';
import { LONGEST_ID } from './provider/gateway.js';
import type { Setup } from './setup.js';
import { Visit } from './visit.js';

/** The order that has this payment, under any account of the namespace. The till's own are tried first. */
export async function orderOfPayment(
  { records, register, gateway }: Setup,
  paymentId: string,
): Promise<string | undefined> {
  if (paymentId === '' || paymentId.length > LONGEST_ID) return undefined;
  const own = [gateway.account, ...register.inherited];
  const orderId = await records.orderOfPayment(paymentId, own);
  if (orderId !== undefined) return orderId;
  const others = [...(await register.note('look')).others, ...OLD_NAMES];
  return records.orderOfPayment(
    paymentId,
    others.filter((name) => !own.includes(name)),
  );
}

/** Reads a payment and acts on it. Rejects with a `ForeignOrder` if it is another account's. */
export async function settle(setup: Setup, paymentId: string): Promise<Order | null> {
  const { register, report } = setup;
  const orderId = await orderOfPayment(setup, paymentId);
  if (orderId === undefined) {
    if ((await register.note('stranger')).hasOnlyStrangers) report(onlyStrangers(paymentId));
    return null;
  }
  const visit = new Visit(setup, orderId, { settle: { paymentId } });
  await visit.run();
  await register.noteSettled().catch(report);
  return visit.order();
}

const onlyStrangers = (paymentId: string) =>
  new Error(
    `tillwatch: no webhook has ever named a payment of this till, and the latest names ${JSON.stringify(paymentId.slice(0, 100))}. ` +
      "Check that settle is given the payment's id and not the event's, or the path in webhook.paymentId",
  );

const answer = (status: number, code: string) => new Response(code, { status });

/** The body of each answer is only a code, so that a stranger learns nothing more. */
export async function webhook(setup: Setup, request: Request): Promise<Response> {
  const verify =
    setup.gateway.webhook ??
    refuse(
      'till.webhook needs a provider that has webhook, or with api the option webhook: { scheme, secret, paymentId }',
    );
  try {
    const paymentId = await verify(request);
    const order = paymentId === null ? null : await settle(setup, paymentId);
    return answer(200, order ? 'ok' : 'ignored');
  } catch (error) {
    if (isRefusal(error)) return answer(401, (error as WebhookError).code);
    setup.report(error);
    return answer(503, 'try_again');
  }
}

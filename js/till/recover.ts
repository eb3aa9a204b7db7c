// A true webhook has named a payment that the store does not know. It may be one that a restore has lost.
import { core } from './core.js';
import { TillError } from './error.js';
import type { Order } from './order-types.js';
import type { Account, Read } from './provider/account.js';
import { FailedRequest, toFailure } from './provider/failure.js';
import { orderIn } from './reference.js';
import { Requests } from './requests.js';
import type { Setup } from './setup.js';
import { noRoom, Visit } from './visit.js';

const WAITS_FOR_TURN_MS = 10_000;

/**
 * Records the payment on the order that its reference names, if it has money. Resolves with that order, with `null`
 * if there is nothing to record, or with `undefined` if the provider knows no such payment either.
 */
export async function recover(setup: Setup, account: Account, id: string): Promise<Order | null | undefined> {
  const read = await readUnknown(setup, account, id);
  const orderId = orderIn(setup.options.namespace, read?.reference);
  if (!read?.reference || orderId !== undefined) await checkNotForeign(setup, id, orderId);
  if (!read) return undefined;
  if (!core().showsMoney(read.details.reading)) return null;
  if (read.reference === undefined) {
    const { amount, currency } = read.details.reading;
    setup.report(
      new Error(
        `tillwatch: ${account.label} has money on the payment ${id}, for ${amount} ${currency}, which the store does not know. ` +
          "This provider keeps no reference, so if the payment is this shop's, as after a restore, find its order and adopt it",
      ),
    );
  }
  if (orderId === undefined) return null;
  const given = { details: read.details, hasReadRoster: true };
  const visit = new Visit(setup, orderId, { recover: { account: account.id, id } }, given);
  await visit.run();
  return visit.order();
}

/**
 * If the provider has moved, its payment is known under its old account, and must not be recorded a second time.
 * A reference that names another order shows that the two payments only have the same id.
 */
async function checkNotForeign(
  { records, accounts }: Setup,
  id: string,
  referenced: string | undefined,
): Promise<void> {
  for (const foreign of accounts.foreignIds()) {
    const orderId = await records.orderOfPayment(id, [foreign]);
    if (orderId === undefined || orderId !== (referenced ?? orderId)) continue;
    throw new TillError(
      'foreign',
      `tillwatch: the payment ${id} of the order ${orderId} belongs to the account ${foreign}, which this till does not have. ` +
        `If that is another provider, add it to providers. Only if it is one of this till's at an old address, set formerAccounts: ["${foreign}"]`,
    );
  }
}

async function readUnknown(setup: Setup, account: Account, id: string): Promise<Read | undefined> {
  if (!(await account.scheduler.mayReadUnknown())) {
    const message = `tillwatch: ${account.label} has named more than ten unknown payments in a minute, so ${id} must wait`;
    throw new TillError('unavailable', message);
  }
  const requests = new Requests(setup);
  const payment = { account: account.id, id };
  const until = Date.now() + WAITS_FOR_TURN_MS;
  try {
    const request = { payment, method: null, refundIds: [], wasPaid: false, until, patienceMs: null };
    const read = await requests.read({ ...request, priority: 'needed' });
    if (!read) throw noRoom();
    return read;
  } catch (caught) {
    if (toFailure(caught).kind === 'not_found') return undefined;
    throw caught instanceof FailedRequest ? caught.error : caught;
  } finally {
    await requests.close();
  }
}

// BTCPay Server's pull payments, after GreenfieldPullPaymentController and PullPaymentHostedService.
import assert from 'node:assert/strict';

export const failure = (status, code, message) => Response.json({ code, message }, { status });
export const invalid = (path, message) => Response.json([{ path, message }], { status: 422 });
export const seconds = () => Math.floor(Date.now() / 1000);

export function imitatePullPayments(baseUrl) {
  const all = new Map();
  const standing = ({ payouts }) => payouts.filter(({ state }) => state !== 'Cancelled');
  const modelOf = ({ payouts, payoutMethodId, ...model }) => model;

  return {
    all,
    /** It makes another each time, with no check for duplicates. */
    create(terms) {
      const id = `PullPayment${all.size + 1}`;
      const viewLink = `${baseUrl}/pull-payments/${id}`;
      all.set(id, {
        id,
        ...terms,
        startsAt: seconds() - 1,
        expiresAt: null,
        archived: false,
        viewLink,
        payouts: [],
      });
      return Response.json(modelOf(all.get(id)));
    },
    /** These routes need no key. */
    get(path) {
      const [, id, payouts] = path.match(/^\/pull-payments\/([^/]+)(\/payouts)?$/) ?? [];
      if (!all.has(id)) return failure(404, 'pullpayment-not-found', 'The pull payment was not found');
      return Response.json(payouts ? standing(all.get(id)) : modelOf(all.get(id)));
    },
    /** The buyer claims all of it, or `amount`. It gives the payout, whose `state` the store then moves on. */
    claim({ id }, { amount, state = 'Completed' } = {}) {
      const pullPayment = all.get(id);
      assert.ok(!pullPayment.archived, 'an archived pull payment takes no claim');
      const payout = { pullPaymentId: id, originalAmount: amount ?? pullPayment.amount, state };
      pullPayment.payouts.push(payout);
      return payout;
    },
    /** As the store's operator can. It cancels each claim that is not yet being paid. */
    archive({ id }) {
      all.get(id).archived = true;
      for (const payout of all.get(id).payouts)
        if (!['Completed', 'InProgress'].includes(payout.state)) payout.state = 'Cancelled';
    },
  };
}

// An order has one live payment, and no more payments than people have asked for.
import { answered, isOver, taken } from './knowledge.mjs';

/** Whether `earlier` could still be paid, as far as the till knew, when `next` was made. */
function wasLive(earlier, next) {
  const { order, first, provider } = earlier;
  const { keyRetentionMs, sandbox } = provider.traits;
  const wasShown = order.replies.some(({ address, to }) => address === first.address && to < next.madeAt);
  const wasGivenUp = taken(order, 'amend', 'dismiss', 'refund').some(
    ({ from, to }) => from <= next.madeAt && to >= earlier.madeAt,
  );
  return (
    // Without keys, a payment whose reply was lost stays open, and nobody has seen it.
    (keyRetentionMs && !sandbox ? earlier.madeAt < next.madeAt : wasShown) &&
    next.madeAt < (first.expiresAt ?? Infinity) &&
    !answered(earlier).some(({ from, report }) => from <= next.madeAt && isOver(report)) &&
    !wasGivenUp
  );
}

export function* paymentFaults({ order }) {
  const { payments, creates, checkouts } = order;
  if (payments.some((next) => payments.some((earlier) => wasLive(earlier, next)))) yield 'twoLivePayments';
  const known = payments.filter((payment) => payment.reads.some((read) => read.isCreate && !read.isInDoubt));
  if (known.length > 3 * (checkouts + taken(order, 'amend', 'dismiss').length)) yield 'paymentLoop';
  if (
    creates.some(({ key, request }) =>
      creates.some((other) => other.key === key && other.request !== request),
    )
  )
    yield 'keyReused';
}

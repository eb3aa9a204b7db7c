// The provider of harness/real-shop, which also refunds. It has no keys and no limit, so each call sends money.
import { storedProvider } from '../../../harness/real-shop/provider.mjs';

/** The answer to a refund with this `destination` is lost. */
export const LOSES_ANSWER = 'loses its answer';

export function refundingProvider(payments) {
  async function refund({ paymentId, amount, destination }) {
    const made = { id: crypto.randomUUID(), amount, status: 'succeeded' };
    for (let isStored = false; !isStored; ) {
      const { value, version } = await payments.read(paymentId);
      const payment = JSON.parse(value);
      payment.refunds = [...(payment.refunds ?? []), made];
      isStored = await payments.write(paymentId, {
        version: version + 1,
        value: JSON.stringify(payment),
        due: {},
      });
    }
    if (destination === LOSES_ANSWER) throw new Error('the connection was reset');
    return made;
  }
  return { ...storedProvider(payments), refund, refundKeyRetentionMs: 0, listsRefunds: true };
}

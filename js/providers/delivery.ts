import type { DeliveryContext } from '../till/provider/types.js';

/**
 * The payment that a true delivery is about, or `null` if its signed `reference` shows that it is another application's.
 * @internal
 */
export async function ifOurs(
  paymentId: string | null,
  reference: string | null,
  context: DeliveryContext | undefined,
): Promise<string | null> {
  return paymentId && (!context || (await context.isOurs(paymentId, reference))) ? paymentId : null;
}

// What one read of an unpaid payment shows about a provider. The doctor, which pays nothing, uses it too.
import type { Provider, ProviderPayment } from '../till/provider/types.js';

/**
 * What is wrong with the read of an unpaid payment that was made with this `reference`.
 * @internal
 */
export function faultsInUnpaid(provider: Provider, payment: ProviderPayment, reference: string): string[] {
  return [
    payment.refunds?.length && 'read lists a refund of a payment that nobody has paid',
    payment.disputes?.length && 'read lists a dispute of a payment that nobody has paid',
    provider.listsRefunds &&
      !payment.refunds &&
      'the provider has listsRefunds, but read gives no list of refunds',
    provider.refundDestination && !provider.refund && 'the provider has refundDestination, but no refund',
    payment.reference !== undefined &&
      payment.reference !== reference &&
      `read gives the reference ${JSON.stringify(payment.reference)}, but create was given ${JSON.stringify(reference)}`,
  ].filter((fault) => typeof fault === 'string');
}

/**
 * What the till cannot see through this provider.
 * @internal
 */
export function blindSpots(provider: Provider, payment: ProviderPayment): string[] {
  const seesRefunds = payment.refunds || provider.refund || provider.reversalWindowMs === 0;
  return [
    !seesRefunds &&
      'The provider reports no refunds. An order that is refunded or charged back there stays paid, and may still ' +
        'ship, until staff record it with `outside`. In a provider of your own, have `read` give `refunds` and ' +
        '`disputes`, or set `reversalWindowMs: 0` if money cannot go back there.',
    payment.reference === undefined &&
      'The provider keeps no reference. If a restored store has lost a payment, the till cannot find its order. ' +
        'Send the `reference` with each payment, and give it back from `read`, or by `fields.reference`.',
  ].filter((warning) => typeof warning === 'string');
}

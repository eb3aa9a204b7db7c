// js/testing/provider-unpaid.ts
function faultsInUnpaid(provider, payment, reference) {
  return [
    payment.refunds?.length && "read lists a refund of a payment that nobody has paid",
    payment.disputes?.length && "read lists a dispute of a payment that nobody has paid",
    provider.listsRefunds && !payment.refunds && "the provider has listsRefunds, but read gives no list of refunds",
    provider.refundDestination && !provider.refund && "the provider has refundDestination, but no refund",
    payment.reference !== void 0 && payment.reference !== reference && `read gives the reference ${JSON.stringify(payment.reference)}, but create was given ${JSON.stringify(reference)}`
  ].filter((fault) => typeof fault === "string");
}
function blindSpots(provider, payment) {
  const seesRefunds = payment.refunds || provider.refund || provider.reversalWindowMs === 0;
  return [
    !seesRefunds && "The provider reports no refunds. An order that is refunded or charged back there stays paid, and may still ship, until staff record it with `outside`. In a provider of your own, have `read` give `refunds` and `disputes`, or set `reversalWindowMs: 0` if money cannot go back there.",
    payment.reference === void 0 && "The provider keeps no reference. If a restored store has lost a payment, the till cannot find its order. Send the `reference` with each payment, and give it back from `read`, or by `fields.reference`."
  ].filter((warning) => typeof warning === "string");
}

export {
  faultsInUnpaid,
  blindSpots
};

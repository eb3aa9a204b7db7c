// The imitation of Stripe as one of the demo's providers.
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';

function actionsOf(stripe, session) {
  if (session.status === 'open')
    return { Pay: () => stripe.pay(session), Expire: () => stripe.expire(session) };
  if (session.payment_status !== 'paid') return {};
  const charge = stripe.account.chargeOf(session.id);
  const dispute = stripe.account.all('dispute').find((one) => one.charge === charge.id);
  if (dispute?.status === 'needs_response') {
    return {
      'Win the dispute': () => stripe.winDispute(dispute),
      'Lose the dispute': () => stripe.loseDispute(dispute),
    };
  }
  if (charge.refunded || dispute?.status === 'lost') return {};
  const amount = charge.amount - charge.amount_refunded;
  return {
    'Refund at Stripe': () => stripe.refund(session),
    ...(!dispute && { Dispute: () => stripe.openDispute(session, { amount }) }),
  };
}

export function startStripeProvider(webhookUrl) {
  const stripe = imitateStripe();
  /** Stripe gives whole seconds, which are too coarse to put an order's payments in order. */
  const createdAt = new Map();

  // The imitation sends nothing by itself. A delivery that fails stays for the next round.
  let round;
  const timer = setInterval(async () => {
    if (round) return;
    round = stripe.deliver(webhookUrl).catch(() => {});
    await round;
    round = undefined;
  }, 500);

  return {
    stripe,
    title: 'the Stripe imitation',
    settings: (url) => ({
      STRIPE_URL: url,
      STRIPE_KEY: stripe.options.apiKey,
      STRIPE_WEBHOOK_SECRET: stripe.options.webhookSecret,
    }),
    async answer(request) {
      const reply = await stripe.fetch(request);
      const [newest] = stripe.account.all('checkout.session');
      if (newest && !createdAt.has(newest.id)) createdAt.set(newest.id, Date.now());
      return reply;
    },
    payments: () =>
      stripe.account.all('checkout.session').map((session) => ({
        ids: [session.id, session.payment_intent],
        order: session.success_url.match(/orders\/([^/]+)/)?.[1],
        createdAt: createdAt.get(session.id) ?? session.created * 1000,
        label: `${(session.amount_total / 100).toFixed(2)} ${session.currency.toUpperCase()} by card, ${session.status}`,
        actions: actionsOf(stripe, session),
      })),
    close: () => clearInterval(timer),
  };
}

// A shop on Stripe in a Worker, with one order. Each route but the webhook answers with that order.
import { stripe } from 'tillwatch/providers';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';

const store = memoryStore();

export default {
  async fetch(request, env, ctx) {
    const till = createTill({ provider: stripe(env.OPTIONS), store, namespace: 'shop', onPaid() {} });
    const { pathname } = new URL(request.url);
    if (pathname === '/webhook') return till.webhook(request, { ctx });
    const order = await till.checkout({ id: 'A', amount: '199', currency: 'EUR' }, { ctx });
    if (pathname !== '/refund') return Response.json(order);
    return Response.json(await till.refund('A', { revision: order.revision, amount: '50', ctx }));
  },
};

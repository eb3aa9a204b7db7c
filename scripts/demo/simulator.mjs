// The demo's bar, and what it talks to. A POST plays the buyer, and every reply says what has come of it.
import { readFileSync } from 'node:fs';

const read = (name) => readFileSync(new URL(`bar/${name}`, import.meta.url), 'utf8');

const BAR = `<style>${read('bar.css')}</style>${read('bar.html')}<script type="module">${read('bar.js')}</script>`;

/** The same reply, with the bar at the top if it is a page. */
export async function withBar(reply) {
  if (!reply.headers.get('content-type')?.startsWith('text/html')) return reply;
  const headers = new Headers(reply.headers);
  headers.delete('content-length');
  return new Response(
    (await reply.text()).replace('<body>', () => `<body>${BAR}`),
    { status: reply.status, headers },
  );
}

/** The steps of each button. Each step sends one webhook. */
const ACTIONS = {
  pay: (sandbox, { id }) => [() => sandbox.check(id), () => sandbox.pay(id)],
  short: (sandbox, { id }) => [() => sandbox.pay(id, { amount: '1.00' })],
  late: (sandbox, { id, amount }) => [() => sandbox.expire(id), () => sandbox.receive(id, { total: amount })],
};

/** Takes `order`, and in a POST also `action`, and `lose` if its webhooks are to be lost. */
export const simulator = (sandbox) => async (request) => {
  const { order, action, lose } = Object.fromEntries(new URL(request.url).searchParams);
  const payment = sandbox
    .payments()
    .findLast(({ requestBody }) => JSON.parse(requestBody).order_id === order);
  if (!payment) return Response.json({ canPay: false, events: [] });

  if (request.method === 'POST' && payment.status === 'pending' && Object.hasOwn(ACTIONS, action)) {
    for (const step of ACTIONS[action](sandbox, payment)) {
      if (lose) sandbox.failNext('lost_webhook');
      await step();
    }
  }
  const events = sandbox.events().filter(({ paymentId }) => paymentId === payment.id);
  return Response.json({
    canPay: sandbox.resource(payment.id).status === 'pending',
    events: events.map(({ type, delivered, attempts }) => ({ type, delivered, sent: attempts.length > 0 })),
  });
};

// What the bar on the demo's payment page talks to. A POST plays the buyer, and a GET says what came of it.

export const simulator = (sandbox) => async (request) => {
  const token = new URL(request.url).searchParams.get('token');
  const find = () => sandbox.payments().find((payment) => payment.token === token);
  if (!find()) return new Response('No such payment', { status: 404 });
  if (request.method === 'POST' && find().status === 'pending') {
    await sandbox.check(find().id);
    await sandbox.pay(find().id);
  }
  const { id, status } = find();
  const events = sandbox.events().filter(({ paymentId }) => paymentId === id);
  return Response.json({
    status,
    events: events.map(({ type, delivered }) => ({ type, delivered })),
  });
};

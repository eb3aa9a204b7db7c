// A shop in which everything goes wrong. Run it in virtual time.
import { createSandbox } from 'tillwatch/sandbox';
import { memoryStore } from 'tillwatch/webhook';
import { HOUR, MINUTE, POLL_MS, sleep } from './clock.mjs';
import { FAULTS } from './orders.mjs';
import { anyOf, chance } from './random.mjs';
import { newOrder, PRICE, statusUrl } from './till.mjs';
import { audit } from './till-audit.mjs';
import { crashingProcesses } from './till-crashes.mjs';

/** Checks out, sometimes with a double click, and polls until there is a payment. Gives its id, or `null`. */
async function getPayment(call, id) {
  const checkout = () => call((till) => till.checkout(newOrder(id)));
  if (chance(0.1)) checkout();
  let order = await checkout();
  while (!order || order.state === 'queued') {
    await sleep(POLL_MS);
    if (order) await call((till) => till.status(new Request(statusUrl(order.token))));
    order = await (order ? call((till) => till.order(id)) : checkout());
  }
  return order.state === 'waiting' ? order.payment.id : null;
}

/** What a buyer does, each with its percentage of all buyers. */
function habits(sandbox, call) {
  const pay = (payment, options) => payment && sandbox.pay(payment, { late: true, ...options });
  // A payment expires after 15 minutes. Most late money comes soon after that, and some up to 20 hours later.
  const afterExpiry = () => sleep(16 * MINUTE + Math.random() ** 4 * 20 * HOUR);
  const soon = () => sleep(Math.random() * MINUTE);
  async function payTwoPayments(first, id) {
    await sleep(16 * MINUTE);
    const second = await getPayment(call, id);
    for (const payment of chance(0.5) ? [first, second] : [second, first]) {
      await soon();
      if (payment && sandbox.resource(payment).status !== 'paid') await pay(payment);
    }
  }
  const payInFull = (payment) => soon().then(() => pay(payment));
  const leave = () => {};
  const payTooLittle = (payment) => soon().then(() => pay(payment, { amount: '1.00' }));
  const sendPart = (payment) => soon().then(() => sandbox.receive(payment, { total: '24.00' }));
  const payLate = (payment) => afterExpiry().then(() => pay(payment));
  const sendToExpired = (payment) => afterExpiry().then(() => sandbox.receive(payment, { total: PRICE }));
  return [
    [75, payInFull],
    [10, leave],
    [3, payTooLittle],
    [3, sendPart],
    [3, payLate],
    [3, sendToExpired],
    [3, payTwoPayments],
  ];
}

/**
 * `count` orders, 15 a minute, with a fault on one request in five, one webhook in ten lost and one in ten
 * repeated, one run of a hook in twenty failing, and processes dying. Then come two days without faults,
 * and the audit.
 */
export async function troubledShop(provider, count, store = memoryStore()) {
  const totals = { deaths: 0, requests: 0, refused: 0, faultsAreOver: false };
  const [shipped, reported] = [new Set(), new Set()];
  async function deliver(request) {
    const { data } = await request.json();
    if (chance(0.1)) return new Response();
    const settle = () => call((till) => till.settle(data.id).then(() => true)).catch(() => false);
    if (chance(0.1)) settle();
    return new Response(null, { status: (await settle()) ? 200 : 500 });
  }
  const sandbox = createSandbox({ provider, latencyMs: 80, webhook: { deliver } });
  async function fetch(...request) {
    totals.requests++;
    if (!totals.faultsAreOver && chance(0.2)) sandbox.failNext(anyOf(FAULTS));
    const response = await sandbox.fetch(...request);
    totals.refused += Number(response.status === 429);
    return response;
  }
  const flaky =
    (hook) =>
    async (...args) =>
      !totals.faultsAreOver && chance(0.05) ? Promise.reject(new Error('down')) : hook(...args);
  const hooks = {
    onPaid: flaky(({ id }) => shipped.add(id)),
    onProblem: flaky(({ id }, { kind, paymentId }) => reported.add(`${id} ${kind} ${paymentId}`)),
  };
  const call = crashingProcesses({ provider, credentials: sandbox.credentials, fetch, store }, hooks, totals);
  const schedule = setInterval(() => call((till) => till.reconcile()), MINUTE);

  const choices = habits(sandbox, call).flatMap(([percent, habit]) => Array(percent).fill(habit));
  const buying = new Set();
  for (let id = 0; id < count; id++) {
    const habit = anyOf(choices);
    const buyer = getPayment(call, id)
      .then((payment) => payment && habit(payment, id))
      .then(() => buying.delete(buyer));
    buying.add(buyer);
    // Buyers arrive independently, 4 s apart on average.
    await sleep(-Math.log(1 - Math.random()) * 4000);
  }
  await Promise.all(buying);
  totals.faultsAreOver = true;
  await sleep(48 * HOUR);
  clearInterval(schedule);

  const { faultsAreOver: _, ...seen } = totals;
  const { backlog } = await call((till) => till.reconcile());
  const findings = await audit({
    sandbox,
    count,
    shipped,
    reported,
    orderOf: (id) => call((till) => till.order(id)),
  });
  sandbox.close();
  return { ...seen, backlog, ...findings };
}

// A shop in which everything goes wrong, and the audit of what came of it. Run it in virtual time.
import { compareAmounts } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { memoryStore } from 'tillwatch/webhook';
import { sleep } from './clock.mjs';
import { FAULTS } from './orders.mjs';
import { newOrder, PRICE, statusUrl, tillOn } from './till.mjs';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** The chance that a process dies just before, or just after, a call to the store, the provider or a hook. */
const DEATH_RATE = 1 / 1000;

const chance = (share) => Math.random() < share;
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Eight processes. One that dies does nothing more, not even a `finally`, and a new one takes its place. */
function mortalProcesses({ store, fetch, ...account }, hooks, totals) {
  function boot(slot) {
    let isDead = false;
    let die;
    const died = new Promise((resolve) => (die = resolve));
    function survives() {
      if (!isDead && !totals.isCalm && chance(DEATH_RATE)) {
        isDead = true;
        totals.deaths++;
        processes[slot] = boot(slot);
        die(null);
      }
      return !isDead;
    }
    const never = () => new Promise(() => {});
    const mortal =
      (work) =>
      async (...args) => {
        if (!survives()) return never();
        try {
          return await work(...args);
        } finally {
          if (!survives()) await never();
        }
      };
    const allMortal = (methods) =>
      Object.fromEntries(Object.entries(methods).map(([name, work]) => [name, mortal(work)]));
    const ownStore = { ...allMortal(store), records: (name) => allMortal(store.records(name)) };
    const till = tillOn(
      { ...account, store: ownStore, fetch: mortal(fetch) },
      { ...allMortal(hooks), onError() {} },
    );
    return { till, died };
  }
  const processes = Array.from({ length: 8 }, (_, slot) => boot(slot));

  /** Runs `work` on any process. It resolves with `null` if that dies first. */
  return (work) => {
    const { till, died } = anyOf(processes);
    return Promise.race([work(till), died]);
  };
}

/** Checks out, sometimes with a double click, and polls until there is a payment. Gives its id, or `null`. */
async function getPayment(call, id) {
  const checkout = () => call((till) => till.checkout(newOrder(id)));
  if (chance(0.1)) checkout();
  let order = await checkout();
  while (!order || order.state === 'queued') {
    await sleep(3900);
    if (order) await call((till) => till.status(new Request(statusUrl(order.token))));
    order = await (order ? call((till) => till.order(id)) : checkout());
  }
  return order.state === 'waiting' ? order.payment.id : null;
}

/** What a buyer does, each with its percentage of all buyers. */
function habits(sandbox, call) {
  const pay = (payment, options) => payment && sandbox.pay(payment, { late: true, ...options });
  const afterExpiry = () => sleep(16 * MINUTE + Math.random() ** 4 * 20 * HOUR);
  const soon = () => sleep(Math.random() * MINUTE);
  return [
    [75, (payment) => soon().then(() => pay(payment))],
    [10, () => {}],
    [3, (payment) => soon().then(() => pay(payment, { amount: '1.00' }))],
    [3, (payment) => soon().then(() => sandbox.receive(payment, { total: '24.00' }))],
    [3, (payment) => afterExpiry().then(() => pay(payment))],
    [3, (payment) => afterExpiry().then(() => sandbox.receive(payment, { total: PRICE }))],
    [
      3,
      async (first, id) => {
        await sleep(16 * MINUTE);
        const second = await getPayment(call, id);
        for (const payment of chance(0.5) ? [first, second] : [second, first]) {
          await soon();
          if (payment && sandbox.resource(payment).status !== 'paid') await pay(payment);
        }
      },
    ],
  ];
}

/**
 * `count` orders, 15 a minute, with a fault on one request in five, one webhook in ten lost and one in ten
 * repeated, one run of a hook in twenty failing, and processes dying. Then a calm two days, and the audit.
 */
export async function troubledShop(provider, count, store = memoryStore()) {
  const totals = { deaths: 0, requests: 0, refused: 0, isCalm: false };
  const [shipped, told] = [new Set(), new Set()];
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
    if (!totals.isCalm && chance(0.2)) sandbox.failNext(anyOf(FAULTS));
    const response = await sandbox.fetch(...request);
    totals.refused += Number(response.status === 429);
    return response;
  }
  const flaky =
    (hook) =>
    async (...args) =>
      !totals.isCalm && chance(0.05) ? Promise.reject(new Error('down')) : hook(...args);
  const hooks = {
    onPaid: flaky(({ id }) => shipped.add(id)),
    onProblem: flaky(({ id }, { kind, paymentId }) => told.add(`${id} ${kind} ${paymentId}`)),
  };
  const call = mortalProcesses({ provider, credentials: sandbox.credentials, fetch, store }, hooks, totals);
  const schedule = setInterval(() => call((till) => till.reconcile()), MINUTE);

  const choices = habits(sandbox, call).flatMap(([percent, habit]) => Array(percent).fill(habit));
  const buying = new Set();
  for (let id = 0; id < count; id++) {
    const habit = anyOf(choices);
    const buyer = getPayment(call, id)
      .then((payment) => payment && habit(payment, id))
      .then(() => buying.delete(buyer));
    buying.add(buyer);
    await sleep(-Math.log(1 - Math.random()) * 4000);
  }
  await Promise.all(buying);
  totals.isCalm = true;
  await sleep(48 * HOUR);
  clearInterval(schedule);

  const { isCalm: _, ...seen } = totals;
  const { backlog } = await call((till) => till.reconcile());
  const findings = await audit({
    sandbox,
    count,
    shipped,
    told,
    order: (id) => call((till) => till.order(id)),
  });
  sandbox.close();
  return { ...seen, backlog, ...findings };
}

/** Compares the provider's books with the shop's. Each count in `wrong` should be zero. */
async function audit({ sandbox, count, shipped, told, order: orderOf }) {
  const endedAt = new Map();
  for (const { paymentId, type, body } of sandbox.events()) {
    const isEnd = /paid|expired|cancelled/.test(type) && !endedAt.has(paymentId);
    if (isEnd) endedAt.set(paymentId, Date.parse(JSON.parse(body).created_at));
  }
  const paymentsOf = Array.from({ length: count }, () => []);
  for (const payment of sandbox.payments()) paymentsOf[JSON.parse(payment.requestBody).order].push(payment);

  const wrong = { twoLive: 0, moneyLost: 0, shippedUnpaid: 0, unreported: 0, unfinished: 0 };
  const outcomes = {};
  for (const [id, payments] of paymentsOf.entries()) {
    const { state, problems } = await orderOf(id);
    const overlaps = ({ createdAt }, at) => at > 0 && !(endedAt.get(payments[at - 1].id) <= createdAt);
    const isInFull = ({ status, paidAmount }) => status === 'paid' && compareAmounts(paidAmount, PRICE) >= 0;
    const unflagged = payments.filter(
      ({ id, paidAmount }) => paidAmount && !problems.some(({ paymentId }) => paymentId === id),
    );
    const wasShipped = shipped.has(`${id}`);
    wrong.twoLive += payments.filter(overlaps).length;
    wrong.moneyLost +=
      unflagged.length - Number(wasShipped && state === 'fulfilled' && unflagged.some(isInFull));
    wrong.shippedUnpaid += Number(wasShipped && !payments.some(isInFull));
    wrong.unreported += problems.filter(
      ({ kind, paymentId }) => !told.has(`${id} ${kind} ${paymentId}`),
    ).length;
    wrong.unfinished += Number(state !== 'fulfilled' && state !== 'ended' && problems.length === 0);
    for (const name of [state, ...problems.map(({ kind }) => kind)])
      outcomes[name] = (outcomes[name] ?? 0) + 1;
  }
  return { wrong, outcomes };
}

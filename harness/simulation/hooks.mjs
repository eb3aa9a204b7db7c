// The shop's own code, which fails, dawdles and hangs.
import { HOUR, sleep } from '../clock.mjs';
import { chance } from '../random.mjs';
import { termsOf } from './journal.mjs';
import { times } from './money.mjs';
import { never } from './processes.mjs';
import { attend } from './staff.mjs';

async function unreliably() {
  if (chance(0.04)) throw new Error('down');
  if (chance(0.1)) await sleep(Math.random() * 20_000);
}

/** The hooks of the till in `process`. */
export function hooks(world, process) {
  const { journal, shop } = world;

  function orderFor(view, hook) {
    const order = journal.orders.get(journal.saw(view).id);
    order.work++;
    journal.meet(hook);
    return order;
  }

  /** Notes a run in `runs`. It may fail as a call to a warehouse does, by its `Response`. */
  async function attempt(runs, details, isSoldOut) {
    const run = { ...details, from: Date.now(), to: Date.now() };
    runs.push(run);
    if (chance(0.003)) await never();
    if (isSoldOut) throw new Error('out of stock');
    await unreliably();
    if (chance(0.01)) return new Response(null, { status: 500 });
    process.learn(run).succeeded = true;
  }

  function onPaid(view) {
    const order = orderFor(view, 'onPaid');
    order.restockedAt ??= chance(world.troubleShare / 15) ? Date.now() + Math.random() * HOUR : 0;
    const { paidBy } = view;
    const details = { hook: 'onPaid', terms: termsOf(view), paidBy: paidBy && { ...paidBy, body: null } };
    return attempt(order.runs, details, Date.now() < order.restockedAt);
  }

  const onEnded = (view) => attempt(orderFor(view, 'onEnded').runs, { hook: 'onEnded' });

  const onRefund = (view, { entry, stillPaid }) =>
    attempt(orderFor(view, 'onRefund').refundRuns, { hook: 'onRefund', entry, stillPaid });

  async function onProblem(view, problem) {
    const order = orderFor(view, 'onProblem');
    await unreliably();
    journal.meet(`problem ${problem.kind}`);
    order.alarms.push({ ...problem, at: Date.now() });
    world.occupy(attend(world, order));
  }

  async function quote({ amount }) {
    if (chance(0.02)) throw new Error('no rate');
    return { amount: times(amount, 1.05 + 0.06 * Math.random()), currency: 'USDT' };
  }

  return {
    onPaid: process.mortal(onPaid),
    onRefund: process.mortal(onRefund),
    onProblem: process.mortal(onProblem),
    onTrace: ({ to }) => journal.meet(`state ${to}`),
    onError: world.onError,
    ...(shop.hasOnEnded && { onEnded: process.mortal(onEnded) }),
    ...(shop.quotes && { quote: process.mortal(quote) }),
  };
}

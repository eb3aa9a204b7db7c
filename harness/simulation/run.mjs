// A shop in which everything goes wrong, from its first buyer to the audit of its last order.
import { createTill as realTill } from 'tillwatch/till';
import { DAY, HOUR, MINUTE, sleep } from '../clock.mjs';
import { Accountant } from './audit/accountant.mjs';
import { audit } from './audit/order.mjs';
import { dawdle, gap } from './chance.mjs';
import { goShopping } from './habits.mjs';
import { story } from './story.mjs';
import { World } from './world.mjs';

/** The time after the last person has gone in which the till must finish, its later looks at money aside. */
const SETTLING_MS = 4 * DAY;
/** How long the orders are then watched for work that should have stopped. */
const SILENCE_MS = 2 * DAY;

const MOST_STORIES = 3;

async function outage(provider, lengthMs) {
  provider.outages++;
  await sleep(lengthMs);
  provider.outages--;
}

/** Money that came meanwhile is found only afterwards, and the till's later looks count from then. */
async function longOutage(world) {
  await outage(world.providers[0], (8 + 2 * Math.random()) * DAY);
  world.changedAt = Date.now();
}

async function causeOutages(provider, isOver) {
  for (await dawdle(HOUR); !isOver(); await sleep(gap(4 * HOUR)))
    await outage(provider, MINUTE + Math.random() ** 3 * 40 * MINUTE);
}

/** Ten buyers a minute, and now and then more at once than a provider will serve. A long outage catches the last. */
async function admitBuyers(world, count, habits) {
  let rush = 0;
  for (let id = 0; id < count; id++) {
    world.occupy(goShopping(world, `${id}`, habits));
    if (id % 1000 === 50) rush = 40;
    if (id === count - 3 && world.shop.hasLongOutage) world.occupy(longOutage(world));
    await sleep(rush-- > 0 ? 100 : gap(6000));
  }
}

/** Runs `reconcile` each minute while there is much to do. Doing so for months would be most of a run's cost. */
async function keepSchedule(world, phase) {
  while (!phase.isOver) {
    await phase.scheduleStop;
    const run = world.call((till) => till.reconcile()).catch(world.onError);
    const pauseMs = Math.min((Date.now() - (phase.closedAt ?? Date.now())) / 10, 3 * HOUR);
    const result = await Promise.race([
      run.then((done) => sleep(MINUTE).then(() => done)),
      sleep(2 * MINUTE),
    ]);
    if (!(result?.backlog > 0 && result.requests > result.failures)) await sleep(pauseMs);
  }
}

/** Waits until nobody is busy, and the till has had time for its last look at every payment. */
async function untilAtRest(world) {
  const windows = world.providers.map(({ traits }) => traits.reversalWindowMs ?? 120 * DAY);
  const lastLookAt = () => world.changedAt + Math.max(14 * DAY, ...windows);
  while (world.doings.size > 0 || Date.now() < Math.max(world.touchedAt, lastLookAt()) + SETTLING_MS)
    await sleep(DAY);
}

/**
 * Runs `count` orders through one of the `SHOPS`, within `replay`. `wrong` counts each kind of fault that the audit
 * found, `stories` tells the first few of each, and `met` counts what the run came across.
 *
 * `troubleShare` is the share of buyers who do anything but pay in full, and the rarer mishaps scale with it.
 * `habits` names the only ones that buyers have. A test plants a fault through its own `createTill`.
 */
export async function troubledShop(shop, count, { troubleShare = 0.9, habits, createTill = realTill } = {}) {
  const [wrong, stories] = [{}, {}];
  function onFault(name, details) {
    wrong[name] = (wrong[name] ?? 0) + 1;
    stories[name] ??= [];
    if (wrong[name] <= MOST_STORIES) stories[name].push(typeof details === 'function' ? details() : details);
  }
  const world = new World(shop, { createTill, troubleShare }, onFault);
  const { journal, providers, observer } = world;
  const accountant = new Accountant(observer);

  const phase = {};
  for (const provider of providers) causeOutages(provider, () => phase.isAtRest);
  const routines = [keepSchedule(world, phase), accountant.closeEachDay(() => phase.isOver)];
  await admitBuyers(world, count, habits);
  phase.closedAt = Date.now();
  phase.scheduleStop = sleep(shop.scheduleStopsMs ?? 0);
  world.occupy(phase.scheduleStop);
  await untilAtRest(world);
  phase.isAtRest = true;
  for (const order of journal.orders.values())
    order.atRest = { at: Date.now(), work: order.work, view: await world.stored(order) };
  await sleep(SILENCE_MS);
  phase.isOver = true;
  await Promise.all(routines);

  const listed = new Set();
  for await (const { id } of observer.problems()) listed.add(id);
  const ledgers = [];
  for (const order of journal.orders.values()) {
    const final = await world.stored(order);
    const facts = { order, final, shop, journal, isListed: listed.has(order.id), silenceMs: SILENCE_MS };
    for (const name of audit(facts)) onFault(name, () => story(order, final));
    ledgers.push(...(final?.ledger ?? []));
    journal.meet(`finally ${final?.state ?? 'never stored'}`);
  }
  for (const [name, details] of await accountant.faults(ledgers)) onFault(name, details);
  for (const provider of providers) provider.close();
  return { wrong, stories, met: journal.met, entries: ledgers.length, ...world.totals };
}

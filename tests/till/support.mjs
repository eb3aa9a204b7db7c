import { test } from 'node:test';
import { MINUTE, POLL_MS, simulate, sleep } from '../../harness/clock.mjs';
import { openShop } from '../../harness/till.mjs';

/** A test of a new shop, in virtual time: `shopTest(name, work)`, or `shopTest(name, shopOptions, work)`. */
export function shopTest(name, ...rest) {
  const [work, options] = rest.reverse();
  test(name, () => simulate(() => work(openShop(options))));
}

export const kindsOf = ({ problems }) => problems.map(({ kind }) => kind);

/** Resolves an order as a person would who has just looked at it. */
export const decide = async (till, id, decision, context) =>
  till.resolve(id, decision, { revision: (await till.find(id)).revision, ...context });

/** Runs the schedule once a minute, so many times. Resolves with each run's counts. */
export async function runSchedule(till, runs, options) {
  const counts = [];
  for (let run = 0; run < runs; run++) {
    const [result] = await Promise.all([till.reconcile(options), sleep(MINUTE)]);
    counts.push(result);
  }
  return counts;
}

/** Makes the provider's replies to requests of this `kind` pass through `edit`, which gets and returns their JSON. */
export function editReplies(shop, kind, edit) {
  shop.intercept = async (request, send) => {
    const response = await send();
    return request.kind === kind && response.ok
      ? Response.json(edit(await response.json()), response)
      : response;
  };
}

/** Polls as a buyer's page does, until the order has left the line. */
export async function pollWhileQueued(shop, order, polls = 100) {
  for (let poll = 0; poll < polls; poll++) {
    await sleep(POLL_MS);
    const reply = await shop.status(order);
    if (reply.stage !== 'queued') return reply;
  }
  return shop.status(order);
}

/** A store that counts the calls made of `store`. */
export function counting(store) {
  const calls = { read: 0, write: 0, list: 0, count: 0, claim: 0, release: 0 };
  const counted = (target) =>
    Object.fromEntries(
      Object.entries(target).map(([name, method]) => [
        name,
        (...args) => {
          if (name in calls) calls[name]++;
          return method(...args);
        },
      ]),
    );
  /** The calls that `work` made. */
  async function during(work) {
    const before = { ...calls };
    await work();
    const made = Object.entries(calls).map(([name, count]) => [name, count - before[name]]);
    return Object.fromEntries(made.filter(([, count]) => count > 0));
  }
  return { ...counted(store), records: (name) => counted(store.records(name)), during };
}

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

export const listProblems = (till) => collect(till.problems());

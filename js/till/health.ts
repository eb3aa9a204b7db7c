import type { Health } from './order-types.js';
import { OLD_NAMES } from './provider/from-client.js';
import { EVER, type QueueName } from './records.js';
import type { Setup } from './setup.js';
import { unfinishedQueues } from './takeover.js';

/** Work in the other queues is done when there is room, and is never late. */
const TIMELY_QUEUES: QueueName[] = ['deadline', 'followUp', 'ended', 'hooks'];

export async function health({ records, register, gateway, options }: Setup): Promise<Health> {
  const [standing, oldCheckout] = await Promise.all([register.note('look'), records.lastOldCheckout()]);
  const oldNames = oldCheckout === null ? standing.heirs.map(([name]) => name) : OLD_NAMES;
  const names = [
    ...new Set([gateway.account, ...standing.others, ...(options.formerAccounts ?? []), ...oldNames]),
  ];
  const [own, foreign] = [true, false].map((isOwn) =>
    names.filter((name) => register.owns(name) === isOwn),
  ) as [string[], string[]];

  /** The due time at the head of each of these queues that is not empty. */
  async function heads(account: string, queues: QueueName[]): Promise<number[]> {
    const lists = await Promise.all(
      queues.map((queue) => records.list(queue, { until: EVER, limit: 1 }, account)),
    );
    return lists.flat().map(({ at }) => at);
  }
  const [dueTimes, unfinished, problems] = await Promise.all([
    heads(gateway.account, TIMELY_QUEUES),
    Promise.all(foreign.map((name) => heads(name, unfinishedQueues(name)))),
    Promise.all(own.map((name) => records.count('problems', EVER, name))),
  ]);
  const stranded = foreign
    .filter((_, index) => unfinished[index]?.length)
    .map((name) => register.ownerOf(name));
  const reasons = register.ailments({
    oldestDueAt: dueTimes.length > 0 ? Math.min(...dueTimes) : null,
    stranded: [...new Set(stranded)],
  });
  return {
    ok: reasons.length === 0,
    reasons,
    lastReconcileAt: standing.lastReconcileAt,
    problems: problems.reduce((sum, count) => sum + count, 0),
    backfilling: standing.isTakingOver && own.length > 1,
  };
}

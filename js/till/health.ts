import type { Roster } from '#core/till/bindings';
import { core } from './core.js';
import { everyAccount, inEach } from './listing.js';
import { EVER, type QueueName, queueOf } from './records.js';
import type { Setup } from './setup.js';
import type { Health } from './types.js';

/** Work in the other queues is done when there is room, and is never late. */
const TIMELY_QUEUES: QueueName[] = ['deadline', 'followUp', 'ended', 'hooks'];
const OPEN_QUEUES: QueueName[] = ['state/queued', 'state/waiting', 'state/checking', 'state/paid'];

export async function health(setup: Setup): Promise<Health> {
  const { records, accounts } = setup;
  const ids = await everyAccount(setup);
  await accounts.enrol();

  /** The earliest time in any of these queues, or `null` if all are empty. */
  async function earliest(queues: string[]): Promise<number | null> {
    const heads = await Promise.all(queues.map((queue) => records.list(queue, { until: EVER, limit: 1 })));
    return heads.flat().reduce<number | null>((soonest, { at }) => Math.min(soonest ?? at, at), null);
  }
  const earliestAt = (id: string, queues: QueueName[]) => earliest(queues.map((queue) => queueOf(id, queue)));

  const [providers, hookFailingSince, stranded, problems] = await Promise.all([
    Promise.all(
      accounts.all.map(async ({ id, label, provider }) => ({
        account: id,
        label,
        hasWebhook: provider.webhook !== undefined,
        oldestDueAt: await earliestAt(id, TIMELY_QUEUES),
      })),
    ),
    earliest(accounts.all.map(({ id }) => queueOf(id, 'failing'))),
    Promise.all(
      accounts.foreignIds().map(async (id) => ((await earliestAt(id, OPEN_QUEUES)) === null ? [] : id)),
    ),
    Promise.all(inEach(setup, ids, 'problems').map((queue) => records.collection.count(queue, EVER))),
  ]);
  const roster = setup.roster.known as Roster;
  const diagnosis = core().diagnose(
    roster,
    { providers, hookFailingSince, stranded: stranded.flat() },
    Date.now(),
  );
  return {
    ok: diagnosis.reasons.length === 0,
    ...diagnosis,
    problems: problems.reduce((sum, count) => sum + count, 0),
    backfilling: accounts.isBackfilling(),
    restoredAt: roster.restoredAt,
  };
}

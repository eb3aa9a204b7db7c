// Which orders one run of `reconcile` visits, for each provider.
import type { Queue } from '#core/till/bindings';
import { core } from './core.js';
import { type Place, type QueueName, queueOf } from './records.js';
import type { Setup } from './setup.js';

/** With no more orders than this due, each gets its reads, so they need no sorting by urgency. */
const FEW = 20;
/** By then, every read that had stalled in an outage has come due by itself. */
const STALLED_FOR_MS = 7 * 3_600_000;

/** One provider's part of a run. */
export interface Lane {
  readonly account: string;
  readonly isFailing: boolean;
  /** When it came back from a long outage. */
  readonly recoveredAt: number | null;
  /** The orders that may each make a request. */
  readonly planned: Place[];
  /** Those that wait only for their hooks. */
  readonly hooksOnly: Place[];
}

/** Shares out `max` requests. The roster must just have been read. */
export async function dueWork({ records, roster, accounts }: Setup, max: number): Promise<Lane[]> {
  const now = Date.now();
  const few = Math.min(max, FEW);
  const list = async (account: string, queue: QueueName, limit: number, until = now) =>
    limit > 0 ? records.list(queueOf(account, queue), { until, limit }) : [];

  const looks = await Promise.all(
    accounts.all.map(async ({ id: account }) => {
      const { outage, recoveredAt = null } = roster.vitals(account) ?? {};
      const isBack = recoveredAt !== null && now < recoveredAt + STALLED_FOR_MS;
      const [soonest, stalled] = await Promise.all([
        list(account, 'due', few + 1),
        isBack ? list(account, 'stalled', max, recoveredAt) : [],
      ]);
      return { account, isFailing: Boolean(outage), recoveredAt, soonest, stalled };
    }),
  );
  // If there are fewer requests than providers, the one that has waited longest is served.
  looks.sort((one, other) => (one.soonest[0]?.at ?? now) - (other.soonest[0]?.at ?? now));
  const needs = looks.map(({ soonest, stalled, isFailing }) => ({
    due: soonest.length > few ? max : soonest.length + stalled.length,
    isFailing,
  }));
  const shares = needs.some(({ due }) => due > 0) ? core().shares(needs, max) : [];

  const abandoned = accounts.abandonedIds().map(async (account) => {
    const hooksOnly = await list(account, 'hooks', Math.max(max, 1));
    return { account, isFailing: false, recoveredAt: null, planned: [], hooksOnly };
  });
  const own = looks.map(async ({ soonest, stalled, ...lane }, index) => {
    const share = shares[index] ?? 0;
    if (soonest.length <= Math.min(few, share) && stalled.length === 0)
      return { ...lane, planned: soonest, hooksOnly: [] };

    const places = new Map(stalled.map((place) => [place.key, place]));
    async function keysIn(queue: Queue): Promise<string[]> {
      const due = await list(lane.account, queue, share);
      for (const place of due) places.set(place.key, place);
      return due.map(({ key }) => key);
    }
    const [hooks, deadline, followUp, open, ended, absent, reversals] = await Promise.all([
      list(lane.account, 'hooks', Math.max(max, 1)),
      keysIn('deadline'),
      keysIn('followUp'),
      keysIn('open'),
      keysIn('ended'),
      keysIn('absent'),
      keysIn('reversals'),
    ]);
    followUp.push(...stalled.map(({ key }) => key));
    const keys = core().plan({ deadline, followUp, open, ended, absent, reversals }, share);
    const planned = keys.map((key) => places.get(key) as Place);
    return { ...lane, planned, hooksOnly: hooks.filter(({ key }) => !keys.includes(key)) };
  });
  return Promise.all([...own, ...abandoned]);
}

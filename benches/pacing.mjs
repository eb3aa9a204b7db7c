// 100 creates at once from 8 clients, against the sandbox's real limits, in virtual time.
import { memoryStore } from 'tillwatch/webhook';
import { simulate, sleep } from '../harness/clock.mjs';
import { burst, connectTo } from '../harness/pacing.mjs';
import { printTable } from './support/table.mjs';

const CLIENTS = 8;

const inOneProcess = (before) => Array(CLIENTS).fill(connectTo(memoryStore(), before));

function inOwnProcesses(before) {
  const database = memoryStore();
  return Array.from({ length: CLIENTS }, () => connectTo(database, before));
}

const slow = () => sleep(5 + Math.random() * 10);

const setups = {
  None: () => Array(CLIENTS).fill(undefined),
  'In memory': () => inOneProcess(),
  '10 ms away, from one process': () => inOneProcess(slow),
  '10 ms away, from 8 processes': () => inOwnProcesses(slow),
  Hanging: () => inOneProcess(() => new Promise(() => {})),
};

/**
 * How far any create jumped the line: the most milliseconds by which it was sent before an earlier one.
 * Give it the calls of one process, since calls made in different processes at one instant have no order.
 */
function longestOvertake(sent) {
  const lastSent = new Map(sent.map(({ order, at }) => [order, at]));
  let [latest, longest] = [0, 0];
  for (const [, at] of [...lastSent].sort(([a], [b]) => a - b)) {
    latest = Math.max(latest, at);
    longest = Math.max(longest, latest - at);
  }
  return longest;
}

const rows = [];
for (const [name, setUp] of Object.entries(setups)) {
  const stores = setUp();
  const { refused, seconds, sent } = await simulate(() => burst(100, 0, stores));
  const total = (operation) =>
    [...new Set(stores)].reduce((sum, store) => sum + (store?.counts[operation] ?? 0), 0);
  const overtakes = stores.map((store) =>
    longestOvertake(sent.filter(({ order }) => stores[order % CLIENTS] === store)),
  );
  rows.push({
    Store: name,
    '429s': refused,
    'Longest overtake': `${Math.round(Math.max(...overtakes))} ms`,
    'Done in': `${seconds.toFixed(0)} s`,
    Reads: total('read'),
    Writes: total('write'),
  });
}
printTable('100 creates at once, from 8 clients', rows);

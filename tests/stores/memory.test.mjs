import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { getHeapSnapshot } from 'node:v8';
import { memoryStore } from 'tillwatch/webhook';
import { seededBelow } from '../../harness/random.mjs';
import { assertListsValues } from './support.mjs';

const KEYS = 3000;
const inOrder = (a, b) => a.at - b.at || (a.key < b.key ? -1 : 1);

// A long queue is split into blocks, which the conformance suite's queues are too short to reach.
test('a queue that fills, churns and empties lists and counts as a sorted array does', async () => {
  const below = seededBelow(1);
  const records = memoryStore().records('long');
  const times = new Map();

  async function move(key, at) {
    const version = ((await records.read(key))?.version ?? 0) + 1;
    await records.write(key, { version, value: '', due: at === null ? {} : { work: at } });
    if (at === null) times.delete(key);
    else times.set(key, at);
  }

  async function compare() {
    const [until, limit] = [below(1200), 1 + below(1000)];
    const due = [...times].map(([key, at]) => ({ key, at })).filter(({ at }) => at <= until);
    const listed = [];
    for (let page; page?.length !== 0; listed.push(...page)) {
      page = await records.list('work', { until, limit, after: listed.at(-1) });
      assert.equal(page.length, Math.min(limit, due.length - listed.length));
    }
    assert.deepEqual(listed, due.sort(inOrder));
    assert.equal(await records.count('work', until), due.length);
  }

  const fill = (step) => move(`${step}`, below(1000));
  const churn = () => move(`${below(KEYS)}`, below(4) === 0 ? null : below(1000));
  const empty = (step) => move(`${step}`, null);
  for (const change of [fill, churn, empty, fill]) {
    for (let step = 0; step < KEYS; step++) {
      await change(step);
      if (step % 250 === 249) await compare();
    }
  }
});

test('a list gives values only if it is asked for them', () => assertListsValues(memoryStore()));

test('nothing holds the name of a queue that was emptied, or only looked at', async () => {
  const records = memoryStore().records('shop');
  // Each text is put together as it is used, so that this file's own source is not what is found.
  const nameOf = (buyer) => ['lookup/', buyer, '@example.com'].join('');
  for (const buyer of ['ann', 'bob'])
    await records.write(buyer, { version: 1, value: '', due: { [nameOf(buyer)]: 1 } });
  await records.write('ann', { version: 2, value: '', due: {} });
  await records.list(nameOf('eve'), { until: 1, limit: 1 });
  await records.count(nameOf('eve'), 1);

  const heap = await text(getHeapSnapshot());
  assert.deepEqual(
    ['ann', 'bob', 'eve'].filter((buyer) => heap.includes(nameOf(buyer))),
    ['bob'],
  );
  assert.equal(await records.count(nameOf('bob'), 1), 1);
});

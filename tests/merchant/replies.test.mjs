import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixedKey, reply, setUpClient } from './support.mjs';

const LIMIT = 8 * 1024 * 1024;

/** A reply that never ends, and what became of its stream. */
function endless(status) {
  const stream = { bytes: 0, cancelled: false };
  const chunk = new Uint8Array(65_536).fill(32);
  const source = {
    pull(controller) {
      stream.bytes += chunk.length;
      controller.enqueue(chunk);
    },
    cancel() {
      stream.cancelled = true;
    },
  };
  return { stream, answer: () => new Response(new ReadableStream(source), { status }) };
}

const read = (api) => api.merchant.limits();
const write = (api) => api.payments.create({}, fixedKey);

for (const [name, call, status, expected] of [
  ['a read', read, 200, { code: 'bad_response', message: /more than 8388608 bytes/ }],
  ['a write', write, 201, { code: 'outcome_unknown', message: /more than 8388608 bytes/ }],
  ['a refused write', write, 409, { code: 'conflict' }],
]) {
  test(`an endless reply to ${name} is ${expected.code} at the limit, and is not asked for again`, async (t) => {
    const { stream, answer } = endless(status);
    const { api, requests } = setUpClient(t, 'dedyx', { script: [answer] });
    await assert.rejects(call(api), { status, ...expected });
    assert.deepEqual([requests.length, stream.cancelled], [1, true]);
    assert.ok(stream.bytes < LIMIT * 1.05, `${stream.bytes} bytes were read`);
  });
}

test('a reply may be 8 MiB, counted in bytes', async (t) => {
  const longest = `"${'я'.repeat(LIMIT / 2 - 1)}"`;
  const { api } = setUpClient(t, 'dedyx', { script: [reply(200, longest), reply(200, `${longest} `)] });
  assert.ok((await read(api)).text === longest);
  await assert.rejects(read(api), { code: 'bad_response' });
});

test('a byte order mark is dropped, and a character may straddle two chunks', async (t) => {
  const bytes = [...new TextEncoder().encode('\ufeff"да"')].map((byte) => Uint8Array.of(byte));
  const { api } = setUpClient(t, 'dedyx', { script: [() => new Response(ReadableStream.from(bytes))] });
  assert.equal((await read(api)).data, 'да');
});

test('a create that is answered with 200 and an error resolves with that body', async (t) => {
  const { api } = setUpClient(t, 'dedyx', { script: [reply(200, { error: 'No funds' })] });
  assert.deepEqual((await write(api)).data, { error: 'No funds' });
});

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { startProgram } from '../support/program.mjs';
import { statusAndText } from '../support/reply.mjs';
import { secretFor, signedBy } from '../webhook/senders.mjs';
import { cargo, targetDir } from './cargo.mjs';

test('the Rust server answers a genuine delivery with its id, and refuses an altered or an old one', async (t) => {
  cargo(join(root, 'examples/rust'), 'build');
  const env = { TILLWATCH_SECRET: secretFor('standard'), PORT: '0' };
  const [url] = await startProgram(t, join(targetDir, 'debug/webhook-server'), [], { env }).printed(
    /http:\S+webhook/,
  );
  const post = (delivery) => fetch(url, { method: 'POST', ...delivery }).then(statusAndText);
  const genuine = signedBy('standard', '{}', { now: Date.now() });
  assert.equal(await post(genuine), '200 verified msg_1');
  assert.equal(await post({ ...genuine, body: '[]' }), '401 signature_mismatch');
  assert.equal(await post(signedBy('standard', '{}', { now: 1e12 })), '401 timestamp_out_of_range');
});

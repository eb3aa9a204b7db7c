// Runs the manual's verifier for Adyen, as it is written there.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import adyen from '@adyen/api-library';
import { memoryStore } from 'tillwatch/webhook';
import { root } from '../../scripts/run.mjs';
import { sample, writeJavaScript } from '../hosts/samples.mjs';
import { statusAndText } from '../support/reply.mjs';
import { secretFor, toRequest } from './senders.mjs';

const KEY = secretFor('adyen-platform');

async function importSample() {
  const code = sample('docs/webhooks.md', 'adyenHandler');
  return import(pathToFileURL(writeJavaScript(join(root, 'target/samples/adyen.mjs'), code)));
}

function signedItem(changes) {
  const item = {
    ...{ pspReference: 'psp-1', merchantAccountCode: 'shop', merchantReference: 'order-1' },
    ...{ amount: { value: 2490, currency: 'EUR' }, eventCode: 'AUTHORISATION', success: 'true', ...changes },
  };
  return { ...item, additionalData: { hmacSignature: new adyen.hmacValidator().calculateHmac(item, KEY) } };
}

test("what Adyen's SDK signs is handled once, and anything else is refused", async () => {
  const settled = [];
  const handle = (await importSample()).adyenHandler(KEY, memoryStore(), (id) => settled.push(id));
  const post = (body) => handle(toRequest({ headers: {}, body })).then(statusAndText);
  const deliver = (...items) =>
    post(JSON.stringify({ notificationItems: items.map((item) => ({ NotificationRequestItem: item })) }));

  assert.equal(await deliver(signedItem({ success: 'false' })), '200 handled');
  assert.equal(await deliver(signedItem()), '200 handled');
  assert.equal(await deliver(signedItem()), '200 duplicate');
  for (const reply of [
    deliver({ ...signedItem(), merchantReference: 'order-2' }),
    deliver({ ...signedItem(), additionalData: {} }),
    deliver(signedItem(), signedItem()),
    post('not JSON'),
  ]) {
    assert.equal(await reply, '401 signature_mismatch');
  }
  assert.deepEqual(settled, ['order-1']);
});

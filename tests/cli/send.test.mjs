import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { serve } from '../support/server.mjs';
import { mac, TEST_KEY } from '../webhook/senders.mjs';
import { tillwatch } from './support.mjs';

test('send signs and sends the headers that it is given', async (t) => {
  const server = await serve(async (request, response) => {
    const { sig, topic } = request.headers;
    response.end(sig === mac(TEST_KEY, [`${topic}.`, await text(request)]) ? topic : 'forged');
  });
  t.after(server.close);
  const scheme = JSON.stringify({ header: 'Sig', content: '{header:Topic}.{body}' });
  const args = ['send', server.url, `--scheme=${scheme}`, '--header=Topic: order:paid'];
  assert.match((await tillwatch(args, { secret: TEST_KEY })).output, /^200 order:paid/);
});

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createVerifier } from 'tillwatch/webhook';
import { mac, NOW, signedBy, TEST_KEY } from '../webhook/senders.mjs';
import { tillwatch } from './support.mjs';

const body = '{\n  "id": "evt_1",\n\n  "note": "оплачено"\n}';
const headers = { 'X-At': `${NOW / 1000}`, 'X-Sig': mac(TEST_KEY, [`${NOW / 1000}:`, body]) };
const head = (headers) =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
const CAPTURE = `POST /hooks HTTP/1.1\nHost: shop.example\nContent-Length: 7\n${head(headers)}\n${body}`;

const diagnose = (input, secret = TEST_KEY) => tillwatch(['diagnose'], { secret, input });
const crlf = (text) => text.replaceAll('\n', '\r\n');

test('what it prints for a file is code that verifies the delivery, with no secret in it', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tillwatch-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'capture.txt'), CAPTURE);
  const { code, output } = await tillwatch(['diagnose', join(folder, 'capture.txt')], { secret: TEST_KEY });
  assert.deepEqual([code, output.includes(TEST_KEY)], [0, false]);
  const verifier = new Function('createVerifier', 'env', `return ${output}`)(createVerifier, {
    WEBHOOK_SECRET: TEST_KEY,
  });
  assert.equal(verifier.verifySync({ headers, body }, { now: NOW }).text(), body);
});

test('a capture as people really save it gives the same result as a clean one', async () => {
  const clean = await diagnose(CAPTURE);
  assert.equal(clean.code, 0);
  const saved = [
    crlf(CAPTURE.slice(0, -body.length)) + body,
    `${crlf(CAPTURE)}\r\n`,
    `${CAPTURE}\n`,
    `\n\n${CAPTURE}\n\n`,
    `\ufeff${CAPTURE}`,
    CAPTURE.replaceAll('\n', '  \n'),
    `${head(headers)}\n${body}`,
    `:method: POST\n${head(headers).replaceAll('\n', '  \n')} \n${body}`,
  ];
  for (const result of await Promise.all(saved.map((text) => diagnose(text))))
    assert.deepEqual(result, clean);
});

test('a signed URL comes from the request line and Host', async () => {
  const { output } = await diagnose(
    `POST /hooks HTTP/1.1\nHost: shop.example\n${head(signedBy('square', body).headers)}\n${body}`,
  );
  assert.match(output, /"square"[\s\S]*url: "https:\/\/shop.example\/hooks"/);
});

test('it exits with 1 when nothing matches, and with 2 and the cause when it cannot try', async () => {
  const failures = [
    [diagnose(CAPTURE, 'another secret'), 1, /x-sig looks like a signature/],
    [diagnose(CAPTURE, `${TEST_KEY}\n`), 1, /white space/],
    [diagnose(CAPTURE, ''), 2, /TILLWATCH_SECRET/],
    [diagnose(''), 2, /empty/],
    [diagnose(CAPTURE.replaceAll('\n', '\r')), 2, /lone CR/],
    [diagnose(CAPTURE.replace('\n\n', '\n')), 2, /line 6 is not a header/],
    [diagnose(Buffer.from(`\ufeff${CAPTURE}`, 'utf16le')), 2, /UTF-16/],
    [diagnose('x'.repeat(4e6)), 2, /larger than 3 MiB/],
    [tillwatch(['diagnose', 'absent.txt'], { secret: TEST_KEY }), 2, /no such file.*absent\.txt/],
    [tillwatch(['diagnose', `--secret=${TEST_KEY}`]), 2, /^tillwatch: set TILLWATCH_SECRET instead/],
    [tillwatch(['diagnoze']), 2, /no command "diagnoze"/],
  ];
  for (const [result, code, message] of failures) {
    assert.match((await result).output, message);
    assert.equal((await result).code, code);
  }
});

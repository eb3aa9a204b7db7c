// Each browser reads dates and amounts as native Rust does, with WebAssembly and without.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { serve } from '../support/server.mjs';
import { until } from '../support/until.mjs';
import { openInFirefox, openInWebKit } from '../support/webdriver.mjs';

const cases = JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8'));

/** Each is a reply's members and its `decimals`, then the `expiresAt` and the `amount` that they must give. */
const rows = [
  ...Object.entries(cases.expiry).flatMap(([moment, spellings]) =>
    spellings.map((text) => [{ expires_at: text }, null, Date.parse(moment), null]),
  ),
  ...cases.noExpiry.map((text) => [{ expires_at: text }, null, null, null]),
  ...cases.amounts.map(([sum, decimals, amount]) => [{ sum }, decimals, null, amount]),
];

/** Runs in the page, which it first strips of built-ins that the oldest supported browsers lack. */
async function readAll(rows) {
  for (const [owner, ...names] of [
    [Object, 'hasOwn', 'groupBy'],
    [Array.prototype, 'at', 'findLast', 'toSorted', 'with'],
    [String.prototype, 'at'],
    [Promise, 'withResolvers'],
    [AbortSignal, 'abort', 'any', 'timeout'],
    [AbortSignal.prototype, 'reason', 'throwIfAborted'],
    [ReadableStream.prototype, Symbol.asyncIterator, 'pipeThrough'],
    [globalThis, 'structuredClone', 'reportError', 'FinalizationRegistry', 'TextDecoderStream'],
  ]) {
    for (const name of names) delete owner[name];
  }
  if (location.search) delete globalThis.WebAssembly;

  const { watchPayment } = await import('/pkg/index.js');
  const read = async ([members, decimals]) => {
    const { payment } = await watchPayment({
      url: '/status',
      fetch: async () => new Response(JSON.stringify({ status: 'paid', sum: null, ...members })),
      fields: { amount: 'sum' },
      decimals: decimals ?? undefined,
    }).finished();
    return [members, decimals, payment.expiresAt, payment.amount];
  };
  return Promise.all(rows.map(read));
}

const PAGE = `<script type="module">
  (${readAll})(${JSON.stringify(rows)}).catch(String).then((result) => (document.body.textContent = JSON.stringify(result)));
</script>`;

async function openInChromium(t) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  // A date with no zone is UTC, wherever the buyer is.
  const page = await browser.newPage({ timezoneId: 'Asia/Kathmandu' });
  return { goTo: (url) => page.goto(url), evaluate: (expression) => page.evaluate(expression) };
}

const browsers = { Chromium: openInChromium, Firefox: openInFirefox, WebKit: openInWebKit };
for (const [name, open] of Object.entries(browsers)) {
  test(`${name} agrees with Rust on every date and amount, with no recent built-in`, async (t) => {
    const { goTo, evaluate } = await open(t);
    const site = await serve(({ url }, response) => {
      const isScript = url.startsWith('/pkg/');
      response.writeHead(200, { 'content-type': `text/${isScript ? 'javascript' : 'html'}; charset=utf-8` });
      response.end(isScript ? readFileSync(join(root, url)) : PAGE);
    });
    t.after(site.close);
    for (const query of ['', '?no-wasm']) {
      await goTo(`${site.url}/${query}`);
      await until(() => evaluate('document.body.textContent'), 30);
      assert.deepEqual(JSON.parse(await evaluate('document.body.textContent')), rows);
    }
  });
}

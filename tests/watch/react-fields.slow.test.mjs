// Field functions, written inline as React programs write them, in watches that components share.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { root } from '../../scripts/run.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { serve } from '../support/server.mjs';

const APP = `
  import { createElement, StrictMode } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  import { usePayment } from 'tillwatch/react';

  function Address({ coin }) {
    const { payment } = usePayment({
      url: '/status',
      intervalMs: [600000, 600000],
      fields: { address: (reply) => reply[coin], expiresIn: () => 900 - performance.now() / 1000 },
    }).snapshot;
    if (payment) shown.add(coin + ' ' + payment.address);
    return createElement('p', null, payment?.address ?? 'loading');
  }
  const app = createRoot(document.querySelector('main'));
  window.shown = new Set();
  window.render = (coins) =>
    flushSync(() => app.render(createElement(StrictMode, null, coins.map((coin, key) => createElement(Address, { coin, key })))));`;

const { outputFiles } = await build({
  stdin: { contents: APP, resolveDir: root },
  bundle: true,
  write: false,
});
const browser = await launchChromium();
after(() => browser.close());

async function openApp(t) {
  const app = { requests: 0 };
  const site = await serve(({ url }, response) => {
    if (url === '/app.js') return response.end(outputFiles[0].text);
    if (url !== '/status') return response.end('<!doctype html><main></main><script src="/app.js"></script>');
    app.requests++;
    response.end(JSON.stringify({ status: 'pending', BTC: 'bc1', ETH: '0x1' }));
  });
  const page = await browser.newPage();
  t.after(() => page.close().then(site.close));
  await page.goto(site.url);
  return Object.assign(app, {
    /** Renders a component for each coin, and waits until they show `addresses`. */
    async render(coins, addresses) {
      await page.evaluate((coins) => render(coins), coins);
      await page.waitForFunction(
        (text) => document.querySelector('main').textContent === text,
        addresses.join(''),
      );
    },
    shown: () => page.evaluate(() => [...shown].sort()),
  });
}

test('equal inline functions share one request, however often they are rendered', async (t) => {
  const app = await openApp(t);
  for (let renders = 0; renders < 5; renders++) await app.render(['BTC', 'BTC'], ['bc1', 'bc1']);
  assert.equal(app.requests, 1);
});

test("functions with one source text but different variables never show each other's address", async (t) => {
  const app = await openApp(t);
  await app.render(['BTC', 'ETH'], ['bc1', '0x1']);
  await app.render(['BTC', 'ETH', 'ETH', 'BTC'], ['bc1', '0x1', '0x1', 'bc1']);
  assert.deepEqual(await app.shown(), ['BTC bc1', 'ETH 0x1']);
});

test('a function whose variable changes is followed without waiting for the next check', async (t) => {
  const app = await openApp(t);
  await app.render(['BTC'], ['bc1']);
  await app.render(['ETH'], ['0x1']);
  assert.equal(app.requests, 2);
});

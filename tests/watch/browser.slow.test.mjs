// The watch in real time: Chromium, HTTP, and events that the browser itself fires.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../scripts/run.mjs';
import { assertBetween } from '../support/assert.mjs';
import { launchBareChromium } from '../support/cdp.mjs';
import { serve } from '../support/server.mjs';
import { until } from '../support/until.mjs';

const SCRIPT = `import { watchPayment } from '/pkg/index.js';
  const query = new URLSearchParams(location.search);
  if (query.has('no-wasm')) delete globalThis.WebAssembly;
  Object.assign(window, { starts: [], trusted: [] });
  for (const name of ['visibilitychange', 'online', 'freeze', 'resume', 'pageshow']) {
    addEventListener(name, (event) => event.isTrusted && trusted.push(event.persisted ? 'restored' : name), true);
  }
  const timedFetch = (...request) => (starts.push(performance.now()), fetch(...request));
  window.watch = watchPayment({ url: query.get('url'), fetch: timedFetch });
  watch.subscribe(() => {});`;

const browser = launchBareChromium();
after(() => browser.close());

/** Opens a page that watches `api`, whose `reply` a test may change. */
async function openPage(t, { query = '', headers = {}, crossOrigin = false, reply = {} } = {}) {
  const api = { reply, methods: [], fallbackIsDown: query.includes('down') };
  function handle({ url, method }, response) {
    const [path] = url.split('?');
    const send = (type, body) => response.writeHead(200, { 'content-type': type, ...headers }).end(body);
    if (path === '/status') {
      api.methods.push(method);
      const { code = 200, status = 'PENDING', headers } = api.reply;
      response.writeHead(code, headers).end(JSON.stringify({ status }));
    } else if (path.includes('no-wasm') && api.fallbackIsDown) response.destroy();
    else if (path.startsWith('/pkg/')) send('text/javascript', readFileSync(join(root, path)));
    else if (path === '/page.js') send('text/javascript', SCRIPT);
    else send('text/html', path === '/' ? '<script type="module" src="/page.js"></script>' : 'Elsewhere');
  }
  const [site, other] = [await serve(handle), await serve(handle)];
  const tab = await browser.open(`${site.url}/?url=${(crossOrigin ? other : site).url}/status&${query}`);
  t.after(() => Promise.all([tab.close(), site.close(), other.close()]));

  const snapshot = () => tab.evaluate('window.watch?.getSnapshot()');
  return {
    ...tab,
    api,
    snapshot,
    reaches: (phase) => until(async () => (await snapshot())?.phase === phase),
    starts: () => tab.evaluate('starts'),
    /** Puts another tab in front, and returns the undo. */
    async hide() {
      const cover = await browser.open('about:blank');
      t.after(cover.close);
      await until(async () => (await snapshot()).phase === 'paused');
      return () => tab.send('Page.bringToFront');
    },
  };
}

/** Runs `wake`, and checks that one request follows, sooner than any timer would have made one. */
async function assertOneRequestAfter(page, count, wake) {
  await wake();
  await until(() => page.api.methods.length > count, 3);
  await sleep(1500);
  assert.equal(page.api.methods.length, count + 1);
}

test('it keeps the cadence, pauses when hidden, recovers when online, and reaches paid', async (t) => {
  const page = await openPage(t);
  await until(() => page.api.methods.length === 4);
  const starts = await page.starts();
  const gaps = starts.slice(1).map((at, index) => at - starts[index]);
  t.diagnostic(`gaps: ${gaps.map(Math.round).join(', ')} ms`);
  assert.equal(gaps.length, 3);
  // A real timer is never early, but on a busy machine it is late.
  for (const gap of gaps) assertBetween(gap, 3790, 4400);

  const show = await page.hide();
  await sleep(5000);
  assert.equal(page.api.methods.length, 4);
  await assertOneRequestAfter(page, 4, show);

  const conditions = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
  await page.send('Network.enable');
  await page.send('Network.emulateNetworkConditions', { ...conditions, offline: true });
  await page.reaches('retrying');
  assert.equal((await page.snapshot()).error.code, 'network');
  page.api.reply = { status: 'PAID' };
  await assertOneRequestAfter(page, 5, () =>
    page.send('Network.emulateNetworkConditions', { ...conditions, offline: false }),
  );
  assert.equal((await page.snapshot()).payment.outcome, 'paid');
  assert.deepEqual(await page.evaluate('trusted.slice(-3)'), [
    'visibilitychange',
    'visibilitychange',
    'online',
  ]);
});

test('a page restored from the back/forward cache asks once', async (t) => {
  const page = await openPage(t);
  await page.reaches('watching');
  await page.evaluate("location.href = '/elsewhere'");
  await sleep(4500);
  await assertOneRequestAfter(page, page.api.methods.length, () => page.evaluate('history.back()'));
  assert.ok((await page.evaluate('trusted')).includes('restored'));
});

test('a page that was frozen asks once, when it is shown', async (t) => {
  const page = await openPage(t);
  await page.reaches('watching');
  const show = await page.hide();
  const count = page.api.methods.length;
  await page.send('Page.setWebLifecycleState', { state: 'frozen' });
  await sleep(4500);
  await page.send('Page.setWebLifecycleState', { state: 'active' });
  await assertOneRequestAfter(page, count, show);
  assert.match((await page.evaluate('trusted')).join(), /freeze,resume/);
});

test('a browser that was stopped for three intervals, as in sleep, asks once', async (t) => {
  const page = await openPage(t);
  await page.reaches('watching');
  browser.signal('SIGSTOP');
  await sleep(12_000);
  await assertOneRequestAfter(page, page.api.methods.length, () => browser.signal('SIGCONT'));
});

const lockedDown = {
  'no WebAssembly global': { query: 'no-wasm' },
  "default-src 'self'": { headers: { 'content-security-policy': "default-src 'self'" } },
};
for (const [name, options] of Object.entries(lockedDown)) {
  test(`with ${name}, the JavaScript fallback reaches paid`, async (t) => {
    const page = await openPage(t, { ...options, reply: { status: 'PAID' } });
    await page.reaches('finished');
    assert.ok(
      await page.evaluate(
        "performance.getEntriesByType('resource').some(({ name }) => /chunks.no-wasm/.test(name))",
      ),
    );
  });
}

test('if neither core loads the error is load_failed, and refresh() tries again', async (t) => {
  const page = await openPage(t, { query: 'no-wasm&down' });
  await page.reaches('error');
  assert.equal((await page.snapshot()).error.code, 'load_failed');
  page.api.fallbackIsDown = false;
  await page.evaluate('watch.refresh()');
  await page.reaches('watching');
});

const allowed = { 'retry-after': '60', 'access-control-allow-origin': '*' };
const refusals = {
  'exposes Retry-After': [{ ...allowed, 'access-control-expose-headers': 'Retry-After' }, 'rate_limited', 61],
  'hides Retry-After': [allowed, 'rate_limited', 8],
  'has no CORS header': [{ 'retry-after': '60' }, 'network', 8],
};
for (const [name, [headers, code, mostSeconds]] of Object.entries(refusals)) {
  test(`a 429 from another origin that ${name} is ${code}, with no preflight`, async (t) => {
    const page = await openPage(t, { crossOrigin: true, reply: { code: 429, headers } });
    await page.reaches('retrying');
    const { error, retryAt } = await page.snapshot();
    assert.deepEqual([error.code, page.api.methods], [code, ['GET']]);
    assertBetween((retryAt - Date.now()) / 1000, mostSeconds / 2, mostSeconds);
  });
}

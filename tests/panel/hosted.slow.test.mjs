import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { NOTICES } from '../../www/notices.js';
import { tag, useBrowser } from './support/browser.mjs';
import { part } from './support/scenes.mjs';
import { NOW, payment, STRICT, tillReply } from './support/site.mjs';

const visit = useBrowser();
const integrity = JSON.parse(readFileSync(new URL('../../pkg/script/integrity.json', import.meta.url)));
const fallback = Object.keys(integrity).find((file) => file.startsWith('no-wasm'));
const PINNED = `<script type="module" src="/tillwatch/till-payment.js" integrity="${integrity['till-payment.js']}"></script>`;

const scripts = (site) => site.requests.filter((path) => path.startsWith('/tillwatch/'));
const removeWasm = (page) => page.addInitScript(() => delete globalThis.WebAssembly);

test('one script tag with its integrity hash is all that a page downloads', async (t) => {
  const { site, page, errors, open } = await visit(t);
  site.answer(payment('PAID'));
  await open(tag(), PINNED);
  await part(page, 'paid').waitFor();
  assert.deepEqual(scripts(site), ['/tillwatch/till-payment.js']);
  assert.deepEqual(errors, []);
});

test('with no WebAssembly the same tag loads the JavaScript fallback, and reaches paid', async (t) => {
  const { site, page, errors, open, next } = await visit(t);
  await removeWasm(page);
  site.answer(payment('PENDING'));
  await open(tag(), PINNED);
  await part(page, 'qr').waitFor();
  await next(payment('PAID'));
  await part(page, 'paid').waitFor();
  assert.deepEqual(scripts(site), ['/tillwatch/till-payment.js', `/tillwatch/${fallback}`]);
  assert.deepEqual(errors, []);
});

test('if the JavaScript fallback does not load either, the buyer can try again', async (t) => {
  const { site, page, open } = await visit(t);
  await removeWasm(page);
  site.answer(payment('PAID'));
  site.replies.set(`/tillwatch/${fallback}`, { status: 503 });
  await open(tag());
  await part(page, 'unavailable').waitFor();
  site.replies.delete(`/tillwatch/${fallback}`);
  await page.getByRole('button', { name: 'Try again' }).click();
  await part(page, 'paid').waitFor();
});

test("the hosted page is styled and reaches paid under default-src 'self' and Trusted Types", async (t) => {
  const { site, page, next } = await visit(t, { csp: `${STRICT}; require-trusted-types-for 'script'` });
  await page.addInitScript(() => {
    globalThis.blocked = [];
    document.addEventListener('securitypolicyviolation', ({ blockedURI }) => blocked.push(blockedURI));
  });
  site.answer(payment('PENDING'));
  await page.goto(`${site.url}/?token=tok`);
  assert.equal((await part(page, 'qr').boundingBox()).width, 200);
  await next(payment('PAID'));
  assert.equal(await page.getByRole('link').getAttribute('href'), 'https://shop.example/orders/7');
  // A page cannot learn that WebAssembly is forbidden except by trying it.
  assert.deepEqual(await page.evaluate(() => blocked), ['wasm-eval']);
});

test('a link cannot change the server, the fields or the return URL', async (t) => {
  const { site, page } = await visit(t);
  site.answer(payment('PAID'));
  const extras = ['baseUrl', 'base-url', 'url', 'returnUrl', 'return-url', 'config', 'fields'];
  await page.goto(`${site.url}/?token=tok&${extras.map((name) => `${name}=${site.url}/other`).join('&')}`);
  assert.equal(await page.getByRole('link').getAttribute('href'), 'https://shop.example/orders/7');
  await page.goto(`${site.url}/?token=${encodeURIComponent('../../../other')}`);
  await part(page, 'notFound').waitFor();
  assert.ok(!site.requests.some((path) => path.startsWith('/other')));
});

test("the language is the link's, or else the browser's", async (t) => {
  const { site, page } = await visit(t, { locale: 'ru-RU' });
  site.answer(payment('PAID'));
  for (const [query, heading, title] of [
    ['', 'Оплата получена', 'Оплата'],
    ['&lang=EN-gb', 'Payment received', 'Payment'],
    ['&lang=constructor', 'Оплата получена', 'Оплата'],
  ]) {
    await page.goto(`${site.url}/?token=tok${query}`);
    assert.equal(await part(page, 'paid').getByRole('heading').textContent(), heading);
    assert.equal(await page.title(), title);
  }
});

test('if the settings or the script do not load, the buyer is told and can try again', async (t) => {
  const { site, page, errors } = await visit(t);
  const config = site.replies.get('/config.json');
  site.answer(payment('PAID'));
  for (const [path, reply, cause] of [
    ['/config.json', { status: 503 }, /config\.json: HTTP 503/],
    ['/config.json', { body: '{"baseUrl": "x",}' }, /config\.json is not JSON/],
    ['/config.json', { body: '{"base_url": "x"}' }, /config\.json has no baseUrl/],
    ['/config.json', { body: `{"baseUrl": "${site.url}", "field": {}}` }, /field is unknown/],
    ['/config.json', { body: '{"url": "/status/"}' }, /url must contain \{token\}/],
    ['/tillwatch/till-payment.js', { status: 404 }, /till-payment\.js did not load/],
  ]) {
    site.replies.set(path, reply);
    await page.goto(`${site.url}/?token=tok`);
    await page.getByRole('heading', { name: 'This page did not load' }).waitFor();
    assert.match(errors.at(-1), cause);
    site.replies.delete(path);
    site.replies.set('/config.json', config);
    await page.getByRole('link', { name: 'Try again' }).click();
    await part(page, 'paid').waitFor();
  }
});

test('settings saved with a byte order mark and CRLF work', async (t) => {
  const { site, page } = await visit(t);
  site.answer(payment('PAID'));
  site.replies.set('/config.json', { body: `\uFEFF{\r\n"baseUrl": "${site.url}/"\r\n}\r\n` });
  await page.goto(`${site.url}/?token=tok`);
  assert.equal(await part(page, 'paid').getByRole('heading').textContent(), 'Payment received');
});

test('a link with no token, and a browser with no JavaScript, each get an explanation', async (t) => {
  const { site, page } = await visit(t);
  await page.goto(site.url);
  assert.match(await page.getByRole('alert').innerText(), /This link is incomplete/);

  const { page: scriptless } = await visit(t, { javaScriptEnabled: false });
  await scriptless.goto(`${site.url}/?token=tok`);
  assert.match(await scriptless.getByRole('alert').innerText(), /did not load.*needs JavaScript/s);
});

test('a link with no token leads back to the shop', async (t) => {
  const { site, page } = await visit(t);
  await page.goto(site.url);
  assert.equal(await page.getByRole('link').getAttribute('href'), 'https://shop.example/orders/7');
});

test('after config.json has failed, the page tries again by itself, and on a wake-up', async (t) => {
  const { site, page } = await visit(t);
  const config = site.replies.get('/config.json');
  site.answer(payment('PAID'));
  for (const [status, prompt] of [
    [503, () => page.clock.runFor(2000)],
    [404, () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))],
  ]) {
    site.replies.set('/config.json', { status });
    await page.goto(`${site.url}/?token=tok`);
    await page.getByRole('heading', { name: 'This page did not load' }).waitFor();
    site.replies.set('/config.json', config);
    await prompt();
    await part(page, 'paid').waitFor();
    assert.equal(await page.getByRole('alert').count(), 0);
  }
});

test("config.json can name a status URL, whose path a link's token cannot leave", async (t) => {
  const { site, page } = await visit(t);
  site.replies.set('/config.json', { body: '{"url": "/shop/status/{token}"}' });
  site.replies.set('/shop/status/tok', tillReply('paid'));
  await page.goto(`${site.url}/?token=tok`);
  await part(page, 'paid').waitFor();
  await page.goto(`${site.url}/?token=${encodeURIComponent('../other?$&')}`);
  await part(page, 'notFound').waitFor();
  await page.goto(`${site.url}/?token=..`);
  await page.getByRole('heading', { name: 'This link is incomplete' }).waitFor();
  assert.deepEqual(
    site.requests.filter((path) => path.startsWith('/shop')),
    ['/shop/status/tok', '/shop/status/..%2Fother%3F%24%26'],
  );
});

test('with no config.json it follows a till at /status/, and nothing else there', async (t) => {
  const { site, page } = await visit(t);
  site.replies.delete('/config.json');
  site.replies.set('/status/tok', tillReply('paid', { returnUrl: '/orders/7' }));
  await page.goto(`${site.url}/?token=tok`);
  assert.equal(await part(page, 'return').getAttribute('href'), `${site.url}/orders/7`);
  site.replies.set('/status/tok', payment('PAID'));
  await page.reload();
  await page.getByRole('heading', { name: 'This page did not load' }).waitFor();
});

test('with no config.json, a token that the till does not know is not found, and the way back is the root', async (t) => {
  const { site, page } = await visit(t);
  await page.route('**/pay/**', (route) =>
    route.continue({ url: route.request().url().replace('/pay', '') }),
  );
  site.replies.delete('/config.json');
  const notFound = { status: 404, body: '{"error":"not_found"}' };
  site.replies.set('/status/cut', { ...notFound, headers: { 'cache-control': 'no-store' } });
  for (const [query, name] of [
    ['?token=cut', 'Payment not found'],
    ['', 'This link is incomplete'],
  ]) {
    await page.goto(`${site.url}/pay/${query}`);
    await page.getByRole('heading', { name }).waitFor();
    assert.equal(await page.getByRole('link').evaluate(({ href }) => href), `${site.url}/`);
  }

  site.replies.set('/status/cut', notFound);
  await page.goto(`${site.url}/?token=cut`);
  await page.getByRole('heading', { name: 'This page did not load' }).waitFor();
});

test('with no config.json and a till that is busy, the page leads back to the shop and waits as asked', async (t) => {
  const { site, page } = await visit(t);
  await page.route('**/pay/**', (route) =>
    route.continue({ url: route.request().url().replace('/pay', '') }),
  );
  site.replies.delete('/config.json');
  for (const retryAfter of ['60', new Date(NOW + 60_000).toUTCString()]) {
    await page.clock.setSystemTime(NOW);
    site.replies.set('/status/tok', { status: 503, headers: { 'retry-after': retryAfter } });
    await page.goto(`${site.url}/pay/?token=tok`);
    const link = page.getByRole('link', { name: 'Return to the shop' });
    assert.equal(await link.evaluate(({ href }) => href), `${site.url}/`);

    site.replies.set('/status/tok', tillReply('paid'));
    await page.evaluate(() => {
      const send = fetch;
      globalThis.sent = 0;
      globalThis.fetch = (...request) => ++sent && send(...request);
    });
    await page.clock.runFor(59_000);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    assert.equal(await page.evaluate(() => sent), 0, retryAfter);
    await page.clock.runFor(3000);
    await part(page, 'paid').waitFor();
  }
});

test('while config.json is slow, the page blames itself and not the link', async (t) => {
  const { site, page } = await visit(t);
  site.answer(payment('PAID'));
  const asked = new Promise((resolve) => page.route('**/config.json', resolve));
  await page.goto(`${site.url}/?token=tok`);
  await page.clock.runFor(5000);
  await page.getByRole('heading', { name: 'This page did not load' }).waitFor();
  assert.equal(await part(page, 'card').count(), 0);
  await (await asked).continue();
  await part(page, 'paid').waitFor();
});

test("the page's own notices follow the language, even when the panel's script does not load", async (t) => {
  const { site, page } = await visit(t);
  site.replies.set('/tillwatch/till-payment.js', { status: 404 });
  for (const [tag, direction, { notLoaded, notLoadedText, badLink }] of [
    ['pt-BR', 'ltr', NOTICES.pt],
    ['ar', 'rtl', NOTICES.ar],
  ]) {
    await page.goto(`${site.url}/?token=tok&lang=${tag}`);
    await page.getByRole('heading', { name: notLoaded }).waitFor();
    assert.equal(await page.getByRole('paragraph').textContent(), notLoadedText);
    assert.equal(await page.locator('html').getAttribute('dir'), direction);
    await page.goto(`${site.url}/?lang=${tag}`);
    await page.getByRole('heading', { name: badLink }).waitFor();
  }
});

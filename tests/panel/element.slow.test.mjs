import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, tag, useBrowser } from './support/browser.mjs';
import { part } from './support/scenes.mjs';
import { payment } from './support/site.mjs';

const visit = useBrowser();

const RECORDER = `<script>
  events = [];
  for (const type of ['till-change', 'till-finish'])
    document.addEventListener(type, ({ detail }) => events.push(type + ' ' + detail.payment?.outcome));
</script>`;

const assign = (panel, properties) =>
  panel.evaluate((panel, given) => void Object.assign(panel, given), properties);
const remove = (panel) => panel.evaluateHandle((panel) => panel.parentNode.removeChild(panel));
const setAttribute = (element, ...pair) =>
  element.evaluate((element, pair) => element.setAttribute(...pair), pair);

test('it dispatches each change, and the end once, even if it is put back in the page', async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag(), RECORDER + SCRIPT);
  await part(page, 'waiting').waitFor();
  await next(payment('PAID'));
  await part(page, 'paid').waitFor();
  const removed = await remove(panel);
  await removed.evaluate((panel) => document.body.append(panel));
  assert.deepEqual(await page.evaluate(() => events.filter((event) => !event.endsWith('undefined'))), [
    'till-change pending',
    'till-change paid',
    'till-finish paid',
  ]);
  assert.equal(await panel.evaluate(({ snapshot }) => snapshot.phase), 'finished');
});

test('return-url is a link at the end, and only for http or https', async (t) => {
  const { site, page, panel, errors, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag('return-url="/orders/7"'));
  await part(page, 'waiting').waitFor();
  assert.equal(await page.getByRole('link').count(), 0);
  await next(payment('PAID'));
  assert.equal(await page.getByRole('link').getAttribute('href'), `${site.url}/orders/7`);
  for (const url of ['javascript:void 0', ' JaVa\tScript:void 0', 'data:text/html,x', 'http://']) {
    await setAttribute(panel, 'return-url', url);
    assert.equal(await page.getByRole('link').count(), 0, url);
  }
  assert.match(errors[0], /return-url must be an http or https URL/);
  assert.equal(await part(page, 'paid').count(), 1);
});

test('the language comes from lang, or else follows the page', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PAID'));
  await open(tag());
  const titled = (name) => page.getByRole('heading', { name }).waitFor();
  await titled('Payment received');
  await setAttribute(page.locator('html'), 'lang', 'ru-RU');
  await titled('Оплата получена');
  await setAttribute(panel, 'lang', 'de');
  await titled('Payment received');
  assert.equal(await page.locator('.frame').getAttribute('lang'), 'en');
  await setAttribute(panel, 'lang', 'RU_ru');
  await titled('Оплата получена');
  assert.equal(site.polls(), 1);
});

test('messages replace texts, and can add a language', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag('lang="de"'));
  await assign(panel, { messages: { networkWarning: 'Nur über {network} senden.' } });
  assert.equal(await part(page, 'warning').textContent(), 'Nur über TRON senden.');
  assert.equal(await page.locator('.frame').getAttribute('lang'), 'de');
});

test('a wrong property throws where it is set, and names the mistake', async (t) => {
  const { panel, open } = await visit(t);
  await open('<till-payment></till-payment>');
  await assert.rejects(assign(panel, { options: { intervalMS: 1 } }), /TypeError.*options\.intervalMS/);
  await assert.rejects(assign(panel, { messages: { paid: 'Yes' } }), /TypeError.*messages\.paid is unknown/);
});

test('a wrong attribute tells the buyer and the developer, and can be put right', async (t) => {
  const { site, page, panel, errors, open } = await visit(t);
  site.answer(payment('CONFIRMED'));
  await open(tag(`statuses="{paid: ['CONFIRMED']}"`));
  await part(page, 'unavailable').waitFor();
  await setAttribute(panel, 'statuses', '{"paid": ["CONFIRMED"]}');
  await part(page, 'paid').waitFor();
  assert.match(errors[0], /the statuses attribute must be JSON/);
});

test('properties set before the script loads are honoured', async (t) => {
  const { site, page, open } = await visit(t);
  site.answer(payment('PAID'));
  await open(`<till-payment></till-payment><script>
    const panel = document.querySelector('till-payment');
    panel.options = { url: '/api/v1/payments/tok' };
    panel.messages = { paidTitle: 'Enjoy' };
  </script>`);
  assert.equal(await part(page, 'paid').getByRole('heading').textContent(), 'Enjoy');
});

test("a new token never shows the last payment's address", async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PENDING'));
  site.answer({ hang: true }, 'other');
  await open(tag());
  await part(page, 'waiting').waitFor();
  await setAttribute(panel, 'token', 'other');
  assert.equal(await part(page, 'loading').count(), 1);
});

test("panels share one watch, which one panel's signal does not end", async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag() + tag());
  await part(page, 'waiting').nth(1).waitFor();
  const controller = await panel.evaluateHandle((panel) => {
    const controller = new AbortController();
    panel.options = { signal: controller.signal };
    return controller;
  });
  await controller.evaluate((controller) => controller.abort());
  await part(panel, 'unavailable').waitFor();
  await next(payment('PAID'));
  await part(page, 'paid').waitFor();
  assert.equal(await panel.evaluate(({ snapshot }) => snapshot.phase), 'stopped');
  assert.equal(site.polls(), 2);
});

test('the last panel to go leaves no timer, and the next starts afresh', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PENDING'));
  const countTimers = `<script>
    timers = new Set();
    const [set, clear] = [setTimeout, clearTimeout];
    setTimeout = (run, ms) => { const id = set(() => { timers.delete(id); run(); }, ms); timers.add(id); return id; };
    clearTimeout = (id) => { timers.delete(id); clear(id); };
  </script>`;
  await open(tag(), countTimers + SCRIPT);
  await part(page, 'waiting').waitFor();
  assert.ok(await page.evaluate(() => timers.size));
  const removed = await remove(panel);
  assert.equal(await page.evaluate(() => timers.size), 0);

  site.answer({ hang: true });
  await removed.evaluate((panel) => document.body.append(panel.cloneNode()));
  assert.equal(await part(page, 'loading').count(), 1);
});

test('a panel that is removed and made again still waits out Retry-After', async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer({ status: 429, headers: { 'retry-after': '600' } });
  await open(tag());
  await part(page, 'connection').waitFor();
  const removed = await remove(panel);
  await removed.evaluate((panel) => document.body.append(panel.cloneNode()));
  await part(page, 'connection').waitFor();
  await next(payment('PAID'), 700_000);
  await part(page, 'paid').waitFor();
  assert.equal(site.polls(), 2);
});

test('the theme follows the device unless it is set, and a page can restyle it', async (t) => {
  const { site, page, panel, open } = await visit(t, { colorScheme: 'dark' });
  site.answer(payment('PAID'));
  await open(`<style>
    .brand { --till-background: rgb(1, 2, 3) }
    .brand::part(card paid) { color: rgb(4, 5, 6) }
  </style>${tag()}`);
  const style = (name) => part(page, 'paid').evaluate((card, name) => getComputedStyle(card)[name], name);
  const byDevice = await style('backgroundColor');
  await setAttribute(panel, 'theme', 'light');
  assert.equal(await style('backgroundColor'), 'rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'light' });
  await setAttribute(panel, 'theme', 'dark');
  assert.equal(await style('backgroundColor'), byDevice);
  assert.notEqual(byDevice, 'rgb(255, 255, 255)');
  await setAttribute(panel, 'class', 'brand');
  assert.deepEqual([await style('backgroundColor'), await style('color')], ['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assign, SCRIPT, tag, useBrowser } from './support/browser.mjs';
import { part } from './support/scenes.mjs';
import { ADDRESS, inSeconds, payment } from './support/site.mjs';

const visit = useBrowser();

const RECORDER = `<script>
  events = [];
  for (const type of ['till-change', 'till-finish'])
    document.addEventListener(type, ({ detail }) => events.push(type + ' ' + detail.payment?.outcome));
</script>`;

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

test("till-view names each view once, the countdown's end included", async (t) => {
  const { site, page, open, next } = await visit(t);
  site.answer(payment('PENDING', { expires_at: inSeconds(6) }));
  const recorder =
    "views = []; document.addEventListener('till-view', ({ detail }) => views.push(detail.view))";
  await open(tag(), `<script>${recorder}</script>${SCRIPT}`);
  await part(page, 'waiting').waitFor();
  await next(payment('PENDING', { expires_at: inSeconds(6), note: 'another reply, the same view' }));
  await page.clock.runFor(2000);
  await next(payment('PAID'));
  await part(page, 'paid').waitFor();
  assert.deepEqual(await page.evaluate(() => views), ['loading', 'waiting', 'overdue', 'paid']);
});

test('every attribute is a property too, and the panel follows either', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PENDING'));
  site.answer(payment('DONE', { amount: 50000, received: 50000 }), 'other');
  await open(tag());
  await part(page, 'waiting').waitFor();
  const properties = {
    baseUrl: '/',
    token: 'other',
    fields: { amount: 'amount', received: 'received' },
    statuses: { paid: ['DONE'] },
    decimals: 8,
    topUp: true,
    returnUrl: '/order',
    returnTarget: '_top',
    supportUrl: 'mailto:help@shop.example',
    theme: 'dark',
    lang: 'en',
  };
  await assign(panel, properties);
  assert.equal(await part(page, 'received').innerText(), '0.0005');
  assert.equal(await part(page, 'return').getAttribute('target'), '_top');
  assert.equal(await part(page, 'support').getAttribute('href'), properties.supportUrl);

  // A copy has the attributes alone, so this goes from each property to its attribute and back.
  const read = (panel, names) => Object.fromEntries(names.map((name) => [name, panel.cloneNode()[name]]));
  assert.deepEqual(await panel.evaluate(read, Object.keys(properties)), properties);
  await assign(panel, { baseUrl: null, token: undefined, topUp: false, url: '/api/v1/payments/tok' });
  await part(page, 'waiting').waitFor();
  const observed = await panel.evaluate((panel) => panel.constructor.observedAttributes);
  const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  assert.deepEqual(observed.map(camelCase).sort(), [...Object.keys(properties), 'url'].sort());
});

test('the fields property takes functions, and JSON as frameworks pass it, even before the script loads', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PENDING'));
  await open(`<till-payment></till-payment><script>
    const fields = { address: (reply) => reply.address.slice(0, 5) };
    Object.assign(document.querySelector('till-payment'), { baseUrl: '/', token: 'tok', fields });
  </script>`);
  assert.equal(await part(page, 'address').innerText(), ADDRESS.slice(0, 5));
  await assign(panel, { fields: '{"address": "address"}' });
  await panel.getByText(ADDRESS).waitFor();
  await assert.rejects(assign(panel, { fields: { adress: 'address' } }), /TypeError.*fields\.adress/);
});

test('a path in fields that matches nothing gets one warning, which names it', async (t) => {
  const { site, page, warnings, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag().replace('"address":"address"', '"address":"data.pay_address"'));
  await part(page, 'waiting').waitFor();
  await next(payment('CHECKING'));
  await part(page, 'checking').waitFor();
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /data\.pay_address/);
});

test('support-url is offered while paying and after, and runs no script', async (t) => {
  const { site, page, panel, errors, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag('support-url="/help"'));
  // Another tab, so that this one goes on checking.
  assert.equal(await part(page, 'waiting').getByRole('link').getAttribute('target'), '_blank');
  await next(payment('FAILED'));
  assert.equal(await part(page, 'failed').getByRole('link').getAttribute('href'), `${site.url}/help`);
  await assign(panel, { supportUrl: 'javascript:void 0' });
  assert.equal(await page.getByRole('link').count(), 0);
  assert.match(errors[0], /support-url must be/);
});

test('nothing needs Object.hasOwn, which older WebViews lack', async (t) => {
  const { site, page, errors } = await visit(t);
  await page.addInitScript(() => delete Object.hasOwn);
  site.answer(payment('PENDING', { received: '1' }));
  await page.goto(`${site.url}/?token=tok&lang=de`);
  await page.getByText('Ein Teil des Betrags fehlt').first().waitFor();
  assert.deepEqual(errors, []);
});

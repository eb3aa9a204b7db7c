import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assign, tag, useBrowser } from './support/browser.mjs';
import { LANGUAGES } from './support/languages.mjs';
import { part } from './support/scenes.mjs';
import { ADDRESS, inSeconds, payment, STRICT } from './support/site.mjs';

const visit = useBrowser();

const downloaded = (site) =>
  site.requests.flatMap((path) => /^\/tillwatch\/(\w\w)-\w+\.js$/.exec(path)?.[1] ?? []);
const titled = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

test('each language is downloaded only when used, under a strict CSP, and leaves the values alone', async (t) => {
  const { site, page, panel } = await visit(t, { csp: `${STRICT}; require-trusted-types-for 'script'` });
  const values = { amount: '1234567.50', address: ADDRESS, memo: '12-34 (a).' };
  site.answer(payment('PENDING', values));
  await page.goto(`${site.url}/?token=tok&lang=en`);
  const used = [];
  for (const language of ['en', ...Object.keys(LANGUAGES).filter((language) => language !== 'en')]) {
    await assign(panel, { lang: language });
    await titled(page, LANGUAGES[language].waitingTitle);
    used.push(language);
    assert.deepEqual(['en', ...downloaded(site)], used);
    for (const [name, value] of Object.entries(values))
      assert.equal(await part(page, name).innerText(), value);
  }
  assert.equal(site.polls(), 1);
});

test('the language comes from a full tag in lang, or else follows the page', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PAID'));
  await open(tag());
  await titled(page, 'Payment received');
  await assign(page.locator('html'), { lang: 'pt-BR' });
  await titled(page, 'Pagamento recebido');
  await assign(panel, { lang: 'it' });
  await titled(page, 'Payment received');
  assert.equal(await page.locator('.frame').getAttribute('lang'), 'en');
  await assign(panel, { lang: 'RU_ru' });
  await titled(page, 'Оплата получена');
});

test('Arabic runs from right to left, but no amount, address or memo does', async (t) => {
  const { site, page, open } = await visit(t);
  site.answer(payment('PENDING', { memo: '12-34 (a).' }));
  await open(tag('lang="ar"'));
  const left = async (name) => (await part(page, name).boundingBox()).x;
  assert.ok((await left('countdown')) < (await left('title')));
  assert.ok((await left('amount')) < (await left('currency')));
  for (const name of ['amount', 'address', 'memo']) {
    const places = await part(page, name).evaluate(({ firstChild: text }) =>
      Array.from(text.data, (_, index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().x;
      }),
    );
    assert.deepEqual(
      places,
      places.toSorted((a, b) => a - b),
      name,
    );
  }
});

test("counts of days and seconds take each language's plural forms", async (t) => {
  const { site, page, open, next } = await visit(t);
  site.answer(payment('PENDING', { expires_at: inSeconds(3.5 * 86_400) }));
  await open(tag('lang="ru"'));
  await part(page, 'countdown').getByText('3 дня').waitFor();
  await next(payment('PENDING', { expires_at: inSeconds(5.5 * 86_400) }));
  await part(page, 'countdown').getByText('5 дней').waitFor();
  await next({ status: 502 });
  await part(page, 'connection')
    .getByText(/Повторим через \d секунд$/)
    .waitFor();
});

test('English is shown if a language fails to load, or until a slow one arrives, but never flashes', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PAID'));
  await page.route(/\/ar-/, (route) => route.fulfill({ status: 503 }));
  await open(tag('lang="ar"'));
  await titled(page, 'Payment received');
  assert.deepEqual(await page.locator('.frame').evaluate(({ lang, dir }) => [lang, dir]), ['en', 'ltr']);

  const held = [];
  await page.route(/\/de-/, (route) => held.push(route));
  await open(tag('lang="de"'));
  await page.waitForFunction(() => document.querySelector('till-payment').snapshot.phase === 'finished');
  assert.doesNotMatch(await part(panel, 'card').innerText(), /\w/);
  await page.clock.runFor(3000);
  await titled(page, 'Payment received');
  await held[0].continue();
  await titled(page, 'Zahlung erhalten');
});

test('messages replace texts, and can add a language in either direction', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag());
  for (const [lang, dir] of [
    ['it', 'ltr'],
    ['he', 'rtl'],
    ['de', 'ltr'],
  ]) {
    await assign(panel, { lang, messages: { networkWarning: `${lang}: {network}!` } });
    await page.locator(`.frame[lang=${lang}][dir=${dir}]`).getByText(`${lang}: TRON!`).waitFor();
  }
});

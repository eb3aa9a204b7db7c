import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { tag, useBrowser } from './support/browser.mjs';
import { part, tour } from './support/scenes.mjs';
import { inSeconds, payment } from './support/site.mjs';

const visit = useBrowser();

const violations = (page) =>
  page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  });

const focusedName = (panel) =>
  panel.evaluate(
    ({ shadowRoot: { activeElement } }) => activeElement?.ariaLabel ?? activeElement?.textContent,
  );

for (const [colorScheme, language] of [
  ['light', 'de'],
  ['dark', 'ar'],
]) {
  test(`every view fits 320 px and passes axe (${colorScheme}, ${language})`, async (t) => {
    const { site, page } = await visit(t, { colorScheme, viewport: { width: 320, height: 900 } });
    await page.addInitScript(axe.source);
    await page.clock.resume();
    for await (const name of tour(page, site, language)) {
      assert.deepEqual(await violations(page), [], name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
    }
    site.replies.set('/config.json', { status: 500 });
    for (const query of ['token=tok', 'token=']) {
      await page.goto(`${site.url}/?${query}&lang=${language}`);
      await page.getByRole('alert').waitFor();
      assert.deepEqual(await violations(page), [], query);
    }
  });
}

test('it works by keyboard, and focus is never lost to a reply', async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag('return-url="/order"'));
  await part(page, 'waiting').waitFor();
  await page.keyboard.press('Tab');
  assert.equal(await focusedName(panel), 'Copy amount');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('status').getByText('Copied').waitFor();

  await next(payment('PENDING', { expires_at: inSeconds(2 * 3600) }));
  await part(page, 'countdown').getByText(/^\d:/).waitFor();
  assert.equal(await focusedName(panel), 'Copy address');

  await next(payment('PAID'));
  await part(page, 'paid').waitFor();
  assert.equal(await focusedName(panel), 'Payment received');
  await page.keyboard.press('Tab');
  assert.equal(await focusedName(panel), 'Return to the shop');
});

test('a change of view does not take focus from the rest of the page', async (t) => {
  const { site, page, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(`<input>${tag()}`);
  await part(page, 'waiting').waitFor();
  await page.locator('input').focus();
  await next(payment('PAID'));
  await part(page, 'paid').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
});

test('states and trouble are announced, and the countdown only at thresholds such as 5 minutes', async (t) => {
  const { site, page, open, next } = await visit(t);
  const pending = payment('PENDING', { expires_at: inSeconds(6 * 60 + 10) });
  site.answer(pending);
  await open(tag());
  const region = page.getByRole('status');
  await region.getByText('Waiting for payment').waitFor();
  const heard = await region.evaluateHandle((region) => {
    const heard = [];
    new MutationObserver(() => heard.push(region.firstChild.textContent)).observe(region, {
      childList: true,
    });
    return heard;
  });

  await next({ status: 502 });
  await part(page, 'connection').waitFor();
  await next(pending, 8000);
  await part(page, 'connection').waitFor({ state: 'hidden' });
  await next(pending, 58_000);
  await region.getByText('Time left').waitFor();
  await page.clock.runFor(3000);
  await next(payment('CHECKING'));
  await part(page, 'checking').waitFor();
  assert.deepEqual(await heard.jsonValue(), [
    'Can’t update the status',
    'The status is up to date again',
    'Time left: 5 minutes',
    'Checking your payment',
  ]);
});

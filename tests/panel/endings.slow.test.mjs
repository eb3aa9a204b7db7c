// What the panel does once a payment has ended unpaid. A till's orders are in orders.slow.test.mjs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../harness/clock.mjs';
import { assign, SCRIPT, tag, useBrowser } from './support/browser.mjs';
import { part, wakeUp } from './support/scenes.mjs';
import { payment, tillReply } from './support/site.mjs';

const visit = useBrowser();

const RECORDER = `<script>
  finishes = [];
  document.addEventListener('till-finish', ({ detail }) => finishes.push(detail.payment.outcome));
</script>`;

test('a provider is asked again only when the buyer returns, and till-finish still comes once', async (t) => {
  const { site, page, open } = await visit(t);
  site.answer(payment('EXPIRED'));
  await open(tag(), RECORDER + SCRIPT);
  await part(page, 'expired').waitFor();
  site.answer(payment('PAID'));
  await page.clock.fastForward(HOUR);
  await wakeUp(page);
  await part(page, 'paid').waitFor();
  assert.deepEqual([site.polls(), await page.evaluate(() => finishes)], [2, ['expired']]);
});

test('an ending stays up through an outage, under its notice, and while the panel is moved, and news still comes', async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer(tillReply('expired'));
  await open(tag(), RECORDER + SCRIPT);
  await part(page, 'expired').waitFor();
  await next({ status: 503 }, 30_000);
  await part(page, 'connection')
    .getByText(/do not pay again.*Next check in/s)
    .waitFor();
  const removed = await panel.evaluateHandle((panel) => panel.parentNode.removeChild(panel));
  await Promise.all([
    page.waitForResponse(/payments/),
    removed.evaluate((panel) => document.body.append(panel)),
  ]);
  await part(page, 'connection').waitFor();
  assert.equal(await part(page, 'expired').count(), 1);
  await next(tillReply('paid'), 30_000);
  await part(page, 'paid').waitFor();
  assert.deepEqual(await page.evaluate(() => finishes), ['expired']);
});

test('a buyer whose transfer a provider had shown is not invited to pay again, even after a reload', async (t) => {
  const { site, page, open, next } = await visit(t);
  site.answer(payment('CHECKING'));
  await open(tag());
  await part(page, 'checking').waitFor();
  await next(payment('EXPIRED'));
  for (const ending of ['expired', 'failed', 'cancelled']) {
    if (ending !== 'expired') {
      site.answer(payment(ending));
      await page.reload();
    }
    const text = await part(page, ending).innerText();
    assert.match(text, /A transfer was on its way.*Do not pay again/s);
    assert.doesNotMatch(text, /new payment/);
  }
});

test('the panel works where storage is forbidden', async (t) => {
  const { site, page, errors, open, next } = await visit(t);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  site.answer(payment('CHECKING'));
  await open(tag());
  await part(page, 'checking').waitFor();
  await next(payment('FAILED'));
  assert.doesNotMatch(await part(page, 'failed').innerText(), /new payment/);
  assert.deepEqual(errors, []);
});

test('a change of options loses no warning, and till-finish does not come again', async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer(payment('CHECKING'));
  await open(tag(), RECORDER + SCRIPT);
  await part(page, 'checking').waitFor();
  await next(payment('EXPIRED'));
  await part(page, 'expired').waitFor();
  await Promise.all([page.waitForResponse(/payments/), assign(panel, { options: { timeoutMs: 9000 } })]);
  assert.match(await part(page, 'expired').innerText(), /A transfer was on its way/);
  assert.deepEqual(await page.evaluate(() => finishes), ['expired']);
});

// What a buyer is told, and can do, when the network, the server or their own device lets them down.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../harness/clock.mjs';
import { isInView, tag, useBrowser } from './support/browser.mjs';
import { part, tour, wakeUp } from './support/scenes.mjs';
import { ADDRESS, dated, inSeconds, NOW, payment } from './support/site.mjs';

const visit = useBrowser();

/** Playwright's pages are never hidden, so the page is told that it is. */
const setVisibility = (page, state, withEvent) =>
  page.evaluate(
    ([value, withEvent]) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      if (withEvent) document.dispatchEvent(new Event('visibilitychange'));
    },
    [state, withEvent],
  );

test('an outage is in view on a short screen, however far the buyer has scrolled', async (t) => {
  const { site, page, open, next } = await visit(t);
  for (const height of [568, 667]) {
    await page.setViewportSize({ width: 320, height });
    site.answer(payment('PENDING'));
    await open(`${tag()}<div style="height: 100vh"></div>`);
    await part(page, 'waiting').waitFor();
    await next({ status: 502 });
    await part(page, 'connection').getByText('If you have paid, do not pay again.').waitFor();
    for (const scrolled of [0, 300]) {
      await page.evaluate((top) => scrollTo(0, top), scrolled);
      assert.ok(await isInView(part(page, 'connection')), `${height} px high, scrolled by ${scrolled}`);
    }
  }
});

test('at 200 %, the outage notice scrolls away and leaves the screen to the payment', async (t) => {
  const { site, page, open, next } = await visit(t);
  for (const [viewport, fontSize] of [
    [{ width: 320, height: 568 }, '200%'],
    [{ width: 160, height: 284 }, '100%'],
  ]) {
    await page.setViewportSize(viewport);
    site.answer(payment('PENDING'));
    await open(tag(`lang="ru" style="--till-font-size: ${fontSize}"`));
    await part(page, 'waiting').waitFor();
    await next({ status: 502 });
    await part(page, 'connection').waitFor();
    await part(page, 'amount').evaluate((amount) => amount.scrollIntoView());
    const { y, height } = await part(page, 'connection').boundingBox();
    assert.ok(y + height <= 0, `${viewport.width} px`);
  }
});

test('a control that takes the focus is never left under the outage notice', async (t) => {
  const { site, page, open, next } = await visit(t, { viewport: { width: 360, height: 568 } });
  site.answer(payment('PENDING'));
  await open(`${tag()}<div style="height: 100vh"></div>`);
  await part(page, 'waiting').waitFor();
  await next({ status: 502 });
  await part(page, 'connection').waitFor();
  const control = page.getByRole('button', { name: 'Copy amount' });
  // It lies under the notice, and then above the screen.
  for (const top of [40, -100]) {
    await page.getByRole('button', { name: 'Copy address' }).focus();
    await control.evaluate((control, top) => scrollBy(0, control.getBoundingClientRect().top - top), top);
    await page.keyboard.press('Shift+Tab');
    const notice = await part(page, 'connection').boundingBox();
    assert.ok((await control.boundingBox()).y >= notice.y + notice.height, `${top} px`);
    assert.ok(await isInView(control));
  }
});

test('a panel that is given no token says so after a moment, with the way back, and takes one later', async (t) => {
  const { site, page, panel, open } = await visit(t);
  site.answer(payment('PAID'));
  await open('<till-payment base-url="/" token="" return-url="/order"></till-payment>');
  await page.clock.runFor(4000);
  await part(page, 'loading').waitFor();
  await page.clock.runFor(1000);
  assert.match(await part(page, 'notFound').innerText(), /^Payment not found.*whole link/s);
  assert.deepEqual(await part(part(page, 'card'), 'button').allInnerTexts(), ['Return to the shop']);
  await panel.evaluate((panel) => panel.setAttribute('token', 'tok'));
  await part(page, 'paid').waitFor();
});

test('"Check now" is offered exactly when it would send a request', async (t) => {
  const { site, page, open } = await visit(t);
  const checkNow = page.getByRole('button', { name: 'Check now' });
  site.answer({ status: 503, headers: { 'retry-after': '120' } });
  await open(tag());
  await part(page, 'connection').getByText('Next check in 2 minutes').waitFor();
  assert.equal(await checkNow.count(), 0);

  site.answer({ status: 503 });
  await open(tag());
  await checkNow.waitFor();
  site.answer(payment('PAID'));
  await page.clock.runFor(1000);
  await checkNow.click();
  await part(page, 'paid').waitFor();
});

test('a 404 after a reload says not to pay again, and a wake-up tries again', async (t) => {
  const { site, page, open } = await visit(t);
  site.answer({ status: 404 });
  await open(tag('return-url="/order"'));
  const text = await part(page, 'notFound').innerText();
  assert.match(text, /do not pay again/);
  assert.doesNotMatch(text, /new (link|one)/);

  // A tap on the link may itself be the wake-up, so the check must not replace the link's element.
  const link = await part(page, 'return').elementHandle();
  await page.clock.runFor(2000);
  const answered = page.waitForResponse(/payments/);
  await wakeUp(page);
  await answered;
  await page.waitForFunction(() => document.querySelector('till-payment').snapshot.phase === 'error');
  assert.ok(await link.evaluate(({ isConnected }) => isConnected));

  site.answer(payment('PAID'));
  await page.clock.runFor(2000);
  await wakeUp(page);
  await part(page, 'paid').waitFor();
});

test('every view offers a way to pay or a way back to the shop', async (t) => {
  const { site, page, open } = await visit(t);
  for await (const scene of tour(page, site, 'en')) {
    // The first check has ten seconds, and then it is a failure like the 403 below.
    if (scene === 'loading') continue;
    assert.ok(await page.locator('[part~=address], [part~=wallet], [part~=return]').count(), scene);
    assert.equal(await part(page, 'support').count(), 1, scene);
  }
  site.answer({ status: 403 });
  await open(tag('return-url="/order"'));
  assert.equal(await part(page, 'return').getAttribute('href'), `${site.url}/order`);
});

test('after CHECKING turns back into PENDING, the warning against paying twice stays', async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer(payment('CHECKING'));
  site.answer(payment('PENDING'), 'other');
  await open(tag());
  await part(page, 'checking').waitFor();
  await next(payment('PENDING'));
  assert.match(await part(page, 'waiting').innerText(), /do not pay again.*Send exactly/s);

  await panel.evaluate((panel) => panel.setAttribute('token', 'other'));
  await part(page, 'reminder').waitFor();
  assert.equal(await part(page, 'caution').count(), 0);
});

test('on a device an hour fast, with no Date header, the buyer is told of the clock and can go on', async (t) => {
  const { site, page, open, next } = await visit(t);
  await page.clock.setSystemTime(NOW + HOUR);
  site.answer(payment('PENDING'));
  await open(tag());
  const text = await part(page, 'overdue').innerText();
  assert.match(text, /clock may be wrong/);
  assert.doesNotMatch(text, /Time is up/);

  await page.getByRole('button', { name: 'Show payment details' }).click();
  assert.equal(await part(page, 'address').innerText(), ADDRESS);
  assert.match(await part(page, 'caution').innerText(), /may be lost/);
  assert.equal(await part(page, 'countdown').count(), 0);
  await next(payment('EXPIRED'));
  await part(page, 'expired').waitFor();
});

test("time that is up by the server's clock, or that the buyer saw run out, cannot be overruled", async (t) => {
  const { site, page, open } = await visit(t);
  for (const [reply, fields] of [
    [dated(payment('PENDING', { expires_at: inSeconds(-5) })), '{}'],
    [payment('PENDING', { left: 0 }), '{"expiresIn": "left"}'],
    [payment('PENDING', { expires_at: inSeconds(2) }), '{}'],
  ]) {
    site.answer(reply);
    await page.clock.setSystemTime(NOW);
    await open(`<till-payment base-url="/" token="tok" fields='${fields}'></till-payment>`);
    await part(page, 'overdue').or(part(page, 'countdown')).waitFor();
    await page.clock.runFor(2000);
    assert.match(await part(page, 'overdue').innerText(), /^Time is up/);
    assert.equal(await page.getByRole('button').count(), 0);
    await page.reload();
    assert.match(await part(page, 'overdue').innerText(), /^Time is up/);
  }
});

test('after one reply of {"status":"error"}, "Check now" brings the details back', async (t) => {
  const { site, page, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag());
  await part(page, 'waiting').waitFor();
  await next({ body: '{"status":"error"}' });
  await part(page, 'unknown').waitFor();
  site.answer(payment('PENDING'));
  await page.clock.runFor(1000);
  await page.getByRole('button', { name: 'Check now' }).click();
  assert.equal(await part(page, 'address').innerText(), ADDRESS);
});

test('back from the wallet, it shows that it is checking until that check is answered', async (t) => {
  const { site, page, open } = await visit(t);
  site.answer(payment('PENDING'));
  await open(tag());
  await part(page, 'waiting').waitFor();
  await setVisibility(page, 'hidden', true);
  await page.clock.runFor(30_000);

  const held = [];
  await page.route(/payments/, (route) => held.push(route));
  const asked = page.waitForRequest(/payments/);
  await setVisibility(page, 'visible', true);
  await asked;
  await part(page, 'recheck').waitFor();
  assert.match(await part(page, 'recheck').innerText(), /^Checking.*do not pay again/s);
  // The reply is the same as before, so the notice must go without a new snapshot.
  await held[0].continue();
  await part(page, 'recheck').waitFor({ state: 'hidden' });

  const regular = page.waitForRequest(/payments/);
  await page.clock.runFor(4000);
  await regular;
  assert.equal(await part(page, 'recheck').isVisible(), false);
});

test('a tap resumes checking if the page became visible without an event', async (t) => {
  const { site, page, panel, open } = await visit(t, { hasTouch: true });
  site.answer(payment('PENDING'));
  await open(tag());
  await part(page, 'waiting').waitFor();
  await setVisibility(page, 'hidden', true);
  await setVisibility(page, 'visible', false);
  site.answer(payment('PAID'));
  await page.clock.runFor(60_000);
  assert.equal(await panel.evaluate(({ snapshot }) => snapshot.phase), 'paused');
  await part(page, 'title').tap();
  await part(page, 'paid').waitFor();
});

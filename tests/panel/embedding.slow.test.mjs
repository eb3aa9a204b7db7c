// The panel inside a shop's own page, with that page's styles, colours and length.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { isInView, SCRIPT, tag, useBrowser } from './support/browser.mjs';
import { LANGUAGES } from './support/languages.mjs';
import { part } from './support/scenes.mjs';
import { ADDRESS, MEMO, payment, STRICT, URI } from './support/site.mjs';

const visit = useBrowser();
const SPACER = '<div style="height: 2000px"></div>';

test('no style that the page passes down changes a pixel', async (t) => {
  const { site, page, open } = await visit(t, { viewport: { width: 320, height: 900 } });
  site.answer(payment('PENDING', { memo: `Memo-${MEMO}` }));
  await open(tag());
  const plain = await part(page, 'waiting').screenshot();
  await page.addStyleTag({
    content: `body, till-payment {
      text-transform: uppercase; white-space: nowrap; -webkit-text-fill-color: transparent; direction: rtl;
      -webkit-text-security: disc; -webkit-text-stroke: 2px red; text-shadow: 2px 2px red; text-indent: 9em;
      font: italic small-caps 900 40px/3 serif; letter-spacing: 1em; word-spacing: 1em; text-align: right;
      word-break: keep-all; hyphens: auto; color: red; fill-opacity: 0; stroke: red; stroke-dasharray: 1;
    }`,
  });
  assert.equal(await part(page, 'address').innerText(), ADDRESS);
  assert.ok(plain.equals(await part(page, 'waiting').screenshot()));

  await page.addStyleTag({ content: 'body { visibility: hidden }' });
  assert.equal(await part(page, 'address').isVisible(), false);
});

test('the text is readable whichever colours a shop sets, and whatever the device prefers', async (t) => {
  const { site, page, panel, open } = await visit(t);
  await page.addInitScript(axe.source);
  await page.clock.resume();
  site.answer(payment('PENDING', { uri: URI }));
  await open(tag('support-url="/help"'));
  await part(page, 'waiting').waitFor();
  for (const [colorScheme, style, expected] of [
    ['dark', '--till-background: #fff8e7', '.light'],
    ['light', '--till-background: #10202f', '.dark'],
    ['dark', '--till-background: oklch(97% 0.03 90)', '.light'],
    ['light', '--till-text: #eee', '.dark'],
    ['dark', '--till-text: #222', '.light'],
    ['dark', '--till-accent: #0b6b4f', '.faint-accent:not(.light, .light-accent)'],
    ['dark', '--till-surface: #eee', '.light:not(.faint-accent)'],
    ['light', '--till-accent: gold', '.faint-accent.light-accent'],
    ['dark', '--till-muted: #555', '.light:not(.light-accent)'],
    ['dark', '--till-accent: #e11d48', '.faint-accent'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await panel.evaluate((panel, style) => panel.setAttribute('style', style), style);
    await page.locator(`.frame${expected}`).waitFor();
    await page.waitForFunction(
      (root) => !root.getAnimations().length,
      await panel.evaluateHandle((panel) => panel.shadowRoot),
    );
    const { passes, violations } = await page.evaluate(() =>
      axe.run({ runOnly: ['color-contrast'], preload: false }),
    );
    assert.deepEqual([passes.length, violations], [1, []], style);
  }
});

test("what a shop slots in keeps the shop's own custom properties", async (t) => {
  const { site, page, open } = await visit(t);
  site.answer(payment('PAID'));
  const names = ['accent', 'border', 'muted', 'background', 'surface', 'text', 'radius', 'gap', 'width'];
  const own = `<style>body { ${names.map((name) => `--${name}: own;`).join('')} }</style>`;
  await open(own + tag().replace('></', '><button slot="footer">Help</button></'));
  await part(page, 'paid').waitFor();
  const values = await page
    .getByRole('button')
    .evaluate(
      (button, names) => names.map((name) => getComputedStyle(button).getPropertyValue(`--${name}`)),
      names,
    );
  assert.deepEqual([...new Set(values)], ['own']);
});

test('a panel that is moved into a frame of the same origin, and back, keeps its styles', async (t) => {
  const { site, page, panel, open, next, errors } = await visit(t);
  site.answer(payment('PENDING'));
  await open(`${tag()}<iframe width="500" height="900"></iframe>`);
  const { width } = await part(page, 'qr').boundingBox();
  const moved = await panel.evaluateHandle((panel) => frames[0].document.body.appendChild(panel));
  assert.equal((await part(page.frames()[1], 'qr').boundingBox()).width, width);
  await next(payment('PENDING', { uri: URI }));
  await part(page.frames()[1], 'wallet').waitFor();
  await moved.evaluate((panel) => document.body.append(panel));
  assert.equal((await part(page, 'qr').boundingBox()).width, width);
  assert.deepEqual(errors, []);
});

test('no title breaks inside a word, in a column of 200 px or at 200 % on a small phone', async (t) => {
  const { site, page, open } = await visit(t, { viewport: { width: 320, height: 568 } });
  // These two languages have no spaces, and break anywhere.
  const { ja, zh, ...spaced } = LANGUAGES;
  const brokenWords = (title, words) =>
    words.filter((word) => {
      title.textContent = word;
      const range = new Range();
      range.selectNodeContents(title);
      return range.getClientRects().length > 1;
    });
  for (const style of ['width: 200px', '--till-font-size: 200%']) {
    for (const [status, view, names] of [
      ['PENDING', 'waiting', /^(waiting|underpaid)Title/],
      ['CHECKING', 'checking', /Title/],
    ]) {
      site.answer(payment(status));
      await open(tag(`style="${style}"`));
      const titles = Object.values(spaced)
        .flatMap(Object.entries)
        .filter(([name]) => names.test(name));
      const words = titles.flatMap(([, title]) => title.split(' '));
      assert.deepEqual(await part(part(page, view), 'title').evaluate(brokenWords, words), [], style);
    }
  }
});

test('a change of view in a long, scrolled page comes into view, unless the buyer is typing', async (t) => {
  const { site, page, open, next } = await visit(t, { viewport: { width: 320, height: 568 } });
  site.answer(payment('PENDING'));
  await open(`${SPACER}${tag()}${SPACER}<input>`);
  await part(page, 'waiting').waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  await part(page, 'address').evaluate((address) => address.scrollIntoView());
  await next(payment('CHECKING'));
  assert.ok(await isInView(part(page, 'checking')));

  await page.locator('input').click();
  await next(payment('PAID'));
  await part(page, 'paid').waitFor();
  assert.ok(await isInView(page.locator('input')));
});

test('an amount of 18 digits and more stays on one line at 320 px, in type that can be read', async (t) => {
  const { site, page, open } = await visit(t, { viewport: { width: 320, height: 900 } });
  const lines = (amount) => {
    const range = new Range();
    range.selectNodeContents(amount);
    return range.getClientRects().length;
  };
  for (const amount of ['123456789012345678', '12345.123456789012345678']) {
    for (const [status, view, leastPx] of [
      ['PENDING', 'waiting', 15],
      ['CHECKING', 'checking', 13],
    ]) {
      site.answer(payment(status, { amount, currency: 'USDT_ARBITRUM' }));
      await open(tag());
      const shown = part(part(page, view), 'amount');
      assert.equal(await shown.evaluate(lines), 1, `${amount} ${view}`);
      assert.ok(await isInView(shown));
      const size = await shown.evaluate((amount) => Number.parseFloat(getComputedStyle(amount).fontSize));
      assert.ok(size >= leastPx, `${amount} ${view}: ${size} px`);
    }
  }
});

test('the tests draw in DejaVu Sans and its Mono, whatever fonts the machine has', async (t) => {
  const { page, open } = await visit(t);
  const families = ['system-ui', 'Arial', '"DejaVu Serif"', 'monospace'];
  await open(families.map((family) => `<p style='font-family: ${family}'>1</p>`).join(''), '');
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send('DOM.getDocument');
  await session.send('CSS.enable');
  const { nodeIds } = await session.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector: 'p' });
  const drawn = await Promise.all(
    nodeIds.map((nodeId) => session.send('CSS.getPlatformFontsForNode', { nodeId })),
  );
  assert.deepEqual(
    drawn.map(({ fonts }) => fonts[0].familyName),
    ['DejaVu Sans', 'DejaVu Sans', 'DejaVu Sans', 'DejaVu Sans Mono'],
  );
});

test("a shop's logo, summary and footer stand in the card, in every view, and keep their focus", async (t) => {
  const { site, page, open, next } = await visit(t);
  site.answer(payment('PENDING'));
  const slotted =
    '<a slot="footer" href="/terms">Terms</a><p slot="summary">Order 7</p><b slot="logo">Shop</b>';
  await open(tag().replace('></', `>${slotted}</`));
  const order = ['[slot=logo]', '[slot=summary]', '[part=title]', '[part=details]', '[slot=footer]'];
  const assertOrder = async () => {
    const tops = await Promise.all(
      order.map(async (selector) => (await page.locator(selector).boundingBox()).y),
    );
    assert.deepEqual(
      tops,
      tops.toSorted((a, b) => a - b),
    );
  };
  await part(page, 'waiting').waitFor();
  await assertOrder();
  await page.getByRole('link').focus();
  await next(payment('PAID', { received: '149.90' }));
  await part(page, 'paid').waitFor();
  await assertOrder();
  assert.equal(await page.evaluate(() => document.activeElement.slot), 'footer');
});

test('nothing that is too wide for a slot pushes the copy buttons off a phone', async (t) => {
  const { site, page, open } = await visit(t, { viewport: { width: 360, height: 900 } });
  site.answer(payment('PENDING'));
  for (const slotted of [
    `<p slot="summary" style="white-space: nowrap">${'Two bags of coffee. '.repeat(9)}</p>`,
    '<img slot="footer" src="/icon.svg" width="600" height="40">',
    '<div slot="logo" style="min-width: 600px"><img src="/icon.svg" width="600" height="40"></div>',
  ]) {
    await open(tag().replace('></', `>${slotted}</`));
    await part(page, 'waiting').waitFor();
    for (const button of await part(page, 'copy').all()) assert.ok(await isInView(button), slotted);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, slotted);
  }
});

/** Opens a page with `markup`, in which `{frame}` is a frame that holds the panel, and returns that frame. */
async function openFramed({ site, page }, markup, headers) {
  const panel = tag('support-url="mailto:help@shop.example"').replace('{site}', '/');
  site.replies.set('/frame.html', { body: `<!doctype html>${SCRIPT}${panel}${SPACER}` });
  const body = markup.replace('{frame}', '<iframe src="/frame.html" width="400" height="400"></iframe>');
  site.replies.set('/shop.html', { headers, body: `<!doctype html>${body}` });
  await page.goto(`${site.url}/shop.html`);
  return page.frames()[1];
}

test("in a frame under the page's default-src 'self', a wallet or mail link leaves the panel in place", async (t) => {
  const { site, page, next } = await visit(t);
  site.answer(payment('PENDING', { uri: URI }));
  const frame = await openFramed({ site, page }, '{frame}', { 'content-security-policy': STRICT });
  for (const [name, status, view] of [
    ['wallet', 'CHECKING', 'checking'],
    ['support', 'PAID', 'paid'],
  ]) {
    await part(frame, name).click();
    await next(payment(status));
    await part(frame, view).waitFor();
  }
  assert.equal(frame.url(), `${site.url}/frame.html`);
});

test('in a frame, news scrolls only that frame while the buyer types in the page around it', async (t) => {
  const { site, page, next } = await visit(t);
  site.answer(payment('PENDING'));
  const frame = await openFramed({ site, page }, `{frame}${SPACER}<input>`);
  await frame.getByRole('button', { name: 'Copy address' }).click();
  await frame.evaluate(() => scrollTo(0, 300));
  await page.getByRole('textbox').click();
  await next(payment('PAID'));
  await part(frame, 'paid').waitFor();
  assert.ok(await isInView(page.getByRole('textbox')));
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
  assert.ok(await isInView(part(frame, 'title')));
});

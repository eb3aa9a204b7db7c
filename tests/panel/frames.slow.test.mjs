// Copying, and returning to the shop, from a frame of another origin, in each browser engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFullChromium } from '../support/chromium.mjs';
import { until } from '../support/until.mjs';
import { openInFirefox, openInWebKit } from '../support/webdriver.mjs';
import { SCRIPT, tag } from './support/browser.mjs';
import { ADDRESS, MEMO, payment, startSite } from './support/site.mjs';

/** Each driver gives real clicks and keys. `inFrame` says whether an expression runs in the frame or around it. */
async function playwright(t) {
  const browser = await launchFullChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const place = (inFrame) => page.frames()[inFrame ? 1 : 0];
  return {
    goTo: (url) => page.goto(url),
    evaluate: (expression, inFrame) => place(inFrame).evaluate(expression),
    click: async (expression, inFrame) => (await place(inFrame).evaluateHandle(expression)).click(),
    paste: () => page.keyboard.press('Control+v'),
  };
}

const webDriver = (open) => async (t) => {
  const { goTo, evaluate: evaluateHere, post } = await open(t);
  const CONTROL = '\uE009';
  async function evaluate(expression, inFrame) {
    await post('/frame', { id: null });
    if (inFrame) await post('/frame', { id: 0 });
    return evaluateHere(expression);
  }
  const keys = [
    ['keyDown', CONTROL],
    ['keyDown', 'v'],
    ['keyUp', 'v'],
    ['keyUp', CONTROL],
  ];
  const actions = keys.map(([type, value]) => ({ type, value }));
  return {
    goTo,
    evaluate,
    click: async (expression, inFrame) =>
      post(`/element/${Object.values(await evaluate(expression, inFrame))[0]}/click`),
    paste: () => post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] }),
  };
};

const ENGINES = { Chromium: playwright, Firefox: webDriver(openInFirefox), WebKit: webDriver(openInWebKit) };

const inPanel = (selector) =>
  `document.querySelector('till-payment')?.shadowRoot?.querySelector('${selector}')`;
const FIELD = "document.querySelector('textarea')";

/** A page that forbids selecting, and adds its own words to whatever is copied. */
const UNHELPFUL = `<style>* { -webkit-user-select: none; user-select: none }</style><script>
  document.addEventListener('copy', (event) => {
    event.clipboardData.setData('text/plain', 'Read more at our site');
    event.preventDefault();
  });
</script>`;

for (const [name, open] of Object.entries(ENGINES)) {
  test(`${name}: in a frame of another origin, the copy buttons really copy, and return-target leaves the frame`, async (t) => {
    const [shop, payments] = [await startSite(), await startSite()];
    t.after(() => Promise.all([shop.close(), payments.close()]));
    const { goTo, evaluate, click, paste } = await open(t);
    const panel = tag(`return-url="${shop.url}/order.html" return-target="_top"`).replace('{site}', '/');
    const frame = `<iframe src="${payments.url}/frame.html" width="400" height="520"></iframe>`;
    payments.replies.set('/frame.html', { body: `<!doctype html>${UNHELPFUL}${SCRIPT}${panel}` });
    shop.replies.set('/shop.html', { body: `<!doctype html>${frame}<textarea></textarea>` });
    shop.replies.set('/order.html', { body: '<!doctype html><title>Order</title>' });
    payments.answer(payment('PENDING', { memo: MEMO, expires_at: null }));
    await goTo(`${shop.url}/shop.html`);

    const values = { amount: '149.90', address: ADDRESS, memo: MEMO };
    for (const [value, expected] of Object.entries(values)) {
      const button = inPanel(`[aria-label="Copy ${value}"]`);
      await until(() => evaluate(`Boolean(${button})`, true), 30);
      // The last is copied as on plain http, which has no clipboard API.
      if (value === 'memo') await evaluate('delete Navigator.prototype.clipboard', true);
      await evaluate(`${inPanel('[role=status]')}.replaceChildren()`, true);
      await click(button, true);
      assert.equal(
        await until(() => evaluate(`${inPanel('[role=status]')}.textContent`, true), 30),
        'Copied',
      );
      await evaluate(`${FIELD}.value = ''`);
      await click(FIELD);
      await paste();
      assert.equal(await until(() => evaluate(`${FIELD}.value`), 30), expected);
    }

    payments.answer(payment('PAID'));
    const link = inPanel('[part~=return]');
    await until(() => evaluate(`Boolean(${link})`, true), 30);
    await click(link, true);
    await until(() => evaluate("document.title === 'Order'").catch(() => false), 30);
  });
}

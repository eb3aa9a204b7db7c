import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { startProgram } from '../support/program.mjs';
import { serve } from '../support/server.mjs';
import { follow, heading, order, press } from './browsing.mjs';

for (const [folder, command, way, provider] of [
  ['.', 'start', 'with USDT', 'the Dedyx sandbox'],
  ['examples/node', 'start', 'by card', 'the Stripe imitation'],
  ['.', 'start -- --lnbits', 'with Lightning', 'LNbits'],
]) {
  test(`npm ${command} in ${folder}, on a busy port: buy, pay, see it shipped, and Ctrl-C`, async (t) => {
    const otherServer = await serve((_, response) => response.end('busy'));
    t.after(otherServer.close);
    const env = { ...process.env, PORT: new URL(otherServer.url).port, DATABASE_URL: '' };
    const program = startProgram(t, 'npm', command.split(' '), { cwd: join(root, folder), env });
    const [url] = await program.printed(/(?<=Open )http:\S+/, 180);

    const browser = await launchChromium();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(url);
    await order(page, `Buy ${way}`);
    await press(page, 'Pay');
    await page.getByText(`The shop verified a webhook from ${provider}`).waitFor();
    await follow(page, 'See your order');
    await heading(page, 'On its way');

    // This resolves only when every process that shares its output, the shop's too, has gone.
    await program.interrupt();
    await assert.rejects(fetch(url));
  });
}

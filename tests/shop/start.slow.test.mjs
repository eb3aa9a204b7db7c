import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { startProgram } from '../support/program.mjs';
import { serve } from '../support/server.mjs';

test('npm start, on a busy port: buy, simulate, see paid and verified, and Ctrl-C', async (t) => {
  const squatter = await serve((_, response) => response.end('busy'));
  t.after(squatter.close);
  const env = { ...process.env, PORT: new URL(squatter.url).port };
  const program = startProgram(t, 'npm', ['start'], { cwd: root, env });
  const [url] = await program.printed(/http:\/\/\S+/);

  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByRole('button', { name: 'Buy' }).click();
  await page.getByText('24.90').first().waitFor();
  await page.getByRole('button', { name: 'Simulate payment' }).click();
  await page.getByText('The Worker verified the webhook payment.paid').waitFor();
  await page.locator('till-payment').getByRole('link').click();
  assert.match(await page.locator('main').innerText(), /Order fulfilled[\s\S]*through the webhook/);

  // This resolves only when every process that shares its output, workerd too, has gone.
  await program.interrupt();
  await assert.rejects(fetch(url));
});

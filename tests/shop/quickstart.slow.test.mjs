// Follows docs/quickstart.md exactly as printed, in one shell, from a copy of the package.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from '../../scripts/run.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { startProgram } from '../support/program.mjs';
import { follow, inPage, inPanel, press, returnToShop } from './browsing.mjs';
import { blocksOf } from './manual.mjs';

test('the quickstart gets from an empty folder to a paid and then refunded order', async (t) => {
  const home = mkdtempSync(join(tmpdir(), 'tillwatch-quickstart-'));
  const tarball = run('npm', ['pack', '--silent', `--pack-destination=${home}`], { stdio: 'pipe' }).trim();
  run('tar', ['-xf', join(home, tarball), '-C', home]);

  const env = { ...process.env, PORT: '', npm_config_audit: 'false', npm_config_prefer_offline: 'true' };
  const terminal = startProgram(t, 'bash', ['-e'], { cwd: join(home, 'package'), env, stdio: 'pipe' });
  t.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

  const [install, shop, start, pay, payTooLittle, ...unused] = blocksOf('docs/quickstart.md');
  assert.deepEqual(unused, []);
  terminal.type(`${install.code}echo "Now in $PWD"\n`);
  const [, folder] = await terminal.printed(/Now in (.*)\n/, 180);
  writeFileSync(join(folder, shop.file), shop.code);
  terminal.type(start.code);
  const [, shopLink, staffLink] = await terminal.printed(/Shop: (\S+)\nStaff: (\S+)\n/);

  const browser = await launchChromium();
  t.after(() => browser.close());
  const [buyer, staff] = [await browser.newPage(), await browser.newPage()];
  await buyer.goto(shopLink);
  await press(buyer, 'Buy');
  await inPanel(buyer, '24.90');
  const id = buyer.url().split('/').at(-1);
  assert.doesNotMatch(terminal.output(), /Shipping/);
  terminal.type(pay.code);
  await terminal.printed(new RegExp(`Shipping ${id}`));
  await inPanel(buyer, 'Payment received');

  assert.equal((await fetch(`${shopLink}staff`)).status, 401);
  await staff.goto(staffLink);
  for (const link of ['All orders', id, 'Refund…']) await follow(staff, link);
  for (const button of ['Continue', 'Yes, refund']) await press(staff, button);
  await terminal.printed(/Booking -24\.90? USDT/);
  assert.equal(terminal.output().match(/POST \/api\/v1\/refunds 201/g).length, 1);
  await follow(staff, 'Books');
  await inPage(staff, /[-−]24\.90? USDT/);

  await returnToShop(buyer);
  await press(buyer, 'Buy');
  await inPanel(buyer, 'Waiting for payment');
  terminal.type(payTooLittle.code);
  assert.match(await buyer.locator('[part~=missing]').innerText(), /23\.9/);
  await staff.goto(staffLink);
  await inPage(staff, 'Underpaid');
  assert.equal(terminal.output().match(/Shipping/g).length, 1);

  await terminal.interrupt();
  await assert.rejects(fetch(shopLink));
});

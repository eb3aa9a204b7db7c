import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { root } from '../../scripts/run.mjs';
import { launchChromium } from '../support/chromium.mjs';

test('in a real browser page, every function that takes a secret refuses to run', async (t) => {
  const contents = `import { createVerifier, diagnose } from 'tillwatch/webhook';
    import { dedyx, xh } from 'tillwatch/merchant';
    window.takers = [createVerifier, diagnose, dedyx, xh];`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: root },
    bundle: true,
    write: false,
    logLevel: 'error',
  }).outputFiles;
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: text });
  for (const at of [0, 1, 2, 3])
    await assert.rejects(page.evaluate(`takers[${at}]({})`), /TypeError.*not in a browser page/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { root } from '../../scripts/run.mjs';
import { launchChromium } from '../support/chromium.mjs';

test('in a real browser page, every function that takes a secret refuses to run', async (t) => {
  // The providers are taken as a whole, so that a new one is tried too.
  const contents = `import { diagnose } from 'tillwatch/diagnose';
    import { dedyx, xh } from 'tillwatch/merchant';
    import * as allOfProviders from 'tillwatch/providers';
    import { basicAuth } from 'tillwatch/staff';
    import { createVerifier } from 'tillwatch/webhook';
    const { parseExactJson, ...providers } = allOfProviders;
    window.takers = { basicAuth, createVerifier, dedyx, diagnose, xh, ...providers };`;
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
  const names = await page.evaluate('Object.keys(takers)');
  assert.ok(names.includes('stripe'));
  for (const name of names) {
    await assert.rejects(
      page.evaluate(`takers.${name}({})`),
      new RegExp(`TypeError.* ${name} takes a secret`),
    );
  }
});

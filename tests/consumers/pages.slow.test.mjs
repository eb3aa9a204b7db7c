// The packed tarball in a page, through each bundler and in each browser.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { freePort } from '../../harness/port.mjs';
import { pages } from '../docs/pages.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { until } from '../support/until.mjs';
import { openInFirefox, openInWebKit } from '../support/webdriver.mjs';
import { JOB_DONE, makeProject, startProvider } from './project.mjs';

const project = await makeProject();
const browser = await launchChromium();
after(() => browser.close());

const IS_PAID = `document.querySelector('output')?.textContent === 'paid' &&
  document.querySelector('till-payment').shadowRoot.textContent.includes('Payment received')`;

const IS_PAID_IN_GERMAN =
  "document.querySelector('till-payment').shadowRoot.textContent.includes('Zahlung erhalten')";

/** With WebAssembly and without, and then in German, since the fallback and each language load on demand. */
const assertReachesPaid = (t, url, isPaid = IS_PAID) =>
  Promise.all(
    ['', 'delete globalThis.WebAssembly'].map(async (script) => {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.addInitScript({ content: `${script};` });
      await page.goto(`${url}/?api=${await startProvider(t)}`);
      await page.waitForFunction(isPaid).finally(() => assert.deepEqual(errors, []));
      if (isPaid === IS_PAID) {
        await page.evaluate("document.documentElement.lang = 'de'");
        await page.waitForFunction(IS_PAID_IN_GERMAN);
      }
      await page.close();
    }),
  );

test("a page from Vite's dev server reaches paid", async (t) => {
  const vite = project.start(t, 'vite', ['--host=127.0.0.1', `--port=${await freePort()}`], 'page');
  await assertReachesPaid(t, (await vite.printed(/http:\/\/[\d.]+:\d+/))[0]);
});

const builds = {
  vite: ['build', '--outDir=out-vite'],
  webpack: ['./main.js', '--mode=production', '--output-path=out-webpack'],
  esbuild: ['main.js', '--bundle', '--splitting', '--format=esm', '--outdir=out-esbuild'],
};
for (const [bundler, args] of Object.entries(builds)) {
  test(`a page built by ${bundler} reaches paid`, async (t) => {
    const out = `page/out-${bundler}`;
    cpSync(project.path('page/index.html'), project.path(out, 'index.html'));
    await project.run(bundler, args, 'page');
    await assertReachesPaid(t, await project.serve(t, out));
  });
}

test('a plain module script reaches paid with no bundler', async (t) =>
  assertReachesPaid(t, await project.serve(t, '')));

test("the hosted page, copied out of the package by the manual's commands, reaches paid", async (t) => {
  const { samples } = pages.find(({ path }) => path === 'docs/payment-page.md');
  await project.run('sh', ['-ec', samples.find(({ code }) => code.includes('tillwatch/www')).code]);
  writeFileSync(project.path('public/pay/config.json'), JSON.stringify({ baseUrl: await startProvider(t) }));
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(`${await project.serve(t, 'public')}/pay/?token=tok&lang=de`);
  await page.getByRole('heading', { name: 'Zahlung erhalten' }).waitFor();
});

const NO_WASM = { 'content-security-policy': "script-src 'self'" };

for (const [name, open] of Object.entries({ Firefox: openInFirefox, WebKit: openInWebKit })) {
  test(`${name} reaches paid with WebAssembly, and under a policy that forbids it`, async (t) => {
    const { goTo, evaluate } = await open(t);
    for (const headers of [{}, NO_WASM]) {
      await goTo(`${await project.serve(t, '', headers)}/?api=${await startProvider(t)}`);
      await until(() => evaluate(IS_PAID), 30);
      const fellBack =
        "performance.getEntriesByType('resource').some(({ name }) => name.includes('no-wasm'))";
      assert.equal(await evaluate(fellBack), headers === NO_WASM);
      await evaluate("document.documentElement.lang = 'de'");
      await until(() => evaluate(IS_PAID_IN_GERMAN), 30);
    }
  });

  test(`${name} fetches the fallback again after it failed to load`, async (t) => {
    const { goTo, evaluate } = await open(t);
    const folder = project.path('node_modules/tillwatch/pkg/script');
    const fallback = join(
      folder,
      readdirSync(folder).find((file) => file.startsWith('no-wasm')),
    );
    const panel = "document.querySelector('till-payment')";
    renameSync(fallback, `${fallback}.away`);
    try {
      await goTo(`${await project.serve(t, '', NO_WASM)}/?api=${await startProvider(t)}`);
      await until(() => evaluate(`${panel}.snapshot.error?.code === 'load_failed'`), 30);
    } finally {
      renameSync(`${fallback}.away`, fallback);
    }
    await evaluate(`${panel}.refresh()`);
    assert.match(await until(() => evaluate(`${panel}.snapshot.payment?.outcome`), 30), /pending|paid/);
  });
}

test('in Next.js a client component reaches paid, and the main job runs on Node and on the edge runtime', async (t) => {
  await project.run('next', ['build'], 'next');
  const port = await freePort();
  await project
    .start(t, 'next', ['start', '--hostname=127.0.0.1', `--port=${port}`], 'next')
    .printed(/Ready/);
  const url = `http://127.0.0.1:${port}`;
  await assertReachesPaid(t, url);
  for (const route of ['job', 'edge']) {
    assert.equal(await (await fetch(`${url}/${route}`, { method: 'POST' })).text(), JOB_DONE);
  }
});

test("the manual's Vue and Svelte components reach paid", async (t) => {
  const samples = pages.flatMap((page) => page.samples);
  for (const kind of ['vue', 'svelte']) {
    writeFileSync(
      project.path(`frameworks/Payment.${kind}`),
      samples.find(({ language }) => language === kind).code,
    );
  }
  await project.run('vite', ['build'], 'frameworks');
  const bothPaid = 'document.body.innerText.match(/paid/g)?.length === 2';
  await assertReachesPaid(t, await project.serve(t, 'frameworks/dist'), bothPaid);
});

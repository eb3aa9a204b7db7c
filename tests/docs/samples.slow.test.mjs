// Each TypeScript sample is checked as a module of its own, so it must define or import every name that it uses.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { pages } from './pages.mjs';

const compilerOptions = {
  target: 'es2022',
  lib: ['es2023', 'dom'],
  module: 'preserve',
  moduleDetection: 'force',
  jsx: 'react-jsx',
  types: ['node'],
  strict: true,
  skipLibCheck: true,
  noEmit: true,
};

/** The README's Worker is plain JavaScript. These are its bindings, as `wrangler types` would declare them. */
const BINDINGS = `declare namespace Cloudflare {
  interface Env extends Record<'LNBITS_URL' | 'API_KEY' | 'WEBHOOK_URL' | 'SECRET', string> {
    STORE: DurableObjectNamespace<import('tillwatch/cloudflare').WebhookEvents>;
  }
}`;
const asJavaScript = { allowJs: true, checkJs: true, noImplicitAny: false };
const inWorker = { ...asJavaScript, lib: ['es2023'], types: ['@cloudflare/workers-types'] };

function typeErrors(name, samples, options = {}) {
  const dir = join(root, 'target/samples', name);
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  for (const { line, language, code } of samples) writeFileSync(join(dir, `line-${line}.${language}`), code);
  const include = ['.', join(root, 'tests/docs/handler.d.ts')];
  writeFileSync(
    join(dir, 'tsconfig.json'),
    JSON.stringify({ compilerOptions: { ...compilerOptions, ...options }, include }),
  );
  const { status, stdout } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['-p', dir], {
    encoding: 'utf8',
  });
  return status === 0 ? '' : stdout || 'tsc did not run';
}

for (const { path, samples } of pages) {
  const typed = samples.filter(({ language }) => /^tsx?$/.test(language));
  // The API reference shows signatures, not samples.
  if (typed.length === 0 || path.startsWith('docs/api/')) continue;
  test(`the samples in ${path} type-check`, () => {
    assert.equal(typeErrors(basename(path, '.md'), typed), '');
  });
}

const [page, shop] = ['html', 'js'].map((kind) => pages[0].samples.find(({ language }) => language === kind));

test("the README's page type-checks", () => {
  const [, code] = page.code.match(/<script type="module">(.*)<\/script>/s);
  assert.equal(typeErrors('readme-page', [{ ...page, language: 'js', code }], asJavaScript), '');
});

test("the README's shop type-checks, and would not with a misspelt binding", () => {
  const check = (code) =>
    typeErrors(
      'readme-shop',
      [
        { ...shop, code },
        { line: 0, language: 'd.ts', code: BINDINGS },
      ],
      inWorker,
    );
  assert.equal(check(shop.code), '');
  assert.match(check(shop.code.replace('env.STORE', 'env.STOER')), /STOER/);
});

test('a sample that misuses the package does not', () => {
  const code = "import { watchPayment } from 'tillwatch'; watchPayment({ tokne: 'a' });";
  assert.match(typeErrors('misuse', [{ line: 1, language: 'ts', code }]), /tokne/);
});

test('nor does one that leaves a name to its reader', () => {
  const code = "import { watchPayment } from 'tillwatch'; watchPayment({ baseUrl: '/', token });";
  assert.match(typeErrors('undefined', [{ line: 1, language: 'ts', code }]), /'token'/);
});

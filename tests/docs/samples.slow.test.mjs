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

function typeErrors(name, samples) {
  const dir = join(root, 'target/samples', name);
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  for (const { line, language, code } of samples) writeFileSync(join(dir, `line-${line}.${language}`), code);
  const include = ['.', join(root, 'tests/docs/handler.d.ts')];
  writeFileSync(join(dir, 'tsconfig.json'), JSON.stringify({ compilerOptions, include }));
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

test('a sample that misuses the package does not', () => {
  const code = "import { watchPayment } from 'tillwatch'; watchPayment({ tokne: 'a' });";
  assert.match(typeErrors('misuse', [{ line: 1, language: 'ts', code }]), /tokne/);
});

test('nor does one that leaves a name to its reader', () => {
  const code = "import { watchPayment } from 'tillwatch'; watchPayment({ baseUrl: '/', token });";
  assert.match(typeErrors('undefined', [{ line: 1, language: 'ts', code }]), /'token'/);
});

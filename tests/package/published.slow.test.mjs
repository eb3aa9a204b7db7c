import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root, run } from '../../scripts/run.mjs';

const folder = mkdtempSync(join(tmpdir(), 'tillwatch-'));
after(() => rmSync(folder, { recursive: true }));
const [packed] = Object.values(
  JSON.parse(run('npm', ['pack', '--json', `--pack-destination=${folder}`], { stdio: 'pipe' })),
);
const tarball = join(folder, packed.filename);
const tool = (name, ...args) => run(join(root, 'node_modules/.bin', name), args);

test('the tarball holds the build, the manual, the hosted page and the examples, and nothing stray', () => {
  const paths = packed.files.map(({ path }) => path);
  const tops = new Set(paths.map((path) => path.split('/')[0]));
  assert.deepEqual([...tops].sort(), [
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'docs',
    'examples',
    'package.json',
    'pkg',
    'www',
  ]);
  const tracked = run('git', ['ls-files', 'docs', 'examples', 'www', ':!*.gitignore'], { stdio: 'pipe' })
    .trim()
    .split('\n');
  assert.deepEqual(paths.filter((path) => /^(docs|examples|www)\//.test(path)).sort(), tracked.sort());
});

test('publint has no complaint', () =>
  assert.doesNotThrow(() => tool('publint', 'run', tarball, '--strict')));

test('the types resolve for every ES-module consumer', () => {
  assert.doesNotThrow(() =>
    tool('attw', tarball, '--profile=esm-only', '--no-definitely-typed', '--format=ascii'),
  );
});

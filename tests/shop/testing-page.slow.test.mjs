import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { nodePath } from '../../scripts/tools/consumers.mjs';
import { blocksOf } from './manual.mjs';

const blocks = blocksOf('docs/testing.md');
const folder = join(root, 'target/testing-page');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const { file, code } of blocks) writeFileSync(join(folder, file), code);

for (const major of [20, 24]) {
  test(`the tests in docs/testing.md pass on Node ${major}`, () => {
    // A runner that finds this variable reports to its parent, and prints nothing.
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    const options = { cwd: folder, env, encoding: 'utf8', timeout: 60_000 };
    const { stdout } = spawnSync(nodePath(major), ['--test', '--test-reporter=tap'], options);
    const written = blocks.flatMap(({ code }) => code.match(/^test\(/gm) ?? []).length;
    assert.ok(written > 0);
    assert.match(stdout, new RegExp(`# pass ${written}\n# fail 0\n`));
  });
}

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';

test("tx is typed as the user's client", () => {
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'preserve'];
  const tsc = join(root, 'node_modules/.bin/tsc');
  const { status, stdout } = spawnSync(tsc, [...flags, 'tests/stores/types.ts'], {
    cwd: root,
    encoding: 'utf8',
  });
  assert.deepEqual([stdout, status], ['', 0]);
});

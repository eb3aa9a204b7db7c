import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { stages, steps } from '../../scripts/test/steps.mjs';

test('every step of npm test is in exactly one lane, so that none is silently left out', () => {
  assert.deepEqual(stages.flat(2).sort(), Object.keys(steps).sort());
});

test('a step that fails in either lane fails the stage, and ends its lane', () => {
  const program = `
    import { runStage } from './scripts/test/stage.mjs';
    await runStage([['missing-1'], ['missing-2', 'missing-3']]);`;
  const options = { cwd: root, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', program],
    options,
  );
  assert.equal(status, 1);
  assert.match(stderr, /Failed: missing-[12], missing-[12]\n/);
  assert.deepEqual(stdout.match(/^== .*/gm), ['== missing-1', '== missing-2']);
});

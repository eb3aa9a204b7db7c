// The packed tarball on each server runtime. The "main job" is project/job.js.
import assert from 'node:assert/strict';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, run } from '../../scripts/run.mjs';
import { nodePath } from '../../scripts/tools/consumers.mjs';
import { JOB_DONE, makeProject } from './project.mjs';

const project = await makeProject();

/** A repository with the checkout's tracked files as they are now. */
async function gitUrl({ path, run }) {
  const repository = path('origin');
  for (const file of trackedFiles()) cpSync(join(root, file), join(repository, file), { recursive: true });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-qm', 'All']])
    await run('git', args, 'origin');
  return `git+file://${repository}`;
}

function trackedFiles() {
  const listed = run('git', ['ls-files', '--', ':!pkg'], { stdio: 'pipe' }).trim().split('\n');
  return [...listed, 'pkg'];
}

const runtimes = {
  'Node 20': [nodePath(20)],
  'Node 24': [nodePath(24)],
  Bun: ['bun'],
  Deno: ['deno', 'run'],
};
for (const [name, [command, ...args]] of Object.entries(runtimes)) {
  test(`${name} runs the main job`, async () => {
    assert.equal(await project.run(command, [...args, 'print-job.js']), JOB_DONE);
  });
}

test('the command is installed', async () => {
  assert.match(await project.run('npx', ['--no', '--', 'tillwatch', '--help']), /diagnose FILE/);
});

test('an install from git needs no Rust and no build', async () => {
  const fromGit = await makeProject(gitUrl);
  assert.equal(await fromGit.run('node', ['print-job.js']), JOB_DONE);
});

test('wrangler dev runs the main job', async (t) => {
  const reply = await fetch(await project.startWrangler(t, 'worker'));
  assert.equal(await reply.text(), JOB_DONE);
});

test('wrangler would deploy it, and the example shop as it stands', async () => {
  const filter = (path) => !path.includes('node_modules');
  cpSync(join(root, 'examples'), project.path('examples'), { recursive: true, filter });
  symlinkSync(project.path('node_modules'), project.path('examples/worker/node_modules'));
  for (const folder of ['worker', 'examples/worker']) {
    assert.match(await project.run('wrangler', ['deploy', '--dry-run'], folder), /Total Upload/);
  }
});

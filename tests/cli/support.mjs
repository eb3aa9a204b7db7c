import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/run.mjs';

export const CLI = join(root, 'pkg/cli.js');

/** Runs the command to its end. `output` is all that it printed. */
export const tillwatch = (args, { secret, input = '' } = {}) =>
  new Promise((resolve) => {
    const env = { ...process.env, TILLWATCH_SECRET: secret };
    const done = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, output: stdout + stderr });
    execFile(process.execPath, [CLI, ...args], { env }, done)
      .stdin.on('error', () => {})
      .end(input);
  });

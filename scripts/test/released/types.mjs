// Type-checks the released example, and every name that was exported, against today's declarations.
// The released manual's samples are checked by its own tests/docs/samples.slow.test.mjs.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { releasedDir, releasedText } from './checkout.mjs';

const typeCheck = (name, ...args) =>
  new Promise((resolve) => {
    execFile('tsc', args, { cwd: releasedDir }, (error, stdout) =>
      resolve({ name, failure: error && (stdout || error.message) }),
    );
  });

/** The released entry points' lists of exports, each now taken from today's entry point. */
function exportedNames() {
  const { exports } = JSON.parse(releasedText('package.json'));
  const entries = Object.entries(exports).filter(([, { types }]) => types);
  return entries.map(([entry, { types }], index) => {
    const lists = releasedText(types).match(/^export (type )?\{.*?\}/gm);
    writeFileSync(
      join(releasedDir, `names-${index}.ts`),
      lists.map((list) => `${list} from 'tillwatch${entry.slice(1)}';`).join('\n'),
    );
    return `names-${index}.ts`;
  });
}

const FLAGS = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'preserve'];

export const typesSuite = {
  name: 'types',
  run: async () => [
    await typeCheck('the example Worker', '-p', 'examples/worker'),
    await typeCheck('every exported name', ...FLAGS, ...exportedNames()),
  ],
};

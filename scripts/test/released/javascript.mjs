// Each test file of the released commit is a suite.
import { join } from 'node:path';
import { run } from 'node:test';
import { inspect } from 'node:util';
import { releasedDir, releasedFiles } from './checkout.mjs';
import { filesLeftOut } from './exemptions.mjs';

async function runFile(path) {
  const tests = [];
  let stderr = '';
  for await (const { type, data } of run({ files: [join(releasedDir, path)] })) {
    if (type === 'test:stderr') stderr += data.message;
    if (type === 'test:pass') tests.push({ name: data.name });
    const error = type === 'test:fail' && data.details.error;
    // A test whose subtests failed says nothing that they do not.
    if (error && error.failureType !== 'subtestsFailed') {
      tests.push({ name: data.name, failure: `${inspect(error.cause ?? error)}\n${stderr.slice(-2000)}` });
    }
  }
  return tests;
}

export function javaScriptSuites() {
  const files = releasedFiles('tests', '.test.mjs');
  const unknown = Object.keys(filesLeftOut).find((path) => !files.includes(path));
  if (unknown) throw new Error(`${unknown} is listed as left out, but the released commit has no such file`);
  return files
    .filter((path) => !Object.hasOwn(filesLeftOut, path))
    .map((path) => ({ name: path, run: () => runFile(path) }));
}

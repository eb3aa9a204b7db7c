// Installs what is missing, then runs every step, the `--quick` ones, or those named.
import { parseArgs } from 'node:util';
import { steps } from './test/steps.mjs';
import { installConsumers } from './tools/consumers.mjs';
import { installPackages } from './tools/npm.mjs';
import { installPrograms } from './tools/programs.mjs';
import { installTestTools, useBuildTools } from './tools/rust.mjs';
import { installSdks } from './tools/sdks.mjs';

function timed(name, work) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  work();
  return `${name} ${Math.round((performance.now() - start) / 1000)} s`;
}

function main() {
  const { values, positionals } = parseArgs({
    options: { quick: { type: 'boolean' } },
    allowPositionals: true,
  });
  const names = positionals.length > 0 ? positionals : Object.keys(steps);
  const unknown = names.find((name) => !Object.hasOwn(steps, name));
  if (unknown)
    throw new Error(`There is no step "${unknown}". Choose from ${Object.keys(steps).join(', ')}.`);
  const chosen = names.filter((name) => !values.quick || steps[name].quick);

  const setUp = timed('set-up', () => {
    installPackages();
    useBuildTools();
    if (chosen.every((name) => steps[name].quick)) return;
    installTestTools();
    installPrograms();
    installConsumers();
    installSdks();
  });
  const times = chosen.map((name) => timed(name, steps[name].run));
  console.log(`\nAll passed: ${[setUp, ...times].join(', ')}`);
}

try {
  main();
} catch (error) {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}

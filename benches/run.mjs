// Runs every benchmark, or those named, each in a process of its own.
import { run } from '../scripts/run.mjs';
import { installPackages } from '../scripts/tools/npm.mjs';
import { installPrograms } from '../scripts/tools/programs.mjs';

const ALL = [
  'crowds',
  'size',
  'webhooks',
  'merchant',
  'pacing',
  'stores',
  'growth',
  'lookups',
  'held',
  'held-hour',
  'news',
  'till',
  'export',
  'overload',
  'costs',
  'day',
  'reconcile',
  'first-call',
  'outage',
  'expiries',
  'simulation',
];
/** The programs that a benchmark drives, beyond those that npm installs. */
const PROGRAMS = {
  stores: ['postgres'],
  lookups: ['postgres'],
  held: ['postgres'],
  news: ['postgres', 'pgbouncer', 'chromium_shell'],
  export: ['postgres'],
  costs: ['postgres'],
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = chosen.find((name) => !ALL.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${ALL.join(', ')}.`);

installPackages();
installPrograms([...new Set(chosen.flatMap((name) => PROGRAMS[name] ?? []))]);
for (const name of chosen) run(process.execPath, [`benches/${name}.mjs`]);

// Programs written for the released commit must keep working. This runs that commit's tests, samples and
// example against today's pkg/ and crate. Arguments narrow it: `node scripts/test/released.mjs rust panel`.
import { useBuildTools } from '../tools/rust.mjs';
import { checkOut, RELEASED } from './released/checkout.mjs';
import { exemptions } from './released/exemptions.mjs';
import { javaScriptSuites } from './released/javascript.mjs';
import { judge } from './released/judge.mjs';
import { rustSuite } from './released/rust.mjs';
import { typesSuite } from './released/types.mjs';
import { secondsSince } from './stage.mjs';

useBuildTools();
checkOut();

const words = process.argv.slice(2);
const isChosen = (name) => words.length === 0 || words.some((word) => name.includes(word));
const suites = [rustSuite, ...javaScriptSuites(), typesSuite].filter(({ name }) => isChosen(name));
if (suites.length === 0) throw new Error(`No suite's name has ${words.join(' or ')} in it`);

const results = {};
for (const suite of suites) {
  const start = performance.now();
  const tests = await suite.run();
  results[suite.name] = tests;
  const passed = tests.filter(({ failure }) => !failure).length;
  console.log(`${suite.name}: ${passed} of ${tests.length} passed in ${secondsSince(start)}`);
}

const applicable = Object.entries(exemptions).filter(([suite]) => isChosen(suite));
const complaints = judge(results, Object.fromEntries(applicable));
for (const complaint of complaints) console.error(`\n${complaint}`);
if (complaints.length > 0) process.exitCode = 1;
else console.log(`Every test of ${RELEASED.slice(0, 7)} that ran has passed, or is exempt.`);

// The CPU time of an isolate's first request, which has to compile what it runs of the till's core.
import { fileURLToPath } from 'node:url';
import { workerdPid } from '../harness/workerd-pid.mjs';
import { startWorker } from '../scripts/workerd.mjs';
import { cpuMsOf } from './support/cpu-time.mjs';
import { median, printTable } from './support/table.mjs';

const ISOLATES = 9;
const PATHS = { 'An idle reconcile': 'reconcile', 'One that does not call the till': 'nothing' };

async function firstRequest(path) {
  const worker = await startWorker(fileURLToPath(new URL('support/starting-worker.mjs', import.meta.url)));
  const pid = workerdPid();
  const before = cpuMsOf(pid);
  await (await worker.dispatchFetch(`http://shop/${path}`)).json();
  const ms = cpuMsOf(pid) - before;
  await worker.dispose();
  return ms;
}

const rows = [];
for (const [name, path] of Object.entries(PATHS)) {
  const times = [];
  while (times.length < ISOLATES) times.push(await firstRequest(path));
  const [Median, Longest] = [median(times), Math.max(...times)].map((ms) => `${ms.toFixed(1)} ms`);
  rows.push({ Request: name, Median, Longest });
}
printTable(`The CPU time of an isolate's first request, in ${ISOLATES} isolates`, rows);

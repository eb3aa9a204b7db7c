import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from '../run.mjs';

export const secondsSince = (start) => `${Math.round((performance.now() - start) / 1000)} s`;

/** Runs a step in a process of its own, gives its output to `print`, and resolves with whether it passed. */
async function runStep(name, print) {
  print(`\n== ${name}\n`);
  const child = spawn(process.execPath, [join(root, 'scripts/test/step.mjs'), name], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  for (const stream of [child.stdout, child.stderr]) stream.on('data', print);
  const [code] = await once(child, 'close');
  return code === 0;
}

/**
 * Runs `lanes` side by side, each a list of steps in order, and resolves with each step's time. The first lane's
 * output is shown as it comes, and the others' afterwards, so that they do not mix. After a failure no further
 * step starts, and this rejects once those in progress have ended.
 */
export async function runStage(lanes) {
  const [times, failed] = [[], []];
  const heldOutput = lanes.map(() => []);
  const show = (text) => process.stdout.write(text);

  async function runLane(lane, index) {
    const print = index === 0 ? show : (text) => heldOutput[index].push(text);
    for (const name of lane) {
      if (failed.length > 0) return;
      const start = performance.now();
      if (!(await runStep(name, print))) failed.push(name);
      times.push(`${name} ${secondsSince(start)}`);
    }
  }

  await Promise.all(lanes.filter((lane) => lane.length > 0).map(runLane));
  for (const text of heldOutput.flat()) show(text);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}`);
  return times;
}

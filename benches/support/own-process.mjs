import { run } from '../../scripts/run.mjs';

/**
 * Runs the current benchmark again with one argument, and returns the JSON that it prints.
 * Peak memory is counted for a whole process, so each workload needs its own.
 */
export const measureInOwnProcess = (argument) =>
  JSON.parse(run(process.execPath, [process.argv[1], argument], { stdio: ['ignore', 'pipe', 'inherit'] }));

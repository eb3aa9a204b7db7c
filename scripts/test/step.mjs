// Runs the one step that is named. stage.mjs starts this for each, so that steps can run side by side.
import { steps } from './steps.mjs';

try {
  steps[process.argv[2]].run();
} catch (error) {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}

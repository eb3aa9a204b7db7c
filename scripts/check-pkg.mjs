// Fails unless pkg/ was built from the source beside it.
import { staleness } from './build/stamp.mjs';

const reason = staleness();
if (reason) {
  console.error(`Run \`npm run build:pkg\` and commit pkg/: ${reason}.`);
  process.exitCode = 1;
}

// Rewrites all code in the style that `npm test` checks.
import { run } from './run.mjs';
import { useBuildTools } from './tools/rust.mjs';

useBuildTools();
run('cargo', ['fmt']);
run('biome', ['check', '--write']);

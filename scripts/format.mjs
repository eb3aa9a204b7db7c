// Rewrites all code in the style that `npm test` checks.
import { run } from './run.mjs';
import { useBuildTools } from './tools/rust.mjs';

useBuildTools();
run('cargo', ['fmt']);
run('cargo', ['fmt', '--manifest-path=fuzz/Cargo.toml']);
run('biome', ['check', '--write']);

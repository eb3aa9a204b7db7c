import { join } from 'node:path';
import { root } from '../run.mjs';
import { cacheDir, prependPath } from './cache.mjs';

export function useBuildTools() {
  prependPath(join(cacheDir, 'env/bin'));
  prependPath(join(cacheDir, 'cargo/bin'));
  prependPath(join(root, 'node_modules/.bin'));
}

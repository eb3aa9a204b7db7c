// The providers' SDKs that the presets are tested against. They are large, so they live outside the checkout.
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from '../run.mjs';
import { cacheDir } from './cache.mjs';
import { installPackages } from './npm.mjs';

const sdksDir = join(cacheDir, 'sdks');

export function installSdks() {
  cpSync(join(root, 'tests/webhook/sdks'), sdksDir, { recursive: true });
  installPackages(sdksDir);
}

export const requireSdk = createRequire(join(sdksDir, 'package.json'));

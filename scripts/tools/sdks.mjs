// The providers' SDKs that the presets are tested against. They are large, so they live outside the checkout.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cacheDir } from './cache.mjs';
import { installPackagesOf } from './npm.mjs';

const sdksDir = join(cacheDir, 'sdks');

export const installSdks = () => installPackagesOf('tests/webhook/sdks', sdksDir);

export const requireSdk = createRequire(join(sdksDir, 'package.json'));

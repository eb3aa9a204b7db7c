// Builds pkg/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleAll } from './build/bundle.mjs';
import { buildCore } from './build/core.mjs';
import { writeEntries } from './build/entries.mjs';
import { writeNotices } from './build/notices.mjs';
import { products } from './build/products.mjs';
import { buildScript } from './build/script.mjs';
import { writeStamp } from './build/stamp.mjs';
import { buildTypes } from './build/types.mjs';
import { root } from './run.mjs';
import { useBuildTools } from './tools/rust.mjs';

useBuildTools();
for (const name of Object.keys(products)) buildCore(name);
rmSync(join(root, 'pkg'), { recursive: true, force: true });
await bundleAll();
writeEntries();
await buildScript();
buildTypes();
writeNotices();
writeStamp();

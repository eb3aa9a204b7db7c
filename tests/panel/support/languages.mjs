import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from '../../../scripts/run.mjs';

const folder = join(root, 'js/element/messages');

async function load(file) {
  const { outputFiles } = buildSync({ entryPoints: [join(folder, file)], format: 'esm', write: false });
  const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return [file.replace('.ts', ''), module.en ?? module.default];
}

/** The panel's texts in each language, from the source, since the package does not export them. */
export const LANGUAGES = Object.fromEntries(await Promise.all(readdirSync(folder).map(load)));

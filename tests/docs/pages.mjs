import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/run.mjs';

const FENCED = /^```(\w*)\n([\s\S]*?)^```$/gm;

/** Every page of the manual: its `path`, its `prose`, and its code `samples`. */
export const pages = [
  'README.md',
  'CHANGELOG.md',
  'examples/worker/README.md',
  'examples/node/README.md',
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((file) => `docs/${file}`),
]
  .filter((path) => path.endsWith('.md'))
  .map((path) => {
    const text = readFileSync(join(root, path), 'utf8');
    const samples = [...text.matchAll(FENCED)].map(({ 1: language, 2: code, index }) => ({
      language,
      code,
      line: text.slice(0, index).split('\n').length,
    }));
    return { path, samples, prose: text.replace(FENCED, '') };
  });

import { join } from 'node:path';
import { root } from '../../scripts/run.mjs';
import { sample, writeJavaScript } from '../hosts/samples.mjs';

/** Runs the sample of a guide that holds `text`, with these environment variables, and resolves with its exports. */
export function importFrom(page, text, env = {}) {
  Object.assign(process.env, env);
  const file = join(root, 'target/samples/guides', `${page}-${text.replace(/\W/g, '')}.mjs`);
  return import(writeJavaScript(file, sample(`docs/${page}.md`, text)));
}

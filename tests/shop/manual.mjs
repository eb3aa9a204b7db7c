import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/run.mjs';

/**
 * The code blocks of a page of the manual, in order. Each has the `heading` that it is under, the sentence
 * that leads into it as `intro`, and a `file` if that sentence says to save it as one.
 */
export function blocksOf(path) {
  const text = readFileSync(join(root, path), 'utf8');
  return [...text.matchAll(/^(.*)\n\n```(\w+)\n([\s\S]*?)^```$/gm)].map(
    ({ 1: intro, 2: language, 3: code, index }) => ({
      heading: text
        .slice(0, index + intro.length)
        .match(/^#+ .*/gm)
        .at(-1)
        .replace(/^#+ /, ''),
      file: intro.match(/Save .*?as `(.+?)`/)?.[1],
      intro,
      language,
      code,
    }),
  );
}

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { pages } from './pages.mjs';

const anchorsOf = (path) =>
  (pages.find((page) => page.path === path)?.prose.match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  const links = pages.flatMap(({ path, prose }) =>
    [...prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
      from: path,
      to: file ? join(path, '..', file) : path,
      anchor,
    })),
  );
  const isBroken = ({ to, anchor }) =>
    !existsSync(join(root, to)) || (anchor && !anchorsOf(to).includes(anchor));
  assert.ok(links.length > 0);
  assert.deepEqual(links.filter(isBroken), []);
});

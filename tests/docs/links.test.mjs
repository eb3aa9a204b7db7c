import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from '../../scripts/run.mjs';
import { pages } from './pages.mjs';

/** The anchors of a page, as GitHub makes them: a repeated heading gets a number. */
function anchorsOf(prose) {
  const slugs = (prose.match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  const numbered = slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
  return [...numbered, ...(prose.match(/(?<=<a id=")[^"]+/g) ?? [])];
}

test('in the installed package, every link of the manual leads to a file, and to a heading if it names one', () => {
  const [packed] = Object.values(JSON.parse(run('npm', ['pack', '--dry-run', '--json'], { stdio: 'pipe' })));
  const files = packed.files.map(({ path }) => path);
  assert.deepEqual(pages.map(({ path }) => path).sort(), files.filter((path) => path.endsWith('.md')).sort());

  const anchors = new Map(pages.map(({ path, prose }) => [path, anchorsOf(prose)]));
  const links = pages.flatMap(({ path, prose }) =>
    [...prose.matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(([, file, anchor]) => ({
      from: path,
      to: file ? join(path, '..', file) : path,
      anchor,
    })),
  );
  const isShipped = (to) => files.some((path) => path === to || path.startsWith(join(to, '/')));
  const isBroken = ({ to, anchor }) => !isShipped(to) || (anchor && !anchors.get(to)?.includes(anchor));
  assert.ok(links.length > 0);
  assert.deepEqual(links.filter(isBroken), []);
});

// Which part of the source may import which.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';

const read = (file) => readFileSync(join(root, file), 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => pattern.test(file) && !file.includes('node_modules'))
    .map((file) => join(folder, file));

/** Each relative import in `folder`, as the importing file and the imported one. */
function importsIn(folder) {
  const imports = filesIn(folder, /\.(ts|mjs)$/).flatMap((file) =>
    [...read(file).matchAll(/^(?:(?:import|export|\}).* from|import) '(\.[^']+)';$/gm)].map(([, path]) => [
      file,
      join(file, '..', path),
    ]),
  );
  assert.ok(imports.length > 0);
  return imports;
}

for (const [folder, rule, forbidden] of [
  ['js/common', 'nothing from outside itself', /^(?!js\/common\/)/],
  ['tests', 'nothing from benches', /^benches\//],
  ['benches', 'nothing from tests', /^tests\//],
  ['harness', 'nothing from tests or benches', /^(tests|benches)\//],
]) {
  test(`${folder} imports ${rule}`, () => {
    assert.deepEqual(
      importsIn(folder).filter(([, to]) => forbidden.test(to)),
      [],
    );
  });
}

for (const folder of ['js/element', 'js/watch', 'js/testing', 'js/webhook']) {
  test(`the files of ${folder} import in one direction`, () => {
    let left = importsIn(folder).map((files) => files.map((file) => file.replace(/\.[jt]s$/, '')));
    // An import of a file that imports nothing is in no circle. Only circles outlast dropping those again and again.
    for (const _ of left) left = left.filter(([, to]) => left.some(([from]) => from === to));
    assert.deepEqual(left, []);
  });
}

/** The files that are in a circle of imports, or between two. `uses` maps each file to those that it imports. */
function inCircles(uses) {
  const left = new Map(uses);
  for (const _ of uses) {
    const imported = new Set([...left.values()].flat());
    for (const [file, used] of left) {
      if (!imported.has(file) || !used.some((other) => left.has(other))) left.delete(file);
    }
  }
  return [...left.keys()];
}

test('a circle of imports is found', () => {
  assert.deepEqual(inCircles(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b', 'd'], d: [] }))), [
    'b',
    'c',
  ]);
});

test('the files of js import in one direction, types included', () => {
  const uses = new Map();
  for (const [from, to] of importsIn('js'))
    uses.set(from, [...(uses.get(from) ?? []), to.replace(/\.js$/, '.ts')]);
  assert.ok(uses.get('js/webhook/verifier.ts').includes('js/webhook/options.ts'));
  assert.deepEqual(inCircles(uses), []);
});

test('the files of src/till import in one direction', () => {
  const files = filesIn('src/till', /\.rs$/);
  const pathOf = (file) =>
    file
      .replace(/^src\/till\/?|\/?mod\.rs$|\.rs$/g, '')
      .split('/')
      .filter(Boolean);
  const modules = new Map(files.map((file) => [pathOf(file).join('::'), file]));

  /** The files that `file` uses, its own tests aside. A `use` names the longest path that is a module. */
  function usedBy(file) {
    const bases = { 'crate::till': [], super: pathOf(file).slice(0, -1), self: pathOf(file) };
    const uses = read(file).matchAll(/^(?:pub )?use (crate::till|super|self)::([\w:]*)(?:\{([^}]*))?/gm);
    return [...uses].flatMap(([, base, path, group = '']) =>
      group.split(',').map((name) => {
        const parts = [...bases[base], ...`${path}${name.trim()}`.split('::')];
        while (!modules.has(parts.join('::'))) parts.pop();
        return modules.get(parts.join('::'));
      }),
    );
  }
  const uses = new Map(files.map((file) => [file, usedBy(file)]));
  assert.ok(uses.get('src/till/order/mod.rs').includes('src/till/payment/mod.rs'));
  assert.deepEqual(inCircles(uses), []);
});

test("each runtime's entry is a few lines around the one build", () => {
  const entries = ['node', 'workerd', 'edge-light'].flatMap((runtime) => filesIn(`pkg/${runtime}`, /\.js$/));
  assert.equal(entries.length, 18);
  assert.deepEqual(
    entries.filter((file) => read(file).split('\n').length > 10),
    [],
  );
});

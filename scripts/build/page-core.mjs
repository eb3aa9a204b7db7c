// Finishes the page's core, where every byte counts: short names, lean glue, and the wasm2js translation.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../run.mjs';

/** Setting up the text codecs is all that wasm-bindgen's glue does on import, and ours needs none of it. */
const CODEC_SETUP = [
  /^let cachedTextDecoder = .*\ncachedTextDecoder\.decode\(\);$/m,
  /^const cachedTextEncoder = .*\n\nif \(!\('encodeInto'.*\{$[\s\S]*?^\}$/m,
  /^if \(Symbol\.dispose\) .*$/m,
];

const definitionOf = (name) => new RegExp(`^function ${name}\\(.*\\{$[\\s\\S]*?^\\}$`, 'm');

function replace(glue, pattern, replacement) {
  if (!pattern.test(glue)) throw new Error(`wasm-bindgen's glue has changed: nothing matches ${pattern}`);
  return glue.replace(pattern, () => replacement);
}

function leanGlue(glue) {
  const ours = readFileSync(new URL('page-glue.js', import.meta.url), 'utf8').replaceAll('export ', '');
  for (const [, name] of ours.matchAll(/^function (\w+)/gm)) {
    glue = replace(glue, definitionOf(name), ours.match(definitionOf(name))[0]);
  }
  return CODEC_SETUP.reduce((rest, pattern) => replace(rest, pattern, ''), glue);
}

/**
 * Writes bytes as ASCII for `unpack` in js/watch/core.ts: one character for a byte below 88, and two
 * for the rest. Gzipped, that is a sixth smaller than base64, which hides repeats.
 */
function pack(bytes) {
  const digit = (value) => String.fromCharCode(35 + value);
  return Array.from(
    bytes,
    (byte) => (byte < 88 ? '' : digit(87 + Math.floor(byte / 88))) + digit(byte % 88),
  ).join('');
}

/**
 * Shortens the names in `dir`/core.wasm, and writes the two forms in which a page loads it.
 * Returns the glue to match, and the source text of its import object.
 */
export function finishPageCore(dir, glue, features) {
  const tool = (name, args) =>
    run(name, [...features, 'core.wasm', ...args], { cwd: dir, stdio: ['ignore', 'pipe', 'inherit'] });
  const write = (name, source, type) => {
    writeFileSync(join(dir, `${name}.js`), source);
    writeFileSync(join(dir, `${name}.d.ts`), `declare const value: ${type};\nexport default value;`);
  };

  const renamed = JSON.parse(
    tool('wasm-opt', [
      '--minify-imports-and-exports-and-modules',
      '--strip-target-features',
      '-o',
      'core.wasm',
    ]),
  );
  const exports = new Map(renamed.exports);

  write('packed', `export default ${JSON.stringify(pack(readFileSync(join(dir, 'core.wasm'))))};`, 'string');
  write(
    'no-wasm',
    `export default ${tool('wasm2js', ['--emscripten', '-O'])}`,
    '(imports: WebAssembly.Imports) => WebAssembly.Exports',
  );
  return {
    glue: leanGlue(glue).replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exports.get(name)}`),
    imports: `{ a: { ${renamed.imports.map(([, name, short]) => `${short}: ${name}`).join(', ')} } }`,
  };
}

// Finishes the page's core, where every byte counts: packed bytes, and the wasm2js translation.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../run.mjs';

function replaceInGlue(glue, pattern, replacement) {
  if (!pattern.test(glue)) throw new Error(`wasm-bindgen's glue has changed: nothing matches ${pattern}`);
  return glue.replace(pattern, replacement);
}

/**
 * wasm-bindgen's glue keeps a view of memory until growing detaches the buffer. wasm2js grows by copying and
 * detaches nothing, so the glue would go on reading the old copy. This makes it take a new view each time.
 */
function patchForWasm2js(glue) {
  return ['DataView', 'Uint8Array'].reduce((patched, view) => {
    const getter = new RegExp(`^(function get${view}Memory0\\(\\) \\{)$[\\s\\S]*?^\\}$`, 'm');
    return replaceInGlue(patched, getter, `$1 return new ${view}(wasm.memory.buffer); }`);
  }, glue);
}

/**
 * The glue passes a string in one of two ways: the plain one, or a faster one for long texts, which needs
 * `encodeInto` and a stand-in for it. A watch passes only short values, so this leaves out the second.
 */
function withPlainStrings(glue) {
  const fasterWay = /if \(realloc === undefined\) \{$([\s\S]*?)^ {4}\}$[\s\S]*?(?=^\}$)/m;
  const standIn = /^if \(!\('encodeInto' in [\s\S]*?^\}$/m;
  return replaceInGlue(replaceInGlue(glue, fasterWay, '$1\n'), standIn, '');
}

/**
 * The glue as the body of a function, so that importing the package runs none of it: it needs `TextDecoder`,
 * which some test environments lack. `renamed` is wasm-opt's list of the names that it shortened.
 */
function starter(glue, renamed) {
  const imports = renamed.imports.map(([, name, short]) => `${short}: ${name}`);
  const exports = renamed.exports
    .filter(([name]) => glue.includes(`wasm.${name}`))
    .map(([name, short]) => `${name}: instance.${short}`);
  return `async function start(instantiate) {
${withPlainStrings(patchForWasm2js(glue)).replace(/^export /gm, '')}
const instance = await instantiate({ a: { ${imports.join(', ')} } });
__wbg_set_wasm({ ${exports.join(', ')} });
return Driver;
}`;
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

/** Writes the two forms of `dir`/core.wasm, and the function that starts either. */
export function finishPageCore(dir, features, renamed) {
  const tool = (name, args) =>
    run(name, [...features, 'core.wasm', ...args], { cwd: dir, stdio: ['ignore', 'pipe', 'inherit'] });
  const write = (name, value, type) => {
    writeFileSync(join(dir, `${name}.js`), `export default ${value}`);
    writeFileSync(join(dir, `${name}.d.ts`), `declare const value: ${type};\nexport default value;`);
  };

  write('packed', JSON.stringify(pack(readFileSync(join(dir, 'core.wasm')))), 'string');
  write(
    'no-wasm',
    tool('wasm2js', ['--emscripten', '-O']),
    '(imports: WebAssembly.Imports) => WebAssembly.Exports',
  );
  write(
    'start',
    starter(readFileSync(join(dir, 'raw_bg.js'), 'utf8'), renamed),
    "(instantiate: (imports: WebAssembly.Imports) => Promise<WebAssembly.Exports>) => Promise<typeof import('./raw.js').Driver>",
  );
}

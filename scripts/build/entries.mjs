// Writes the servers' entry files, which differ only in how their runtime gets WebAssembly.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../run.mjs';
import { coreDir } from './core.mjs';
import { serverEntries } from './products.mjs';

/** For each folder of entries, the ending of the file in pkg/wasm/ that it imports. */
const RUNTIMES = { node: '.base64.js', workerd: '.wasm', 'edge-light': '.wasm?module' };

function write(path, content, options) {
  mkdirSync(dirname(join(root, 'pkg', path)), { recursive: true });
  writeFileSync(join(root, 'pkg', path), content, options);
}

function entry(name, cores, ending) {
  const isBase64 = ending === RUNTIMES.node;
  const modules = cores.map((core) => (isBase64 ? `${core}: () => compile(${core})` : core));
  return `import { ${isBase64 ? 'compile, ' : ''}wasmModules } from '../lib/wasm-modules.js';
${cores.map((core) => `import ${core} from '../wasm/${core}${ending}';`).join('\n')}

Object.assign(wasmModules, { ${modules.join(', ')} });

export * from '../lib/${name}.js';
`;
}

export function writeEntries() {
  for (const core of new Set(Object.values(serverEntries).flat())) {
    const wasm = readFileSync(join(coreDir(core), 'core.wasm'));
    write(`wasm/${core}.wasm`, wasm);
    write(`wasm/${core}.base64.js`, `export default '${wasm.toString('base64')}';\n`);
  }
  for (const [name, cores] of Object.entries(serverEntries).filter(([, cores]) => cores.length > 0)) {
    for (const [runtime, ending] of Object.entries(RUNTIMES))
      write(`${runtime}/${name}.js`, entry(name, cores, ending));
  }
  // These entries supply every core that the command uses.
  const imports = ['node/diagnose', 'node/sandbox', 'node/till', 'lib/cli'].map(
    (file) => `import './${file}.js';\n`,
  );
  write('cli.js', `#!/usr/bin/env node\n${imports.join('')}`, { mode: 0o755 });
}

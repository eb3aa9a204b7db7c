// pkg/ holds other people's code in compiled form, and their licences ask that these notices go with it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root, run } from '../run.mjs';
import { WASM_TARGET } from '../tools/rust.mjs';

const BUNDLED_PACKAGES = ['lean-qr', '@remix-run/node-fetch-server'];

const cargo = (...args) =>
  run('cargo', [...args, '--locked', '--all-features'], { stdio: 'pipe', maxBuffer: 2 ** 26 });

function linkedCrates() {
  const tree = cargo('tree', '--edges=normal,no-proc-macro', '--prefix=none', `--target=${WASM_TARGET}`);
  return JSON.parse(cargo('metadata', '--format-version=1'))
    .packages.filter(({ name, version, source }) => source && `\n${tree}`.includes(`\n${name} v${version}`))
    .map((crate) => [crate.name, dirname(crate.manifest_path), `${crate.license}: see ${crate.repository}`]);
}

/** Where there is a choice of licences, we take MIT. A crate may name its licence and ship no text. */
function notice([name, folder, named]) {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const file = files.find((each) => /mit/i.test(each)) ?? files[0];
  return `== ${name} ==\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : named}\n`;
}

export function writeNotices() {
  const sources = [
    ...linkedCrates(),
    ...BUNDLED_PACKAGES.map((name) => [name, join(root, 'node_modules', name)]),
  ];
  const preface =
    "tillwatch includes Rust's standard library (MIT, © The Rust Project Contributors), and these:\n";
  writeFileSync(join(root, 'pkg/NOTICES.txt'), [preface, ...sources.map(notice)].join('\n'));
}

// Writes docs/api/ from the doc comments in pkg/types/. With `--check`, it fails if docs/api/ would change.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from './build/stamp.mjs';
import { root, run } from './run.mjs';
import { cacheDir } from './tools/cache.mjs';
import { installPackagesOf } from './tools/npm.mjs';

const tools = join(cacheDir, 'reference');
const work = join(root, 'target/reference');

installPackagesOf('scripts/reference', tools);

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entryPoints = Object.values(exports).flatMap(({ types }) => (types ? join(root, types) : []));
const compilerOptions = { target: 'es2022', module: 'preserve', strict: true, skipLibCheck: true, types: [] };
const tables = [
  'parameters',
  'interfaceProperties',
  'classProperties',
  'typeAliasProperties',
  'propertyMembers',
  'typeDeclaration',
];
const typedocOptions = {
  name: 'API reference',
  entryPoints,
  out: join(root, 'docs/api'),
  plugin: [join(tools, 'node_modules/typedoc-plugin-markdown/dist/index.js')],
  router: 'module',
  readme: join(work, 'preface.md'),
  mergeReadme: true,
  sort: ['source-order'],
  groupOrder: ['Functions', 'Classes', 'Variables', '*'],
  disableSources: true,
  excludeExternals: true,
  externalPattern: [join(root, 'node_modules/**'), join(tools, '**')],
  hidePageHeader: true,
  useCodeBlocks: true,
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
  ...Object.fromEntries(tables.map((name) => [`${name}Format`, 'table'])),
  validation: { notExported: false },
  treatWarningsAsErrors: true,
  logLevel: 'Warn',
};
mkdirSync(work, { recursive: true });
writeFileSync(
  join(work, 'preface.md'),
  `# API reference

Each page is one entry point: \`index\` is \`tillwatch\`, \`till\` is \`tillwatch/till\`, and so on.
\`npm run docs:api\` writes them from the doc comments.`,
);
writeFileSync(
  join(work, 'tsconfig.json'),
  JSON.stringify({ compilerOptions, files: entryPoints, typedocOptions }),
);

mkdirSync(typedocOptions.out, { recursive: true });
const before = digest(['docs/api']);
run(join(tools, 'node_modules/.bin/typedoc'), ['--tsconfig', join(work, 'tsconfig.json')]);
if (process.argv.includes('--check') && digest(['docs/api']) !== before) {
  throw new Error('docs/api/ was out of date, and has been rewritten. Commit it.');
}

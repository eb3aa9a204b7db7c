import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { root } from '../scripts/run.mjs';

/**
 * What a page downloads to run `source`, as a minified bundle: the `code` of every file that it imports
 * statically and their `gzipped` bytes, and the gzipped bytes that it may load `onDemand`.
 */
export async function pageDownload(source) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: source, resolveDir: root },
    absWorkingDir: '/',
    outdir: '/out',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    external: ['react'],
    define: { 'process.env.NODE_ENV': '"production"' },
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  const eager = new Set(['out/stdin.js']);
  for (const file of eager) {
    for (const { path, kind } of metafile.outputs[file]?.imports ?? []) {
      if (kind === 'import-statement') eager.add(path);
    }
  }
  const isEager = ({ path }) => eager.has(path.slice(1));
  const gzipped = (files) =>
    files.reduce((sum, { contents }) => sum + gzipSync(contents, { level: 9 }).length, 0);
  return {
    code: outputFiles.map(({ text }) => text).join('\n'),
    gzipped: gzipped(outputFiles.filter(isEager)),
    onDemand: gzipped(outputFiles.filter((file) => !isEager(file))),
  };
}

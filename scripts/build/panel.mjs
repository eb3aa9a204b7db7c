// What the bundler needs to know about the panel's styles and its QR library.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

async function stylesAsText({ path }) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
  return { contents: outputFiles[0].text.trim(), loader: 'text' };
}

/** Bundlers and minifiers keep a comment that opens with `/*!`, so the notice follows the code. */
function withLicence({ path }) {
  const licence = readFileSync(join(dirname(path), 'LICENSE'), 'utf8');
  return { contents: `/*! lean-qr\n\n${licence}*/\n${readFileSync(path, 'utf8')}` };
}

export const panelAssets = {
  name: 'panel-assets',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, stylesAsText);
    bundler.onLoad({ filter: /lean-qr[\\/]index\.mjs$/ }, withLicence);
  },
};

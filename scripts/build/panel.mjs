// What the bundler needs to know about the panel's styles, its translations and its QR library.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

async function stylesAsText({ path }) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
  return { contents: outputFiles[0].text.trim(), loader: 'text' };
}

/** The messages in one file of js/element/messages/. */
export async function readMessages(path) {
  const { outputFiles } = await build({ entryPoints: [path], format: 'esm', write: false });
  const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return module.en ?? module.default;
}

/** See js/element/imports.d.ts. The names would be a quarter of the download, and the panel has them already. */
async function textsAlone({ path, suffix }) {
  if (suffix !== '?texts') return undefined;
  const [english, translated] = await Promise.all([join(dirname(path), 'en.ts'), path].map(readMessages));
  const texts = Object.keys(english).map((name) => translated[name]);
  return { contents: `export default ${JSON.stringify(texts)}` };
}

/** The panel draws a code as SVG. A bundler cannot drop the library's own ways to draw, since they are methods. */
const DRAWING_METHODS = /,toString\(\{on:.*?\.toDataURL\(\w,1\)\}/;

/** Bundlers and minifiers keep a comment that opens with `/*!`, so the notice follows the code. */
function qrLibrary({ path }) {
  const [copyright] = /Copyright.*/.exec(readFileSync(join(dirname(path), 'LICENSE'), 'utf8'));
  const notice = `/*! lean-qr, ${copyright}. MIT License: see NOTICES.txt in the package tillwatch */`;
  const code = readFileSync(path, 'utf8');
  if (!DRAWING_METHODS.test(code)) throw new Error(`lean-qr has changed: nothing matches ${DRAWING_METHODS}`);
  return { contents: `${notice}\n${code.replace(DRAWING_METHODS, '')}` };
}

export const panelAssets = {
  name: 'panel-assets',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, stylesAsText);
    bundler.onLoad({ filter: /messages[\\/]\w+\.ts$/ }, textsAlone);
    bundler.onLoad({ filter: /lean-qr[\\/]index\.mjs$/ }, qrLibrary);
  },
};

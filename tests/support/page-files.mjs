// The files of www/, with the panel's script below tillwatch/, as a merchant would host them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/run.mjs';

export const MEDIA_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

const FOLDERS = { '': 'www', 'tillwatch/': 'pkg/script' };

/** The text of a file of the page, by its path below the page's own, or `undefined`. */
export function pageFile(path) {
  const [, folder = '', name] = path.match(/^(tillwatch\/)?([\w-]+\.\w+)$/) ?? [];
  const file = name && join(root, FOLDERS[folder], name);
  return file && existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

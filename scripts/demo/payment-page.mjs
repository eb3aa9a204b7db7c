// Serves www/ below /pay/, as a merchant would host it, with the simulator's bar added.
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { root } from '../run.mjs';

export const MEDIA_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

const CONFIG = {
  baseUrl: '/',
  returnUrl: '/order',
  fields: { amount: 'amount', currency: 'currency', network: 'network', address: 'address' },
};

const FOLDERS = { '': 'www', 'tillwatch/': 'pkg/script', 'bar/': 'scripts/demo/bar' };

/** The text of a file of the page, by its path below the page's own, or `undefined`. */
export function pageFile(path) {
  const [, folder = '', name] = path.match(/^(tillwatch\/|bar\/)?([\w-]+\.\w+)$/) ?? [];
  const file = name && join(root, FOLDERS[folder], name);
  return file && existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export function paymentPage(request) {
  const path = new URL(request.url).pathname.slice('/pay/'.length) || 'index.html';
  if (path === 'config.json') return Response.json(CONFIG);
  let text = pageFile(path);
  if (text === undefined) return new Response('Not found', { status: 404 });
  if (path === 'index.html') text = text.replace('<body>', `<body>${pageFile('bar/bar.html')}`);
  return new Response(text, { headers: { 'content-type': MEDIA_TYPES[extname(path)] } });
}

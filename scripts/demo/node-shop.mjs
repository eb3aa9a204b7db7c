// Runs examples/node in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../run.mjs';

/** Node 20 cannot run TypeScript. Inside the checkout, the bundle finds its packages with no install of its own. */
async function bundle() {
  const entryPoints = [join(root, 'examples/node/src/server.ts')];
  const options = { bundle: true, format: 'esm', packages: 'external', tsconfigRaw: {}, write: false };
  return (await build({ entryPoints, ...options })).outputFiles[0].text;
}

/** `settings` are the shop's environment variables. Without a `databaseUrl`, it keeps its data in memory. */
export async function startNodeShop(settings, databaseUrl = '') {
  const env = {
    // The real keys of whoever runs the demo must not switch a real provider on.
    PATH: process.env.PATH,
    ...settings,
    DATABASE_URL: databaseUrl,
    DATA_DIR: 'memory://',
    HOST: '127.0.0.1',
    PORT: '0',
  };
  const child = spawn(process.execPath, ['--input-type=module'], {
    cwd: root,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  child.stdin.end(await bundle());
  const ended = once(child, 'exit');
  const url = await new Promise((resolve, reject) => {
    child.stdout.once('data', (line) => resolve(String(line).match(/http:\S+/)[0]));
    ended.then(() => reject(new Error('The Node example did not start')));
  });
  const stop = () => child.kill();
  process.once('exit', stop);
  return { url, close: () => (stop() ? ended : undefined) };
}

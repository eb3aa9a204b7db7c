// A user's project, outside the checkout, with the packed tarball installed in it.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { delimiter, dirname, extname, join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { freePort } from '../../harness/port.mjs';
import { root } from '../../scripts/run.mjs';
import { consumersDir, nodePath } from '../../scripts/tools/consumers.mjs';
import { MEDIA_TYPES } from '../support/page-files.mjs';
import { startProgram } from '../support/program.mjs';
import { serve } from '../support/server.mjs';

/** What `job.js` returns when all is well. */
export const JOB_DONE = 'paid 5.00, fulfilled order-1';

const isRustless = (folder) => !existsSync(join(folder, 'cargo')) && !existsSync(join(folder, 'rustc'));

/** Node 24 and the consumers' tools, with no Rust and no telemetry. */
export const consumerEnv = {
  ...process.env,
  PATH: [dirname(nodePath(24)), join(consumersDir, 'node_modules/.bin'), ...process.env.PATH.split(delimiter)]
    .filter(isRustless)
    .join(delimiter),
  ...{ NO_COLOR: '1', DO_NOT_TRACK: '1', NEXT_TELEMETRY_DISABLED: '1', DENO_NO_UPDATE_CHECK: '1' },
  ...{ WRANGLER_SEND_METRICS: 'false', WRANGLER_HIDE_BANNER: 'true', CLOUDFLARE_CF_FETCH_ENABLED: 'false' },
};

/** `source(project)` gives what to `npm install`. */
export async function makeProject(source = pack) {
  const folder = mkdtempSync(join(consumersDir, 'project-'));
  after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  cpSync(join(root, 'tests/consumers/project'), folder, { recursive: true });
  const project = {
    path: (...parts) => join(folder, ...parts),
    run: async (command, args, within = '') =>
      (
        await promisify(execFile)(command, args, { cwd: join(folder, within), env: consumerEnv })
      ).stdout.trim(),
    start: (t, command, args, within = '') =>
      startProgram(t, command, args, { cwd: join(folder, within), env: consumerEnv }),
    /** Resolves with the origin of `wrangler dev`. */
    async startWrangler(t, within) {
      const [port, inspector] = [await freePort(), await freePort()];
      const args = ['dev', '--ip=127.0.0.1', `--port=${port}`, `--inspector-port=${inspector}`];
      await project.start(t, 'wrangler', args, within).printed(/Ready on/);
      return `http://127.0.0.1:${port}`;
    },
    async serve(t, within, headers) {
      const server = await serve(({ url }, response) => {
        const file = join(folder, within, new URL(url, server.url).pathname.replace(/\/$/, '/index.html'));
        if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
        response
          .writeHead(200, { 'content-type': MEDIA_TYPES[extname(file)], ...headers })
          .end(readFileSync(file));
      });
      t.after(server.close);
      return server.url;
    },
  };
  const flags = ['--no-audit', '--no-fund', '--no-package-lock', '--allow-git=root'];
  await project.run('npm', ['install', ...flags, await source(project)]);
  return project;
}

const pack = async (project) => project.path(await project.run('npm', ['pack', '--silent', root]));

/** A provider on another origin. Its payment turns to paid after a page's first requests. */
export async function startProvider(t) {
  let first;
  const server = await serve((_, response) => {
    first ??= Date.now();
    const status = Date.now() - first < 1000 ? 'PENDING' : 'PAID';
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(JSON.stringify({ status }));
  });
  t.after(server.close);
  return server.url;
}

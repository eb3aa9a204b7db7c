// The Next.js samples of docs/hosts.md, built from the packed tarball.
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { freePort } from '../../harness/port.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { assertHandles, SECRETS, writeSample } from '../hosts/samples.mjs';
import { makeProject } from './project.mjs';

const project = await makeProject();

function writeVariables(path, variables) {
  const lines = Object.entries(variables).map(([name, value]) => `${name}="${value}"\n`);
  writeFileSync(project.path(path), lines.join(''));
}

test('the Next.js sample builds without its secret, and handles webhooks on Node', async (t) => {
  writeSample('handler.ts', project.path('next-on-node/handler.js'));
  writeSample('app/webhook/route.js', project.path('next-on-node/app/webhook/route.js'));
  await project.run('next', ['build'], 'next-on-node');

  const [postgres, port] = [await startPostgres(), await freePort()];
  t.after(postgres.close);
  writeVariables('next-on-node/.env.local', { ...SECRETS, DATABASE_URL: postgres.url });
  await project
    .start(t, 'next', ['start', '--hostname=127.0.0.1', `--port=${port}`], 'next-on-node')
    .printed(/Ready/);
  await assertHandles(`http://127.0.0.1:${port}`);
});

test('the OpenNext sample handles webhooks in workerd', async (t) => {
  writeSample('handler.ts, on Cloudflare', project.path('opennext/handler.js'));
  writeSample('next.config.mjs', project.path('opennext/next.config.mjs'));
  writeSample('app/webhook/route.js, on Cloudflare', project.path('opennext/app/webhook/route.js'));
  await project.run('opennextjs-cloudflare', ['build'], 'opennext');

  writeVariables('opennext/.dev.vars', SECRETS);
  await assertHandles(await project.startWrangler(t, 'opennext'));
});

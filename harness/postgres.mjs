// A real PostgreSQL on a free loopback port, with its data in a temporary folder.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { programPath } from '../scripts/tools/programs.mjs';
import { freePort } from './port.mjs';

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
function serverUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Resolves once the server accepts connections, and rejects with its log if it ends first. */
function whenReady(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', function read(chunk) {
      log += chunk;
      if (!log.includes('ready to accept connections')) return;
      server.stderr.off('data', read).resume();
      resolve();
    });
    server.on('error', reject).on('close', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

/**
 * Starts a server with these `postgresql.conf` settings. It does not wait for the disk unless `fsync` is `'on'`.
 * `url` names its first database, `createDatabase()` resolves with the URL of a new one, and `close()` removes it all.
 */
export async function startPostgres(settings = {}) {
  const programs = dirname(realpathSync(programPath('postgres')));
  const folder = mkdtempSync(join(tmpdir(), 'tillwatch-postgres-'));
  const user = serverUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };

  const setUp = ['--username=tillwatch', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), [...setUp, folder], options);

  const port = await freePort();
  const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', fsync: 'off', ...settings };
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${value}`);
  const server = spawn(join(programs, 'postgres'), ['-D', folder, ...flags], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = new Promise((resolve) => server.on('close', resolve));
  const stop = () => server.kill('SIGQUIT');
  process.on('exit', stop);
  await whenReady(server);

  const urlOf = (database) => `postgres://tillwatch@127.0.0.1:${port}/${database}`;
  let databases = 0;
  return {
    url: urlOf('postgres'),
    /** `clauses` follow the name in `CREATE DATABASE`. */
    async createDatabase(clauses = '') {
      const [name, client] = [`test_${++databases}`, new pg.Client(urlOf('postgres'))];
      await client.connect();
      await client.query(`CREATE DATABASE ${name} ${clauses}`).finally(() => client.end());
      return urlOf(name);
    },
    async close() {
      process.off('exit', stop);
      stop();
      await closed;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

// A real PostgreSQL on a free loopback port, with its data in a temporary folder.
import { execFile } from 'node:child_process';
import { realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { programPath } from '../scripts/tools/programs.mjs';
import { launch, serverHome } from './database-server.mjs';
import { freePort } from './port.mjs';

/**
 * Starts a server with these `postgresql.conf` settings. It does not wait for the disk unless `fsync` is `'on'`.
 * `url` names its first database, `createDatabase()` resolves with the URL of a new one, and `close()` removes it all.
 */
export async function startPostgres(settings = {}) {
  const programs = dirname(realpathSync(programPath('postgres')));
  const home = serverHome('postgres');
  const setUp = ['--username=tillwatch', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), [...setUp, home.cwd], home);

  const port = await freePort();
  const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', fsync: 'off', ...settings };
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${value}`);
  const start = () =>
    launch(join(programs, 'postgres'), ['-D', home.cwd, ...flags], home, 'ready to accept connections');
  let stop = await start();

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
    /** Resolves with the SQL that `pg_dump` makes of a database. */
    async dump(url) {
      return (await promisify(execFile)(join(programs, 'pg_dump'), [url], { maxBuffer: Infinity })).stdout;
    },
    /** Runs such SQL in a new database, and resolves with its URL. */
    async restore(sql) {
      const url = await this.createDatabase();
      const running = promisify(execFile)(join(programs, 'psql'), [
        '--no-psqlrc',
        '--set=ON_ERROR_STOP=1',
        url,
      ]);
      running.child.stdin.end(sql);
      return running.then(() => url);
    },
    /** Stops it as a crash would, and starts it again on the same port. */
    async restart() {
      await stop();
      stop = await start();
    },
    async close() {
      await stop();
      rmSync(home.cwd, { recursive: true, force: true });
    },
  };
}

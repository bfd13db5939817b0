import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.js';
import { unprivileged } from './postgres.js';
import { requireProgram, startProcess } from './process.js';
import { freshData } from './templates.js';

/** A real MariaDB on a free loopback port, with an empty database `app`. `stop('SIGKILL')` is a crash. */
export async function startMariadb(settings: Record<string, string | number> = {}) {
  const [port, user] = [await freePort(), unprivileged('hookseal-mariadb-')];
  const files = ['--no-defaults', `--datadir=${join(user.cwd, 'data')}`, `--tmpdir=${user.cwd}`, '--skip-name-resolve'];
  const init = [...files, '--auth-root-authentication-method=normal', '--skip-test-db'];
  await freshData('mariadb', join(user.cwd, 'data'), () =>
    promisify(execFile)(requireProgram('mariadb-install-db'), init, user),
  );
  const setup = join(user.cwd, 'setup.sql');
  writeFileSync(setup, 'CREATE DATABASE IF NOT EXISTS app;\n');
  const all = { bind_address: '127.0.0.1', port, socket: join(user.cwd, 'socket'), init_file: setup, ...settings };
  const args = [...files, ...Object.entries(all).map(([name, value]) => `--${name}=${value}`)];
  const server = await startProcess('mariadbd', args, { ...user, ready: /ready for conn/, stopSignal: 'SIGKILL' });
  return {
    ...server,
    port,
    url: `mysql://root@127.0.0.1:${port}/app`,
    /** Stops it and removes its data. */
    async close() {
      await server.stop();
      rmSync(user.cwd, { recursive: true, force: true });
    },
  };
}

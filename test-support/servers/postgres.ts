import { execFile, execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.js';
import { requireProgram, startProcess } from './process.js';
import { freshData } from './templates.js';

/** PostgreSQL and PgBouncer refuse to run as root. Gives a new folder, and the options to run a program in it. */
export function unprivileged(prefix: string): { cwd: string; uid?: number; gid?: number } {
  const cwd = mkdtempSync(join(tmpdir(), prefix));
  if (process.getuid?.() !== 0) return { cwd };
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  const [uid, gid] = [idOf('-u'), idOf('-g')];
  chownSync(cwd, uid, gid);
  return { cwd, uid, gid };
}

/** A real PostgreSQL on a free loopback port. `stop()` is a fast shutdown, and `stop('SIGQUIT')` a crash. */
export async function startPostgres(settings: Record<string, string | number> = {}) {
  const [port, user] = [await freePort(), unprivileged('hookseal-postgres-')];
  const init = ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await freshData('postgres', join(user.cwd, 'data'), () => promisify(execFile)(requireProgram('initdb'), init, user));
  const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', ...settings };
  const args = ['-D', 'data', ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])];
  const server = await startProcess('postgres', args, { ...user, ready: /ready to accept conn/, stopSignal: 'SIGINT' });
  return {
    ...server,
    port,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    /** Stops it and removes its data. */
    async close() {
      await server.stop('SIGQUIT');
      rmSync(user.cwd, { recursive: true, force: true });
    },
  };
}

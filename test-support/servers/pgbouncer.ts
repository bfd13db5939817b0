import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './ports.js';
import { unprivileged } from './postgres.js';
import { startProcess } from './process.js';

/** A real PgBouncer in transaction mode, on a free loopback port, in front of a `startPostgres()` server. */
export async function startPgBouncer(postgres: { port: number }, settings: Record<string, string | number> = {}) {
  const [port, user] = [await freePort(), unprivileged('hookseal-pgbouncer-')];
  const all = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'any',
    pool_mode: 'transaction',
    // Spreads one client's transactions over the servers, so that reliance on session state shows.
    server_round_robin: 1,
    ...settings,
  };
  const lines = [
    '[databases]',
    `postgres = host=127.0.0.1 port=${postgres.port} user=postgres`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(user.cwd, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  const server = await startProcess('pgbouncer', ['pgbouncer.ini'], {
    ...user,
    ready: /process up/,
    stopSignal: 'SIGKILL',
  });
  return {
    ...server,
    port,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    /** Stops it and removes its files. */
    async close() {
      await server.stop();
      rmSync(user.cwd, { recursive: true, force: true });
    },
  };
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './ports.js';
import { startProcess } from './process.js';

/** A real Redis on a free loopback port. `settings` are further arguments, such as `['--appendonly', 'yes']`. */
export async function startRedis(settings: string[] = []) {
  const [port, dir] = [await freePort(), mkdtempSync(join(tmpdir(), 'hookseal-redis-'))];
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', dir, '--save', '', ...settings];
  const server = await startProcess('redis-server', args, { ready: /Ready to accept/, stopSignal: 'SIGKILL' });
  return {
    ...server,
    port,
    url: `redis://127.0.0.1:${port}`,
    /** Stops it and removes its data. */
    async close() {
      await server.stop();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { createAuthority } from '../../../test-support/certificates.js';
import { listen } from '../../../test-support/listen.js';
import { startPostgres } from '../../../test-support/servers/postgres.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { startServer } from '../../server/src/index.js';

const logger = { child: () => logger, trace() {}, debug() {}, info() {}, warn() {}, error() {} };

/** The whole server in this process, on SQLite. `receive(listener)` gives a receiver's URL. */
export async function onSqlite(options) {
  const server = await startServer({ port: 0, dataDir: tempDir(), allowLoopback: true, logger, ...options });
  onTestFinished(() => server.close());
  return { server, receive: async (listener) => (await listen(listener)).url };
}

/** An api and a worker process on PostgreSQL, and receivers on HTTPS. Of the options, it takes `retry` and `sender`. */
export async function onPostgres({ retry, sender }) {
  const postgres = await startPostgres({ fsync: 'off' });
  onTestFinished(() => postgres.close());
  const [authority, dataDir, adminToken] = [createAuthority(), tempDir(), randomBytes(16).toString('hex')];
  writeFileSync(join(dataDir, 'ca.pem'), authority.ca);
  const env = {
    PORT: '0',
    DATABASE_URL: postgres.url,
    NODE_EXTRA_CA_CERTS: join(dataDir, 'ca.pem'),
    HOOKSEAL_DATA_DIR: dataDir,
    HOOKSEAL_ADMIN_TOKEN: adminToken,
    HOOKSEAL_MASTER_KEY: randomBytes(32).toString('base64'),
    HOOKSEAL_ALLOW_LOOPBACK: 'true',
    HOOKSEAL_SENDER_OPTIONS: JSON.stringify({ retry, ...sender }),
    TSX_TSCONFIG_PATH: 'tsconfig.base.json',
  };
  const [url] = await Promise.all(['api', 'worker'].map((role) => startProcess({ ...env, HOOKSEAL_ROLE: role })));
  async function receive(listener) {
    const { port } = await listen(createServer(authority.issue('127.0.0.1'), listener));
    return `https://127.0.0.1:${port}`;
  }
  return { server: { url, adminToken }, receive };
}

/** Resolves to its URL. */
function startProcess(env) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'apps/server/src/main.ts'], {
    cwd: fileURLToPath(new URL('../../..', import.meta.url)),
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return new Promise((resolve, reject) => {
    let last = '';
    createInterface(child.stdout).on('line', (line) => {
      last = line;
      const { msg, url } = JSON.parse(line);
      if (msg === 'listening') resolve(url);
    });
    exited.then(() => reject(new Error(`The ${env.HOOKSEAL_ROLE} process ended: ${last}`)));
  });
}

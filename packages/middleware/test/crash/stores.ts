import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { startChild } from '../../../../test-support/child.js';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { startRedis } from '../../../../test-support/servers/redis.js';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { secret } from '../../../verifier/test/receiver/receiving.js';
import { post } from '../serving.js';

const EFFECTS = 'SELECT id FROM effects ORDER BY id';

function sqlite() {
  const db = new Database(join(tempDir(), 'app.db'));
  onTestFinished(() => void db.close());
  db.pragma('journal_mode = WAL');
  db.exec('CREATE TABLE effects (id)');
  return { address: db.name, db, effects: () => db.prepare(EFFECTS).pluck().all() };
}

async function postgres() {
  const server = await startPostgres();
  onTestFinished(() => server.close());
  async function query(text) {
    const client = new pg.Client(server.url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  await query('CREATE TABLE effects (id text)');
  return { address: server.url, server, effects: async () => (await query(EFFECTS)).map(({ id }) => id) };
}

async function redis() {
  const server = await startRedis(['--appendonly', 'yes']);
  onTestFinished(() => server.close());
  return { address: server.url, server };
}

/** `start()` gives an empty store that lasts until the current test ends. */
export const stores = [
  { store: 'sqlite', start: sqlite, sql: true, installed: true },
  { store: 'postgres', start: postgres, sql: true, installed: isInstalled('postgres') },
  { store: 'redis', start: redis, sql: false, installed: isInstalled('redis-server') },
];

/** An Express receiver in a process of its own. */
export async function startReceiver(config) {
  const receiver = startChild(fileURLToPath(new URL('./receiver-process.ts', import.meta.url)), { secret, ...config });
  const [{ port }] = await once(receiver.child, 'message');
  return {
    ...receiver,
    post: ({ id, fate } = {}) => post(`http://127.0.0.1:${port}`, { id, headers: { 'x-fate': fate } }),
    runs: () => receiver.messages.flatMap(({ ran }) => ran ?? []),
  };
}

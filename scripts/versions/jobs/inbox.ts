// Receives an event twice into an inbox on the driver, and then finds it with `hookseal inbox`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createReceiver, type Inbox } from '@hookseal/verifier';
import { mysqlInbox } from '@hookseal/verifier/mysql';
import { postgresInbox } from '@hookseal/verifier/postgres';
import { redisInbox } from '@hookseal/verifier/redis';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import { secret, signedInput } from './routes.js';

const peer = String(process.argv[2]);
const url = process.argv[3] || 'inbox.db';

const INBOXES: Record<string, () => Promise<Inbox<unknown>>> = {
  'better-sqlite3': async () => sqliteInbox(new (await import('better-sqlite3')).default(url)),
  ioredis: async () => redisInbox(new (await import('ioredis')).Redis(url)),
  mysql2: async () => mysqlInbox((await import('mysql2')).default.createPool(url)),
  pg: async () => postgresInbox(new (await import('pg')).default.Pool({ connectionString: url })),
  postgres: async () => postgresInbox((await import('postgres')).default(url)),
  async redis() {
    const client = (await import('redis')).createClient({ url });
    await client.connect();
    return redisInbox(client);
  },
};

const receiver = createReceiver({ secret, inbox: await INBOXES[peer]?.(), source: 'shop' });
const signed = await signedInput('msg_1');
let runs = 0;
for (const _copy of [1, 2]) await receiver.receive(signed, () => void runs++);
assert.equal(runs, 1);

const command = ['inbox', 'list', '--database', url, '--json'];
const { items } = JSON.parse(execFileSync('node_modules/.bin/hookseal', command, { encoding: 'utf8' }));
assert.deepEqual([items.length, items[0].id, items[0].state], [1, 'msg_1', 'completed']);
// The driver's connections are still open.
process.exit();

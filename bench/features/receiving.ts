import { createSigner, generateKey, standard } from '@hookseal/protocol';
import { createReceiver, createVerifier, type Inbox } from '@hookseal/verifier';
import { postgresInbox } from '@hookseal/verifier/postgres';
import { redisInbox } from '@hookseal/verifier/redis';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { startRedis } from '../../test-support/servers/redis.js';
import { callsPerSecond } from '../calls.js';
import { onPostgres, onSqlite } from '../delivery/databases.js';
import { inParallel } from '../delivery/workload.js';
import { hasPostgres, hasRedis, sharePostgres } from '../fixtures.js';
import { orderOfSize } from '../payload.js';
import { type Comparison, scaled } from '../suite.js';

const EVENTS = 2500;
const CONCURRENCY = 32;
const body = Buffer.from(JSON.stringify(orderOfSize(1024)));

async function eventsPerSecond(inbox?: Inbox<unknown>): Promise<number> {
  const { secret } = await generateKey(standard);
  const signer = createSigner({ keys: [{ secret }] });
  const receiver = createReceiver({ secret, ...(inbox && { inbox, source: 'bench' }) });

  async function run(prefix: string): Promise<number> {
    const sign = (_: unknown, n: number) => signer.sign({ id: `${prefix}_${n}`, timestampMs: Date.now(), body });
    const requests = await Promise.all(Array.from({ length: scaled(inbox ? EVENTS : 4 * EVENTS) }, sign));
    let handled = 0;
    const start = performance.now();
    await inParallel(requests, CONCURRENCY, async (headers) => {
      const { status } = await receiver.receive({ request: undefined, headers, readBody: () => body }, (webhook) => {
        if (webhook.payload) handled++;
      });
      if (status !== 200) throw new Error(`The receiver answered ${status}.`);
    });
    return (handled * 1000) / (performance.now() - start);
  }
  await run('warm');
  return run('measured');
}

export const inboxes: Comparison = {
  title: 'Each inbox: new events, 32 at a time, without HTTP',
  unit: 'events/s',
  baseline: 'no inbox',
  prepare: sharePostgres,
  contenders: {
    'no inbox': () => eventsPerSecond(),
    async 'SQLite in WAL mode'() {
      const db = new Sqlite((await onSqlite()).location);
      db.pragma('journal_mode = WAL');
      return eventsPerSecond(sqliteInbox(db)).finally(() => db.close());
    },
    ...(hasPostgres && {
      async PostgreSQL() {
        const pool = new pg.Pool({ connectionString: (await onPostgres()).location });
        return eventsPerSecond(postgresInbox(pool)).finally(() => pool.end());
      },
    }),
    ...(hasRedis && {
      async 'Redis with an append-only file'() {
        const server = await startRedis(['--appendonly', 'yes']);
        const redis = new (await import('ioredis')).Redis(server.url);
        return eventsPerSecond(redisInbox(redis)).finally(() => redis.quit().finally(server.close));
      },
    }),
  },
};

async function verifications(algorithm: 'hmac' | 'ed25519'): Promise<number> {
  const { secret, publicKey = secret } = await generateKey(standard, algorithm);
  const headers = await createSigner({ keys: [{ secret }] }).sign({ id: 'msg_bench', timestampMs: Date.now(), body });
  const verifier = createVerifier({ secret: publicKey });
  return callsPerSecond(() => verifier.verify({ body, headers }));
}

export const algorithms: Comparison = {
  title: 'Verifying Ed25519, 1 KB',
  unit: 'verifications/s',
  baseline: 'HMAC',
  contenders: { Ed25519: () => verifications('ed25519'), HMAC: () => verifications('hmac') },
};

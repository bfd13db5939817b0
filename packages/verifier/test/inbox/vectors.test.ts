import { join } from 'node:path';
import { redisInbox } from '@hookseal/verifier/redis';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import Database from 'better-sqlite3';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { startRedis } from '../../../../test-support/servers/redis.js';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { casesOf } from '../../../../test-support/vectors.js';
import { openInbox, usePostgres } from './postgres-database.js';

function runSequences(open) {
  test.for(casesOf('inbox'))('$name', async ({ leaseMs, retentionMs, steps }) => {
    const { inbox, advance } = await open();
    let [{ nowMs: clockMs }] = steps;
    for (const [index, { nowMs, action, owner, source, identity, result }] of steps.entries()) {
      if (nowMs > clockMs) await advance(nowMs - clockMs);
      clockMs = nowMs;
      const answer = await inbox[action]({ source, identity, token: owner, leaseMs, retentionMs });
      expect(answer?.state ?? { true: 'ok', false: 'refused' }[answer], `step ${index}`).toBe(result);
    }
  });
}

describe('on SQLite', () => {
  runSequences(() => {
    const db = new Database(join(tempDir(), 'app.db'));
    onTestFinished(() => void db.close());
    let nowMs = 1_000_000;
    return { inbox: sqliteInbox(db, { now: () => nowMs }), advance: (ms) => (nowMs += ms) };
  });
});

describe.skipIf(!isInstalled('postgres'))('on PostgreSQL', () => {
  const server = usePostgres();
  runSequences(() => openInbox(server.url));
});

describe.skipIf(!isInstalled('redis-server'))('on Redis', () => {
  let server;
  beforeAll(async () => {
    server = await startRedis(['--appendonly', 'yes', '--appendfsync', 'no']);
  });
  afterAll(() => server?.close());

  runSequences(async () => {
    const redis = new Redis(server.url);
    onTestFinished(() => redis.disconnect());
    await redis.flushall();
    // The server's clock cannot be moved, so the records are aged instead.
    async function advance(ms) {
      for (const key of await redis.keys('*')) {
        if (await redis.hexists(key, 'leaseUntilMs')) await redis.hincrby(key, 'leaseUntilMs', -ms);
        await redis.pexpire(key, (await redis.pttl(key)) - ms);
      }
    }
    return { inbox: redisInbox(redis), advance };
  });
});

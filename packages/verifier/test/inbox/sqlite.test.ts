import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { createWorker } from '@hookseal/verifier';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import { inboxConformance } from '@hookseal/verifier/testing';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { bid } from '../../src/testing/conformance/fixtures.js';
import { receiving, secret } from '../receiver/receiving.js';

function connect(path) {
  const db = new Database(path);
  onTestFinished(() => void db.close());
  return db;
}

function open(journal = 'WAL') {
  const db = connect(join(tempDir(), 'app.db'));
  db.pragma(`journal_mode = ${journal}`);
  db.exec('CREATE TABLE effects (n)');
  let nowMs = 1_000_000;
  const inbox = sqliteInbox(db, { now: () => nowMs });
  const count = (table = 'effects') => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  return { db, inbox, count, advance: (ms) => (nowMs += ms), ...receiving({ inbox, source: 'billing' }) };
}

const effect = (db) => db.prepare('INSERT INTO effects VALUES (1)').run();

// sqlite-clients.test.ts runs it in WAL mode.
describe('with a rollback journal', () => inboxConformance(test, () => open('DELETE')));

describe('on a borrowed connection', () => {
  test('a transaction left open is answered 503 and named', async () => {
    const { db, send, problems } = open();
    db.exec('BEGIN');
    expect((await send(() => {})).status).toBe(503);
    expect(problems[0].error.message).toMatch(/transaction is open/);
  });

  test('an open iterator is waited for', async () => {
    const { db, inbox } = open();
    const rows = db.prepare('SELECT 1').iterate();
    const claiming = inbox.claim(bid('a'));
    rows.return();
    expect((await claiming).state).toBe('claimed');
  });

  test('calls made at once share a commit', async () => {
    const { db, inbox } = open();
    const claims = Array.from({ length: 32 }, (_, n) => bid('a', { identity: `id:${n}` }));
    await Promise.all(claims.map((claim) => inbox.claim(claim)));
    db.pragma('wal_checkpoint(TRUNCATE)');
    expect(await Promise.all(claims.map((claim) => inbox.complete(claim)))).toEqual(Array(32).fill(true));
    // Each commit adds at least one page to the log.
    expect(db.pragma('wal_checkpoint')[0].log).toBeLessThan(16);
  });

  test('a completion and a stored event are written with `synchronous` at FULL, though the application has it off', async () => {
    const { db, inbox } = open();
    const claim = bid('a');
    await inbox.claim(claim);
    db.pragma('synchronous = OFF');
    const noteLevel = 'BEGIN INSERT INTO effects SELECT synchronous FROM pragma_synchronous; END';
    db.exec(`CREATE TEMP TRIGGER completed AFTER UPDATE OF phase ON hookseal_inbox_events ${noteLevel};
      CREATE TEMP TRIGGER stored AFTER INSERT ON hookseal_inbox_events ${noteLevel}`);
    await inbox.complete(claim);
    await inbox.store({ source: 'billing', identity: 'id:b', queue: 'billing', meta: '{}', body: new Uint8Array(1) });
    const FULL = 2;
    expect(db.prepare('SELECT n FROM effects').pluck().all()).toEqual([FULL, FULL]);
  });

  test("a test's fake timers do not stop it", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    expect(await open().inbox.claim(bid('a'))).toMatchObject({ state: 'claimed' });
  });

  test('a path is refused in place of a database', () => {
    expect(() => sqliteInbox('app.db')).toThrow(/new Database/);
  });
});

describe('expiry', () => {
  test('an event is remembered for 31 days', async () => {
    const { send, advance, reasons } = open();
    for (const ms of [0, 31 * 86_400_000 - 1, 1]) {
      advance(ms);
      await send(() => {});
    }
    expect(reasons()).toEqual(['handled', 'duplicate', 'handled']);
  });

  test('expired rows are pruned as events arrive', async () => {
    const { inbox, advance, count } = open();
    for (let n = 0; n < 450; n++) await inbox.claim(bid('a', { identity: `old${n}` }));
    advance(bid().retentionMs);
    for (let n = 0; n < 3; n++) await inbox.claim(bid('a', { identity: `new${n}` }));
    expect(count('hookseal_inbox_events')).toBe(3);
  });
});

describe('tx', () => {
  test('the effect happens once, even if the handler fails after it', async () => {
    const { send, count, reasons } = open();
    const handler = (_, { tx }) => {
      tx(effect);
      throw new Error('afterwards');
    };
    await send(handler);
    await send(handler);
    expect([count(), reasons()]).toEqual([1, ['handler_failed', 'duplicate']]);
  });

  test.each([
    ['throws', (db) => effect(db).no.such, /undefined/],
    ['is async', async (db) => effect(db), /synchronous/],
    ['returns a promise', (db) => Promise.resolve(effect(db)), /synchronous/],
  ])('work that %s leaves no effect, and the retry runs', async (_, work, message) => {
    const { send, count, problems } = open();
    expect((await send((_, { tx }) => tx(work))).status).toBe(500);
    expect(problems[0].error.message).toMatch(message);
    expect(count()).toBe(0);
    await send((_, { tx }) => tx(effect));
    expect(count()).toBe(1);
  });

  test('a stale owner commits nothing', async () => {
    const { send, count, advance, reasons } = open();
    await send(async (_, { tx }) => {
      advance(30_000);
      await send((_, { tx }) => tx(effect));
      tx(effect);
    });
    expect([count(), reasons()]).toEqual([1, ['handled', 'lease_lost']]);
  });

  test('a second call, or one after the handler ends, is refused', async () => {
    const { send, count, problems } = open();
    await send((_, { tx }) => [tx(effect), tx(effect)]);
    expect(problems[0].error.message).toMatch(/runs once/);
    let kept;
    await send((_, { tx }) => (kept = tx), { id: 'other' });
    expect(() => kept(effect)).toThrow(/had ended/);
    expect(count()).toBe(1);
  });

  test('under another writer tx() throws at once, and whenFree() waits even if not awaited', async () => {
    const { db, send, count } = open();
    const other = connect(db.name);
    const threw = vi.fn();
    const answer = await send((_, { tx }) => {
      other.exec('BEGIN IMMEDIATE');
      setImmediate(() => other.exec('COMMIT'));
      try {
        tx(effect);
      } catch (error) {
        threw(error.code);
      }
      tx.whenFree(effect);
    });
    expect(threw).toHaveBeenCalledWith('inbox_unavailable');
    expect([answer.status, count()]).toEqual([200, 1]);
  });
});

test('events of one ordering key run in the order of arrival, with workers on several connections', async () => {
  const { db } = open();
  const options = {
    secret,
    source: 'billing',
    mode: 'store',
    orderingKey: ({ payload }) => payload.key,
    onProblem() {},
  };
  const { send } = receiving({ ...options, inbox: sqliteInbox(db) });
  const ran = { a: [], b: [], c: [] };
  const workers = [0, 1, 2].map(() => {
    const inbox = sqliteInbox(connect(db.name));
    return createWorker({ ...options, inbox, pollIntervalSeconds: 0.002, retryDelaysSeconds: [0.01] });
  });
  for (const worker of workers) {
    worker.start(async ({ payload: { key, n } }, { attempt }) => {
      await new Promise((resolve) => setTimeout(resolve, (n * 7) % 4));
      if (n % 6 === 0 && attempt === 1) throw new Error('Not yet.');
      ran[key].push(n);
    });
  }
  const numbers = Array.from({ length: 20 }, (_, n) => n);
  try {
    for (const n of numbers) {
      await Promise.all([...'abc'].map((key) => send(undefined, { id: key + n, body: JSON.stringify({ key, n }) })));
    }
    await expect.poll(() => Object.values(ran).flat().length).toBe(60);
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
  expect(ran).toEqual({ a: numbers, b: numbers, c: numbers });
});

describe('with Drizzle', () => {
  const effects = sqliteTable('effects', { n: integer() });
  const insert = (orm) => orm.insert(effects).values({ n: 1 });

  test.each([
    ['its queries', (orm) => insert(orm).run()],
    ['its own transaction', (orm) => orm.transaction((trx) => insert(trx).run())],
  ])('%s in tx() commit with the completion, or roll back with it', async (_, write) => {
    const { db, send, count, reasons } = open();
    const orm = drizzle(db);
    await send((_, { tx }) => tx(() => write(orm).no.such));
    expect(count()).toBe(0);
    for (const _ of [1, 2]) await send((_, { tx }) => void tx(() => write(orm)));
    expect([count(), reasons()]).toEqual([1, ['handler_failed', 'handled', 'duplicate']]);
  });

  test('a query with no run() is refused, and is not run outside the transaction', async () => {
    const { db, send, count, problems } = open();
    await send((_, { tx }) => tx(() => insert(drizzle(db))));
    expect([count(), problems[0].error.message]).toEqual([0, expect.stringContaining('.run()')]);
  });

  test.each([
    ['drops the tables, and the inbox refuses to start again empty', undefined, 'inbox_unavailable'],
    ['leaves the tables alone with the filter that the error names', ['!hookseal_*'], 'duplicate'],
  ])('drizzle-kit push --force %s', async (_, tablesFilter, reason) => {
    const { db, send, reasons } = open();
    await send(() => {});
    const require = createRequire(import.meta.url);
    const cwd = dirname(db.name);
    const core = JSON.stringify(require.resolve('drizzle-orm/sqlite-core'));
    writeFileSync(
      join(cwd, 'schema.cjs'),
      `const orm = require(${core}); exports.effects = orm.sqliteTable('effects', { n: orm.integer() });`,
    );
    const config = { dialect: 'sqlite', schema: 'schema.cjs', dbCredentials: { url: db.name }, tablesFilter };
    writeFileSync(join(cwd, 'drizzle.config.json'), JSON.stringify(config));
    const kit = join(dirname(require.resolve('drizzle-kit')), 'bin.cjs');
    await promisify(execFile)(process.execPath, [kit, 'push', '--force'], { cwd });

    await send(() => {});
    const restarted = receiving({ inbox: sqliteInbox(connect(db.name), { now: () => 1_000_000 }), source: 'billing' });
    await restarted.send(() => {});
    expect([...reasons(), ...restarted.reasons()]).toEqual(['handled', reason, reason]);
    if (!tablesFilter) expect(restarted.problems[0].error.message).toContain("tablesFilter: ['!hookseal_*']");
  });
});

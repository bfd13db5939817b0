import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { startChild } from '../../../test-support/child.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { copySender, loadPostgres, manifest, now } from '../../../test-support/stored-data/v1.js';
import { BULK_TENANT, bulkSql } from '../../../test-support/stored-data/v1-bulk.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { openSender, startSink, tenant } from './support/harness.js';

const STEPS = ['pending deliveries', 'finished deliveries', 'event times', 'missed events'];
const TABLES = 'endpoints keys events queue finished attempts spans processes owners shares upgrade'.split(' ');
const { masterKeys, writtenAtMs } = manifest;

/** Each loads the fixture. `query` runs one statement behind the sender's back, and `exec` several. */
const stores = {
  async sqlite(sinkUrl) {
    const path = copySender(join(tempDir(), 'webhooks.db'), sinkUrl);
    async function using(work) {
      const db = new Sqlite(path);
      try {
        return work(db);
      } finally {
        db.close();
      }
    }
    return {
      config: { sqlite: { path } },
      query: (text) => using((db) => db.prepare(text).all()),
      exec: (text) => using((db) => void db.exec(text)),
    };
  },
  async postgres(sinkUrl) {
    const connectionString = await loadPostgres(sinkUrl);
    async function query(text) {
      const client = new pg.Client({ connectionString, options: '-c search_path=hookseal' });
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    }
    return { config: { postgres: { connectionString } }, query, exec: query };
  },
};

async function load(dialect, { deliveries = 0, sinkUrl = manifest.origin } = {}) {
  const database = await stores[dialect](sinkUrl);
  if (deliveries > 0) await database.exec(bulkSql({ dialect, deliveries, until: writtenAtMs, bodyBytes: 10 }));
  const count = async (rows) => Number((await database.query(`select count(*) as count from ${rows}`))[0].count);
  return { ...database, count };
}

function open(database) {
  const opened = openSender(database, { masterKeys, now });
  const reports = [];
  opened.sender.on('migrating', (progress) => reports.push(progress));
  return { ...opened, reports };
}

async function contents({ query }) {
  const rowsOf = async (table) => (await query(`select * from hookseal_${table}`)).map((row) => JSON.stringify(row));
  return Promise.all(TABLES.map(async (table) => (await rowsOf(table)).sort()));
}

/** Fails each batch at its last statement, until the function that it returns is called. */
async function obstruct(dialect, { exec }) {
  const trigger = 'create trigger obstacle before insert on hookseal_upgrade';
  await exec(
    dialect === 'sqlite'
      ? `${trigger} begin select raise(abort, 'obstacle'); end`
      : `create function obstacle() returns trigger language plpgsql as $$ begin raise 'obstacle'; end $$;
        ${trigger} execute function obstacle()`,
  );
  return () => exec(dialect === 'sqlite' ? 'drop trigger obstacle' : 'drop function obstacle cascade');
}

async function killIn(step, { config }) {
  const { exited } = startChild(new URL('./support/migrating-process.ts', import.meta.url), {
    config,
    masterKeys,
    step,
  });
  expect(await exited).toEqual([null, 'SIGKILL']);
}

/** What each write of format 1 names: sending, claiming, settling, replaying, and changing an endpoint or its keys. */
const OLD_WRITES = [
  'select endpoint from hookseal_subscriptions',
  'delete from hookseal_pending where 1 = 0',
  'delete from hookseal_leases where 1 = 0',
  'update hookseal_deliveries set attempts = 0 where 1 = 0',
  'update hookseal_endpoints set version = 1 where 1 = 0',
];

async function refusals({ exec }) {
  const errors = [];
  for (const text of OLD_WRITES) await exec(text).catch(({ message }) => errors.push(message));
  return errors.filter((message) => /no such|does not exist/.test(message)).length;
}

for (const dialect of Object.keys(stores)) {
  describe.skipIf(dialect === 'postgres' && !isInstalled('postgres'))(`migrating format 1 on ${dialect}`, () => {
    test('close() does not wait for a migration that start() began, and the next start finishes it', async () => {
      const database = await load(dialect, { deliveries: 20_000 });
      const { sender, reports } = open(database);
      // Each step takes at least this long, so that the whole outlasts the patience of close().
      sender.on('migrating', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200));
      await Promise.all([sender.start(), sender.close()]);
      expect(reports.at(-1).step).not.toBe(STEPS.at(-1));
      expect(await open(database).sender.stats({ tenant: BULK_TENANT })).toMatchObject({ pending: 10_000 });
    });

    test('each step reports its progress, 2,000 rows at a time, and calls wait for the end', async () => {
      const database = await load(dialect, { deliveries: 5000 });
      const { sender, reports } = open(database);
      const stats = await sender.stats({ tenant: BULK_TENANT });
      expect(stats).toMatchObject({ pending: 2500, dead: 250 });
      expect(await database.count(`hookseal_finished where status = 'missed' and tenant = 'bulk'`)).toBe(1250);

      // The steps for tenants and for the server's records follow, and have tests of their own.
      expect([...new Set(reports.map(({ step }) => step))].slice(0, STEPS.length)).toEqual(STEPS);
      for (const name of STEPS) {
        const own = reports.filter(({ step }) => step === name);
        expect(own.length).toBeGreaterThan(1);
        expect(own.map(({ done }) => done)).toEqual([...new Set(own.map(({ done }) => done))].sort((a, b) => a - b));
        expect(own.map(({ total }) => total)).toEqual(own.map(() => own.at(-1).done));
      }
      const doneOf = (name) => reports.filter(({ step }) => step === name).map(({ done }) => done);
      expect(STEPS.slice(0, 3).map(doneOf)).toEqual([
        [2000, 2505],
        // It goes by event, and one of the fixture's has no delivery.
        [2001, 4001, 5010],
        [2000, 4000, 5010],
      ]);

      const next = open(database);
      await next.sender.migrate();
      expect(next.reports).toEqual([]);
    });

    test('after a kill or an error in any step it comes to the same result, and format 1 cannot write', async () => {
      const [whole, broken] = await Promise.all([0, 1].map(() => load(dialect, { deliveries: 5000 })));
      await open(whole).sender.migrate();
      const { sender } = open(broken);

      await broken.exec('create table hookseal_shares (taken integer)');
      await expect(sender.migrate()).rejects.toThrow(/already exists/);
      expect(await refusals(broken)).toBe(0);
      await broken.exec('drop table hookseal_shares');

      for (const step of STEPS) {
        await killIn(step, broken);
        if (step === STEPS[0]) {
          expect(await broken.count('hookseal_queue')).toBe(2000);
          expect(await refusals(broken)).toBe(OLD_WRITES.length);
        }
        const clear = await obstruct(dialect, broken);
        await expect(sender.migrate()).rejects.toThrow(/obstacle/);
        await clear();
      }

      await broken.exec('create view in_the_way as select missed_after from hookseal_endpoints');
      await expect(sender.migrate()).rejects.toThrow(/missed_after/);
      await broken.exec('drop view in_the_way');

      await sender.migrate();
      expect(await contents(broken)).toEqual(await contents(whole));
      expect(await refusals(broken)).toBe(OLD_WRITES.length);
    }, 120_000);

    test('two senders that migrate at once do each batch once', async () => {
      const database = await load(dialect, { deliveries: 5000 });
      const both = [open(database), open(database)];
      await Promise.all(both.map(({ sender }) => sender.migrate()));
      const batches = both.flatMap(({ reports }) => reports.map(({ step, done }) => `${step} ${done}`));
      expect(batches).toEqual([...new Set(batches)]);
      expect(await both[0].sender.stats({ tenant: BULK_TENANT })).toMatchObject({ pending: 2500, dead: 250 });
    });

    test('a replay that was parked behind a later event in flight goes first, and an owed one is sent', async () => {
      const sink = await startSink();
      const database = await load(dialect, { sinkUrl: sink.url });
      // The event in flight joins the line of two, whose first is now parked too.
      await database.exec(`
        update hookseal_events set ordering_key = 'order-2' where seq = 9;
        update hookseal_leases set ordering_key = 'order-2';
        update hookseal_deliveries set owed = 2 where event = 9;
        update hookseal_pending set due_at = 9000000000000000 where event = 7`);
      const { sender, errors } = open(database);
      await sender.start();
      const { endpoints, events } = manifest[dialect];
      const pending = () => sender.deliveries.list({ tenant, endpointId: endpoints.active, status: 'pending' });
      await expect.poll(pending).toMatchObject({ items: [] });
      const inLine = sink.requests.map(({ id }) => id).filter((id) => id !== events.pending);
      expect(inLine).toEqual([events.retrying, events.parked, events.inFlight]);
      expect(errors).toEqual([]);
    });
  });
}

describe.skipIf(!isInstalled('postgres'))('migrating format 1 on PostgreSQL alone', () => {
  test("a database that publishes its changes is migrated and pruned, and format 1's functions go", async () => {
    const database = await load('postgres');
    await database.exec('create publication everything for all tables');
    const enqueues = () => database.query(`select proname from pg_proc where proname like 'hookseal_enqueue%'`);
    const [old] = await enqueues();
    const { sender } = openSender(database, { masterKeys, now: () => now() + 365 * 86_400_000 });
    expect(await sender.prune()).toBeGreaterThan(0);
    expect(await enqueues()).not.toContainEqual(old);
  });

  test('the rows that it reads are in proportion to the rows that there are', async () => {
    const deliveries = 40_000;
    const database = await load('postgres', { deliveries });
    await database.exec('analyze');
    const rowsRead = async () => {
      // A connection hands in its counts as it ends.
      await expect.poll(() => database.count(`pg_stat_activity where backend_type = 'client backend'`)).toBe(1);
      const [{ rows }] = await database.query(
        `select (select sum(idx_tup_read) from pg_stat_user_indexes) + sum(seq_tup_read) as rows
        from pg_stat_user_tables`,
      );
      return Number(rows);
    };
    const before = await rowsRead();
    const { sender } = open(database);
    await sender.migrate();
    await sender.close();
    // It is about 11. Joining each batch to a whole table would double that at this size.
    expect(((await rowsRead()) - before) / deliveries).toBeLessThan(16);
  });
});

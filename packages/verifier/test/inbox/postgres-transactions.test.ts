import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { bid } from '../../src/testing/conformance/fixtures.js';
import { isolated, openInbox, poolFor, usePostgres } from './postgres-database.js';
import { commonTransactionCases, setUpWith } from './transaction-cases.js';

describe.skipIf(!isInstalled('postgres'))('transactions on PostgreSQL', () => {
  const server = usePostgres();

  const setUp = setUpWith(async ({ connections = 10, driver, options }) => {
    const opened = openInbox(server.url, { max: connections, ...(options && { options }) }, driver);
    const { pool, schema, advance } = opened;
    const table = `effects_${schema}`;
    await pool.query(`CREATE TABLE ${table} (id text UNIQUE DEFERRABLE INITIALLY DEFERRED)`);
    return {
      ...opened,
      table,
      connect: () => pool.connect(),
      write: (client, id = 'a') => client.query(`INSERT INTO ${table} VALUES ($1)`, [id]),
      effects: async () => (await pool.query(`SELECT id FROM ${table} ORDER BY id`)).rows.map(({ id }) => id),
      endLeases: () => advance(60_000),
    };
  });

  commonTransactionCases(setUp, {
    levels: ['read committed', 'repeatable read', 'serializable'],
    isolated,
    missteps: [
      ['breaks a deferred constraint', (tx, write) => write(tx), /duplicate key/],
      ['rolls back unseen', (tx) => tx.query('SELECT 1; ROLLBACK'), /ended the transaction/],
    ],
  });

  test("on postgres.js, tx.query() gives pg's result, and commits or rolls back with the event", async () => {
    const { status, write, effects, reasons } = await setUp({ driver: 'postgres.js', connections: 1 });
    await status(({ tx }) => write(tx, 'lost').then(() => tx.query('SELECT 1/0')));
    await status(({ tx }) => write(tx, 'lost').then(() => tx.query('SELECT 1/0').catch(() => {})));
    const results = [];
    await status(async ({ tx }) => {
      results.push(await write(tx), await tx.query('SELECT $1::int AS n', [1]));
      results.push(await tx.query({ text: 'SELECT $1::text', values: ['x'], rowMode: 'array' }));
    });
    expect([await effects(), reasons()]).toEqual([['a'], ['handler_failed', 'handler_failed', 'handled']]);
    expect(results).toMatchObject([{ rowCount: 1, command: 'INSERT' }, { rows: [{ n: 1 }] }, { rows: [['x']] }]);
  });

  test('a savepoint recovers from an error', async () => {
    const { status, write, effects } = await setUp();
    const handler = async ({ tx }) => {
      await tx.query('SAVEPOINT s');
      await tx.query({ text: 'SELECT 1/0' }).catch(() => tx.query('ROLLBACK TO SAVEPOINT s'));
      expect((await write(tx)).rowCount).toBe(1);
    };
    expect([await status(handler), await effects()]).toEqual([200, ['a']]);
  });

  test('an unused `tx` begins nothing', async () => {
    const { status, pool } = await setUp();
    const handler = async ({ tx }) => {
      expect(tx).toHaveProperty('query');
      expect((await pool.query("SELECT FROM pg_stat_activity WHERE state LIKE 'idle in%'")).rowCount).toBe(0);
    };
    expect(await status(handler)).toBe(200);
  });

  test('their transaction left open is not answered 200, and blocks no renewal or duplicate', async () => {
    const { status, inbox, reasons } = await setUp();
    const claim = vi.spyOn(inbox, 'claim');
    const client = await poolFor(server.url).connect();
    let isRenewed;
    const answer = await status(async ({ tx }) => {
      await client.query('BEGIN');
      await tx.completeIn(client);
      isRenewed = await inbox.renew(claim.mock.calls[0][0]);
      await status(() => {});
    });
    await client.query('ROLLBACK').finally(() => client.release());
    expect([answer, isRenewed]).toEqual([500, true]);
    expect(reasons()).toEqual(['in_progress', 'handler_failed']);
  });

  test('an ended lease whose row a transaction holds is reported in progress', async () => {
    const { inbox, own } = await setUp();
    const brief = bid('a', { leaseMs: 0 });
    await inbox.claim(brief);
    await own(async (client) => {
      await inbox.share(brief, new AbortController().signal).tx.completeIn(client);
      expect(await inbox.claim(bid('b'))).toEqual({ state: 'processing', leaseLeftMs: 1000 });
    });
    expect(await inbox.claim(bid('b'))).toEqual({ state: 'completed' });
  });

  test("Kysely's transaction completes the event, unless it rolls back", async () => {
    const { status, pool, table, effects, reasons } = await setUp();
    const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    for (const id of ['rolled back', 'kept', 'duplicate']) {
      const work = (tx) => async (trx) => {
        await trx.insertInto(table).values({ id }).execute();
        await tx.completeIn({ query: (text, values) => trx.executeQuery(CompiledQuery.raw(text, values)) });
        if (id === 'rolled back') throw new Error('boom');
      };
      await status(({ tx }) => db.transaction().execute(work(tx)));
    }
    expect([await effects(), reasons()]).toEqual([['kept'], ['handler_failed', 'handled', 'duplicate']]);
  });
});

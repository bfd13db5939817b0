import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { bid, due, event } from '../../src/testing/conformance/fixtures.js';
import { gate } from '../receiver/receiving.js';
import { isolated, openInbox, useMariadb } from './mysql-database.js';
import { commonTransactionCases, setUpWith } from './transaction-cases.js';
import { waitingTogether } from './waiting.js';

describe.skipIf(!isInstalled('mariadbd'))('transactions on MariaDB', () => {
  const server = useMariadb();
  const waiting = waitingTogether();

  const setUp = setUpWith(async ({ connections = 10, ...poolOptions }) => {
    const opened = await openInbox(server, { connectionLimit: connections, ...poolOptions });
    const { pool, admin } = opened;
    await admin.query('CREATE TABLE effects (id VARCHAR(20) PRIMARY KEY)');
    return {
      ...opened,
      table: 'effects',
      connect: () => pool.getConnection(),
      write: (client, id = 'a') => client.query('INSERT INTO effects VALUES (?)', [id]),
      effects: async () => (await admin.query('SELECT id FROM effects ORDER BY id'))[0].map(({ id }) => id),
      endLeases: () => admin.query('UPDATE hookseal_inbox SET lease_until_ms = 0'),
    };
  });

  commonTransactionCases(setUp, {
    levels: ['READ-UNCOMMITTED', 'READ-COMMITTED', 'REPEATABLE-READ', 'SERIALIZABLE'],
    isolated: (level) => ({ session: `${isolated(level).session}, innodb_snapshot_isolation = ON` }),
    missteps: [
      ['commits behind comments', (tx) => tx.query('/* done */ -- now\n commit'), /begins and ends/],
      ['turns on autocommit', (tx) => tx.query('SET @@session.autocommit = 1'), /begins and ends/],
      ['creates a table', (tx) => tx.query('CREATE TABLE more (id INT)'), /would commit/],
      ['truncates in a comment', (tx) => tx.query('/*!40000 TRUNCATE effects */'), /would commit/],
      ['rolls back unseen', (tx) => tx.query('SELECT 1; ROLLBACK; SELECT 2').catch(() => {}), /ended the transaction/],
    ],
  });

  test.each(['query', 'completeIn'])('a stored event that completes by tx.%s lets its line go on', async (way) => {
    const { inbox, write, ways } = await setUp();
    for (const identity of 'ab') await inbox.store(event({ identity, orderingKey: 'k' }));
    await inbox.claimDue(due('t'));
    const shared = inbox.share(bid('t', { identity: 'a' }), new AbortController().signal);
    await ways[way](shared.tx, write);
    expect([await shared.commit(), await inbox.claimDue(due('u'))]).toMatchObject([true, [{ identity: 'b' }]]);
  });

  waiting('handlers that hold the pool and call tx.query() get 503, and the pool recovers', async () => {
    const { status, write, pool, problems, effects } = await setUp({ connections: 2 });
    const allHold = gate();
    let holders = 0;
    const handler = async ({ tx }) => {
      const connection = await pool.getConnection();
      if (++holders === 2) allHold.open();
      await allHold.opened.then(() => write(tx, `${Math.random()}`.slice(0, 9))).finally(() => connection.release());
    };
    expect(await Promise.all([...'ab'].map((id) => status(handler, { id })))).toContain(503);
    expect(problems[0].error.message).toMatch(/got no connection.*completeIn/);
    expect([await status(({ tx }) => void write(tx, 'z'), { id: 'c' }), (await effects()).at(-1)]).toEqual([200, 'z']);
  });

  waiting(
    'a handler that holds the connection which another waits for does not wait for its turn for ever',
    async () => {
      const { status, pool } = await setUp({ connections: 2 });
      const [begun, holding] = [gate(), gate()];
      async function wantsThePool({ tx }) {
        begun.open(await tx.query('DO 1'));
        await holding.opened;
        await pool.query('DO 1');
      }
      async function wantsItsTurn({ tx }) {
        await begun.opened;
        const connection = await pool.getConnection();
        holding.open();
        await tx.query('DO 1').finally(() => connection.release());
      }
      expect(await Promise.all([status(wantsThePool, { id: 'a' }), status(wantsItsTurn, { id: 'b' })])).toEqual([
        200, 503,
      ]);
    },
  );

  test('a handler that goes on after a deadlock commits nothing', async () => {
    const { status, write, effects, own, problems } = await setUp();
    const handler = async ({ tx }) => {
      await tx.query('SAVEPOINT s');
      await write(tx, 'a');
      await own(async (rival) => {
        // The server rolls back the transaction that has written less.
        for (const id of 'bcdefg') await write(rival, id);
        await Promise.allSettled([write(tx, 'b'), write(rival, 'a')]);
      }, 'ROLLBACK');
      await Promise.allSettled([tx.query('ROLLBACK TO s'), write(tx, 'z')]);
    };
    expect([await status(handler), await effects()]).toEqual([500, []]);
    expect(problems[0].error.cause.code).toBe('ER_LOCK_DEADLOCK');
  });

  test("a savepoint recovers from an error, and results are mysql2's own", async () => {
    const { status, write, effects } = await setUp({ namedPlaceholders: true });
    const handler = async ({ tx }) => {
      await tx.query('CREATE TEMPORARY TABLE scratch (id INT)');
      await tx.query('SAVEPOINT s');
      await tx.query('SELECT nothing').catch(() => tx.query('ROLLBACK TO SAVEPOINT s'));
      expect((await write(tx))[0].affectedRows).toBe(1);
      expect((await tx.query('SELECT :n AS n', { n: 2 }))[0]).toEqual([{ n: 2 }]);
      expect((await tx.query({ sql: 'SELECT ?', values: [3], rowsAsArray: true }))[0]).toEqual([[3]]);
    };
    expect([await status(handler), await effects()]).toEqual([200, ['a']]);
  });

  test.each(['READ-UNCOMMITTED', 'REPEATABLE-READ'])(
    'their open transaction holds only its own event, which is not yet taken for completed, under %s',
    async (level) => {
      const { inbox, own } = await setUp(isolated(level));
      const brief = bid('a', { leaseMs: 0 });
      await inbox.claim(brief);
      await own(async (connection) => {
        const shared = inbox.share(brief, new AbortController().signal);
        await shared.tx.completeIn(connection);
        await expect(shared.tx.completeIn(connection)).rejects.toThrow(/Call it once/);
        await expect(shared.commit()).rejects.toThrow(/did not commit/);
        expect(await inbox.claim(bid('b'))).toEqual({ state: 'processing', leaseLeftMs: 1000 });
        for (const identity of ['id:0', 'id:2']) {
          expect((await inbox.claim(bid('c', { identity }))).state).toBe('claimed');
          expect(await inbox.complete(bid('c', { identity }))).toBe(true);
        }
        expect(await inbox.renew(brief)).toBe(true);
      });
      expect(await inbox.claim(bid('b'))).toEqual({ state: 'completed' });
    },
  );
});

import { describe, expect, test, vi } from 'vitest';
import { manualDeadline } from '../../../../test-support/time.js';
import { bid, times } from '../../src/testing/conformance/fixtures.js';
import { gate, receiving } from '../receiver/receiving.js';

/**
 * Gives the `setUp` of a database's transaction tests. `open(options)` makes an inbox and a table of effects, and gives:
 * - `inbox`, and the `pool` that it runs on, whose size is `options.connections`
 * - `connect()`, which takes a connection from that pool
 * - `write(client, id)` and `effects()`, which add to the table named `table` and list it
 * - `endLeases()`, which lets every lease run out
 */
export function setUpWith(open) {
  return async ({ receiver, ...options } = {}) => {
    const opened = await open(options);
    const { send, ...heard } = receiving({ inbox: opened.inbox, source: 'billing', ...receiver });
    const status = async (handler, event) => (await send((_, context) => handler(context), event)).status;
    /** Runs `work` in a transaction of the application's own. */
    async function own(work, ending = 'COMMIT') {
      const connection = await opened.connect();
      try {
        await connection.query('BEGIN');
        await work(connection);
        await connection.query(ending);
      } catch (error) {
        await connection.query('ROLLBACK');
        throw error;
      } finally {
        connection.release();
      }
    }
    // Both ways of joining `work` to the completion.
    const ways = {
      query: (tx, work) => work(tx),
      completeIn: (tx, work) => own((connection) => work(connection).then(() => tx.completeIn(connection))),
    };
    return { ...opened, ...heard, status, own, ways };
  };
}

/**
 * Declares what holds for `tx` on every SQL server. `isolated(level)` gives the options of `setUp` for each of the
 * isolation `levels`, and `missteps` has the server's own ways for a handler to spoil its transaction.
 */
export function commonTransactionCases(setUp, { levels, isolated, missteps }) {
  describe.each(['query', 'completeIn'])('tx.%s', (way) => {
    test.each(levels)(
      'effects and completion commit together, once, though the lease is renewed, under %s',
      async (level) => {
        const { status, write, table, effects, reasons, ways, inbox } = await setUp(isolated(level));
        const claim = vi.spyOn(inbox, 'claim');
        const work = (id) => async (db) => {
          await db.query(`SELECT * FROM ${table}`);
          await write(db, id);
          expect(await inbox.renew(claim.mock.calls[0][0])).toBe(true);
        };
        for (const id of 'ab') expect(await status(({ tx }) => ways[way](tx, work(id)))).toBe(200);
        expect([await effects(), reasons()]).toEqual([['a'], ['handled', 'duplicate']]);
      },
    );

    test("a stale owner's effects roll back", async () => {
      const { status, write, effects, reasons, ways, inbox, endLeases } = await setUp();
      async function takeOver() {
        await endLeases();
        expect((await inbox.claim(bid('thief', { identity: 'id:msg_1' }))).state).toBe('claimed');
      }
      expect(await status(({ tx }) => ways[way](tx, (db) => write(db).then(takeOver)))).toBe(503);
      expect([await effects(), reasons()]).toEqual([[], ['lease_lost']]);
    });

    test.each([1, 3])('handlers that hold all of a pool of %i do not starve the inbox', async (connections) => {
      const { status, write, effects, ways, inbox, connect } = await setUp({ connections });
      const [claim, finish, holding] = [vi.spyOn(inbox, 'claim'), gate(), gate()];
      const held = await Promise.all(times(connections - 1, connect));
      const answers = [...'abcdef'].map((id) =>
        status(({ tx }) => ways[way](tx, (db) => write(db, id).then(() => holding.open() ?? finish.opened)), { id }),
      );
      await holding.opened;
      await expect.poll(() => claim.mock.settledResults.filter(({ type }) => type === 'fulfilled')).toHaveLength(6);
      for (const [each] of claim.mock.calls) expect(await inbox.renew(each)).toBe(true);
      expect(await status(() => {}, { id: 'no-tx' })).toBe(200);
      finish.open();
      for (const connection of held) connection.release();
      expect([await Promise.all(answers), await effects()]).toEqual([Array(6).fill(200), [...'abcdef']]);
    });
  });

  test('handlers can use the pool while they hold `tx`', async () => {
    const { status, write, pool } = await setUp({ connections: 2 });
    const handle = (id) =>
      status(({ tx }) => write(tx, id).then(async () => void (await pool.query('SELECT 1'))), { id });
    expect(await Promise.all([...'abcdef'].map(handle))).toEqual(Array(6).fill(200));
  });

  test.each([
    ['throws', () => Promise.reject(new Error('boom')), /boom/],
    ['swallows a SQL error', (tx) => tx.query('SELECT no_such_column').catch(() => {}), /rolled everything back/],
    ['forgets to await a failing query', (tx) => void tx.query('SELECT no_such_column'), /rolled everything back/],
    ['commits by itself', (tx) => tx.query(' commit'), /begins and ends/],
    ['uses both ways', (tx) => tx.completeIn(tx), /Use one/],
    ...missteps,
  ])('a handler that %s leaves nothing, and the retry runs', async (_, misstep, message) => {
    const { status, write, effects, problems } = await setUp({ multipleStatements: true });
    const handler = async ({ tx }) => {
      await write(tx);
      await misstep(tx, write);
    };
    expect([await status(handler), await effects()]).toEqual([500, []]);
    expect(problems[0].error.message).toMatch(message);
    expect([await status(({ tx }) => void write(tx)), await effects()]).toEqual([200, ['a']]);
  });

  test('a lost lease frees the connection of a handler that hangs, and refuses `tx`', async () => {
    const [deadline, written] = [manualDeadline(), gate()];
    // The lease is so long that no renewal comes before the handler's limit.
    const receiver = { maxHandlerSeconds: deadline.seconds, leaseSeconds: 4 * deadline.seconds };
    const { status, write, effects, connect } = await setUp({ connections: 1, receiver });
    const answer = status(async ({ tx }) => {
      await write(tx);
      written.open({ tx });
      await gate().opened;
    });
    const { tx } = await written.opened;
    deadline.pass();
    expect(await answer).toBe(503);
    (await connect()).release();
    await expect(write(tx)).rejects.toMatchObject({ code: 'lease_lost' });
    expect(await effects()).toEqual([]);
  });

  test('`tx` is refused after the end', async () => {
    const { status, write, pool } = await setUp();
    const kept = [];
    expect(await status(({ tx }) => void kept.push(tx))).toBe(200);
    await expect(write(kept[0])).rejects.toThrow(/after the handler had ended/);
    await expect(kept[0].completeIn(pool)).rejects.toThrow(/after the handler had ended/);
  });

  test('their transaction that rolls back completes nothing, and the retry runs', async () => {
    const { status, own, problems, reasons } = await setUp();
    expect(await status(({ tx }) => own((connection) => tx.completeIn(connection), 'ROLLBACK'))).toBe(500);
    expect(problems[0].error.message).toMatch(/did not commit/);
    await status(() => {});
    expect(reasons()).toEqual(['handler_failed', 'handled']);
  });

  test('completeIn outside a transaction is refused, and completes nothing', async () => {
    const { status, pool, connect, problems, reasons } = await setUp();
    const connection = await connect();
    for (const outside of [pool, connection]) await status(({ tx }) => tx.completeIn(outside));
    connection.release();
    await status(() => {});
    const refusal = expect.stringMatching(/needs an open transaction|not in a transaction/);
    expect(problems.map(({ error }) => error.message)).toEqual([refusal, refusal]);
    expect(reasons()).toEqual(['handler_failed', 'handler_failed', 'handled']);
  });
}

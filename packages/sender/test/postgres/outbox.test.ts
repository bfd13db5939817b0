import { describe, expect, test } from 'vitest';
import { onPostgres } from '../../../../test-support/orms/libraries.js';
import { openSender, scenario, times } from '../support/harness.js';
import { postgres } from '../support/stores.js';
import { begin, connect, count, hostPool, order, withOptions } from './clients.js';

describe.skipIf(postgres.missing)('the PostgreSQL outbox', () => {
  describe.each(Object.entries(onPostgres))('with %s', (_, open) => {
    test('a commit sends the events unchanged, and a rollback sends nothing', async () => {
      const { database, sender, sink, arrivals } = await scenario(postgres);
      const { transact } = await open(database.url);
      const undone = transact(async (tx) => {
        await sender.send(order({ data: 'undone' }), { tx });
        throw new Error('out of stock');
      });
      await expect(undone).rejects.toThrow('out of stock');
      const awkward = ['null', `it's "{a,b}" \\ $1 é😀`];
      const events = awkward.map((data) => order({ data, idempotencyKey: data, orderingKey: awkward[1] }));
      await transact((tx) => sender.sendMany(events, { tx }));
      await arrivals(2);
      expect(sink.requests.map(({ data }) => data)).toEqual(awkward);
      expect(await database.query('select idempotency_key as key from hookseal_events order by seq')).toEqual(
        awkward.map((key) => ({ key })),
      );
    });

    test.each([{ idempotencyKey: 'taken' }, { type: '' }])(
      'calls that a rollback overtakes store nothing (%o)',
      async (bad) => {
        const { database, sender, send } = await scenario(postgres, { start: false });
        await send(1, { idempotencyKey: 'taken' });
        const { transact } = await open(database.url);
        let calls = [];
        const undone = transact((tx) => {
          calls = [order(bad), ...times(5, () => order())].map((event) => sender.send(event, { tx }));
          return Promise.all(calls);
        });
        const next = transact(() => Promise.allSettled(calls));
        await expect(undone).rejects.toMatchObject({
          code: bad.idempotencyKey ? 'idempotency_conflict' : 'invalid_input',
        });
        await next;
        expect(await count(database, 'hookseal_events')).toBe(1);
      },
    );

    test('a failed call leaves nothing behind, and the transaction still commits', async () => {
      const { database, sender, send } = await scenario(postgres, { start: false });
      const id = await send(1, { idempotencyKey: 'taken' });
      await database.query(`alter table hookseal_events add check (type <> 'refused')`);
      const { transact } = await open(database.url);
      await transact(async (tx) => {
        await expect(
          sender.sendMany([order(), order({ data: 2, idempotencyKey: 'taken' })], { tx }),
        ).rejects.toMatchObject({ code: 'idempotency_conflict' });
        await expect(sender.sendMany([order(), order({ type: 'refused' })], { tx })).rejects.toThrow('check');
        expect(await sender.send(order({ data: 1, idempotencyKey: 'taken' }), { tx })).toEqual({ id, duplicate: true });
        await sender.send(order(), { tx });
      });
      expect([await count(database, 'hookseal_events'), await count(database, 'hookseal_queue')]).toEqual([2, 2]);
    });

    test('the object that begins transactions is refused', async () => {
      const { database, sender } = await scenario(postgres, { start: false });
      const { root } = await open(database.url);
      await expect(sender.send(order(), { tx: root })).rejects.toMatchObject({
        code: 'invalid_input',
        message: expect.stringMatching(/^tx is .+ not in a transaction/),
      });
      expect(await count(database, 'hookseal_events')).toBe(0);
    });

    test("the database's error names the cause, and does not carry the payload out", async () => {
      const { database, sender } = await scenario(postgres, { start: false });
      const { transact, pay } = await open(database.url);
      await transact((tx) => sender.send(order(), { tx }));
      let error;
      await transact(async (tx) => {
        await pay(tx, 'there is no such table').catch(() => {});
        error = await sender.send(order({ data: 'card 4242' }), { tx }).catch((error) => error);
      }).catch(() => {});
      expect(error.message).toMatch(/^PostgreSQL refused a statement: current transaction is aborted/);
      expect([error.stack, error.cause].join()).not.toContain('4242');
    });
  });

  test('it uses the connection of tx alone, and keeps calls that are not awaited in order', async () => {
    const { database } = await scenario(postgres, { start: false });
    const connectionString = database.url.replace(/postgres$/, 'no_such_database');
    const { sender } = openSender(withOptions(database, { connectionString }));
    const tx = await begin(database);
    const sent = await Promise.all(times(5, () => sender.send(order(), { tx })));
    await tx.query('commit');
    expect(await database.query('select id from hookseal_events order by seq')).toEqual(sent);
  });

  test('before the first migration it says so, and the transaction lives on', async () => {
    const database = await postgres.create();
    const tx = await begin(database);
    await expect(openSender(database).sender.send(order(), { tx })).rejects.toThrow('sender.migrate()');
    expect((await tx.query('commit')).command).toBe('COMMIT');
  });

  test('a pool, or anything else that is no transaction, is refused by name', async () => {
    const { database, sender } = await scenario(postgres, { start: false });
    await expect(sender.send(order(), { tx: hostPool(database) })).rejects.toThrow('tx is a Pool');
    await expect(sender.send(order(), { tx: await connect(database) })).rejects.toThrow('not in a transaction');
    await expect(sender.send(order(), { tx: {} })).rejects.toThrow('query(text, values)');
    await expect(sender.send(order(), { tx: { query: async () => {} } })).rejects.toThrow('{ rows }');
    expect(await count(database, 'hookseal_events')).toBe(0);
  });

  test('an event that commits late does not go out beside a later one with its ordering key', async () => {
    const answers = [];
    const answer = () => new Promise((resolve) => answers.push(resolve));
    const { database, sender, sink, ref, send, arrivals } = await scenario(postgres, { answer });
    const tx = await begin(database);
    await sender.send(order({ data: 1, orderingKey: 'a' }), { tx });
    await send(2, { orderingKey: 'a' });
    await arrivals(1);
    await tx.query('commit');
    // A test has the whole queue read again, so the late event is known by the time that it arrives.
    await sender.endpoints.test(ref);
    await arrivals(2);
    expect(sink.requests[1].data).toEqual({});
    answers[0](200);
    await arrivals(3);
    expect(sink.requests[2].data).toBe(1);
  });
});

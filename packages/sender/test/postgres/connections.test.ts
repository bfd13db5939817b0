import { inspect } from 'node:util';
import { postgresStore } from '@hookseal/sender/postgres';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startChild } from '../../../../test-support/child.js';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { startRelay } from '../../../../test-support/servers/relay.js';
import { MASTER_KEY, never, openSender, scenario, tenant, times } from '../support/harness.js';
import { postgres, postgresDatabase } from '../support/stores.js';
import { begin, count, hostPool, order, withOptions } from './clients.js';

const failureOf = (call) =>
  Promise.resolve()
    .then(call)
    .then(
      () => expect.unreachable(),
      (error) => error,
    );
const unavailable = { code: 'store_unavailable' };

test.each([
  [{}, 'either connectionString or pool'],
  [{ connectionString: 'host=db password=hunter2' }, 'postgres:// URL'],
  [{ connectionString: 'postgres://app:1/hunter2@127.0.0.1/db' }, 'percent-encoded'],
  [{ connectionString: 'postgres://app:hunter2@127.0.0.1:port/db' }, 'postgres:// URL'],
  [{ pool: new pg.Client() }, 'pg.Pool'],
  [{ pool: new pg.Pool(), schema: 'a"; drop' }, 'schema'],
])('bad options are refused by name, without their password (%#)', async (options, words) => {
  const error = await failureOf(() => postgresStore(options));
  expect(error).toMatchObject({ code: 'invalid_option', message: expect.stringContaining(words) });
  expect(inspect(error, { depth: 9 })).not.toContain('hunter2');
});

describe.skipIf(postgres.missing)('connections to PostgreSQL', () => {
  test("a host's pool lends its settings, and is neither used nor ended", async () => {
    const { database, arrivals } = await scenario(postgres, { start: false });
    const pool = hostPool(database, { max: 1, types: { getTypeParser: () => () => 'garbled' } });
    const only = await pool.connect();
    const { sender } = openSender(withOptions(database, { connectionString: undefined, pool }));
    await sender.start();
    await sender.send(order());
    await arrivals(1);
    await sender.close();
    only.release();
    expect((await pool.query('select 1')).rowCount).toBe(1);
    expect(pg.types.getTypeParser(20)('1')).toBe('1');
  });

  test('API calls that hang leave sending and delivering their connections', async () => {
    const { database, sender, endpoint, send, arrivals } = await scenario(postgres, { answer: never });
    // The endpoint stays owned while this is in flight, so its keys need not be read again.
    await send('held');
    await arrivals(1);
    const holder = await begin(database);
    await holder.query(`lock ${database.schema}.hookseal_keys`);
    const calls = Promise.all(times(20, () => sender.keys.list({ tenant, endpointId: endpoint.id })));
    await expect.poll(() => count(database, 'pg_locks where not granted')).toBeGreaterThanOrEqual(3);
    await send();
    await arrivals(2);
    await holder.query('rollback');
    await calls;
  });

  test('a restart costs errors and no event', async () => {
    const server = await startPostgres({ fsync: 'off' });
    onTestFinished(server.close);
    const url = server.url.replace('postgres@', 'postgres:hunter2@');
    const { sender, errors, send, arrivals } = await scenario({ create: () => postgresDatabase(url) });
    await server.stop('SIGQUIT');
    const error = await failureOf(send);
    expect(error).toMatchObject(unavailable);
    await server.start();
    await expect.poll(() => sender.endpoints.list({ tenant }).catch(() => {})).toBeDefined();
    await send();
    await arrivals(1);
    expect(inspect([error, errors], { depth: 9 })).not.toContain('hunter2');
  });

  test('half-open connections time out, and delivery carries on over new ones', async () => {
    const { database, sink } = await scenario(postgres, { start: false });
    const relay = await startRelay(database.url);
    const { sender } = openSender(withOptions(database, { connectionString: relay.url, timeoutSeconds: 1 }));
    // On a busy machine a healthy query can time out too, so the calls that should succeed are repeated until they do.
    const eventually = (call) => vi.waitFor(call, { timeout: 15_000 });
    await eventually(() => sender.start());
    await eventually(() => sender.send(order({ idempotencyKey: 'before' })));
    await expect.poll(() => count(database, 'hookseal_finished')).toBe(1);
    // A call that finds no idle connection opens a new one, which is not silent.
    await eventually(() => {
      relay.silence();
      return expect(sender.send(order())).rejects.toThrow('did not answer within 1 s');
    });
    const { id } = await eventually(() => sender.send(order({ idempotencyKey: 'after' })));
    await expect.poll(() => sink.requests.map((request) => request.id)).toContain(id);
  });

  test('a server that turned read-only is unavailable, and is left for a new connection', async () => {
    const { database } = await scenario(postgres, { start: false });
    const role = `${database.schema}_failover`;
    await database.query(`create role ${role} login superuser`);
    await database.query(`alter role ${role} set default_transaction_read_only = on`);
    const connectionString = database.url.replace('postgres@', `${role}@`);
    const { sender } = openSender(withOptions(database, { connectionString }));
    await expect(sender.send(order())).rejects.toMatchObject(unavailable);
    await database.query(`alter role ${role} reset all`);
    await sender.send(order());
    expect(await count(database, 'hookseal_events')).toBe(1);
  });

  test('an error holds nothing of the row that was refused', async () => {
    const { database, send } = await scenario(postgres, { start: false });
    await database.query(`alter table hookseal_events add check (ordering_key is null);
      alter table hookseal_endpoints add check (description = '')`);
    const { sender } = openSender(database);
    const errors = [
      await failureOf(() => send({}, { orderingKey: 'confidential' })),
      await failureOf(() =>
        sender.endpoints.create({ tenant, url: 'http://127.0.0.1:1', description: 'confidential' }),
      ),
    ];
    expect(errors).toMatchObject([{ code: '23514' }, { code: '23514' }]);
    expect(inspect(errors, { depth: 9 })).not.toMatch(/confidential/);
  });

  test('after stop(), idle connections let the process end', async () => {
    const { config } = await postgres.create();
    const { exited } = startChild(new URL('./idle-process.ts', import.meta.url), {
      store: config.postgres,
      masterKeys: [MASTER_KEY],
    });
    expect(await exited).toEqual([0, null]);
  });

  test('after close(), every call says that the sender has stopped', async () => {
    const { database, sender } = await scenario(postgres);
    const tx = await begin(database);
    await sender.close();
    const calls = [sender.send(order()), sender.send(order(), { tx }), sender.migrate(), sender.stats()];
    expect(await Promise.allSettled(calls)).toMatchObject(times(4, () => ({ reason: { code: 'stopped' } })));
  });

  test('a role with no right to change tables runs on an up-to-date schema, and is told when it is not', async () => {
    const database = await postgres.create();
    const { schema } = database;
    await database.query(`create role ${schema} login`);
    const connectionString = database.url.replace('postgres@', `${schema}@`);
    const limited = withOptions(database, { connectionString });
    await expect(openSender(limited).sender.migrate()).rejects.toThrow('permission denied');
    await openSender(database).sender.migrate();
    await database.query(`grant usage on schema ${schema} to ${schema};
      grant select, insert, update, delete on all tables in schema ${schema} to ${schema}`);
    const { send, until } = await scenario({ create: () => limited });
    await until(await send(), { status: 'succeeded' });
  });
});

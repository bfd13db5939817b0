import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { onPostgres } from '../../../../test-support/orms/libraries.js';
import { begin, connect, count, order } from '../postgres/clients.js';
import { scenario, startSink, tenant, times } from '../support/harness.js';
import { postgres, sqlite } from '../support/stores.js';

const rowCounts = async (database) => [
  await count(database, 'hookseal_endpoints'),
  await count(database, 'hookseal_keys'),
];

test('on SQLite, an endpoint and its first event commit together, or not at all', async () => {
  const { database, sender, sink, send, arrivals } = await scenario(sqlite, { endpoint: { events: ['none'] } });
  const tx = new Sqlite(database.config.sqlite.path);
  onTestFinished(() => void tx.close());
  const input = { tenant, url: sink.url, uid: 'shop', algorithm: 'ed25519' };
  await send('cached routes');
  const twice = tx.transaction(() => {
    sender.endpoints.create(input, { tx });
    sender.sendSync(order({ data: 'undone' }), { tx });
    sender.endpoints.create(input, { tx });
  });
  expect(twice).toThrow(/uid/);
  expect(await database.query('select id from hookseal_keys')).toHaveLength(1);
  expect(() => sender.endpoints.createSync(input, { tx })).toThrow(/not in a transaction/);
  expect(() => sender.endpoints.create(input, tx)).toThrow(/\{ tx \}/);

  const { endpoint, key } = tx.transaction(() => {
    const created = sender.endpoints.createSync(input, { tx });
    sender.sendSync(order({ data: 'welcome' }), { tx });
    return created;
  })();
  expect([await sender.endpoints.get({ tenant, id: 'shop' }), key.secret]).toEqual([
    endpoint,
    expect.stringMatching(/^whpk_/),
  ]);
  await arrivals(1);
  expect(sink.requests[0].data).toBe('welcome');
});

describe.skipIf(postgres.missing)('on PostgreSQL', () => {
  describe.each(Object.entries(onPostgres))('with %s', (_, open) => {
    test('an endpoint and its first event commit together, and a rollback leaves nothing', async () => {
      const { database, sender, sink, send, deliveryOf, arrivals } = await scenario(postgres, {
        endpoint: { events: ['none'] },
      });
      const { transact } = await open(database.url);
      const metadata = { note: `it's "{a,b}" \\ $1 ? é😀` };
      const input = {
        tenant,
        url: sink.url,
        uid: 'shop',
        metadata,
        maxConcurrency: 2,
        filter: { type: 'order.created' },
      };
      await send('cached routes');
      let overtaken;
      const undone = transact(async (tx) => {
        await sender.endpoints.create(input, { tx });
        await sender.send(order({ data: 'undone' }), { tx });
        overtaken = sender.endpoints.create({ tenant, url: sink.url }, { tx }).catch(() => {});
        throw new Error('no such customer');
      });
      await expect(undone).rejects.toThrow('no such customer');
      await transact(() => overtaken);
      expect(await rowCounts(database)).toEqual([1, 1]);
      expect(await deliveryOf(await send())).toBeUndefined();

      let created;
      await transact(async (tx) => {
        created = await sender.endpoints.create(input, { tx });
        await expect(sender.endpoints.create(input, { tx })).rejects.toMatchObject({ code: 'conflict' });
        await sender.send(order({ data: 'welcome' }), { tx });
      });
      expect(await sender.endpoints.get({ tenant, id: 'shop' })).toEqual({ ...created.endpoint, metadata });
      await arrivals(1);
      expect(sink.requests[0].data).toBe('welcome');
    });
  });

  test('an open transaction delays no delivery and no other tenant, and cannot slip past a suspension', async () => {
    const { database, sender, sink, send, until } = await scenario(postgres);
    const tx = await begin(database);
    await sender.endpoints.create({ tenant, url: sink.url, uid: 'late' }, { tx });
    // These calls wait 5 s for the transaction, from when they begin. Begun a minute ahead, they outwait the rest of the test.
    const ahead = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    const suspending = sender.tenants.suspend({ tenant, reason: 'Abuse' });
    const twins = Promise.allSettled(times(12, () => sender.endpoints.create({ tenant, url: sink.url, uid: 'late' })));
    ahead.mockRestore();

    await until(await send(), { status: 'succeeded' });
    sink.answer = () => 410;
    await until(await send(), { status: 'dead' });
    const { endpoint } = await sender.endpoints.create({ tenant: 'globex', url: (await startSink(() => 410)).url });
    await sender.send(order({ tenant: 'globex' }));
    await expect
      .poll(() => sender.endpoints.get({ tenant: 'globex', id: endpoint.id }))
      .toMatchObject({ status: 'disabled' });

    await tx.query('commit');
    await suspending;
    expect(new Set((await twins).map(({ reason }) => reason.code))).toEqual(new Set(['conflict']));
    expect(await sender.endpoints.get({ tenant, id: 'late' })).toMatchObject({
      status: 'paused',
      suspension: { reason: 'Abuse' },
    });
  });

  test('a snapshot from before a suspension cannot create an endpoint', async () => {
    const { database, sender, sink } = await scenario(postgres, { start: false });
    const tx = await connect(database);
    await tx.query('begin isolation level repeatable read; select 1');
    await sender.tenants.suspend({ tenant: 'globex', reason: 'Abuse' });
    await expect(sender.endpoints.create({ tenant: 'globex', url: sink.url }, { tx })).rejects.toThrow(/40001/);
  });

  test('a connection with no open transaction is refused, and nothing is challenged from within one', async () => {
    const { database, sender, sink } = await scenario(postgres, { start: false, challengeUrls: true });
    const input = { tenant, url: sink.url };
    const tx = await connect(database);
    await expect(sender.endpoints.create(input, { tx })).rejects.toThrow(/not in a transaction/);
    expect(() => sender.endpoints.createSync(input, { tx })).toThrow(/for SQLite/);
    expect(await rowCounts(database)).toEqual([1, 1]);
    await tx.query('begin');
    const { endpoint } = await sender.endpoints.create(input, { tx });
    expect(endpoint).toMatchObject({ status: 'paused', verification: { status: 'pending', error: null } });
    expect(sink.requests).toHaveLength(1);
  });
});

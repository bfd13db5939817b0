import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { clock, everything, openSender, scenario, tenant, times } from './support/harness.js';
import { onEveryStore, sqlite } from './support/stores.js';

const event = { tenant, type: 'order.created', data: { total: 1 } };

onEveryStore((kind) => {
  test('an idempotency key sends once, however and whenever it is repeated', async () => {
    const time = clock();
    const { database, sender } = await scenario(kind, { start: false, now: time.now });
    const keyed = { ...event, idempotencyKey: 'order-1' };
    const other = openSender(database).sender;
    const results = (
      await Promise.all([sender.send(keyed), other.send(keyed), sender.sendMany([keyed, keyed])])
    ).flat();
    time.advance(3600);
    results.push(await sender.send(keyed));
    expect(new Set(results.map(({ id }) => id)).size).toBe(1);
    expect(results.filter(({ duplicate }) => !duplicate)).toHaveLength(1);
    expect((await sender.deliveries.list({ tenant })).items).toHaveLength(1);
    expect((await sender.send({ ...keyed, tenant: 'other' })).duplicate).toBeUndefined();
  });

  test('the same key with other content fails its own call whole, and no other', async () => {
    const { sender } = await scenario(kind, { start: false });
    const keyed = { ...event, idempotencyKey: 'order-1' };
    await sender.send(keyed);
    const results = await Promise.allSettled([
      sender.sendMany([event, { ...keyed, data: { total: 2 } }]),
      sender.send(event),
      sender.send({ ...keyed, type: 'order.paid' }),
    ]);
    expect(results.map(({ reason }) => reason?.code)).toEqual([
      'idempotency_conflict',
      undefined,
      'idempotency_conflict',
    ]);
    expect((await sender.deliveries.list({ tenant })).items).toHaveLength(2);
  });

  test('a raw body goes out byte for byte, under its content type', async () => {
    const { sender, sink, arrivals } = await scenario(kind);
    const bytes = [0xef, 0xbb, 0xbf, 0, 255, 13, 10];
    const body = Uint8Array.from(bytes);
    const sent = sender.send({ tenant, type: 'a', body, contentType: 'application/octet-stream' });
    body.fill(1);
    await arrivals(1);
    expect([[...sink.requests[0].body], sink.requests[0].headers['content-type']]).toEqual([
      bytes,
      'application/octet-stream',
    ]);
    const { id } = await sent;
    expect([...(await sender.events.get({ tenant, id })).body]).toEqual(bytes);
    await expect(sender.events.get({ tenant: 'other', id })).rejects.toMatchObject({ code: 'not_found' });
  });

  test('an ingress quota refuses what is over it, for that tenant alone and until there is room', async () => {
    const time = clock();
    const ingress = (name) => (name === tenant ? { limit: 3, windowSeconds: 60 } : undefined);
    const { sender } = await scenario(kind, { start: false, now: time.now, rateLimits: { ingress } });
    await sender.sendMany([event, event]);
    const refused = await sender.sendMany([event, event]).catch((error) => error);
    expect(refused).toMatchObject({ code: 'quota_exceeded', retryAfterSeconds: expect.closeTo(61, -0.5) });
    await expect(sender.sendMany(times(4, () => event))).rejects.toThrow(/can never fit/);
    await sender.send(event);
    await sender.sendMany(times(9, () => ({ ...event, tenant: 'other' })));
    time.advance(refused.retryAfterSeconds);
    await sender.sendMany([event, event]);
    expect(await everything(sender.deliveries.list, { tenant })).toHaveLength(5);
  });

  test.each([
    ['quota_exceeded', [{ tenant: 'full' }]],
    ['idempotency_conflict', [1, 2].map((data) => ({ tenant: 'clashing', data, idempotencyKey: 'a' }))],
  ])("a call that is refused with %s spends no tenant's quota", async (code, culprits) => {
    const rateLimits = { ingress: { limit: 4, windowSeconds: 60 } };
    const { sender } = await scenario(kind, { start: false, now: clock().now, rateLimits });
    const some = (count, name) => times(count, () => ({ ...event, tenant: name }));
    await sender.sendMany(some(4, 'full'));
    const mixed = [...some(3, 'before'), ...culprits.map((more) => ({ ...event, ...more })), ...some(2, 'after')];
    await expect(sender.sendMany(mixed)).rejects.toMatchObject({ code });
    for (const name of ['before', 'after', 'clashing']) {
      await sender.sendMany(some(4, name));
      await expect(sender.sendMany(some(1, name))).rejects.toMatchObject({ code: 'quota_exceeded' });
    }
  });
});

describe('a catalog', () => {
  const catalog = {
    'order.created': z.object({ total: z.number(), currency: z.string().default('EUR') }),
    'order.checked': z.object({ total: z.number().refine(async (total) => total > 0) }),
  };

  test("sends the schema's output under the catalog's spelling, and json as it is", async () => {
    const { sender, sink, arrivals } = await scenario(sqlite, { catalog });
    await sender.sendMany([
      { ...event, type: 'ORDER.created', orderingKey: 'a' },
      { tenant, type: 'order.checked', json: '{"total": 1.0}', orderingKey: 'a' },
    ]);
    await arrivals(2);
    expect(JSON.parse(sink.requests[0].body)).toMatchObject({
      type: 'order.created',
      data: { total: 1, currency: 'EUR' },
    });
    expect(sink.requests[1].body.toString()).toContain('{"total": 1.0}');
  });

  test.each([
    [{ type: 'order.craeted' }, /order.craeted is not in the sender's catalog/],
    [{ data: { total: 'private' } }, /schema of order.created at data.total\.$/],
    [{ data: undefined, json: '{}' }, /at data.total/],
    [{ type: 'order.checked', data: { total: 0 } }, /schema of order.checked/],
  ])('refuses what does not fit: %#', async (change, message) => {
    const { sender } = await scenario(sqlite, { catalog });
    await expect(sender.send({ ...event, ...change })).rejects.toThrow(message);
  });
});

describe('the SQLite outbox', () => {
  async function hosted(options) {
    const running = await scenario(sqlite, options);
    const tx = new Sqlite(running.database.config.sqlite.path).defaultSafeIntegers();
    onTestFinished(() => tx.close());
    tx.exec('create table orders (id)');
    const order = (work) =>
      tx.transaction(() => {
        tx.exec('insert into orders values (1)');
        return work();
      })();
    const counts = () =>
      ['orders', 'hookseal_events'].map((table) => tx.prepare(`select * from ${table}`).all().length);
    return { ...running, tx, order, counts };
  }

  test("Drizzle's transaction is taken as it is, and its database is refused", async () => {
    const { sender, tx, counts } = await hosted({ start: false });
    const db = drizzle(tx);
    const order = (trx) => {
      trx.run('insert into orders values (1)');
      sender.sendSync(event, { tx: trx });
    };
    expect(() => db.transaction((trx) => [order(trx), trx.rollback()])).toThrow('Rollback');
    expect(() => sender.sendSync(event, { tx: db })).toThrow('not in a transaction');
    expect(counts()).toEqual([0, 0]);
    db.transaction(order);
    expect(counts()).toEqual([1, 1]);
  });

  test('an event goes out when its transaction commits, with no wait for a poll', async () => {
    const { sender, tx, order, send, until } = await hosted({ pollIntervalSeconds: 60 });
    // The polls that follow a start would find it too.
    await until(await send(), { status: 'succeeded' });
    await sleep(100);
    const { id } = order(() => sender.sendSync(event, { tx }));
    await until(id, { status: 'succeeded' });
  });

  test('a rollback sends nothing', async () => {
    const { sender, tx, order, counts } = await hosted();
    const failing = () => {
      sender.sendSync(event, { tx });
      sender.sendMany([event], { tx });
      throw new Error('no stock');
    };
    expect(() => order(failing)).toThrow('no stock');
    expect(counts()).toEqual([0, 0]);
  });

  test('a refused event throws at once, from send() too, so that its order does not commit', async () => {
    const { sender, tx, order, counts } = await hosted({ rateLimits: { ingress: { limit: 1, windowSeconds: 60 } } });
    expect(() => order(() => void sender.send({ ...event, type: '' }, { tx }))).toThrow(/type/);
    expect(() => order(() => void sender.send(event, tx))).toThrow(/second argument is \{ tx \}/);
    expect(() => order(() => times(2, () => sender.sendSync(event, { tx })))).toThrow(/may send 1 events/);
    expect(counts()).toEqual([0, 0]);
  });

  test('a conflict that the caller catches leaves nothing of the call', async () => {
    const { sender, tx, order, counts } = await hosted();
    const clash = [1, 2].map((data) => ({ ...event, data, idempotencyKey: 'a' }));
    order(() => expect(() => sender.sendMany(clash, { tx })).toThrow(/other content/));
    expect(counts()).toEqual([1, 0]);
  });

  test('a connection with no open transaction is refused, and nothing is stored', async () => {
    const { sender, tx, counts } = await hosted();
    expect(() => sender.send(event, { tx })).toThrow(/not in a transaction/);
    expect(() => sender.sendMany([event], { tx })).toThrow(/not in a transaction/);
    expect(() => sender.sendSync(event, { tx })).toThrow(/not in a transaction/);
    expect(counts()).toEqual([0, 0]);
  });

  test('a transaction on another database is refused', async () => {
    const { sender } = await hosted();
    expect(() => sender.sendSync(event, { tx: new Sqlite(':memory:') })).toThrow(/another database/);
    expect(() => sender.sendSync(event, {})).toThrow(/better-sqlite3 Database/);
  });
});

test.each([
  ['a quota', { rateLimits: { ingress: { limit: 2, windowSeconds: 60 } } }],
  ['an asynchronous schema', { catalog: { 'order.created': z.object({}).refine(async () => false) } }],
])('a sendMany() that no one awaits does not fail silently when %s refuses it', async (_, options) => {
  const { sender } = await scenario(sqlite, { start: false, ...options });
  await sender.send(event).catch(() => {});
  const others = process.listeners('unhandledRejection');
  const unhandled = [];
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', (error) => unhandled.push(error.name));
  onTestFinished(() => {
    process.removeAllListeners('unhandledRejection');
    for (const listener of others) process.on('unhandledRejection', listener);
  });
  void sender.sendMany([event, event]);
  await expect.poll(() => unhandled).toEqual(['SenderError']);
});

import { expect, test } from 'vitest';
import { clock, everything, openSender, scenario, tenant } from './support/harness.js';
import { onEveryStore } from './support/stores.js';

onEveryStore((kind) => {
  test('activity is rolled up by step, for one tenant or for all, and follows the retention', async () => {
    const time = clock(Date.parse('2030-01-01T00:00:30Z'));
    const { database, sender, sink, send, until } = await scenario(kind, {
      now: time.now,
      retry: { delaysSeconds: [86_400] },
      answer: ({ data }) => data,
    });
    await sender.endpoints.create({ tenant: 'other', url: sink.url });
    for (const [status, waitSeconds] of [
      [200, 0],
      [200, 60],
      [500, 180],
      [200, 0],
    ]) {
      await until(await send(status), { attemptCount: 1 });
      await sender.activity();
      time.advance(waitSeconds);
    }
    await send(200, { tenant: 'other' });
    await expect.poll(() => sender.stats({ tenant: 'other' })).toMatchObject({ pending: 0 });
    await sender.stop();

    const reader = openSender(database, { now: time.now }).sender;
    expect(await reader.activity({ tenant, spanSeconds: 360, stepSeconds: 120 })).toMatchObject([
      { at: new Date('2030-01-01T00:00Z'), succeeded: 2, failed: 1, backlog: 1, meanMs: expect.any(Number) },
      { succeeded: 0, failed: 0, meanMs: null, backlog: null },
      { at: new Date('2030-01-01T00:04Z'), succeeded: 1, failed: 0, backlog: 1 },
    ]);
    expect((await reader.activity()).at(-1)).toMatchObject({ succeeded: 2 });
    await expect(reader.activity({ spanSeconds: 864_000 })).rejects.toThrow(/1500 steps/);
    time.advance(31 * 86_400);
    await reader.prune();
    expect(await database.query('select * from hookseal_activity')).toEqual([]);
  });

  test('tenants are listed by name, and found by a prefix that is only text', async () => {
    const { sender, sink, ref } = await scenario(kind, { start: false });
    for (const name of ['b%', 'bc', 'bc', 'c']) await sender.endpoints.create({ tenant: name, url: sink.url });
    await sender.endpoints.disable(ref);
    expect(await everything(sender.tenants.list, { limit: 1 })).toMatchObject([
      { tenant, endpoints: 1, failingEndpoints: 1 },
      ...[
        ['b%', 1],
        ['bc', 2],
        ['c', 1],
      ].map(([tenant, endpoints]) => ({ tenant, endpoints, failingEndpoints: 0 })),
    ]);
    expect((await sender.tenants.list({ prefix: 'B%' })).items).toMatchObject([{ tenant: 'b%' }]);
  });

  test("a tenant's summary counts its paused endpoints, and its pending deliveries up to a cap", async () => {
    const { sender, sink, ref } = await scenario(kind, { start: false });
    await sender.endpoints.create({ tenant: 'other', url: sink.url });
    await sender.endpoints.pause(ref);
    const to = (tenant, count) => Array.from({ length: count }, () => sender.send({ tenant, type: 'a.b', data: 1 }));
    await Promise.all([...to(tenant, 1001), ...to('other', 2)]);
    expect((await sender.tenants.list()).items).toMatchObject([
      { tenant, pausedEndpoints: 1, pending: 1000 },
      { tenant: 'other', pausedEndpoints: 0, pending: 2 },
    ]);
  });
});

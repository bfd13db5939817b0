import { expect, test } from 'vitest';
import { clock, events, everything, openSender, scenario, tenant } from './support/harness.js';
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
      { succeeded: 0, failed: 0, meanMs: null, backlog: 1 },
      { at: new Date('2030-01-01T00:04Z'), succeeded: 1, failed: 0, backlog: 1 },
    ]);
    expect((await reader.activity()).at(-1)).toMatchObject({ succeeded: 2 });
    await expect(reader.activity({ spanSeconds: 864_000 })).rejects.toThrow(/1500 steps/);
    time.advance(31 * 86_400);
    await reader.prune();
    expect(await database.query('select * from hookseal_activity')).toEqual([]);
  });

  test('a backlog is charted in every minute with no attempt, and only its changes are stored', async () => {
    const time = clock(Date.parse('2030-01-01T00:00:30Z'));
    const { database, sender, sink, ref } = await scenario(kind, { now: time.now, start: false });
    const other = await sender.endpoints.create({ tenant: 'other', url: sink.url, status: 'paused' });
    await sender.endpoints.create({ tenant: 'idle', url: sink.url });
    await sender.endpoints.pause(ref);
    await Promise.all([...events(1200), ...events(5, { tenant: 'other' })].map((event) => sender.send(event)));
    const chart = async (tenant) => (await sender.activity({ tenant, spanSeconds: 360 })).map(({ backlog }) => backlog);
    expect(await chart(tenant)).toEqual([null, null, null, null, null, 1200]);
    for (const step of [
      () => {},
      () => {},
      () => sender.endpoints.delete({ tenant: 'other', id: other.endpoint.id }),
    ]) {
      await step();
      await sender.drain();
      time.advance(90);
    }
    expect(await chart(tenant)).toEqual([1200, 1200, 1200, 1200, 1200, 1200]);
    expect(await chart('other')).toEqual([5, 5, 5, 0, 0, 0]);
    expect(await chart(undefined)).toEqual([1205, 1205, 1205, 1200, 1200, 1200]);
    expect(await database.query('select * from hookseal_activity')).toHaveLength(5);
    expect((await sender.activity({ tenant, spanSeconds: 360 }))[0]).toMatchObject({ meanMs: null, maxMs: null });
    time.advance(3600);
    expect(await chart(tenant)).toEqual([1200, 1200, 1200, 1200, 1200, 1200]);
  });

  test('a process that only sends notes the backlog while no process delivers', async () => {
    const { database, send } = await scenario(kind, { start: false });
    await Promise.all([send(), send()]);
    const noted = () =>
      database.query(`select cast(backlog as integer) as backlog from hookseal_activity where tenant = 'acme'`);
    await expect.poll(noted, { timeout: 20_000 }).toEqual([{ backlog: 2 }]);
  });

  test('the overview lists endpoints in trouble, worst first, with the cause and what waits', async () => {
    const { sender, sink } = await scenario(kind, {
      retry: { delaysSeconds: [3600] },
      answer: ({ path }) => Number(path.slice(1)) || 200,
    });
    const make = async (uid, tenant, path = uid) =>
      (await sender.endpoints.create({ tenant, uid, url: `${sink.url}/${path}` })).endpoint;
    const off = await make('off', tenant);
    const paused = await make('paused', tenant);
    const held = await make('held', tenant);
    const empty = await make('empty', 'quiet');
    await make('failing', tenant, 503);
    await make('gone', 'other', 410);
    const of = ({ tenant, id }) => ({ tenant, id });
    await sender.endpoints.disable(of(off));
    await sender.endpoints.pause(of(paused));
    await sender.endpoints.pause(of(empty));
    await sender.endpoints.suspend({ ...of(held), reason: 'Unpaid' });
    await Promise.all([...events(2), ...events(1, { tenant: 'other' })].map((event) => sender.send(event)));

    await expect
      .poll(() => sender.overview())
      .toMatchObject({
        stalled: false,
        counts: { disabled: 2, failing: 1, suspended: 1, unverified: 0, paused: 1 },
        troubles: [
          { kind: 'disabled', tenant: 'other', endpoint: { uid: 'gone' }, recentFailure: { status: 410 }, waiting: 1 },
          { kind: 'failing', endpoint: { uid: 'failing' }, recentFailure: { status: 503, error: null }, waiting: 2 },
          { kind: 'suspended', endpointId: held.id, recentFailure: null, waiting: 2 },
          { kind: 'paused', endpointId: paused.id, since: expect.any(Date), waiting: 2 },
          { kind: 'disabled', endpointId: off.id, waiting: 2 },
        ],
      });
    const { troubles, counts } = await sender.overview({ tenant, limit: 1 });
    expect([troubles.length, counts.disabled]).toEqual([1, 1]);
    const [{ since, endpoint, recentFailure }] = troubles;
    expect(since).toEqual(endpoint.failingSince);
    expect(await sender.deliveries.get({ tenant, id: recentFailure.deliveryId })).toMatchObject({
      endpointId: endpoint.id,
    });
    expect((await sender.overview({ kind: 'paused' })).troubles).toMatchObject([{ endpointId: paused.id }]);
    expect((await sender.overview({ tenant: 'quiet' })).troubles).toEqual([]);
    await expect(sender.overview({ limit: 51 })).rejects.toThrow(/limit/);
  });

  test('the overview follows a first run, and says when due deliveries have no one to send them', async () => {
    const { sender, ref, send, until } = await scenario(kind, { start: false });
    const firstRun = { tenant, endpointId: ref.id, event: 'none', test: 'none' };
    expect(await sender.overview()).toMatchObject({ stalled: false, firstRun });
    await send({}, { tenant: 'other' });
    expect((await sender.overview({ tenant: 'other' })).firstRun).toMatchObject({ endpointId: null, event: 'sent' });
    await sender.endpoints.pause(ref);
    const id = await send();
    expect(await sender.overview()).toMatchObject({ stalled: false, firstRun: { event: 'queued' } });
    await sender.endpoints.resume(ref);
    const stalled = await Promise.all([undefined, tenant, 'other'].map((tenant) => sender.overview({ tenant })));
    expect(stalled.map((each) => each.stalled)).toEqual([true, true, false]);
    await sender.start();
    await until(id, { status: 'succeeded' });
    expect(await sender.overview()).toMatchObject({ stalled: false, firstRun: { ...firstRun, event: 'delivered' } });
    await Promise.all(events(19).map((event) => sender.send(event)));
    expect((await sender.overview({ tenant })).firstRun).toBeNull();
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

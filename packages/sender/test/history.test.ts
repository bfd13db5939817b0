import { internalsOf } from '@hookseal/sender/internal';
import { expect, test } from 'vitest';
import { listEvents } from '../src/store/records/event-search.js';
import { searchWithin } from '../src/store/records/search.js';
import { clock, events, everything, openSender, scenario, tenant, times } from './support/harness.js';
import { openStore } from './support/open-store.js';
import { onBothStores } from './support/stores.js';

onBothStores((kind) => {
  test('a uid is taken once, across senders, until its event is removed', async () => {
    const time = clock();
    const database = await kind.create();
    const senders = times(2, () => openSender(database, { now: time.now }).sender);
    const [sender] = senders;
    await sender.migrate();
    const event = { tenant, type: 'a', data: 1, uid: 'one', tags: ['x', 'y'] };
    const race = await Promise.allSettled(times(6, (n) => senders[n % 2].send(event)));
    expect(race.flatMap(({ reason }) => reason?.code ?? [])).toEqual(times(5, () => 'idempotency_conflict'));
    await expect(sender.sendMany(events(2, { uid: 'two' }))).rejects.toThrow(/uid/);
    for (const filter of [{}, { uid: 'one' }, { tag: 'y' }]) {
      expect((await sender.events.list({ tenant, ...filter })).items).toMatchObject([
        { uid: 'one', tags: ['x', 'y'], channels: [] },
      ]);
    }
    expect((await sender.events.list({ tenant, channel: 'x' })).items).toEqual([]);
    time.advance(31 * 86_400);
    await sender.prune();
    expect(await database.query('select * from hookseal_labels')).toEqual([]);
    expect(await sender.send(event)).toEqual({ id: expect.any(String) });
  });

  test('a raw body that is just like an envelope is not taken for one', async () => {
    const time = clock();
    const { sender, sink, arrivals } = await scenario(kind, { now: time.now, endpoint: { scheme: 'svix' } });
    const body = `{"type":"a","timestamp":"${new Date(time.now()).toISOString()}","data":{}}`;
    await sender.send({ tenant, type: 'a', body });
    await arrivals(1);
    expect(String(sink.requests[0].body)).toBe(body);
  });

  test('replayMissing queues what the endpoint selects and never had, once', async () => {
    const time = clock();
    const { sender, sink, send, ref } = await scenario(kind, { start: false, now: time.now });
    await send({ n: 1 });
    time.advance(1);
    const since = new Date(time.now());
    const sent = await sender.sendMany(times(600, (n) => ({ tenant, type: n % 3 ? 'a' : 'b', data: { n: n % 2 } })));
    await sender.send({ tenant: 'other', type: 'a', data: { n: 1 } });
    await sender.endpoints.test({ ...ref, type: 'a', data: { n: 1 } });
    await sender.events.erase({ tenant, id: sent[1].id });
    const selection = { events: ['a', 'order.*'], filter: { data: { n: 1 } } };
    const { id: endpointId } = (await sender.endpoints.create({ tenant, url: sink.url, ...selection })).endpoint;
    const had = await send({ n: 1 });
    const replays = await Promise.all(times(2, () => sender.deliveries.replayMissing({ tenant, endpointId, since })));
    expect(replays[0].total + replays[1].total).toBe(199);
    const queued = await everything(sender.deliveries.list, { tenant, endpointId, status: 'pending' });
    const wanted = sent.filter((_, n) => n % 3 && n % 2 && n !== 1).map(({ id }) => id);
    expect(queued.map(({ eventId }) => eventId).reverse()).toEqual([...wanted, had]);
  });

  test('replayMissing does not take an event that waits in a fan-out for a missing one', async () => {
    const { sender, sink, endpoint } = await scenario(kind, { start: false });
    for (let n = 0; n < 11; n++) await sender.endpoints.create({ tenant, url: sink.url });
    await sender.sendMany(events(1000));
    expect((await sender.deliveries.list({ tenant })).items).toEqual([]);
    expect(
      await sender.deliveries.replayMissing({ tenant, endpointId: endpoint.id, since: new Date(0) }),
    ).toMatchObject({ total: 0 });
    expect((await sender.stats({ tenant })).pending).toBe(12_000);
  });

  test('a search that is cut short goes on where it stopped, and counts take every step', async () => {
    const { sender, database, endpoint } = await scenario(kind, { start: false });
    const sent = await sender.sendMany(
      times(4500, (n) => ({ tenant, type: n % 2 ? 'a' : 'b', data: n, tags: n % 250 < 2 ? ['rare', 'x'] : ['x'] })),
    );
    const store = openStore(database.config);
    const found = { deliveries: [], events: [] };
    for (let page; page?.next || !page; found.deliveries.push(...page.rows.map(({ event_id }) => event_id))) {
      page = await searchWithin(1, store.database, { tenant, tag: 'rare' }, { cursor: page?.next, limit: 50 }, 'desc');
    }
    for (let page; page?.nextCursor !== null; found.events.push(...page.items.map(({ id }) => id))) {
      const cursor = page?.nextCursor.split('-').map((part) => Number.parseInt(part, 36));
      page = await listEvents(store.database, { tenant, types: ['a', 'b'], cursor, limit: 1000 }, 1);
    }
    await store.close();
    const ids = sent.map(({ id }) => id);
    expect(found).toEqual({ deliveries: ids.filter((_, n) => n % 250 < 2).reverse(), events: ids.toReversed() });

    const counts = () => internalsOf(sender).history.counts({ tenant, endpointId: endpoint.id });
    expect(await counts()).toMatchObject({ waiting: 4500, dead: 0 });
    expect(await sender.events.eraseAll({ tenant })).toEqual({ events: 4500, endedDeliveries: 4500 });
    expect(await counts()).toMatchObject({ waiting: 0, dead: 4500 });
  });
});

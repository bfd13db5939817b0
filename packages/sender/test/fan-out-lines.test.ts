import { expect, onTestFinished, test } from 'vitest';
import { expandFanOut } from '../src/store/records/fan-outs.js';
import { scenario, tenant, times } from './support/harness.js';
import { openStore } from './support/open-store.js';
import { onEveryStoreIfAsked } from './support/stores.js';

/** A tenant whose ordered events wait behind a fan-out. Its one active endpoint takes the type `ordered`. */
async function behindFanOut(kind) {
  const setting = await scenario(kind, { start: false, endpoint: { events: ['ordered'] } });
  const { sender, sink, database } = setting;
  for (let count = 0; count < 11; count++) {
    const { endpoint } = await sender.endpoints.create({ tenant, url: sink.url, events: ['wide'] });
    await sender.endpoints.pause({ tenant, id: endpoint.id });
  }
  await sender.sendMany(times(1001, (data) => ({ tenant, type: 'wide', data })));
  expect(await database.query('select seq from hookseal_fan_outs')).not.toEqual([]);
  return setting;
}

onEveryStoreIfAsked((kind) => {
  test('an event for no endpoint does not hold up the fan-outs behind it', async () => {
    const { sender, errors, send, arrivals } = await behindFanOut(kind);
    await send(0, { type: 'unwanted', orderingKey: 'line' });
    await sender.start();
    await expect.poll(async () => (await sender.health()).delivery.oldestDueSeconds).toBeNull();
    await send(1, { type: 'ordered', orderingKey: 'line' });
    await arrivals(1);
    expect(errors).toEqual([]);
  });

  test('the ordered events that queued behind a fan-out are expanded together, and keep their order', async () => {
    const { database, sender, sink, send, arrivals } = await behindFanOut(kind);
    for (let data = 0; data < 40; data++) await send(data, { type: 'ordered', orderingKey: 'line' });
    const store = openStore(database.config);
    onTestFinished(() => store.close());
    let chunks = 0;
    while (await store.chores.write((sql) => expandFanOut(sql, tenant), 'fan-out')) chunks++;
    expect(chunks).toBeLessThanOrEqual(13);
    expect((await sender.stats()).pending).toBe(11 * 1001 + 40);

    await sender.start();
    await arrivals(40);
    expect(sink.requests.map(({ data }) => data)).toEqual(times(40, (data) => data));
  });
});

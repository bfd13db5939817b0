import { expect, test } from 'vitest';
import { everything, openSender, scenario, tenant, times } from './support/harness.js';
import { onEveryStore } from './support/stores.js';

onEveryStore((kind) => {
  test('lists page newest first through every filter, with no gap or repeat', async () => {
    const { sender, sink, endpoint } = await scenario(kind, {
      retry: { delaysSeconds: [] },
      answer: ({ data }) => (data % 2 ? 500 : 200),
    });
    const second = await sender.endpoints.create({ tenant, url: sink.url });
    const sent = (await sender.sendMany(times(7, (data) => ({ tenant, type: 'a', data })))).map(({ id }) => id);
    const list = (filter) => everything(sender.deliveries.list, { tenant, limit: 3, ...filter });
    await expect.poll(() => list({ status: 'pending' })).toEqual([]);

    const all = await list({});
    expect(all.map(({ eventId }) => eventId)).toEqual(sent.toReversed().flatMap((id) => [id, id]));
    expect(await list({ status: 'dead' })).toHaveLength(6);
    for (const filter of [
      { status: 'dead' },
      { status: 'succeeded' },
      { endpointId: endpoint.id },
      { endpointId: endpoint.id, status: 'dead' },
      { eventId: sent[3] },
    ]) {
      const matches = (delivery) => Object.entries(filter).every(([field, value]) => delivery[field] === value);
      expect(await list(filter)).toEqual(all.filter(matches));
    }
    const endpoints = await everything(sender.endpoints.list, { tenant, limit: 1 });
    expect(endpoints.map(({ id }) => id)).toEqual([second.endpoint.id, endpoint.id]);
  });

  test("another tenant's objects do not exist", async () => {
    const { sender, send, until, endpoint } = await scenario(kind);
    const eventId = await send();
    const { id } = await until(eventId, { status: 'succeeded' });
    const tenant = 'stranger';
    for (const call of [
      () => sender.endpoints.get({ tenant, id: endpoint.id }),
      () => sender.deliveries.get({ tenant, id }),
      () => sender.deliveries.attempts({ tenant, id }),
      () => sender.deliveries.list({ tenant, endpointId: endpoint.id }),
    ]) {
      await expect(call()).rejects.toMatchObject({ code: 'not_found' });
    }
    for (const filter of [{}, { eventId }, { status: 'succeeded' }]) {
      expect((await sender.deliveries.list({ tenant, ...filter })).items).toEqual([]);
    }
  });

  test("a tenant's name is text, whatever it holds", async () => {
    const { sender, sink, arrivals } = await scenario(kind);
    const tenant = `o'neil "%_{,}\\ 租户`;
    await sender.endpoints.create({ tenant, url: sink.url });
    await sender.send({ tenant: ` ${tenant}\n`, type: 'a', data: null });
    await arrivals(1);
    expect((await sender.deliveries.list({ tenant })).items).toMatchObject([{ tenant }]);
  });

  test('an endpoint registered under a looser policy is refused when it is dialled', async () => {
    const { database, sender, sink, send, until } = await scenario(kind, { start: false });
    const strict = openSender(database, { egress: {}, retry: { delaysSeconds: [] } }).sender;
    await expect(strict.endpoints.create({ tenant, url: sink.url })).rejects.toMatchObject({ code: 'url_refused' });
    await strict.start();
    const { id } = await until(await send(), { status: 'dead' });
    expect((await sender.deliveries.attempts({ tenant, id })).items[0].error.code).toBe('egress_refused');
    expect(sink.requests).toEqual([]);
  });
});

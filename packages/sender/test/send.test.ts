import { expect, test } from 'vitest';
import { everything, openSender, scenario, tenant, times } from './support/harness.js';
import { onEveryStore } from './support/stores.js';

onEveryStore((kind) => {
  test('an event arrives in its envelope, under the id that send() gave', async () => {
    const { sink, send, until, endpoint } = await scenario(kind, { now: () => 1_800_000_000_000 });
    const id = await send({ total: 42, note: 'żółć 🙂' });
    await until(id, { status: 'succeeded', attemptCount: 1, endpointId: endpoint.id, nextAttemptAt: null });
    const [{ headers, body }] = sink.requests;
    expect(headers).toMatchObject({
      'webhook-id': id,
      'webhook-timestamp': '1800000000',
      'content-type': 'application/json',
    });
    expect(body.toString()).toBe(
      '{"type":"order.created","timestamp":"2027-01-15T08:00:00.000Z","data":{"total":42,"note":"żółć 🙂"}}',
    );
  });

  test('json keeps its key order, spacing and large integers', async () => {
    const { sink, sender, arrivals } = await scenario(kind);
    const json = '{"z": 9007199254740993, "1": 1.0}';
    await sender.send({ tenant, type: 'a', json: `\uFEFF${json}\r\n` });
    await arrivals(1);
    expect(sink.requests[0].body.toString()).toContain(`"data":${json}}`);
  });

  test('an event fans out once to each endpoint of its tenant whose filter matches, in any letter case', async () => {
    const { sink, sender, arrivals } = await scenario(kind, { endpoint: { events: ['other'] } });
    const filters = {
      exact: [' ORDER.item.added '],
      prefix: ['order.*'],
      twice: ['*', 'Order.Item.*'],
      parent: ['order.item'],
      child: ['order.item.added.*'],
      lookalike: ['ord.*', 'orders.*'],
    };
    for (const [name, events] of Object.entries(filters)) {
      await sender.endpoints.create({ tenant, url: `${sink.url}/${name}`, events });
    }
    await sender.endpoints.create({ tenant: 'other', url: `${sink.url}/stranger` });
    await sender.send({ tenant, type: 'order.Item.added', data: {} });
    expect((await sender.deliveries.list({ tenant })).items).toHaveLength(3);
    await arrivals(3);
    expect(sink.requests.map(({ path }) => path).sort()).toEqual(['/exact', '/prefix', '/twice']);
  });

  test('events sent while nothing delivers go out when another sender starts', async () => {
    const { database, sender, sink, arrivals } = await scenario(kind, { start: false });
    const sent = await sender.sendMany(times(300, (data) => ({ tenant, type: 'a', data })));
    await sender.close();
    await openSender(database).sender.start();
    await arrivals(300);
    expect(new Map(sink.requests.map(({ data, id }) => [data, id]))).toEqual(new Map(sent.map(({ id }, n) => [n, id])));
  });

  test('a bad event fails its own sendMany() whole, and no concurrent call', async () => {
    const { sender, send } = await scenario(kind, { start: false });
    const good = { tenant, type: 'a', data: 1 };
    const results = await Promise.allSettled([send(), sender.sendMany([good, { ...good, tenant: 'a\0' }]), send()]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(results[1].reason.message).toMatch(/event 1: tenant: must not hold control characters/);
    expect(await everything(sender.deliveries.list, { tenant })).toHaveLength(2);
  });

  test('a row that the store refuses fails alone', async () => {
    const { database, send } = await scenario(kind, { start: false });
    await database.query(`create unique index one_of_each on hookseal_events (ordering_key)`);
    await send({}, { orderingKey: 'taken' });
    const results = await Promise.allSettled([send(), send({}, { orderingKey: 'taken' }), send()]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  });

  test('a body of exactly 1 MiB is delivered, and one byte more is refused', async () => {
    const { sink, send, arrivals } = await scenario(kind);
    await send('');
    await arrivals(1);
    const room = 2 ** 20 - sink.requests[0].body.length;
    await expect(send('x'.repeat(room + 1))).rejects.toMatchObject({ code: 'payload_too_large' });
    await send('x'.repeat(room));
    await arrivals(2);
    expect(sink.requests[1].body).toHaveLength(2 ** 20);
  });

  test('close() waits for sends under way, and later ones are refused', async () => {
    const { sender, send } = await scenario(kind);
    const underWay = send();
    await sender.close();
    await expect(underWay).resolves.toMatch(/^msg_/);
    await expect(send()).rejects.toMatchObject({ code: 'stopped' });
  });
});

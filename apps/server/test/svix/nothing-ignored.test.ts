import { expect, test } from 'vitest';
import { sqlite } from '../../../../packages/sender/test/support/stores.js';
import { refusalOf } from './client.js';
import { startShop } from './shop.js';

test('a field is honoured or refused, and never dropped', async () => {
  const { svix, svix2, call, send, sink } = await startShop(sqlite, { role: 'api' });
  await svix.eventType.create({ name: 'a', description: '', archived: true, deprecated: true });
  for (const [request, body, field] of [
    ['POST /event-type', { name: 'b', description: '', schema: {} }, 'schema'],
    ['PUT /event-type/a', { description: '', schema: {} }, 'schema'],
    ['PATCH /event-type/a', { schema: {} }, 'schema'],
    ['POST /event-type/import/openapi', { spec: { webhooks: { b: { post: {} } } }, dry_run: true }, 'dry_run'],
    ['PATCH /app/shop/endpoint/main', { filterTypes: ['a'], eventTypes: ['b'] }, 'filterTypes'],
    ['POST /app/shop/msg', { eventType: 'a', payload: {}, payloadRetentionPeriod: 31 }, 'payloadRetentionPeriod'],
    ['POST /app/shop/msg', { eventType: 'a', payload: {}, payloadRetentionHours: 721 }, 'payloadRetentionHours'],
  ]) {
    expect(await call(request, body)).toMatchObject({ status: 422, body: { detail: [{ loc: [field] }] } });
  }
  const patched = await call('PATCH /event-type/a', { archived: null, deprecated: null });
  expect(patched.body).toMatchObject({ archived: true, deprecated: true });

  // At Svix this is a second endpoint, so it must not replace the first.
  expect(
    (await refusalOf(svix.endpoint.update('shop', 'MAIN', { url: new URL('/other', sink.url).href }))).status,
  ).toBe(409);
  expect((await refusalOf(svix.endpoint.delete('shop', 'MAIN'))).status).toBe(404);

  const [{ id }] = [await send({ n: 1 }), await send({ n: 2 }, { eventId: 'two' })];
  await send({ n: 3 }, { payloadRetentionPeriod: 90 });
  const { results } = await svix2.message.bulkExpungeContent('shop', { ids: [id, 'two', 'absent'] });
  expect(results).toEqual({ [id]: 'expunged', two: 'expunged', absent: 'not-found' });
  const { data } = await svix.message.list('shop');
  expect(data.map(({ payload }) => payload)).toEqual([{ n: 3 }, { expired: true }, { expired: true }]);
});

test("an endpoint's types have the catalog's spelling, and a hidden one is kept from other keys", async () => {
  const { svix, send, serviceKey } = await startShop(sqlite, { role: 'api' });
  await svix.eventType.create({ name: 'Order.Paid', description: '' });
  await svix.eventType.create({
    name: 'Beta',
    description: '',
    featureFlags: ['b'],
    schemas: { 1: { examples: [{}] } },
  });
  const filterTypes = ['Beta', 'Order.Paid', 'unlisted'];
  const shown = [await svix.endpoint.patch('shop', 'main', { filterTypes }), await svix.endpoint.get('shop', 'main')];
  shown.push(...(await svix.endpoint.list('shop')).data);
  shown.push(...(await svix.messageAttempt.listAttemptedDestinations('shop', (await send()).id)).data);
  expect(shown.map((each) => each.filterTypes)).toEqual(Array(4).fill(filterTypes));

  const { endpoint } = (await serviceKey(['endpoints:read', 'endpoints:write'])).svix;
  const many = await endpoint.patch('shop', 'main', { filterTypes: [...filterTypes, ...'cdefghijklmnopqrstuvw'] });
  expect(many.filterTypes).toEqual(expect.arrayContaining(['beta', 'Order.Paid']));
  expect((await refusalOf(endpoint.sendExample('shop', 'main', { eventType: 'Beta' }))).status).toBe(404);
});

import { expect, test } from 'vitest';
import { onBothStores, sqlite } from '../../../../packages/sender/test/support/stores.js';
import { refusalOf } from './client.js';
import { pagesOf, startShop } from './shop.js';

const since = new Date(0);
const asAsked = ({ body }) => [JSON.parse(body).status ?? 200, {}, 'the answer'];

onBothStores((kind) => {
  test('attempts are listed, filtered, paged, fetched and expunged', async () => {
    const { svix, svix2, send, counts, endpoint, sink } = await startShop(kind, {
      answer: asAsked,
      sender: { encryptPayloads: true },
    });
    const good = await send({}, { eventId: 'good', tags: ['vip'] });
    const bad = await send({ status: 500 }, { eventType: 'order.lost', channels: ['eu'] });
    await counts({ success: 1, fail: 1, pending: 0, sending: 0, canceled: 0 });
    const attempts = svix.messageAttempt;
    const list = async (options) =>
      (await pagesOf((each) => attempts.listByEndpoint('shop', 'main', each), options)).flat();
    const all = await list();
    const common = { endpointId: endpoint.id, url: endpoint.url, response: 'the answer', triggerType: 0 };
    const failed = { ...common, msgId: bad.id, status: 2, statusText: 'fail', responseStatusCode: 500 };
    expect(all).toMatchObject([failed, failed, { ...common, msgId: good.id, status: 0, responseStatusCode: 200 }]);
    expect(await list({ limit: 1 })).toEqual(all);
    for (const filter of [
      { status: 2 },
      { statusCodeClass: 500 },
      { channel: 'eu' },
      { eventTypes: ['order.lost', 'x'] },
    ]) {
      expect(await list(filter)).toEqual(all.slice(0, 2));
    }
    for (const filter of [{ status: 0 }, { tag: 'vip' }]) expect(await list(filter)).toEqual(all.slice(2));
    for (const filter of [{ status: 1 }, { statusCodeClass: 0 }, { before: good.timestamp }])
      expect(await list(filter)).toEqual([]);
    expect((await list({ withMsg: true }))[0].msg).toEqual(bad);
    expect((await attempts.listByMsg('shop', bad.id, { endpointId: 'main' })).data).toEqual(all.slice(0, 2));
    expect((await svix2.messageAttempt.listByMsg('shop', 'good')).data).toMatchObject([
      { id: all[2].id, response: '' },
    ]);
    expect((await attempts.listAttemptedMessages('shop', 'main', { status: 2 })).data).toMatchObject([
      { ...bad, statusText: 'fail' },
    ]);
    expect((await svix2.messageAttempt.listAttemptedDestinations('shop', 'good')).data).toMatchObject([
      { id: endpoint.id, status: 0 },
    ]);

    await attempts.resend('shop', 'good', 'main');
    await expect.poll(list).toHaveLength(4);
    expect(sink.requests.at(-1).id).toBe(good.id);
    expect(await list({ after: new Date(Math.max(...all.map(({ timestamp }) => timestamp))) })).toMatchObject([
      { msgId: good.id, triggerType: 1 },
    ]);
    expect(await attempts.get('shop', 'good', all[2].id)).toEqual(all[2]);
    expect((await refusalOf(attempts.get('shop', bad.id, all[2].id))).status).toBe(404);
    for (const { id, msgId } of [all[0], all[2]]) await attempts.expungeContent('shop', msgId, id);
    expect((await list()).map(({ response }) => response)).toEqual(['', 'the answer', 'the answer', '']);

    await attempts.resend('shop', bad.id, 'main');
    await expect.poll(list).toHaveLength(6);
    expect((await attempts.listByMsg('shop', bad.id)).data.map(({ triggerType }) => triggerType)).toEqual([0, 1, 0, 0]);
  });

  test('recover, bulkReplay and replayMissing each queue just their messages', async () => {
    const { svix, svix2, send, sink, counts, arrivals, call, keyFor, clientsFor } = await startShop(kind, {
      answer: asAsked,
    });
    const [good, bad] = [await send({}, { tags: ['vip'] }), await send({ status: 404 })];
    await send({}, { eventType: 'user.made' });
    await counts({ success: 2, fail: 1 });
    sink.answer = () => 200;
    async function sentBy(start) {
      sink.requests.length = 0;
      const task = await svix2.backgroundTask.get((await start()).id);
      await arrivals(task.data.messagesSent);
      await counts({ pending: 0, sending: 0 });
      return [task.task, ...sink.requests.map(({ id }) => id).sort()];
    }
    const bulk = (filter) => sentBy(() => svix.endpoint.bulkReplay('shop', 'main', { since, ...filter }));
    expect(await bulk({ tag: 'vip', until: null })).toEqual(['endpoint.bulk-replay', good.id]);
    expect(await bulk({ statusCodeClass: 500 })).toEqual(['endpoint.bulk-replay']);
    expect(await bulk({ status: 0, statusCodeClass: 200, eventTypes: ['order.paid'] })).toEqual([
      'endpoint.bulk-replay',
      good.id,
    ]);
    expect(await sentBy(() => svix.endpoint.recover('shop', 'main', { since, until: bad.timestamp }))).toEqual([
      'endpoint.recover',
    ]);
    expect(await sentBy(() => svix2.endpoint.recover('shop', 'main', { since }))).toEqual(['endpoint.recover', bad.id]);

    await svix.endpoint.create('shop', { url: sink.url, uid: 'late', filterTypes: ['order.paid'], disabled: true });
    const missed = await send();
    await counts({ success: 4 });
    expect((await refusalOf(svix.endpoint.replayMissing('shop', 'late', { since }))).status).toBe(409);
    expect((await refusalOf(svix.messageAttempt.resend('shop', good.id, 'late'))).status).toBe(404);
    await svix.endpoint.patch('shop', 'late', { disabled: false });
    const missing = () => svix.endpoint.replayMissing('shop', 'late', { since });
    expect(await sentBy(missing)).toEqual(['endpoint.replay', ...[good.id, bad.id, missed.id].sort()]);
    expect(await sentBy(missing)).toEqual(['endpoint.replay']);
    expect(await svix.endpoint.getStats('shop', 'main', { until: good.timestamp })).toMatchObject({ success: 0 });

    const { id } = await missing();
    const taskFor = async (tenant) =>
      clientsFor((await keyFor(tenant, ['deliveries:read'])).token).svix.backgroundTask.get(id);
    expect((await taskFor('shop')).status).toBe('finished');
    expect((await refusalOf(taskFor('other'))).status).toBe(404);
    const actions = (await call('GET /tenants/shop/audit')).body.items.map(({ action }) => action);
    expect(actions).toEqual(expect.arrayContaining(['replay.create', 'endpoint.recover']));
  });
});

test("an example comes from the event type's schema, and is marked as a test", async () => {
  const { svix, sink, arrivals, keyFor, clientsFor } = await startShop(sqlite);
  const schemas = { 1: { type: 'object', examples: [{ n: 0 }, { n: 1 }] } };
  await svix.eventType.create({ name: 'order.paid', description: '', schemas, featureFlags: ['beta'] });
  await svix.eventType.create({ name: 'order.bare', description: '' });
  const example = (given, client = svix) =>
    client.endpoint.sendExample('shop', 'main', { eventType: 'order.paid', ...given });
  const { id, payload } = await example({ exampleIndex: 1 });
  await arrivals(1);
  expect([sink.requests[0].id, JSON.parse(sink.requests[0].body)]).toEqual([id, payload]);
  expect(payload).toEqual({ n: 1, test: true });
  const tenants = clientsFor((await keyFor('shop', ['endpoints:write'])).token).svix;
  const refused = [[{ exampleIndex: 2 }], [{ eventType: 'order.bare' }], [{ eventType: 'absent' }], [{}, tenants]];
  expect(await Promise.all(refused.map(async (each) => (await refusalOf(example(...each))).status))).toEqual([
    422, 422, 404, 404,
  ]);
});

import { messageInRaw, Webhook } from 'svix';
import { expect, test } from 'vitest';
import { times } from '../../../../packages/sender/test/support/harness.js';
import { onBothStores, sqlite } from '../../../../packages/sender/test/support/stores.js';
import { refusalOf } from './client.js';
import { pagesOf, startShop } from './shop.js';

onBothStores((kind) => {
  test('a payload is sent and read back as it was written, and Svix verifies it', async () => {
    const { svix, svix2, call, server, sink, arrivals, token } = await startShop(kind);
    const payload = '{ "n": 12345678901234567890,\n"é": 1.10 }';
    const nulls =
      '"eventId":null,"channels":null,"tags":null,"deliverAt":null,"application":null,"transformationsParams":null';
    const sent = await call(
      'POST /app/shop/msg',
      `{"eventType":"a.b","payload":${payload},"payloadRetentionPeriod":90,${nulls}}`,
    );
    expect(sent).toMatchObject({ status: 202, body: { eventType: 'a.b', eventId: null, payload: { é: 1.1 } } });
    await arrivals(1);
    const [{ body, headers }] = sink.requests;
    expect([String(body), headers['svix-id'], headers['content-type']]).toEqual([
      payload,
      sent.body.id,
      'application/json',
    ]);
    expect(new Webhook((await svix.endpoint.getSecret('shop', 'main')).key).verify(body, headers)).toMatchObject({
      é: 1.1,
    });
    for (const path of ['msg', `msg/${sent.body.id}`, 'endpoint/main/msg']) {
      const response = await fetch(`${server.url}/api/v1/app/shop/${path}`, {
        headers: { authorization: `Bearer ${token}` },
      });
      expect(await response.text()).toContain(`"payload":${payload}`);
    }
    expect((await call(`GET /app/shop/msg/${sent.body.id}`)).body).toEqual(sent.body);
    expect((await svix2.message.get('shop', sent.body.id)).payload).toEqual({});

    const raw = await svix2.message.create('shop', messageInRaw('a.b', '<é/>', 'text/xml'), { withContent: true });
    await arrivals(2);
    expect([String(sink.requests[1].body), sink.requests[1].headers['content-type']]).toEqual(['<é/>', 'text/xml']);
    expect([raw.payload, (await svix.message.get('shop', raw.id)).payload]).toEqual(times(2, () => ({ raw: '<é/>' })));

    const own = (await call('POST /tenants/shop/events', { type: 'a.b', data: { own: true } })).body;
    expect((await svix.message.get('shop', own.id)).payload).toEqual({ own: true });
  });

  test('an eventId names one message, and a retry gets the first answer', async () => {
    const { svix, send, counts } = await startShop(kind);
    const more = { eventId: 'One', tags: ['t'], channels: ['c'] };
    const first = await send({ n: 1 }, more, { idempotencyKey: 'k' });
    expect(await send({ n: 1 }, more, { idempotencyKey: 'k' })).toEqual(first);
    expect(await svix.message.get('shop', 'One')).toEqual(first);
    expect(await refusalOf(send({ n: 1 }, more))).toMatchObject({
      status: 409,
      code: 'conflict',
      detail: expect.stringContaining('eventId'),
    });
    expect((await refusalOf(send({ n: 1 }, { ...more, eventId: 'Two' }, { idempotencyKey: 'k' }))).status).toBe(409);
    expect((await refusalOf(svix.message.get('shop', 'k'))).status).toBe(404);

    const crossed = [await send({ n: 1 }, { eventId: 'k' }), await send({ n: 1 }, {}, { idempotencyKey: 'One' })];
    expect(new Set([first, ...crossed].map(({ id }) => id)).size).toBe(3);
    const race = await Promise.allSettled(times(8, (n) => send({ n }, { eventId: n < 6 ? 'raced' : `free${n}` })));
    expect(race.map(({ reason }) => reason?.code ?? 202).sort()).toEqual([202, 202, 202, 409, 409, 409, 409, 409]);
    await counts({ success: 6, pending: 0 });

    await svix.message.expungeContent('shop', 'One');
    expect((await svix.message.get('shop', first.id)).payload).toEqual({ expired: true });
    expect((await refusalOf(send({ n: 1 }, more))).status).toBe(409);

    const application = { name: 'Other', uid: 'other' };
    await svix.message.create('other', { eventType: 'a', payload: {}, eventId: 'One', application });
    expect((await svix.application.get('other')).name).toBe('Other');
    expect((await refusalOf(svix.message.get('other', first.id))).status).toBe(404);
  });

  test('messages are listed by time, types, channel and tag, and can all be expunged', async () => {
    const { svix, svix2, call } = await startShop(kind, { role: 'api' });
    const events = times(260, (n) => ({
      type: `t.${n % 3}`,
      data: { n },
      channels: [`c${n % 2}`],
      tags: [`g${n % 5}`],
    }));
    await call('POST /tenants/shop/events/batch', { events });
    const pages = (options) => pagesOf((each) => svix.message.list('shop', each), options);
    const numbers = async (options) => (await pages(options)).flat().map(({ payload }) => payload.n);
    const expected = (wanted) => times(260, (n) => 259 - n).filter(wanted);
    expect((await pages({ limit: 250 })).map((page) => page.length)).toEqual([250, 10]);
    expect((await pages({ limit: 130 })).map((page) => page.length)).toEqual([130, 130]);
    expect(await numbers({ limit: 70, eventTypes: ['t.0', 't.2'] })).toEqual(expected((n) => n % 3 !== 1));
    expect(await numbers({ limit: 7, channel: 'c1', tag: 'g0' })).toEqual(expected((n) => n % 10 === 5));
    const [{ timestamp, id }] = (await svix2.message.list('shop', { limit: 1 })).data;
    expect([await numbers({ after: timestamp }), await numbers({ before: timestamp })]).toEqual([[], []]);
    expect(await numbers({ after: new Date(timestamp - 1), before: new Date(+timestamp + 1) })).toHaveLength(260);
    expect((await refusalOf(svix.message.list('shop', { iterator: 'msg_1' }))).status).toBe(422);

    await svix.message.expungeContent('shop', id);
    const task = await svix.message.expungeAllContents('shop');
    expect(await svix2.backgroundTask.get(task.id)).toMatchObject({
      task: 'application.purge_content',
      data: { messagesPurged: 259 },
    });
    expect((await pages({ limit: 250 })).flat().map(({ payload }) => payload)).toEqual(
      times(260, () => ({ expired: true })),
    );
    const erasures = (await call('GET /tenants/shop/audit')).body.items.filter(
      ({ action }) => action === 'event.erase',
    );
    expect(erasures.map(({ target }) => target)).toEqual(['*', id]);
  });
});

test('channels and deliverAt decide where and when a message goes', async () => {
  const { svix, send, sink, counts } = await startShop(sqlite);
  await svix.endpoint.create('shop', { url: sink.url, uid: 'eu', channels: ['eu'] });
  const deliverAt = new Date(Date.now() + 3_600_000);
  const later = await send({}, { deliverAt, channels: ['eu'] });
  await send({}, { channels: ['us'] });
  await counts({ success: 1, pending: 1 });
  await counts({ success: 0, pending: 1 }, 'eu');
  expect(later.deliverAt).toEqual(deliverAt);
  const { data } = await svix.messageAttempt.listAttemptedDestinations('shop', later.id);
  expect(data).toMatchObject(['eu', 'main'].map((uid) => ({ uid, status: 1, nextAttempt: deliverAt })));
});

test('what would not be honoured is refused by name', async () => {
  const { svix, send, serviceKey } = await startShop(sqlite, { role: 'api', sender: { retentionDays: 10 } });
  const refused = {
    payloadRetentionPeriod: { payloadRetentionPeriod: 9 },
    payloadRetentionHours: { payloadRetentionHours: 239 },
    'x-trace': { transformationsParams: { headers: { 'X-Trace': '1' } } },
    locale: { transformationsParams: { locale: 'de' } },
    rawPayload: { payload: [1] },
  };
  for (const [name, more] of Object.entries(refused)) {
    const { status, detail } = await refusalOf(send({}, more));
    expect([status, JSON.stringify(detail)]).toEqual([422, expect.stringContaining(name)]);
  }
  expect((await refusalOf(svix.message.create('absent', { eventType: 'a', payload: {} }))).status).toBe(404);
  const producer = (await serviceKey(['events:write'])).svix;
  expect((await refusalOf(producer.message.list('shop'))).status).toBe(403);
  await send({}, { payloadRetentionPeriod: 10 });
  await send({}, { payloadRetentionHours: 240 });
  expect((await svix.message.list('shop')).data).toHaveLength(2);
});

test('a page of large payloads ends early, and the next goes on from there', async () => {
  const { svix, send } = await startShop(sqlite, { role: 'api' });
  for (let n = 0; n < 6; n++) await send({ n, text: 'x'.repeat(1_000_000) });
  for (const list of [
    (each) => svix.message.list('shop', each),
    (each) => svix.messageAttempt.listAttemptedMessages('shop', 'main', each),
  ]) {
    expect((await pagesOf(list)).map((page) => page.map(({ payload }) => payload.n))).toEqual([[5, 4, 3, 2, 1], [0]]);
  }
});

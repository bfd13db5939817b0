import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { listen } from '../../../../test-support/listen.js';
import { startApi, startReceiver } from './running-api.js';

async function start(options = {}) {
  const { server, call } = await startApi(options);
  return {
    server,
    call: (path, body?, headers?) => call(`${body === undefined ? 'GET' : 'POST'} /tenants/${path}`, body, headers),
  };
}

test('an event is signed with the key shown at creation, and its attempts are listed', async () => {
  const { call } = await start({ retry: { delaysSeconds: [0.01] } });
  const { url, received } = await startReceiver([500]);
  const created = await call('acme/endpoints', { url, events: ['order.*'] });
  const sent = await call('acme/events', { type: 'order.paid', data: { n: 1 } });
  expect([created.status, sent.status]).toEqual([201, 202]);

  const succeeded = async () => (await call(`acme/deliveries?eventId=${sent.body.id}&status=Succeeded`)).body.items;
  await expect.poll(succeeded).toHaveLength(1);
  const [{ id }] = await succeeded();
  const attempts = (await call(`acme/deliveries/${id}/attempts`)).body.items;
  expect(attempts.map((attempt) => attempt.status).sort()).toEqual([200, 500]);
  expect(new Webhook(created.body.key.secret).verify(received[1].body, received[1].headers).data).toEqual({ n: 1 });

  expect((await call(`other/deliveries/${id}/attempts`)).status).toBe(404);
  expect((await call('other/deliveries')).body.items).toEqual([]);
  expect(JSON.stringify((await call('acme/endpoints')).body)).not.toContain(created.body.key.secret);
});

test.each(['singly', 'in a batch'])('data reaches the receiver as written, %s', async (how) => {
  const { call } = await start();
  const { url, received } = await startReceiver();
  await call('acme/endpoints', { url });
  const samples = [
    '{"id": 9223372036854775807, "2":1.10,\r\n"1":1e400, "data":"\\u001B 🎉 \\"},:\\\\"}',
    'null',
    ...fc.sample(fc.json({ maxDepth: 4 }), 40),
  ];
  const layouts = [
    (data) => `{"type":"a.b","data":${data}}`,
    (data) => ` {\r\n"d\\u0061ta" : ${data} ,\r\n"type": "a.b"}\r\n`,
  ];
  const events = samples.map((data, i) => layouts[i % 2](data));
  const ids =
    how === 'singly'
      ? await Promise.all(events.map(async (event) => (await call('acme/events', `\uFEFF${event}`)).body.id))
      : (await call('acme/events/batch', `{"events": [${events}]}`)).body.ids;
  await expect.poll(() => received.length).toBe(samples.length);
  for (const [i, data] of samples.entries()) {
    const { body } = received.find(({ headers }) => headers['webhook-id'] === ids[i]);
    expect(body.slice(body.indexOf('"data":'))).toBe(`"data":${data}}`);
  }
});

test('lists are paged by cursor', async () => {
  const { call } = await start();
  const { url } = await startReceiver();
  for (const n of [1, 2, 3]) await call('acme/endpoints', { url: `${url}/${n}` });
  const first = (await call('acme/endpoints?limit=2')).body;
  const second = (await call(`acme/endpoints?limit=2&cursor=${first.nextCursor}`)).body;
  expect([...first.items, ...second.items].map((endpoint) => endpoint.url.at(-1)).sort()).toEqual(['1', '2', '3']);
  expect(second.nextCursor).toBeNull();
});

test('a token that is nearly right is not let in', async () => {
  const { call, server } = await start();
  const token = server.adminToken;
  for (const authorization of ['', 'Bearer', `Bearer ${token}x`, `Bearer ${token.slice(1)}`, `Basic ${token}`]) {
    const { status, headers } = await call('acme/events', { type: 'a.b', data: {} }, { authorization });
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  }
  expect((await call('acme/endpoints', undefined, { authorization: `bearer  ${token}` })).status).toBe(200);
});

test('loopback is refused by default, naming the rule and the variable', async () => {
  const { call } = await start({ allowLoopback: undefined });
  const { port } = await listen(() => {});
  const { status, body } = await call('acme/endpoints', { url: `http://127.0.0.1:${port}` });
  expect(status).toBe(422);
  expect(body).toMatchObject({ code: 'url_refused', rule: expect.any(String) });
  expect(body.detail).toContain('HOOKSEAL_ALLOW_LOOPBACK=true');
});

const nested = (depth) => `{"type":"a.b","data":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

const batchOf = (event, count = 1) => `{"events":[${Array(count).fill(event)}]}`;

test('a body at the limits is accepted', async () => {
  const { call } = await start();
  expect((await call('acme/events', nested(64))).status).toBe(202);
  expect((await call('acme/events/batch', batchOf(nested(64), 1000))).body.ids).toHaveLength(1000);
  expect((await call('acme/events', { type: 'a.b', data: Array(50_000).fill(0) })).status).toBe(202);
  expect((await call('acme/events', { type: 'a.b', data: '['.repeat(1_048_000) })).status).toBe(202);
});

test.each([
  ['broken JSON', 'acme/events', '{"data": private', 400, /not valid JSON/],
  ['broken data', 'acme/events', '{"type":"a.b","data":{"a":private}}', 400, /not valid JSON/],
  ['data that adds a field', 'acme/events', '{"type":"a.b","data":1 "test"}', 400, /not valid JSON/],
  ['data left out', 'acme/events', '{"data": ,"type":"a.b"}', 400, /not valid JSON/],
  ['broken data in a batch', 'acme/events/batch', batchOf('{"type":"a.b","data":[}}'), 400, /not valid JSON/],
  ['too many values', 'acme/events', { type: 'a.b', data: 1, channels: Array(10_001).fill(0) }, 422, /over 10,000/],
  ['too many values in a batch', 'acme/events/batch', batchOf('{}', 100_000), 422, /over 40,000/],
  ['a raw body with no type', 'acme/events/raw', 'private', 422, /^type:/],
  ['a large raw body', 'acme/events/raw?type=a.b', 'x'.repeat(1024 * 1024 + 1), 413, /1 MiB/],
  ['an empty body', 'acme/events', '', 400, /not valid JSON/],
  ['bytes that are not UTF-8', 'acme/events', Buffer.from('{"type":"a.b","data":"é"}', 'latin1'), 400, /UTF-8/],
  ['an array', 'acme/events', '[]', 422, /one JSON object/],
  ['missing data', 'acme/events', { type: 'a.b' }, 422, /^data:/],
  ['repeated data', 'acme/events', '{"type":"a.b","data":1,"data":2}', 422, /repeated/],
  ['an empty type', 'acme/events', { type: '', data: 1 }, 422, /type/],
  ['deep nesting', 'acme/events', nested(65), 422, /64 levels/],
  ['a large body', 'acme/events', { type: 'a.b', data: 'x'.repeat(1024 * 1024) }, 413, /1 MiB/],
  [
    'a long batch',
    'acme/events/batch',
    batchOf('1', 1001),
    422,
    /^events: A batch holds at most 1000 events. Split it$/,
  ],
  ['a deep batch', 'acme/events/batch', batchOf(nested(65)), 422, /64 levels/],
  ['a large batch', 'acme/events/batch', ' '.repeat(8 * 1024 * 1024 + 1), 413, /8 MiB/],
  ['a bad type in a batch', 'acme/events/batch', batchOf('{"type":"a b","data":1}'), 422, /^event 0: type/],
  ['a control character', 'ac%00me/api-keys', undefined, 422, /^tenant: .*control/],
  ['a bad cursor', 'acme/audit?cursor=x', undefined, 422, /nextCursor/],
  ['a filter sent as a query', 'acme/replays?endpointId=x', {}, 422, /^endpointId: /],
  ['a misspelt field', 'acme/endpoints', { url: '', event: [] }, 422, /event: is not/],
  ['a misspelt filter', 'acme/deliveries?state=dead', undefined, 422, /^state: /],
  ['an unknown status', 'acme/deliveries?status=gone', undefined, 422, /status/],
  ['a page that is too long', 'acme/deliveries?limit=201', undefined, 422, /limit/],
  ['a bad escape', '%zz/deliveries', undefined, 400, /escape/],
  ['the wrong method', 'acme/events/raw', undefined, 405, /POST/],
  ['an unknown route', 'acme/nothing', undefined, 404, /No such route/],
])('%s is answered with problem details', async (_name, path, request, expected, detail) => {
  const { status, headers, body } = await (await start()).call(path, request);
  expect(status).toBe(expected);
  expect(headers.get('content-type')).toContain('application/problem+json');
  expect(body).toMatchObject({ status, title: expect.any(String), detail: expect.stringMatching(detail) });
  expect(body.detail).not.toContain('private');
});

test('an Idempotency-Key stores an event once', async () => {
  const { call } = await start();
  const [event, headers] = [{ type: 'a.b', data: 1 }, { 'idempotency-key': 'order-1' }];
  const { id } = (await call('acme/events', event, headers)).body;
  expect((await call('acme/events', event, headers)).body).toEqual({ id });
  const batch = { events: [{ ...event, idempotencyKey: 'order-1' }] };
  expect((await call('acme/events/batch', batch)).body).toEqual({ ids: [id] });
  expect((await call('acme/events', { ...event, data: 2 }, headers)).status).toBe(409);
  expect((await call('acme/events', batch.events[0])).body).toEqual({ id });
  expect((await call('acme/events', batch.events[0], headers)).body).toEqual({ id });
  const twoKeys = await call('acme/events', batch.events[0], { 'idempotency-key': 'order-2' });
  expect([twoKeys.status, twoKeys.body.detail]).toEqual([422, expect.stringContaining('differs')]);
});

test('an Idempotency-Key stores a batch once', async () => {
  const { call } = await start();
  const [event, headers] = [{ type: 'a.b', data: 1 }, { 'idempotency-key': 'import-1' }];
  const { ids } = (await call('acme/events/batch', { events: [event, event] }, headers)).body;
  expect(new Set(ids).size).toBe(2);
  expect((await call('acme/events/batch', { events: [event, event] }, headers)).body).toEqual({ ids });
  expect((await call('acme/events/batch', { events: [event, { ...event, data: 2 }] }, headers)).status).toBe(409);
  expect((await call('acme/events')).body.items).toHaveLength(2);
});

test.each([
  ['application/x-protobuf', Buffer.from([0xff, 0, 0xfe, 0x0d, 0x0a]), 'base64'],
  ['text/xml; charset=utf-8', Buffer.from('\uFEFF<a>é</a>\r\n'), 'utf8'],
  [undefined, Buffer.from('{ not JSON'), 'utf8'],
])('a raw body of type %s is sent and shown byte for byte', async (type, bytes, encoding) => {
  const { call } = await start();
  const received = [];
  const { url } = await listen(async (req, res) => {
    received.push([req.headers['content-type'], await buffer(req)]);
    res.end();
  });
  await call('acme/endpoints', { url, channels: ['eu'] });
  const send = (query) => call(`acme/events/raw?type=a.b&${query}`, bytes, type && { 'content-type': type });
  const { id } = (await send('channels=eu&idempotencyKey=k')).body;
  expect((await send('channels=eu&idempotencyKey=k')).body).toEqual({ id });
  expect((await send('channels=us&channels=asia')).status).toBe(202);
  await expect.poll(() => received).toEqual([[type ?? 'application/octet-stream', bytes]]);
  expect((await call(`acme/events/${id}`)).body).toMatchObject({ body: bytes.toString(encoding), encoding });
});

test.each([
  ['{"data": {"id": 9223372036854775807}}', '{"id": 9223372036854775807}'],
  ['{"data":null}', 'null'],
  ['', '{}'],
])('the data of a test event reaches the receiver as written: %j', async (request, data) => {
  const { call } = await start();
  const { url, received } = await startReceiver();
  const { endpoint } = (await call('acme/endpoints', { url })).body;
  expect((await call(`acme/endpoints/${endpoint.id}/test`, request)).status).toBe(202);
  await expect.poll(() => received[0]?.body).toContain(`"data":${data}}`);
});

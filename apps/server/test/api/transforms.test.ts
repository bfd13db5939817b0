import { expect, test } from 'vitest';
import { startApi, startReceiver } from './running-api.js';

const PREVIEW = 'POST /tenants/acme/transforms/preview';
const transform = { template: '{"order":{{ data.id }}}' };

test('a template is previewed, saved and used, and a large integer keeps its digits', async () => {
  const { call } = await startApi();
  const { url, received } = await startReceiver();
  const event = '{"type":"order.paid","data":{"id":12345678901234567890}}';
  const expected = { body: '{"order":12345678901234567890}', encoding: 'utf8', contentType: 'application/json' };
  expect((await call(PREVIEW, `{"transform":${JSON.stringify(transform)},"event":${event}}`)).body).toEqual(expected);

  const { endpoint } = (await call('POST /tenants/acme/endpoints', { url, transform })).body;
  expect(endpoint.transform).toEqual(transform);
  const eventId = (await call('POST /tenants/acme/events', event)).body.id;
  await expect.poll(() => received[0]?.body).toBe(expected.body);
  expect((await call(PREVIEW, { endpointId: endpoint.id, eventId })).body).toEqual(expected);
});

test('names are listed, and a template that does not parse is refused with its place', async () => {
  const { call } = await startApi();
  expect((await call('GET /tenants/acme/transforms')).body.items).toContainEqual({ name: 'slack', kind: 'preset' });
  const { status, body } = await call(PREVIEW, {
    transform: { template: '[\n{% nope %}]' },
    event: { type: 'a', data: 1 },
  });
  expect([status, body.detail]).toEqual([422, expect.stringContaining('line 2, column 1')]);
});

test('a preview shows a stored event only to a token that may read events', async () => {
  const { call, keyFor } = await startApi();
  const eventId = (await call('POST /tenants/acme/events', { type: 'a', data: { id: 1 } })).body.id;
  const statusWith = async (scopes) =>
    (await (await keyFor('acme', scopes)).call(PREVIEW, { transform, eventId })).status;
  expect(await statusWith(['endpoints:write'])).toBe(403);
  expect(await statusWith(['endpoints:write', 'deliveries:read'])).toBe(200);
});

test('a filter preview says what keeps an event out, and agrees with what is delivered', async () => {
  const { call, keyFor } = await startApi();
  const send = () =>
    call('POST /tenants/acme/events', '{"type":"Order.paid","channels":["eu"],"data":{"id":9007199254740993}}');
  const preview = (body, as = call) => as('POST /tenants/acme/filters/preview', body);
  for (const [settings, excludedBy] of [
    [{ events: ['ORDER.*'], channels: ['eu', 'us'], filter: { 'data.id': '9007199254740993' } }, []],
    [{ channels: [], filter: null }, []],
    [{ channels: ['EU'] }, ['channels']],
    [{ events: ['user.*'], filter: { 'data.id': '9007199254740992' } }, ['events', 'filter']],
  ]) {
    const { endpoint } = (await call('POST /tenants/acme/endpoints', { pull: true, ...settings })).body;
    const eventId = (await send()).body.id;
    const { items } = (await call(`GET /tenants/acme/deliveries?endpointId=${endpoint.id}`)).body;
    expect((await preview({ ...settings, eventId })).body).toEqual({ matches: items.length === 1, excludedBy });
  }

  const event = { type: 'a', data: {}, channels: ['eu'] };
  expect((await preview({ channels: ['eu'], event })).body.matches).toBe(true);
  for (const filter of [{ a: { $nope: 1 } }, { a: 2 ** 53 }]) {
    expect((await preview({ filter, event })).body.issues).toMatchObject([{ path: ['filter'] }]);
  }
  const eventId = (await send()).body.id;
  expect((await call('POST /tenants/other/filters/preview', { eventId })).status).toBe(404);
  expect((await preview({ eventId }, (await keyFor('acme', ['endpoints:write'])).call)).status).toBe(403);
});

test('a preview of an endpoint without its transform follows its scheme', async () => {
  const { call } = await startApi();
  const { endpoint } = (await call('POST /tenants/acme/endpoints', { pull: true, scheme: 'svix', transform })).body;
  const { body } = await call(PREVIEW, {
    endpointId: endpoint.id,
    transform: null,
    event: { type: 'a', data: { id: 1 } },
  });
  expect(body.body).toBe('{"id":1}');
});

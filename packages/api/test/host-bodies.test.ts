import { webhookApi } from '@hookseal/api/express';
import { webhookApi as webApi } from '@hookseal/api/web';
import { describe, expect, test } from 'vitest';
import { ADMIN, ADMIN_TOKEN, BASE, EXPRESS, mountIn, newSender, overHttp } from './hosts.js';

const EVENT = '{"type":"a.b","data":{"id":9007199254740993}}';
const AS_JSON = { ...ADMIN, 'content-type': 'application/json' };

describe.each(Object.entries(EXPRESS))('in %s', (_name, express) => {
  const after = (parser) => mountIn((options) => overHttp(express().use(parser).use(BASE, webhookApi(options))));

  test('a body that express.json() has parsed is refused by name, and a request with none still works', async () => {
    const { call, logged } = await after(express.json());
    const { status, body } = await call('POST /tenants/acme/events', AS_JSON, EVENT);
    expect([status, body.code]).toEqual([500, 'body_already_read']);
    expect(logged[0].message).toContain('before express.json()');
    expect((await call('POST /tenants/acme/portal-links', AS_JSON)).status).toBe(201);
  });

  test.each([
    ['passes over it', () => express.urlencoded({ extended: false })],
    ['keeps its bytes', () => express.raw({ type: '*/*' })],
    ['keeps rawBody', () => express.json({ verify: (req, _res, rawBody) => Object.assign(req, { rawBody }) })],
  ])('a body is exact after a parser that %s', async (_what, parser) => {
    const { call, sender } = await after(parser());
    await sender.endpoints.create({ tenant: 'acme', pull: true });
    const { id } = (await call('POST /tenants/acme/events', AS_JSON, EVENT)).body;
    expect(Buffer.from((await sender.events.get({ tenant: 'acme', id })).body).toString()).toContain(
      '9007199254740993',
    );
  });

  test("a parameter in the mounted path cannot turn a link's path into another origin", async () => {
    const { send } = await mountIn((options) => overHttp(express().use('/:team', webhookApi(options))));
    const { text } = await send('POST', '/\\other.test/api/v1/tenants/acme/portal-links', ADMIN);
    expect(JSON.parse(text).url).toMatch(/^\/%5Cother\.test\/#token=/);
  });
});

test('a fetch request whose body the host has read is refused by name', async () => {
  const api = webApi({ sender: newSender(), adminToken: ADMIN_TOKEN, logger: { error() {} } });
  const request = new Request('http://app.test/api/v1/tenants/acme/events', {
    method: 'POST',
    headers: ADMIN,
    body: EVENT,
  });
  await request.json();
  expect((await (await api(request)).json()).code).toBe('body_already_read');
});

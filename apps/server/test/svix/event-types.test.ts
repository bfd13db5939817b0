import { describe, expect, test } from 'vitest';
import { refusalOf, startSvix } from './client.js';

const name = 'invoice.paid';
const names = ({ data }) => data.map((entry) => entry.name);

describe.each([
  ['svix', 'update'],
  ['svix2', 'upsert'],
])('with the client %s', (client, update) => {
  test('an event type is created, changed, archived, revived and expunged', async () => {
    const api = await startSvix();
    const { eventType } = api[client];
    const schemas = { 1: { type: 'string' }, 10: { pattern: '(?=a)', type: 'text' }, 2: { type: 'null' } };
    const given = { name, description: 'Paid.\n\nIn full.', schemas, groupName: 'Billing' };
    const created = await eventType.create(given);
    expect(created).toMatchObject({ ...given, archived: false, deprecated: false, createdAt: expect.any(Date) });
    expect(await eventType.get(name)).toEqual(created);
    expect((await refusalOf(eventType.create(given))).status).toBe(409);
    expect((await api.call(`GET /event-types/${name}`)).body).toMatchObject({ schema: schemas[10], enforced: false });
    expect((await api.call('POST /tenants/acme/events', { type: name, data: 1 })).status).toBe(202);

    expect(await eventType.patch(name, { deprecated: true })).toMatchObject({ ...given, deprecated: true });
    expect(await eventType.patch(name, { groupName: null })).toMatchObject({ schemas, groupName: null });
    expect(await eventType[update](name, { description: 'New.' })).toMatchObject({ schemas: null, deprecated: false });

    await eventType.delete(name);
    expect(names(await eventType.list())).toEqual([]);
    expect((await eventType.list({ includeArchived: true })).data).toMatchObject([{ name, archived: true }]);
    expect(await eventType.create(given)).toMatchObject({ archived: false, createdAt: created.createdAt });
    await eventType.delete(name, { expunge: true });
    for (const call of [() => eventType.get(name), () => eventType.patch(name, {}), () => eventType.delete(name)]) {
      expect((await refusalOf(call())).status).toBe(404);
    }
    expect(await eventType[update](name, { description: 'Made.' })).toMatchObject({ name });
  });
});

test('the list is paged in both orders, and has schemas only when asked', async () => {
  const { eventType } = (await startSvix()).svix2;
  for (const name of ['c', 'a', 'B']) await eventType.create({ name, description: '', schemas: { 1: {} } });
  for (const [order, expected] of Object.entries({ ascending: ['a', 'B', 'c'], descending: ['c', 'B', 'a'] })) {
    const first = await eventType.list({ order, limit: 2 });
    const second = await eventType.list({ order, limit: 2, iterator: first.iterator, withContent: true });
    expect([...names(first), ...names(second)]).toEqual(expected);
    expect([first, second].map(({ done, data }) => [done, data[0].schemas])).toEqual([
      [false, null],
      [true, { 1: {} }],
    ]);
  }
});

test('webhooks are imported from OpenAPI, with what they refer to', async () => {
  const { eventType } = (await startSvix()).svix;
  await eventType.create({ name: 'old', description: '' });
  const $ref = '#/components/schemas/Part';
  const content = { 'application/json': { schema: { $ref }, example: { parts: [] } } };
  const post = {
    description: 'Made.',
    requestBody: { $ref: '#/components/requestBodies/Made' },
    'x-svix-feature-flags': ['beta'],
  };
  const spec = {
    webhooks: { 'part.made': { post } },
    components: {
      requestBodies: { Made: { content } },
      schemas: { Part: { properties: { parts: { items: { $ref } } } } },
    },
  };
  const Part = { properties: { parts: { items: { $ref: '#/definitions/Part' } } } };
  const schemas = { 1: { ...Part, examples: [{ parts: [] }], definitions: { Part } } };
  const expected = { name: 'part.made', description: 'Made.', featureFlags: ['beta'], schemas };

  const dry = await eventType.importOpenapi({ spec, dryRun: true, replaceAll: true });
  expect(dry.data).toMatchObject({ modified: ['part.made', 'old'], toModify: [expected] });
  expect(names(await eventType.list())).toEqual(['old']);
  await eventType.importOpenapi({ specRaw: `\uFEFF${JSON.stringify(spec)}\r\n` });
  expect((await eventType.list({ withContent: true })).data).toMatchObject([{ name: 'old' }, expected]);
  await eventType.importOpenapi({ spec, replaceAll: true });
  expect(names(await eventType.list())).toEqual(['part.made']);
});

test('a document that cannot be imported is refused by name, and changes nothing', async () => {
  const { eventType } = (await startSvix()).svix;
  const having = (post) => ({ spec: { webhooks: { fine: { post: {} }, other: { post } } } });
  for (const [request, cause] of [
    [{ specRaw: 'openapi: 3.1.0' }, 'YAML is not supported'],
    [{}, 'exactly one'],
    [{ spec: { paths: {} }, replaceAll: true }, 'no webhooks'],
    [having({ requestBody: { $ref: 'bodies.json' } }), 'leads outside'],
    [having({ requestBody: { $ref: '#/webhooks/other/post/requestBody' } }), 'circle'],
    [having({ operationId: 'two words' }), 'two words'],
    [having({ operationId: 'FINE' }), 'given twice'],
  ]) {
    const { status, detail } = await refusalOf(eventType.importOpenapi(request));
    expect([status, JSON.stringify(detail)]).toEqual([422, expect.stringContaining(cause)]);
  }
  expect(names(await eventType.list())).toEqual([]);
});

test('feature flags and archiving hide a type from tenants', async () => {
  const { svix, keyFor, clientsFor } = await startSvix();
  const tenant = await keyFor('acme', ['endpoints:read']);
  const seen = async () => (await tenant.call('GET /event-types')).body.items.length;
  await svix.eventType.create({ name, description: '', featureFlag: 'beta' });
  expect(await seen()).toBe(0);
  expect((await refusalOf(clientsFor(tenant.token).svix.eventType.list())).status).toBe(403);
  await svix.eventType.patch(name, { featureFlags: null });
  expect(await seen()).toBe(1);
  await svix.eventType.delete(name);
  expect(await seen()).toBe(0);
});

test("patches that race all hold, and keep what Svix's API cannot say", async () => {
  const { svix, call } = await startSvix();
  const own = { schema: { type: 'number' }, examples: [1], hidden: true, metadata: { team: 'billing' } };
  await call(`PUT /event-types/${name}`, own);
  const patches = [{ description: 'Paid.' }, { deprecated: true }, { groupName: 'Billing' }];
  await Promise.all(patches.map((patch) => svix.eventType.patch(name, patch)));
  expect(await svix.eventType.get(name)).toMatchObject(Object.assign({}, ...patches));
  expect((await call(`GET /event-types/${name}`)).body).toMatchObject({ ...own, enforced: true });
});

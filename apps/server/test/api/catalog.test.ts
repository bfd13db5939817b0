import { expect, test } from 'vitest';
import { z } from 'zod';
import { webhookApi } from '../../../../packages/api/src/node.js';
import { openSender } from '../../../../packages/sender/test/support/harness.js';
import { sqlite } from '../../../../packages/sender/test/support/stores.js';
import { listen } from '../../../../test-support/listen.js';
import { startApi, startReceiver } from './running-api.js';

const EVENTS = 'POST /tenants/acme/events';

test('a batch with one misfit stores nothing, and names the place', async () => {
  const { call } = await startApi();
  await call('POST /tenants/acme/endpoints', { url: (await startReceiver()).url });
  await call('PUT /event-types/user.added', { schema: { properties: { email: { type: 'string', format: 'email' } } } });
  const events = ['a@example.com', 'private'].map((email) => ({ type: 'User.Added', data: { email } }));
  const { body } = await call(`${EVENTS}/batch`, { events });
  expect(body).toMatchObject({ status: 422, code: 'schema_mismatch' });
  expect(body.detail).toMatch(/^events\.1\.data\/email must match format "email"/);
  expect((await call('GET /tenants/acme/deliveries')).body.items).toEqual([]);
  expect((await call(EVENTS, { type: 'user.unlisted', data: { email: 1 } })).status).toBe(202);
});

test('patterns are told apart, and one that would backtrack still answers', async () => {
  const { call } = await startApi();
  const properties = { a: { pattern: '^(a+)+$' }, b: { pattern: '\\d' } };
  await call('PUT /event-types/a.b', { schema: { $schema: 'http://json-schema.org/draft-07/schema#', properties } });
  expect((await call(EVENTS, { type: 'a.b', data: { a: 'aa', b: 'x1x' } })).status).toBe(202);
  expect((await call(EVENTS, { type: 'a.b', data: { a: `${'a'.repeat(100)}!` } })).status).toBe(422);
});

test.each([{ type: 'text' }, { $ref: 'other.json' }, { $async: true }, { pattern: '(?=a)' }])(
  'the schema %j is refused when it is saved',
  async (schema) => {
    const { call } = await startApi();
    expect((await call('PUT /event-types/a.b', { schema })).body.detail).toMatch(/^schema: .*self-contained/s);
    expect((await call('GET /event-types')).body.items).toEqual([]);
  },
);

test('a tenant is shown neither a hidden type nor the notes of the operator, and still gets its events', async () => {
  const { call, keyFor } = await startApi();
  const { url, received } = await startReceiver();
  await call('POST /tenants/acme/endpoints', { url });
  await call('PUT /event-types/beta.thing', { hidden: true });
  await call('PUT /event-types/openapi.json', { examples: [1], metadata: { team: 'billing' } });
  const tenant = await keyFor('acme', ['endpoints:read']);

  const shown = { type: 'openapi.json', description: '', schema: null, examples: [1], deprecated: false };
  expect((await tenant.call('GET /event-types')).body.items).toEqual([shown]);
  expect((await tenant.call('GET /event-types/OpenAPI.json')).body).toEqual(shown);
  expect(Object.keys((await tenant.call('GET /event-catalog/openapi.json')).body.webhooks)).toEqual([shown.type]);
  const [hidden, absent] = await Promise.all(
    ['beta.thing', 'none'].map((type) => tenant.call(`GET /event-types/${type}`)),
  );
  expect([hidden.status, hidden.body]).toEqual([404, absent.body]);
  expect((await tenant.call('DELETE /event-types/beta.thing')).status).toBe(403);
  expect((await call('GET /event-types/beta.thing')).body).toMatchObject({ hidden: true, source: 'store' });

  await call(EVENTS, { type: 'beta.thing', data: {} });
  await expect.poll(() => received).toHaveLength(1);
});

test('a mounted API refuses to change an entry in code, and reports its mismatch like any other', async () => {
  const { sender } = openSender(await sqlite.create(), { catalog: { 'a.b': z.object({ id: z.number() }) } });
  const adminToken = 'a'.repeat(40);
  const { url } = await listen(webhookApi({ sender, adminToken }));
  const call = (method, path, body) =>
    fetch(`${url}/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${adminToken}` },
      body: JSON.stringify(body),
    }).then((answer) => answer.json());
  expect(await call('PUT', '/event-types/A.b', {})).toMatchObject({
    status: 409,
    detail: expect.stringContaining('defined in code'),
  });
  expect(await call('POST', '/tenants/acme/events', { type: 'a.b', data: {} })).toMatchObject({
    status: 422,
    code: 'schema_mismatch',
    issues: [{ path: ['data', 'id'] }],
  });
});

test('a refusal names each field in plain words, whether the route or the sender found the fault', async () => {
  const { call } = await startApi();
  const issuesOf = async (...request) => (await call(...request)).body.issues;
  expect(await issuesOf(EVENTS, { data: 1, channels: 'eu', extra: 1 })).toEqual([
    { path: ['type'], message: 'is required' },
    { path: ['channels'], message: 'must be a list' },
    { path: ['extra'], message: 'is not a known field' },
  ]);
  const events = [[], ['x'.repeat(256)]].map((channels) => ({ type: 'a', data: 1, channels }));
  expect(await issuesOf(`${EVENTS}/batch`, { events })).toEqual([
    { path: ['events', '1', 'channels', '0'], message: 'must have at most 255 characters' },
  ]);
});

test("the API's document offers Idempotency-Key once on every POST", async () => {
  const { server } = await startApi();
  const { paths, servers } = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(servers).toEqual([{ url: `${server.url}/api/v1` }]);
  for (const path of ['/tenants/{tenant}/endpoints', '/tenants/{tenant}/events']) {
    expect(paths[path].post.parameters.filter(({ name }) => /^idempotency-key$/i.test(name))).toHaveLength(1);
  }
});

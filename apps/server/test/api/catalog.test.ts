import { expect, test } from 'vitest';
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

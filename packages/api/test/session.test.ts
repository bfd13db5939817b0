import { HooksealError } from '@hookseal/api';
import { SenderError } from '@hookseal/sender';
import { expect, test } from 'vitest';
import { HOSTS, mountIn, signedInAs } from './hosts.js';

const host = HOSTS['a fetch handler'];

test('a result that is malformed lets nobody in, and the log says why', async () => {
  const { call, logged } = await mountIn(host);
  for (const [session, cause] of [
    [{}, 'tenant:'],
    [{ tenant: null }, 'tenant:'],
    [{ tenant: ' ' }, 'tenant: must not be empty'],
    [{ tenant: 42 }, 'tenant:'],
    ['acme', 'expected object'],
    [true, 'expected object'],
    [{ tenant: 'acme', scopes: ['secrets:read'] }, 'scopes.0:'],
    [{ tenant: 'acme', scope: [] }, '"scope"'],
    [{ tenant: 'acme', operator: true, user: 'ada' }, '"tenant"'],
    [{ operator: 'false', user: 'ada' }, 'operator:'],
    [{ operator: true }, 'user:'],
  ]) {
    expect((await call('GET /session', signedInAs(session))).status).toBe(500);
    const { message } = logged.pop();
    expect(message).toContain('The session() hook');
    expect(message).toContain(cause);
  }
});

test("a hook's error is logged, and not shown", async () => {
  const cause = new SenderError('not_found', 'No row in users_private.');
  const { call, logged } = await mountIn(host, { ask: () => Promise.reject(cause) });
  const { status, text } = await call('GET /session');
  expect([status, text.includes('users_private'), logged[0].cause]).toEqual([500, false, cause]);
});

test('a session has the scopes that it is given, and can make a link with portal:write', async () => {
  const { call } = await mountIn(host);
  const reader = signedInAs({ tenant: 'acme', scopes: ['endpoints:read', 'portal:write'] });
  expect((await call('POST /tenants/acme/endpoints', reader, { pull: true })).status).toBe(403);
  const { token } = (await call('POST /tenants/acme/portal-links', reader)).body;
  expect((await call('GET /session', { authorization: `Bearer ${token}` })).body.scopes).toEqual(['endpoints:read']);
});

test("a token of the sender's that is no longer good does not fall back to the cookie", async () => {
  const { call, sender } = await mountIn(host);
  const { id, token } = await sender.portalLinks.create({ tenant: 'acme' });
  await sender.portalLinks.revoke({ tenant: 'acme', id });
  const headers = { ...signedInAs({ tenant: 'other' }), authorization: `Bearer ${token}` };
  expect((await call('GET /session', headers)).status).toBe(401);
});

test('each user, operators too, has a name in the audit log and idempotency keys of their own', async () => {
  const { call, sender } = await mountIn(host);
  const users = [
    { tenant: 'acme', user: 'ada' },
    { tenant: 'acme', user: 'bo' },
    { operator: true, user: 'cy' },
    { operator: true, user: 'di' },
  ];
  for (const session of [...users, ...users]) {
    await call('POST /tenants/acme/endpoints', { ...signedInAs(session), 'idempotency-key': 'one' }, { pull: true });
  }
  const { items } = await sender.audit.list({ tenant: 'acme' });
  expect(items.map(({ actor }) => `${actor.kind} ${actor.label}`).sort()).toEqual([
    'admin cy',
    'admin di',
    'session ada',
    'session bo',
  ]);
});

test('behind a proxy that changes Host, publicUrl says which origin is its own', async () => {
  const { call } = await mountIn(host, { publicUrl: 'https://www.acme.test/hooks' });
  const from = async (origin) => (await call('GET /session', { cookie: '{"tenant":"acme"}', origin })).status;
  expect([await from('https://www.acme.test'), await from('http://www.acme.test')]).toEqual([200, 403]);
});

test('a user who is signed out is told to sign in, and a hook that throws is logged with a code', async () => {
  const signedOut = await (await mountIn(host)).call('GET /session');
  expect(signedOut).toMatchObject({ status: 401, body: { detail: expect.stringContaining('Sign in') } });
  const { call, logged } = await mountIn(host, { ask: () => Promise.reject(new Error('down')) });
  await call('GET /session');
  expect(logged[0]).toBeInstanceOf(HooksealError);
  expect(logged[0].code).toBe('session_failed');
});

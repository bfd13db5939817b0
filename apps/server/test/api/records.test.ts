import { TENANT_SCOPES as SCOPES } from '@hookseal/sender';
import { expect, test } from 'vitest';
import { clock, onBothDatabases } from './databases.js';
import { startApi } from './running-api.js';

const T = '/tenants/acme';

onBothDatabases((fresh, kind) => {
  async function startTwo() {
    const { options, query } = await fresh();
    const time = clock();
    const start = () => startApi({ ...options, sender: { now: time.now } });
    const [one, two] = await Promise.all([start(), start()]);
    return { one, two, query, time };
  }

  test('revoking a key or a link holds on another server at once, and only hashes are stored', async () => {
    const { one, two, query } = await startTwo();
    const [key, kept] = [await one.keyFor('acme', SCOPES), await one.keyFor('acme', SCOPES)];
    const link = (await key.call(`POST ${T}/portal-links`)).body;
    expect(link.url).toBe(`${one.server.url}/#token=${link.token}`);
    const admins = (await one.call(`POST ${T}/portal-links`, { label: 'support' })).body;
    const tokens = [key.token, link.token, kept.token, admins.token];
    const statuses = () => Promise.all(tokens.map(async (token) => (await two.as(token)('GET /session')).status));
    expect(await statuses()).toEqual([200, 200, 200, 200]);
    const rows = await Promise.all(['api_keys', 'portal_links'].map((name) => query(`select * from hookseal_${name}`)));
    for (const token of tokens) expect(JSON.stringify(rows)).not.toContain(token.slice(4, -4));

    const revoked = (await one.call(`DELETE ${T}/api-keys/${key.apiKey.id}`)).body;
    expect(await statuses()).toEqual([401, 401, 200, 200]);
    expect((await two.call(`DELETE ${T}/api-keys/${key.apiKey.id}`)).body.revokedAt).toBe(revoked.revokedAt);

    const { token: _, url: __, ...listed } = admins;
    expect((await kept.call(`GET ${T}/portal-links`)).body.items).toEqual([listed]);
    expect((await kept.call(`GET ${T}/portal-links/${admins.id}`)).body).toEqual(listed);
    expect((await kept.call(`GET ${T}/portal-links/${link.id}`)).status).toBe(404);
    expect((await one.call(`DELETE /tenants/globex/portal-links/${admins.id}`)).status).toBe(404);
    expect((await kept.call(`DELETE ${T}/portal-links/${admins.id}`)).status).toBe(200);
    expect(await statuses()).toEqual([401, 401, 200, 401]);
  });

  test('a link may do no more than its maker, is named in the audit log, and expires', async () => {
    const { one, time } = await startTwo();
    const { keyFor, as, call } = one;
    const linkBy = async (scopes, body?) => (await keyFor('acme', scopes)).call(`POST ${T}/portal-links`, body);
    const scopesOf = async (link) => (await as(link.body.token)('GET /session')).body.scopes;
    expect(await scopesOf(await linkBy(SCOPES, { readOnly: true }))).toEqual([
      'endpoints:read',
      'deliveries:read',
      'audit:read',
    ]);
    expect(await scopesOf(await linkBy(['portal:write', 'events:write', 'audit:read']))).toEqual(['audit:read']);
    expect((await linkBy(['portal:write'])).status).toBe(403);
    expect((await linkBy(SCOPES, { expiresInSeconds: 86_401 })).status).toBe(422);

    const link = (await linkBy(SCOPES, { label: 'on-call', expiresInSeconds: 600 })).body;
    const portal = as(link.token);
    expect((await portal('GET /session')).body).toMatchObject({ kind: 'portal', id: link.id, label: 'on-call' });
    expect((await portal(`POST ${T}/portal-links`)).status).toBe(403);
    expect((await portal('GET /tenants/globex/endpoints')).status).toBe(404);
    await portal(`POST ${T}/replays`);
    expect((await call(`GET ${T}/audit`)).body.items[0].actor).toMatchObject({ kind: 'portal', label: 'on-call' });
    time.advance(600);
    expect((await portal('GET /session')).status).toBe(401);
  });

  test('a service key reaches every tenant within its scopes, and its links end with it', async () => {
    const { call, as } = await startApi((await fresh()).options);
    const scopes = ['events:write', 'portal:write', 'audit:read', 'tenants:read'];
    const { apiKey, token } = (await call('POST /service-keys', { name: 'billing', scopes })).body;
    expect(token).toMatch(/^hss_/);
    expect(apiKey).toMatchObject({ tenant: null, lastFour: token.slice(-4), lastUsedAt: null });
    expect((await call(`POST ${T}/api-keys`, { name: 'x', scopes })).body.detail).toMatch(
      /only a service key can have/,
    );

    const service = as(token);
    expect((await service('GET /session')).body).toMatchObject({ kind: 'service', id: apiKey.id, tenant: null });
    for (const tenant of ['acme', 'globex']) {
      expect((await service(`POST /tenants/${tenant}/events`, { type: 'a', data: 1 })).status).toBe(202);
    }
    for (const request of [
      `GET ${T}/endpoints`,
      'GET /service-keys',
      `GET ${T}/api-keys`,
      'GET /audit',
      `POST ${T}/erase`,
    ]) {
      expect([request, (await service(request)).status]).toEqual([request, 403]);
    }

    const link = as((await service(`POST ${T}/portal-links`)).body.token);
    expect((await link('GET /session')).body).toMatchObject({ tenant: 'acme', scopes: ['audit:read'] });
    expect((await call(`GET ${T}/api-keys`)).body.items).toEqual([]);
    expect((await call(`DELETE ${T}/api-keys/${apiKey.id}`)).status).toBe(404);
    await call(`DELETE /service-keys/${apiKey.id}`);
    expect([(await service('GET /session')).status, (await link('GET /session')).status]).toEqual([401, 401]);
    expect((await call('GET /service-keys')).body.items).toMatchObject([
      { id: apiKey.id, revokedAt: expect.any(String) },
    ]);
  });

  test('an api-role server prunes expired links and answers, and entries over a year old', async () => {
    const { options, query } = await fresh();
    const time = clock();
    const start = () => startApi({ ...options, role: 'api', sender: { now: time.now } });
    const { call } = await start();
    await call(`POST ${T}/portal-links`, {}, { 'idempotency-key': 'old' });
    time.advance(366 * 86_400);
    const { id } = (await call(`POST ${T}/portal-links`)).body;
    await start();
    await expect.poll(() => query('select id from hookseal_answers')).toEqual([]);
    expect(await query('select id from hookseal_portal_links')).toEqual([{ id }]);
    expect(await query('select target from hookseal_audit')).toEqual([{ target: id }]);
  });

  test('a change to the catalog reaches another server', async () => {
    const { one, two } = await startTwo();
    const send = async () => (await two.call(`POST ${T}/events`, { type: 'a.b', data: 1 })).status;
    await one.call('PUT /event-types/a.b', { schema: { type: 'number' } });
    expect(await send()).toBe(202);
    const entry = { description: 'Text', schema: { type: 'string' } };
    await one.call('PUT /event-types/A.b', entry);
    await expect.poll(send, { timeout: 10_000 }).toBe(422);
    expect((await two.call('GET /event-types')).body.items).toMatchObject([{ type: 'A.b', ...entry }]);
    await one.call('DELETE /event-types/a.B');
    await expect.poll(send, { timeout: 10_000 }).toBe(202);
  });

  test.runIf(kind === 'postgres')('an outage is a 503 that names nothing, and the server outlives it', async () => {
    const { options, name, asOwner } = await fresh();
    const key = await (await startApi(options)).keyFor('acme', SCOPES);
    await asOwner(`alter database ${name} allow_connections false`);
    await asOwner(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    const { status, body } = await key.call('GET /session');
    expect([status, body.detail.includes(name)]).toEqual([503, false]);
    await asOwner(`alter database ${name} allow_connections true`);
    await expect.poll(async () => (await key.call('GET /session')).status).toBe(200);
  });
});

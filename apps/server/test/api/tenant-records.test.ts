import { TENANT_SCOPES } from '@hookseal/sender';
import { expect, test } from 'vitest';
import { startApi, startReceiver } from './running-api.js';

test("the operator reads and changes a record, and its tenant's own key can do neither", async () => {
  const { call, keyFor } = await startApi();
  const own = await keyFor('acme', TENANT_SCOPES);
  const change = { name: 'Ørsted', metadata: { note: 'pays late' }, rateLimit: { limit: 5, windowSeconds: 1 } };
  const { body: record } = await call('PATCH /tenants/acme', change);
  expect(record).toMatchObject({ tenant: 'acme', uid: 'acme', ...change });
  expect((await call('GET /tenants/acme')).body).toEqual(record);
  expect((await call('GET /tenants?search=orsted')).body.items).toEqual([
    { ...record, endpoints: 0, failingEndpoints: 0, pausedEndpoints: 0, pending: 0 },
  ]);
  expect((await call('PATCH /tenants/acme', { rateLimit: null })).body.rateLimit).toBe(null);
  expect((await call('PATCH /tenants/globex', { uid: 'acme' })).status).toBe(409);
  expect((await call('GET /tenants/globex')).status).toBe(404);
  for (const request of ['GET /tenants', 'GET /tenants/acme', 'PATCH /tenants/acme']) {
    expect((await own.call(request)).status).toBe(403);
  }
});

test("the sender's own rules refuse a field by its path, and are in the OpenAPI document", async () => {
  const [{ call, server }, { url }] = [await startApi(), await startReceiver()];
  const { status, body } = await call('POST /tenants/acme/endpoints', { url, events: ['a', 'b c'], uid: 'a/b' });
  expect([status, body.issues.map(({ path }) => path.join('.'))]).toEqual([422, ['events.1', 'uid']]);
  const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
  const { properties } = paths['/tenants/{tenant}/endpoints'].post.requestBody.content['application/json'].schema;
  expect(properties).toMatchObject({
    description: { maxLength: 1000 },
    status: { enum: ['active', 'paused', 'disabled'] },
  });
  for (const pairs of ['headers', 'metadata']) expect(properties[pairs].anyOf[0]).toMatchObject({ type: 'object' });
});

test('a refusal that no schema makes names its field too', async () => {
  const [{ call }, { url }] = [await startApi(), await startReceiver()];
  const faults = {
    url: { url: 'no url' },
    allowlist: { allowlist: ['no range'] },
    profile: { profile: 'none' },
    headers: { headers: { 'user-agent': 'mine' } },
    scheme: { scheme: 'none' },
    secret: { secret: 'whsec_AAAA' },
    'transform.template': { transform: { template: '{{' } },
    batch: { batch: {}, transform: 'slack' },
    tls: { tls: { ca: 'no PEM' } },
    'ownLimits.maxConcurrency': { ownLimits: { maxConcurrency: 999 } },
    'oauth2.tokenUrl': { oauth2: { tokenUrl: 'no url', clientId: 'a', clientSecret: 'b' } },
  };
  const blamed = [];
  for (const fault of Object.values(faults)) {
    const { body } = await call('POST /tenants/acme/endpoints', { url, ...fault });
    blamed.push(body.issues?.[0].path.join('.'));
  }
  expect(blamed).toEqual(Object.keys(faults));
});

test("a name that can be guessed does not give away an endpoint's public keys", async () => {
  const [{ call }, { url }] = [await startApi(), await startReceiver()];
  const given = { url, uid: 'ep_shop', formerId: 'ep_1', algorithm: 'ed25519' };
  const { id } = (await call('POST /tenants/acme/endpoints', given)).body.endpoint;
  const countAt = async (name) => (await call(`GET /tenants/acme/endpoints/${name}/jwks.json`)).body.keys.length;
  expect(await Promise.all([id, 'ep_shop', 'ep_1'].map(countAt))).toEqual([1, 0, 0]);
});

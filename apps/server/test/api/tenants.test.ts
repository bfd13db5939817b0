import { TENANT_SCOPES as SCOPES, SenderError } from '@hookseal/sender';
import { expect, test } from 'vitest';
import { toProblem } from '../../../../packages/api/src/core/problem.js';
import { asTenant } from '../../../../packages/api/src/v1/operator-settings.js';
import { startApi, startReceiver } from './running-api.js';

const T = '/tenants/acme';

test("a tenant cannot lift the operator's limits, but may repeat them", async () => {
  const { call, keyFor } = await startApi();
  const { url } = await startReceiver();
  const limits = { rateLimit: { limit: 5, windowSeconds: 1 }, maxConcurrency: 2, retry: { delaysSeconds: [60] } };
  const { id } = (await call(`POST ${T}/endpoints`, { url, ...limits })).body.endpoint;
  const tenant = await keyFor('acme', SCOPES);
  const raised = [
    { rateLimit: { limit: 9, windowSeconds: 1 } },
    { maxConcurrency: 9 },
    { retry: {} },
    { profile: 'lan' },
  ];
  for (const change of raised) {
    expect((await tenant.call(`POST ${T}/endpoints`, { url, ...change })).status).toBe(403);
    expect((await tenant.call(`PATCH ${T}/endpoints/${id}`, change)).status).toBe(403);
  }
  for (const name of Object.keys(limits)) {
    expect((await tenant.call(`PATCH ${T}/endpoints/${id}`, { [name]: null })).status).toBe(403);
  }
  const saved = await tenant.call(`PATCH ${T}/endpoints/${id}`, { ...limits, url: `${url}/new` });
  expect(saved.body).toMatchObject({ ...limits, url: `${url}/new` });
});

test('a profile never follows a URL that a tenant chose', () => {
  const current = { url: 'https://billing.example.com/', allowlist: [], profile: 'lan' };
  const moved = { url: 'https://vault.example.com/' };
  expect(() => asTenant(moved, current)).toThrow(/url of an endpoint that has a profile/);
  expect(asTenant({ ...current, description: 'x' }, current)).toEqual({ description: 'x' });
  expect(asTenant(moved, { ...current, profile: null })).toEqual({ ...moved, profile: null });
});

test("a tenant sees no internal address, and none of the operator's options", async () => {
  const { call, keyFor } = await startApi();
  const { url } = await startReceiver();
  const tenant = await keyFor('acme', SCOPES);
  const { id } = (await call(`POST ${T}/endpoints`, { url })).body.endpoint;
  const { deliveryId } = (await call(`POST ${T}/endpoints/${id}/test`)).body;
  const attempts = async (caller) => (await caller(`GET ${T}/deliveries/${deliveryId}/attempts`)).body.items;
  await expect.poll(() => attempts(call)).toMatchObject([{ remoteAddress: '127.0.0.1' }]);
  expect(await attempts(tenant.call)).toMatchObject([{ status: 200, remoteAddress: null }]);

  const guarded = await (await startApi({ allowLoopback: false })).keyFor('acme', SCOPES);
  const { body } = await guarded.call(`POST ${T}/endpoints`, { url });
  expect(body).toMatchObject({ status: 422, code: 'url_refused', rule: expect.any(String) });
  expect(body.detail).not.toMatch(/egress\.|HOOKSEAL/);
});

test('neither the log nor the audit log holds a token, secret, payload or query', async () => {
  const { call, keyFor, log, server } = await startApi({ retry: { delaysSeconds: [] } });
  const { url } = await startReceiver([500]);
  const tenant = await keyFor('acme', SCOPES);
  const settings = { url: `${url}/?code=hush`, headers: { 'x-key': 'hush' } };
  const { endpoint, key } = (await tenant.call(`POST ${T}/endpoints`, settings)).body;
  const rotated = (await tenant.call(`POST ${T}/endpoints/${endpoint.id}/keys/rotate`)).body;
  const link = (await tenant.call(`POST ${T}/portal-links`)).body;
  await tenant.call(`POST ${T}/events`, { type: 'a.b', data: 'hush' });
  await expect.poll(async () => (await call(`GET ${T}/dead-letters`)).body.items).toHaveLength(1);
  const { items } = (await call('GET /audit')).body;
  expect(items).toHaveLength(4);
  for (const secret of ['hush', key.secret, rotated.secret, link.token, tenant.token, server.adminToken]) {
    expect(JSON.stringify([items, log])).not.toContain(secret);
  }
});

test.each([
  ['conflict', 409, null],
  ['quota_exceeded', 429, '7'],
  ['invalid_option', 500, null],
  ['overloaded', 503, '1'],
  ['key_unavailable', 503, '1'],
  ['limiter_unavailable', 503, '1'],
  ['store_unavailable', 503, '1'],
])("the sender's %s is a %i, and a failure's cause is not shown", (code, status, retryAfter) => {
  const error = new SenderError(code, 'The cause.', { retryAfterSeconds: status === 429 ? 7 : undefined });
  const problem = toProblem(error, true);
  expect([problem.status, problem.headers?.['retry-after'] ?? null]).toEqual([status, retryAfter]);
  expect(problem.message === 'The cause.').toBe(status < 500);
});

test('only the admin may move an endpoint that has a profile', async () => {
  const { url } = await startReceiver();
  const profiles = { lan: { ranges: ['127.0.0.1/32'], ports: [Number(new URL(url).port)], allowHttp: true } };
  const { call, keyFor } = await startApi({ sender: { egress: { profiles } } });
  const { id } = (await call(`POST ${T}/endpoints`, { url, profile: 'lan' })).body.endpoint;
  const move = [`PATCH ${T}/endpoints/${id}`, { url: `${url}/other` }];
  expect((await (await keyFor('acme', SCOPES)).call(...move)).status).toBe(403);
  expect((await call(...move)).body).toMatchObject({ profile: 'lan', url: `${url}/other` });
});

test('a tenant over its quota is told when to come back', async () => {
  const { call } = await startApi({ sender: { rateLimits: { ingress: { limit: 1, windowSeconds: 3600 } } } });
  const send = () => call(`POST ${T}/events`, { type: 'a.b', data: 1 });
  expect((await send()).status).toBe(202);
  const { status, headers } = await send();
  expect(status).toBe(429);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(60);
});

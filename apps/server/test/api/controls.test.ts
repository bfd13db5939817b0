import { TENANT_SCOPES as SCOPES } from '@hookseal/sender';
import { expect, test } from 'vitest';
import { startApi, startReceiver } from './running-api.js';

const T = '/tenants/acme';
const E = `${T}/endpoints/shop`;

async function start(options?, settings?) {
  const api = await startApi(options);
  const receiver = await startReceiver();
  const { endpoint } = (await api.call(`POST ${T}/endpoints`, { url: receiver.url, uid: 'Shop', ...settings })).body;
  return { admin: api.call, tenant: (await api.keyFor('acme', SCOPES)).call, endpoint, ...receiver };
}

test.each([E, T])('only the admin sets or lifts the suspension of %s', async (path) => {
  const { admin, tenant, received, endpoint } = await start();
  const suspension = { reason: 'Unpaid invoice' };
  expect((await tenant(`PUT ${path}/suspension`, suspension)).status).toBe(403);
  expect((await admin(`PUT ${path}/suspension`, suspension)).body).toMatchObject({ suspension });
  expect((await admin('GET /audit?limit=1')).body.items[0].target).toBe(path === E ? endpoint.id : 'acme');
  await tenant(`POST ${T}/events`, { type: 'a', data: {} });
  expect((await tenant(`DELETE ${path}/suspension`)).status).toBe(403);
  expect((await tenant(`PATCH ${E}`, { suspension: null })).status).toBe(422);
  expect((await tenant(`POST ${E}/resume`)).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining('Unpaid'),
  });
  expect((await tenant(`GET ${E}`)).body).toMatchObject({ status: 'paused', suspension });
  expect((await tenant(`GET ${T}/suspension`)).body.suspension !== null).toBe(path === T);
  expect(received).toEqual([]);
  await admin(`DELETE ${path}/suspension`);
  await expect.poll(() => received).toHaveLength(1);
});

test('a tenant can try the challenge again, but only the admin can waive it', async () => {
  const { admin, tenant, received } = await start({ sender: { challengeUrls: true } });
  expect((await tenant(`POST ${E}/verify`)).body.verification.status).toBe('pending');
  expect(received).toHaveLength(2);
  expect((await tenant(`POST ${E}/waive-challenge`)).status).toBe(403);
  expect((await admin(`POST ${E}/waive-challenge`)).body).toMatchObject({
    status: 'active',
    verification: { status: 'waived' },
  });
  expect((await admin(`GET ${T}/audit`)).body.items[0].action).toBe('endpoint.waive_challenge');
});

test("a tenant lowers its limits and raises them again, up to the operator's", async () => {
  const perSecond = (limit) => ({ limit, windowSeconds: 1 });
  const { admin, tenant } = await start({}, { rateLimit: perSecond(5), maxConcurrency: 4 });
  const set = (ownLimits) => tenant(`PATCH ${E}`, { ownLimits });
  const highest = { rateLimit: perSecond(5), maxConcurrency: 4 };
  for (const ownLimits of [{ rateLimit: perSecond(1), maxConcurrency: 1 }, highest]) {
    expect((await set(ownLimits)).body).toMatchObject({ ownLimits, ...highest });
  }
  expect((await set({ rateLimit: perSecond(6) })).body.detail).toMatch(/above the operator's limit of 5 in 1 s/);
  expect((await set({ maxConcurrency: 5 })).status).toBe(422);
  expect((await tenant(`PATCH ${E}`, { maxConcurrency: 1 })).body.detail).toMatch(/ownLimits.maxConcurrency/);
  await admin(`PATCH ${E}`, { rateLimit: perSecond(2), maxConcurrency: 2 });
  expect((await set(highest)).status).toBe(200);
  expect((await set(null)).body.ownLimits).toEqual({ rateLimit: null, maxConcurrency: null });
});

test('a tenant changes metadata and scheme, and is shown a new key', async () => {
  const { tenant } = await start({}, { algorithm: 'ed25519' });
  const change = { scheme: 'nene2', metadata: { team: 'billing' } };
  expect((await tenant(`PATCH ${E}`, change)).status).toBe(409);
  expect((await tenant(`PATCH ${E}`, { ...change, newKey: {} })).body).toMatchObject({
    ...change,
    key: { secret: expect.any(String) },
  });
});

test.each(['test', 'recover', 'keys', 'keys/rotate'])('%s by uid is audited under the id', async (action) => {
  const { admin, tenant, endpoint } = await start();
  expect((await tenant(`POST ${T}/endpoints/SHOP/${action}`, {})).status).toBeLessThan(300);
  expect((await admin('GET /audit?limit=1')).body.items[0].target).toBe(endpoint.id);
});

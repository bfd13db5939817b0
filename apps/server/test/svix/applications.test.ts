import { expect, test, vi } from 'vitest';
import { gate } from '../../../../packages/sender/test/support/harness.js';
import { startReceiver } from '../api/running-api.js';
import { refusalOf, startSvix } from './client.js';
import { mountSvix } from './mounted.js';

test('an application is created, found by id or uid, replaced and patched', async () => {
  const { svix, svix2, call } = await startSvix();
  await svix.health.get();
  const app = await svix.application.create({ name: 'Acme', uid: 'Acme-1', metadata: { plan: 'pro' }, rateLimit: 5 });
  expect(app).toMatchObject({ uid: 'Acme-1', metadata: { plan: 'pro' }, throttleRate: 5, rateLimit: 5 });
  expect(await svix.application.get(app.id)).toEqual(app);
  expect(await svix2.application.get('Acme-1')).toMatchObject({ id: app.id, createdAt: app.createdAt });
  expect((await call('GET /tenants/Acme-1')).body.rateLimit).toEqual({ limit: 5, windowSeconds: 1 });
  expect(await refusalOf(svix.application.create({ name: 'Twin', uid: 'Acme-1' }))).toMatchObject({
    status: 409,
    code: 'conflict',
  });

  const patched = await svix2.application.patch(app.id, { name: 'Acme Corp', uid: 'acme-2' });
  expect(patched).toMatchObject({ name: 'Acme Corp', uid: 'acme-2', metadata: { plan: 'pro' }, throttleRate: 5 });
  expect(await refusalOf(svix.application.get('Acme-1'))).toMatchObject({ status: 404, code: 'not_found' });
  const replaced = await svix.application.update(app.id, { name: 'Bare' });
  expect(replaced).toMatchObject({ id: app.id, uid: null, throttleRate: null });
  expect(replaced.metadata).toEqual({});

  const { items } = (await call('GET /tenants/Acme-1/audit')).body;
  expect(items.map(({ action }) => action)).toEqual(['tenant.update', 'tenant.update', 'tenant.create']);
  expect(items[0].actor).toMatchObject({ kind: 'service', label: 'producer' });
});

test('getOrCreate and an upsert make one application, and say so by their status', async () => {
  const { svix, svix2, call } = await startSvix();
  const made = await Promise.all([1, 2, 3, 4].map(() => svix.application.getOrCreate({ name: 'A', uid: 'a' })));
  expect(new Set(made.map(({ id }) => id)).size).toBe(1);
  const nulls = { uid: null, metadata: null, rateLimit: null, throttleRate: null };
  expect((await call('POST /app?get_if_exists=True', { name: 'Other', uid: 'a' })).status).toBe(200);
  expect((await call('POST /app/?get_if_exists=false', { name: 'No uid', ...nulls })).status).toBe(201);
  expect(await call('PUT /app/b', { name: 'B' })).toMatchObject({ status: 201, body: { uid: 'b' } });
  expect(await call('PUT /app/b', { name: 'B' })).toMatchObject({ status: 200, body: { uid: 'b' } });
  await svix2.application.upsert('b', { name: 'Bee' });
  expect((await svix.application.list()).data.map(({ name }) => name)).toEqual(['A', 'No uid', 'Bee']);
});

test("lists are paged in either order, up to Svix's 250", async () => {
  const { svix, sender } = await mountSvix();
  for (let n = 0; n < 252; n++) await sender.tenants.create({ tenant: `t${n}` });
  const first = await svix.application.list({ limit: 250, excludeAppsWithNoEndpoints: false });
  expect([first.data.length, first.done]).toEqual([250, false]);
  const rest = await svix.application.list({ iterator: first.iterator });
  expect(rest).toMatchObject({ data: [{ uid: 't250' }, { uid: 't251' }], done: true, iterator: null });
  expect((await svix.application.list({ limit: 1, order: 'descending' })).data[0].uid).toBe('t251');
  expect(await refusalOf(svix.application.list({ excludeAppsWithNoEndpoints: true }))).toMatchObject({
    status: 422,
    detail: [
      { loc: ['exclude_apps_with_no_endpoints'], msg: expect.stringContaining('not supported'), type: 'invalid_input' },
    ],
  });
});

async function furnished() {
  const api = await mountSvix();
  const app = await api.svix.application.create({ name: 'Acme', uid: 'acme' });
  await api.svix.endpoint.create('acme', { url: (await startReceiver()).url });
  const link = await api.svix.authentication.appPortalAccess('acme', {});
  const key = await api.keyFor('acme', ['endpoints:read']);
  const statuses = () =>
    Promise.all(
      [link, key].map(
        async ({ token }) =>
          (await fetch(`${api.serverUrl}/api/v1/session`, { headers: { authorization: `Bearer ${token}` } })).status,
      ),
    );
  return { ...api, app, statuses };
}

test('deleting an application ends its endpoints and tokens', async () => {
  const { svix, app, statuses, sender } = await furnished();
  expect(await statuses()).toEqual([200, 200]);
  await svix.application.delete('acme');
  expect(await statuses()).toEqual([401, 401]);
  expect((await refusalOf(svix.application.get(app.id))).status).toBe(404);
  expect((await svix.application.list()).data).toEqual([]);
  expect((await sender.endpoints.list({ tenant: 'acme' })).items).toEqual([]);
  expect((await sender.audit.list({ tenant: 'acme' })).items).toMatchObject([{ action: 'tenant.erase' }]);
});

test('a delete does not wait for a long erasure, which spares a new application with the same uid', async () => {
  const { svix, app, sender } = await furnished();
  const { tenants, endpoints } = sender;
  const [{ erase }, history] = [{ ...tenants }, gate()];
  vi.spyOn(tenants, 'erase').mockImplementation(async ({ tenant }) => {
    for (const { id } of (await endpoints.list({ tenant })).items) await endpoints.delete({ tenant, id });
    await history.opened;
    return erase({ tenant });
  });
  await svix.application.delete('acme');
  const next = await svix.application.create({ name: 'Next', uid: 'acme' });
  const endpoint = await svix.endpoint.create('acme', { url: (await startReceiver()).url });
  history.open();
  await expect.poll(async () => (await svix.application.list()).data).toEqual([next]);
  expect(next.id).not.toBe(app.id);
  expect((await svix.endpoint.list('acme')).data).toEqual([endpoint]);
});

test('a delete whose erasure fails has stopped deliveries and tokens, and can be repeated by id', async () => {
  const { svix, app, sender, statuses } = await furnished();
  vi.spyOn(sender.tenants, 'erase').mockRejectedValueOnce(new Error('disk full'));
  expect((await refusalOf(svix.application.delete('acme'))).status).toBe(500);
  expect(await statuses()).toEqual([401, 401]);
  expect((await sender.endpoints.list({ tenant: 'acme' })).items).toMatchObject([{ status: 'paused' }]);
  await svix.application.delete(app.id);
  expect((await svix.application.list()).data).toEqual([]);
});

test("a tenant's own tokens reach no other application, and cannot tell which exist", async () => {
  const { svix, keyFor, clientsFor } = await furnished();
  const other = await svix.application.create({ name: 'Other', uid: 'other' });
  const key = await keyFor('acme', ['endpoints:read', 'endpoints:write', 'portal:write']);
  for (const { token } of [key, await svix.authentication.appPortalAccess('acme', {})]) {
    const own = clientsFor(token).svix;
    expect((await own.endpoint.list('acme')).data).toHaveLength(1);
    for (const ask of [
      (app) => own.endpoint.list(app),
      (app) => own.application.get(app),
      (app) => own.application.update(app, { name: 'Mine' }),
      (app) => own.application.delete(app),
      (app) => own.authentication.appPortalAccess(app, { application: { name: 'Mine', uid: app } }),
      (app) => own.authentication.expireAll(app, {}),
      (app) => own.application.getOrCreate({ name: 'Mine', uid: app }),
    ]) {
      const [absent, ...present] = await Promise.all(['absent', 'other', other.id].map((app) => refusalOf(ask(app))));
      expect(present).toEqual([absent, absent]);
    }
    expect((await refusalOf(own.application.list())).status).toBe(403);
  }
});

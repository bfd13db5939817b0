import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { TENANT_SCOPES } from '@hookseal/sender';
import { internalsOf } from '@hookseal/sender/internal';
import { expect, test } from 'vitest';
import { gate } from '../../../../packages/sender/test/support/harness.js';
import { onBothDatabases } from '../api/databases.js';
import { refusalOf, startSvix } from './client.js';
import { holdNext, mountSvix } from './mounted.js';

onBothDatabases((fresh) => {
  test('an application takes no message once its deletion has begun, and the deletion can be repeated', async () => {
    const { options, query } = await fresh();
    const { svix } = await startSvix(options);
    const { id } = await svix.application.create({ name: 'Acme', uid: 'acme' });
    await query('alter table hookseal_replays rename to hookseal_away');
    expect((await refusalOf(svix.application.delete('acme'))).status).toBeGreaterThanOrEqual(500);
    await query('alter table hookseal_away rename to hookseal_replays');
    for (const app of [id, 'acme']) {
      expect((await refusalOf(svix.message.create(app, { eventType: 'a.b', payload: {} }))).status).toBe(404);
    }
    await svix.application.delete(id);
    expect((await svix.application.list()).data).toEqual([]);
    expect((await refusalOf(svix.application.delete(id))).status).toBe(404);
  });
});

/** Sends a request without its body. Once the server is waiting for the body, gives the function that sends it and gets the status. */
async function startUpload({ server }, token, line, body) {
  const [method, path] = line.split(' ');
  const reading = gate();
  const onRequest = ({ request }) => request.once('resume', reading.open);
  subscribe('http.server.request.start', onRequest);
  const upload = request(`${server.url}/api/v1${path}`, { method, headers: { authorization: `Bearer ${token}` } });
  upload.write(' ');
  await reading.opened.finally(() => unsubscribe('http.server.request.start', onRequest));
  return async () => {
    const [response] = await once(upload.end(JSON.stringify(body)), 'response');
    return response.resume().statusCode;
  };
}

const message = { eventType: 'a.b', payload: {} };

onBothDatabases((fresh) => {
  test('an upload that ends after another server has deleted its application stores nothing', async () => {
    const { options, query } = await fresh();
    const [api, other] = [await startSvix(options), await startSvix(options)];
    const { id } = await api.svix.application.create({ name: 'Acme', uid: 'acme' });
    const own = await api.keyFor('acme', ['events:write']);
    const uploads = [
      await startUpload(api, api.token, 'POST /app/acme/msg', message),
      await startUpload(api, api.token, `POST /app/${id}/endpoint`, { url: api.server.url }),
      await startUpload(api, api.token, 'PATCH /app/acme', { name: 'Back' }),
      await startUpload(api, api.token, 'POST /auth/app-portal-access/acme', {}),
      await startUpload(api, own.token, 'POST /tenants/acme/events', { type: 'a.b', data: {} }),
    ];
    const late = await startUpload(api, own.token, 'POST /app/acme/msg', message);
    await other.svix.application.delete('acme');
    expect(await Promise.all(uploads.map((finish) => finish()))).toEqual([404, 404, 404, 404, 401]);
    expect((await api.svix.application.list()).data).toEqual([]);

    // The deleted application's key must not write to a new one that has the same uid.
    await api.svix.application.create({ name: 'Another', uid: 'acme' });
    expect(await late()).toBe(401);
    expect(await query('select id from hookseal_events')).toEqual([]);
  });
});

async function mountWithApplication() {
  const mounted = await mountSvix();
  await mounted.svix.application.create({ name: 'Acme', uid: 'acme' });
  const { token } = await mounted.keyFor('acme', TENANT_SCOPES);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const postAsTenant = (path, body) =>
    fetch(`${mounted.serverUrl}/api/v1/tenants/acme${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  return { ...mounted, postAsTenant };
}

test.each([
  [
    "an event that the tenant is sending through Hookseal's own routes",
    ({ sender }) => [sender, 'send'],
    ({ postAsTenant }) => postAsTenant('/events', { type: 'a.b', data: {} }),
  ],
  [
    "an endpoint that the tenant is adding through Hookseal's own routes",
    ({ sender }) => [sender.endpoints, 'create'],
    ({ postAsTenant, serverUrl }) => postAsTenant('/endpoints', { url: serverUrl }),
  ],
])('a deletion waits for %s, and erases it too', async (_, methodOf, write) => {
  const mounted = await mountWithApplication();
  const held = holdNext(...methodOf(mounted));
  const writing = write(mounted);
  await held.reached;
  const deleting = mounted.svix.application.delete('acme');
  await Promise.race([deleting, sleep(300)]);
  held.release();
  await Promise.all([writing, deleting]);
  expect((await mounted.svix.application.list()).data).toEqual([]);
});

test('a message stores nothing if its application is deleted while its token is being checked', async () => {
  const { sender, svix, admin } = await mountWithApplication();
  const held = holdNext(internalsOf(sender).access, 'bearerOf');
  const sending = refusalOf(svix.message.create('acme', message));
  await held.reached;
  await admin.application.delete('acme');
  held.release();
  expect((await sending).status).toBe(404);
  expect((await svix.application.list()).data).toEqual([]);
});

test("a tenant's long poll does not delay a deletion", async () => {
  const { sender, svix, postAsTenant } = await mountWithApplication();
  const { endpoint } = await sender.endpoints.create({ tenant: 'acme', pull: true });
  const held = holdNext(sender.pull, 'read');
  const polling = postAsTenant(`/endpoints/${endpoint.id}/pull`, { waitSeconds: 55 });
  await held.reached;
  await svix.application.delete('acme');
  held.release();
  expect((await polling).status).toBe(404);
});

import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { gate } from '../../../../packages/sender/test/support/harness.js';
import { onBothDatabases } from '../api/databases.js';
import { refusalOf, startSvix } from './client.js';
import { mountSvix } from './mounted.js';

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

test('a deletion waits for a message that is being stored, and erases it too', async () => {
  const { sender, svix } = await mountSvix();
  await svix.application.create({ name: 'Acme', uid: 'acme' });
  const [reached, slowStore, send] = [gate(), gate(), sender.send];
  sender.send = (event) => {
    reached.open();
    return slowStore.opened.then(() => send(event));
  };

  const sending = svix.message.create('acme', message);
  await reached.opened;
  const deleting = svix.application.delete('acme');
  await Promise.race([deleting, sleep(300)]);
  slowStore.open();
  await Promise.all([sending, deleting]);
  expect((await svix.application.list()).data).toEqual([]);
});

import { Webhook } from 'svix';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../api/databases.js';
import { startReceiver } from '../api/running-api.js';
import { refusalOf, startSvix } from './client.js';

onBothDatabases((fresh) => {
  test('both clients take an application from its creation, through a delivery, to its deletion', async () => {
    const api = await startSvix((await fresh()).options);
    for (const [svix, types] of [
      [api.svix, 'filterTypes'],
      [api.svix2, 'eventTypes'],
    ]) {
      const { url, received } = await startReceiver();
      const [app, twin] = await Promise.all(
        [1, 2].map(() => svix.application.getOrCreate({ name: 'Acme', uid: 'acme' })),
      );
      expect(twin.id).toBe(app.id);
      await svix.endpoint.create(app.id, { url, uid: 'off', disabled: true });
      const { id } = await svix.endpoint.create('acme', { url, [types]: ['order.paid'], throttleRate: 10 });
      await Promise.all(
        ['a', 'b'].map((name) => svix.endpoint.patchHeaders('acme', id, { headers: { [`x-${name}`]: name } })),
      );
      await svix.endpoint.rotateSecret('acme', id, {});
      const { key } = await svix.endpoint.getSecret('acme', id);

      await svix.message.create('acme', { eventType: 'order.sent', payload: {} });
      const message = await svix.message.create('acme', { eventType: 'order.paid', payload: { total: 1 } });
      await expect.poll(() => received).toMatchObject([{ headers: { 'svix-id': message.id, 'x-a': 'a', 'x-b': 'b' } }]);
      expect(new Webhook(key).verify(received[0].body, received[0].headers)).toEqual({ total: 1 });

      const portal = api.clientsFor((await svix.authentication.appPortalAccess('acme', {})).token).svix;
      expect((await portal.endpoint.list(app.id, { order: 'ascending' })).data).toMatchObject([{ uid: 'off' }, { id }]);
      await svix.application.delete('acme');
      expect((await refusalOf(portal.endpoint.list(app.id))).status).toBe(401);
      expect((await refusalOf(svix.message.get('acme', message.id))).status).toBe(404);
    }
  });
});

import { expect, test } from 'vitest';
import { onBothDatabases } from '../api/databases.js';
import { refusalOf, startSvix } from './client.js';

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

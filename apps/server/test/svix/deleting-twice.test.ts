import { SenderError } from '@hookseal/sender';
import { internalsOf } from '@hookseal/sender/internal';
import { expect, test, vi } from 'vitest';
import { gate, startSink } from '../../../../packages/sender/test/support/harness.js';
import { openStore } from '../../../../packages/sender/test/support/open-store.js';
import { onBothDatabases } from '../api/databases.js';
import { configOf, holdNext, mountSvix } from './mounted.js';

/** Holds back the erasure's step under the `fan-out` lock, which comes after the endpoints and before the events. */
function holdMidway({ database }) {
  const [reached, released, write] = [gate(), gate(), database.write];
  database.write = async (program, lock) => {
    if (lock === 'fan-out') {
      reached.open();
      await released.opened;
    }
    return write.call(database, program, lock);
  };
  return { reached: reached.opened, release: released.open };
}

const HOLDS = {
  'suspends the tenant': (sender) => holdNext(sender.tenants, 'suspend'),
  'lists the keys': (sender) => holdNext(sender.apiKeys, 'list'),
  'revokes the links': (sender) => holdNext(sender.portalLinks, 'revokeAll'),
  'frees the uid': (sender) => holdNext(internalsOf(sender).tenants, 'close'),
  'begins to erase': (sender) => holdNext(sender.tenants, 'erase'),
  'erases the history': (_, store) => holdMidway(store),
};

onBothDatabases((fresh) => {
  test('a deletion that another has overtaken leaves a new application with the same uid alone', async () => {
    const config = configOf((await fresh()).options);
    const store = openStore(config);
    const [here, other] = [await mountSvix({ store }, { config }), await mountSvix({}, { config })];
    const [{ sender, svix }, { url }] = [other, await startSink()];
    const erase = vi.spyOn(here.sender.tenants, 'erase');

    for (const [step, hold] of Object.entries(HOLDS)) {
      const tenant = step.replaceAll(' ', '-');
      const { id } = await svix.application.create({ name: 'Old', uid: tenant });
      const held = hold(here.sender, store);
      const slower = here.svix.application.delete(tenant).catch((error) => error);
      await held.reached;
      await svix.application.delete(id);

      await svix.application.create({ name: 'New', uid: tenant });
      await svix.endpoint.create(tenant, { url });
      await svix.message.create(tenant, { eventType: 'a.b', payload: {} });
      await svix.authentication.appPortalAccess(tenant, {});
      await other.keyFor(tenant, ['events:write']);
      held.release();
      // A deletion that is held for long answers 204, and goes on in the background.
      expect([404, undefined], step).toContain((await slower)?.code);
      await Promise.allSettled(erase.mock.results.map(({ value }) => value));

      const lists = [sender.endpoints, sender.events, sender.portalLinks, sender.apiKeys];
      const left = await Promise.all(lists.map(async (each) => (await each.list({ tenant })).items));
      expect(left, step).toMatchObject([
        [{ status: 'active' }],
        [{ type: 'a.b' }],
        [{ tenant }],
        [{ revokedAt: null }],
      ]);
      expect(await svix.application.get(tenant), step).toMatchObject({ name: 'New' });
    }
  });

  test('a deletion that gives up waiting for a write is logged with the id that completes it', async () => {
    const config = configOf((await fresh()).options);
    const store = openStore(config);
    const { svix, errors } = await mountSvix({ store }, { config });
    const { id } = await svix.application.create({ name: 'Acme', uid: 'acme' });
    vi.spyOn(store.database, 'outlast').mockRejectedValueOnce(new SenderError('store_unavailable', 'Too slow.'));
    await expect(svix.application.delete('acme')).rejects.toMatchObject({ code: 503 });
    expect(errors).toContainEqual(expect.objectContaining({ id, message: expect.stringContaining('delete it again') }));
    await svix.application.delete(id);
    expect((await svix.application.list()).data).toEqual([]);
  });
});

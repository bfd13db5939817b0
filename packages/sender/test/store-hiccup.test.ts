import { createSender, SenderError } from '@hookseal/sender';
import { expect, onTestFinished, test } from 'vitest';
import { MASTER_KEY, scenario, tenant, times } from './support/harness.js';
import { openStore } from './support/open-store.js';
import { sqlite } from './support/stores.js';

test('a read that fails just after a claim does not stall the endpoint', async () => {
  const { database, sender, arrivals } = await scenario(sqlite, { start: false });
  await sender.sendMany(times(40, (data) => ({ tenant, type: 'a', data })));
  const store = openStore(database.config);
  const [{ claim }, { read }] = [store.queue, store.database];
  store.queue.claim = async (request) => {
    const claimed = await claim(request);
    store.queue.claim = claim;
    store.database.read = () => {
      store.database.read = read;
      return Promise.reject(new SenderError('store_unavailable', 'The store blinked.'));
    };
    return claimed;
  };
  const running = createSender({ store, masterKeys: [MASTER_KEY], egress: { allowLoopback: true } });
  onTestFinished(() => running.close());
  const errors = [];
  running.on('error', (error) => errors.push(error));
  await running.start();
  await expect.poll(() => errors).toHaveLength(1);
  await database.query('update hookseal_leases set expires_at = 0');
  await arrivals(40);
});

import { expect, test } from 'vitest';
import { startRelay } from '../../../../test-support/servers/relay.js';
import { events, gate, openSender, scenario } from '../support/harness.js';
import { postgres } from '../support/stores.js';
import { order, withOptions } from './clients.js';

test.skipIf(postgres.missing)(
  'close(), stop() and drain() give up on a silent PostgreSQL before its queries time out',
  async () => {
    const answer = gate();
    async function relayed(options) {
      const database = await postgres.create();
      const relay = await startRelay(database.url);
      // Longer than the test may run, so a call that waits for its query fails the test.
      const create = () => withOptions(database, { connectionString: relay.url, timeoutSeconds: 120 });
      const running = await scenario({ create }, { answer: () => answer.opened, timeoutSeconds: 120, ...options });
      await running.sender.sendMany(events(40));
      return { ...running, relay };
    }
    const [closing, stopping, draining] = [await relayed(), await relayed(), await relayed({ start: false })];
    for (const { arrivals } of [closing, stopping]) await arrivals(16);
    for (const { relay } of [closing, stopping, draining]) relay.silenceForGood();
    // Outcomes and a send are now waiting for the store.
    answer.open();
    const sending = closing.send().catch((error) => error);

    const [drained] = await Promise.all([
      draining.sender.drain({ maxSeconds: 0.3 }),
      closing.sender.close({ graceSeconds: 0.3 }),
      stopping.sender.stop({ graceSeconds: 0.3 }),
    ]);
    expect(drained).toMatchObject({ delivered: 0, done: false });
    expect(await sending).toMatchObject({ code: 'stopped' });
    expect(stopping.errors).toContainEqual(expect.objectContaining({ message: expect.stringContaining('gave up') }));
    await Promise.all([stopping, draining].map(({ sender }) => sender.close({ graceSeconds: 0 })));
  },
);

test.skipIf(postgres.missing)('close() ends a send whose connection is still being opened', async () => {
  const database = await postgres.create();
  const relay = await startRelay(database.url);
  relay.silenceForGood();
  const { sender } = openSender(withOptions(database, { connectionString: relay.url, timeoutSeconds: 120 }));
  const sending = sender.send(order()).catch((error) => error);
  await sender.close({ graceSeconds: 0 });
  expect(await sending).toMatchObject({ code: 'stopped' });
});

import { describe, expect, onTestFinished, test } from 'vitest';
import { serving } from '../serving.js';
import { openInbox } from './open-inbox.js';
import { startRelay } from './relay.js';
import { startReceiver, stores } from './stores.js';

/** The answer comes while the store is still down, the handler does not run, and the process recovers by itself. */
async function expectOutage(receiver, down, up) {
  await expect.poll(async () => (await receiver.post({ id: 'before' })).status).toBe(200);
  await down();
  const answers = await Promise.all(Array.from({ length: 15 }, () => receiver.post({ id: 'during' })));
  for (const { status, headers } of answers) expect([status, headers.get('retry-after')]).toEqual([503, '5']);
  expect(receiver.runs()).toEqual(['before']);
  await up();
  await expect.poll(async () => (await receiver.post({ id: 'during' })).status, { interval: 100 }).toBe(200);
  await receiver.kill();
  expect(receiver.runs()).toEqual(['before', 'during']);
}

const [sqlite, ...servers] = stores;

test('a SQLite file that another process keeps locked is answered 503', async () => {
  const { address, db } = sqlite.start();
  const receiver = await startReceiver({ store: 'sqlite', address });
  await expectOutage(
    receiver,
    () => db.exec('BEGIN EXCLUSIVE'),
    () => db.exec('ROLLBACK'),
  );
});

describe.for(servers)('a receiver process on $store', ({ store, start, sql, installed }) => {
  async function relayed(config) {
    const started = await start();
    const relay = await startRelay(started.address);
    return { ...started, relay, receiver: await startReceiver({ store, address: relay.address, ...config }) };
  }

  test.runIf(installed)('answers 503 while the server is stopped', async () => {
    const { address, server } = await start();
    await expectOutage(await startReceiver({ store, address }), server.stop, server.start);
  });

  test.runIf(installed)('answers 503 while the server hangs', async () => {
    const { relay, receiver } = await relayed();
    await expectOutage(receiver, relay.hang, relay.resume);
  });

  test.runIf(installed)('makes two round trips for an event, and one for a duplicate', async () => {
    const { relay, receiver } = await relayed();
    // The median, since connecting and pruning also cross the relay now and then.
    async function roundTrips(ids) {
      const counts = [];
      for (const id of ids) {
        const before = relay.roundTrips();
        expect((await receiver.post({ id })).status).toBe(200);
        counts.push(relay.roundTrips() - before);
      }
      return counts.sort((a, b) => a - b)[counts.length >> 1];
    }
    const ids = Array.from({ length: 41 }, (_, n) => `msg_${n}`);
    expect([await roundTrips(ids), await roundTrips(ids)]).toEqual([2, 1]);
  });

  if (!sql) return;

  test.runIf(installed)('answers 503 when the server hangs before a commit', async () => {
    const { address, effects } = await start();
    const relay = await startRelay(address);
    const { inbox, writeEffect, close } = openInbox[store](relay.address);
    onTestFinished(close);
    let inside = relay.hang;
    const handler = ({ id }, { tx }) => writeEffect(tx, id, () => inside());
    const { post } = await serving({ options: { inbox, source: 'billing', leaseSeconds: 3 }, handler });
    expect((await post()).status).toBe(503);
    inside = () => {};
    relay.resume();
    await expect.poll(async () => (await post()).status, { interval: 100 }).toBe(200);
    expect(await effects()).toEqual(['msg_1']);
  });
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { gate, openSender, scenario, tenant } from './support/harness.js';
import { openStore } from './support/open-store.js';
import { onEveryStoreIfAsked, sqlite } from './support/stores.js';

/** A sender whose host makes another call during each commit, as steady traffic does. */
async function underTraffic(kind, options) {
  const database = await kind.create();
  const store = openStore(database.config);
  const { sender } = openSender(database, { store, ...options });
  const calls = [];
  const send = () => calls.push(sender.send({ tenant, type: 'a', data: 1 }).catch(({ code }) => ({ code })));
  const { enqueue } = store.publisher;
  store.publisher.enqueue = async (commit) => {
    send();
    await sleep(10);
    return enqueue(commit);
  };
  onTestFinished(() => {
    store.publisher.enqueue = enqueue;
  });
  await sender.migrate();
  send();
  return { database, sender, calls };
}

onEveryStoreIfAsked((kind) => {
  test.each([{}, { rateLimits: { ingress: { limit: 1e6, windowSeconds: 1 } } }])(
    'stop() and drain() do not wait for sends that come after them, with %j',
    async (options) => {
      const { sender } = await underTraffic(kind, options);
      await sender.start();
      await sender.stop();
      expect(await sender.drain({ maxSeconds: 20 })).toMatchObject({ done: true });
    },
  );

  test('close() ends under steady sends, and each of them is either stored or refused', async () => {
    const { database, sender, calls } = await underTraffic(kind);
    await sender.start();
    await sender.close();
    const results = await Promise.all(calls);
    expect(results.pop()).toEqual({ code: 'stopped' });
    expect(await database.query('select id from hookseal_events order by seq')).toEqual(results);
  });

  test('a drain keeps to its time behind a longer one', async () => {
    const answer = gate();
    const { sender, send, arrivals } = await scenario(kind, { start: false, answer: () => answer.opened });
    await send();
    const longer = sender.drain({ maxSeconds: 600 });
    await arrivals(1);
    expect(await sender.drain({ maxSeconds: 0.1 })).toMatchObject({ delivered: 0, done: false });
    answer.open();
    expect(await longer).toMatchObject({ delivered: 1, done: true });
  });
});

test('stop() gives up on a store that does not answer, and reports that with a code', async () => {
  const database = await sqlite.create();
  const store = openStore(database.config);
  const { sender, errors } = openSender(database, { store });
  const [answer, { enqueue }] = [gate(), store.publisher];
  store.publisher.enqueue = (commit) => answer.opened.then(() => enqueue(commit));
  await sender.migrate();
  const sent = sender.send({ tenant, type: 'a', data: 1 });
  await sender.stop();
  answer.open();
  await sent;
  expect(errors).toMatchObject([{ name: 'SenderError', code: 'store_unavailable' }]);
});

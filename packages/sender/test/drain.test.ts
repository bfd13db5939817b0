import { setTimeout as sleep } from 'node:timers/promises';
import { SenderError } from '@hookseal/sender';
import { expect, test, vi } from 'vitest';
import { holdTime } from '../../../test-support/time.js';
import { clock, events, gate, never, openSender, scenario, tenant, times } from './support/harness.js';
import { openStore } from './support/open-store.js';
import { onBothStores, onEveryStoreIfAsked, sqlite } from './support/stores.js';

const nothing = { delivered: 0, retryScheduled: 0, deadLettered: 0, done: true };
const unstarted = (kind, options) => scenario(kind, { start: false, ...options });

/** Gives every endpoint to a process that takes no more steps. */
async function leaveToCrashedProcess(database, leaseSeconds, silentMs = 10_000) {
  const [seen, ends] = [Date.now() - silentMs, Date.now() + leaseSeconds * 1000];
  await database.query(
    `insert into hookseal_processes (step, ended, seen_at, expires_at, is_drain, sending)
     values (1, 0, ${seen}, ${ends}, 1, '[]')`,
  );
  await database.query(
    'insert into hookseal_owners select e.seq, p.id from hookseal_endpoints e, hookseal_processes p',
  );
}

/** Fails the first call that takes the given lock. */
function failOnce(part, operation, lock) {
  const sound = part[operation].bind(part);
  const spy = vi.spyOn(part, operation).mockImplementation((work, wanted) => {
    if (wanted !== lock) return sound(work, wanted);
    spy.mockRestore();
    return Promise.reject(new SenderError('store_unavailable', 'The store blinked.'));
  });
}

/** Delays the answer of every search for due work until `wait()` resolves, so that the answer is out of date. */
function delayScans(store, wait) {
  const scan = store.queue.scan.bind(store.queue);
  vi.spyOn(store.queue, 'scan').mockImplementation(async (...given) => {
    const found = await scan(...given);
    await wait(found);
    return found;
  });
}

test.each([{ maxSeconds: 0 }, { maxSeconds: Number.NaN }, { maxSeconds: '5' }, { maxSeconds: 1e6 }, { seconds: 5 }, 5])(
  'drain(%o) is refused, and sends nothing',
  async (options) => {
    const { sender, sink, send } = await unstarted(sqlite);
    await send();
    await expect(sender.drain(options)).rejects.toMatchObject({ code: 'invalid_option' });
    expect(sink.requests).toEqual([]);
  },
);

test('a drain that has not yet seen the other processes does not take a crashed one for alive', async () => {
  const { database, send } = await unstarted(sqlite);
  await send();
  await leaveToCrashedProcess(database, 600);
  const store = openStore(database.config);
  failOnce(store.dispatching, 'batch', 'ownership');
  const { sender, errors } = openSender(database, { store });
  expect(await sender.drain()).toEqual({ ...nothing, done: false });
  expect(errors).toHaveLength(1);
});

test('a drain does not take a process that has only just crashed for alive', async () => {
  const { database, sender, send } = await unstarted(sqlite);
  await send();
  await leaveToCrashedProcess(database, 600, 300);
  expect(await sender.drain()).toEqual({ ...nothing, done: false });
});

test('a drain is not done while a fan-out waits, even if a step of it has failed', async () => {
  const { database, sender, sink } = await unstarted(sqlite, { endpoint: { events: ['last'] } });
  for (let count = 0; count < 11; count++) {
    const { endpoint } = await sender.endpoints.create({ tenant, url: sink.url, events: ['a'] });
    await sender.endpoints.pause({ tenant, id: endpoint.id });
  }
  await sender.sendMany([...events(1001), ...events(1, { type: 'last' })]);
  const store = openStore(database.config);
  failOnce(store.chores, 'write', 'fan-out');
  delayScans(store, () => sleep(10));
  expect(await openSender(database, { store, pollIntervalSeconds: 60 }).sender.drain()).toEqual({
    ...nothing,
    delivered: 1,
  });
  expect(await sender.stats()).toMatchObject({ pending: 11 * 1001 });
});

test('a drain that takes over from a crashed process during a search delivers its work', async () => {
  const { database, send } = await unstarted(sqlite);
  await send();
  await leaveToCrashedProcess(database, 1);
  const store = openStore(database.config);
  const isOwner = async (owner) =>
    (await database.query(`select 1 from hookseal_owners where process = ${owner}`)).length;
  delayScans(store, async ([found]) => {
    if (found?.owner === 1) await expect.poll(() => isOwner(1)).toBe(0);
  });
  expect(await openSender(database, { store }).sender.drain()).toEqual({ ...nothing, delivered: 1 });
});

test('a drain of a started sender does not trust a search that began before it', async () => {
  const { database, send } = await unstarted(sqlite);
  const [store, searched, held] = [openStore(database.config), gate(), gate()];
  delayScans(store, () => {
    searched.open();
    return held.opened;
  });
  const { sender } = openSender(database, { store });
  await sender.start();
  await searched.opened;
  await send();
  const draining = sender.drain();
  await sleep(50);
  held.open();
  expect(await draining).toEqual({ ...nothing, delivered: 1 });
});

onEveryStoreIfAsked((kind) => {
  test('a drain delivers what is due, counts it, and leaves nothing running', async () => {
    const time = clock();
    const { sender, sink, errors, send } = await unstarted(kind, {
      now: time.now,
      retry: { delaysSeconds: [60], clientErrorsAreFinal: true },
      answer: ({ data }) => data,
    });
    expect(await sender.drain()).toEqual(nothing);
    await sender.sendMany([...events(40, { data: 200 }), ...events(3, { data: 500 }), ...events(2, { data: 400 })]);
    expect(await sender.drain()).toEqual({ delivered: 40, retryScheduled: 3, deadLettered: 2, done: true });
    expect(await sender.stats()).toMatchObject({ pending: 3, dead: 2, inFlight: 0 });
    expect(await sender.drain()).toEqual(nothing);

    sink.answer = () => 200;
    time.advance(70);
    await send();
    await sleep(100);
    expect(sink.requests).toHaveLength(45);
    expect(await sender.drain()).toEqual({ ...nothing, delivered: 4 });
    expect(errors).toEqual([]);
  });
});

onBothStores((kind) => {
  test('a drain takes in a send that was not awaited, and passes over paused work', async () => {
    const { sender, sink, ref, send } = await unstarted(kind);
    await sender.endpoints.create({ tenant: 'other', url: sink.url });
    await sender.endpoints.pause(ref);
    await send();
    const sending = send({}, { tenant: 'other' });
    expect(await sender.drain()).toEqual({ ...nothing, delivered: 1 });
    expect(sink.requests).toMatchObject([{ id: await sending }]);
  });

  test('a drain ends on time beside a receiver that hangs, which counts as a timeout', async () => {
    const advanceMs = holdTime();
    const { sender, sink, send, deliveryOf, arrivals } = await unstarted(kind, {
      timeoutSeconds: 300,
      retry: { delaysSeconds: [] },
      answer: never,
    });
    const eventId = await send();
    const draining = sender.drain({ maxSeconds: 2 });
    await arrivals(1);
    advanceMs(1999);
    expect(await draining).toEqual({ ...nothing, deadLettered: 1, done: false });
    expect(await deliveryOf(eventId)).toMatchObject({ status: 'dead', attemptCount: 1 });
    expect(sink.requests).toHaveLength(1);
  });

  test('a drain keeps order through retries that fall due while it runs', async () => {
    const failing = new Set([0, 7]);
    const { sender, sink } = await unstarted(kind, {
      retry: { delaysSeconds: [0.1] },
      answer: ({ data }) => (failing.delete(data) ? 500 : 200),
    });
    await sender.sendMany(events(10, { orderingKey: 'line' }));
    expect(await sender.drain()).toEqual({ ...nothing, delivered: 10, retryScheduled: 2 });
    expect(sink.requests.map(({ data }) => data)).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 9]);
  });

  test('a drain does not wait for a line whose first event has a later retry', async () => {
    const { sender, sink } = await unstarted(kind, { retry: { delaysSeconds: [3600] }, answer: () => 500 });
    await sender.sendMany(events(5, { orderingKey: 'line' }));
    expect(await sender.drain({ maxSeconds: 10 })).toEqual({ ...nothing, retryScheduled: 1 });
    await sender.sendMany(events(5, { orderingKey: 'line' }));
    expect(await sender.drain({ maxSeconds: 10 })).toEqual(nothing);
    expect(sink.requests).toHaveLength(1);
  });

  const limit = { limit: 4, windowSeconds: 600 };
  test.each([
    ['an endpoint', { endpoint: { rateLimit: limit } }, false],
    // These step aside with a later due time.
    ['a type', { endpoint: { rateLimit: { ...limit, perEventType: true } } }, true],
    ['a tenant', { rateLimits: { tenant: limit } }, false],
  ])('the rate limit of %s holds from one drain to the next, and is not waited out', async (_, options, done) => {
    const time = clock();
    const { sender } = await unstarted(kind, { now: time.now, ...options });
    await sender.sendMany(events(7));
    expect(await sender.drain({ maxSeconds: 10 })).toEqual({ ...nothing, delivered: 4, done });
    expect(await sender.drain({ maxSeconds: 10 })).toEqual({ ...nothing, done });
    time.advance(700);
    expect(await sender.drain({ maxSeconds: 10 })).toEqual({ ...nothing, delivered: 3 });
  });

  test('drains at once, in one sender and in two, send each event once and in order', async () => {
    const { database, sender, sink } = await unstarted(kind);
    for (const path of ['/b', '/c']) await sender.endpoints.create({ tenant, url: sink.url + path });
    await sender.sendMany(events(25, { orderingKey: 'line' }));
    const results = await Promise.all([sender.drain(), openSender(database).sender.drain(), sender.drain()]);
    expect(results.map(({ done }) => done)).toEqual([true, true, true]);
    expect(results.reduce((sum, { delivered }) => sum + delivered, 0)).toBe(75);
    for (const path of ['/', '/b', '/c']) {
      expect(sink.requests.filter((each) => each.path === path).map(({ data }) => data)).toEqual(times(25, (n) => n));
    }
  });

  test('a drain leaves a started process its endpoints, and does not wait for them', async () => {
    const held = gate();
    const { database, sender, sink, arrivals } = await scenario(kind, { answer: () => held.opened });
    await sender.sendMany(events(5, { orderingKey: 'line' }));
    await arrivals(1);
    expect(await openSender(database).sender.drain({ maxSeconds: 10 })).toEqual(nothing);
    held.open();
    await arrivals(5);
    expect(sink.requests.map(({ data }) => data)).toEqual([0, 1, 2, 3, 4]);
  });

  test.for([
    [1, 25, { ...nothing, done: false }],
    [30, 1, { ...nothing, delivered: 1 }],
  ])(
    'with %i s, a drain waits for a crashed process to lose its lease in %i s only if there is time',
    async ([maxSeconds, leaseSeconds, result]) => {
      const { database, sender, send } = await unstarted(kind);
      await send();
      await leaveToCrashedProcess(database, leaseSeconds);
      expect(await sender.drain({ maxSeconds })).toEqual(result);
    },
  );

  test('a drain of a started sender waits for its work, and leaves it started', async () => {
    const { sender, send, until } = await scenario(kind, { answer: () => sleep(20, 200) });
    await sender.sendMany(events(30));
    expect(await sender.drain()).toMatchObject({ done: true });
    expect(await sender.stats()).toMatchObject({ pending: 0 });
    await until(await send(), { status: 'succeeded' });
  });

  test('close() ends a drain early, and a later drain is refused', async () => {
    const { sender, send, arrivals } = await unstarted(kind, { timeoutSeconds: 300, answer: never });
    await send();
    const draining = sender.drain({ maxSeconds: 600 });
    await arrivals(1);
    await sender.close({ graceSeconds: 0 });
    expect(await draining).toEqual({ ...nothing, done: false });
    await expect(sender.drain()).rejects.toMatchObject({ code: 'stopped' });
  });
});

import { expect, test } from 'vitest';
import { clock, gate, never, scenario, tenant, times } from './support/harness.js';
import { onEveryStoreIfAsked } from './support/stores.js';

onEveryStoreIfAsked((kind) => {
  test('a failure is retried with the same id and bytes, and every attempt is logged', async () => {
    const answers = [[500, {}, 'out of\0 order'], [302, { location: '/elsewhere' }], 204];
    const { sender, sink, send, until } = await scenario(kind, {
      retry: { delaysSeconds: [0, 0.01] },
      answer: () => answers.shift(),
    });
    const id = await send();
    const delivery = await until(id, { status: 'succeeded', attemptCount: 3, reason: null });
    expect(sink.requests).toMatchObject(times(3, () => ({ id, path: '/', body: sink.requests[0].body })));
    expect((await sender.deliveries.attempts({ tenant, id: delivery.id })).items).toMatchObject([
      { number: 1, status: 500, responseExcerpt: expect.stringMatching(/^out of.? order$/), error: null },
      { number: 2, status: 302 },
      { number: 3, status: 204, remoteAddress: '127.0.0.1', startedAt: expect.any(Date) },
    ]);
  });

  test('a delivery that runs out of attempts is a visible dead letter', async () => {
    const { sender, send, until } = await scenario(kind, {
      retry: { delaysSeconds: [0] },
      timeoutSeconds: 0.05,
      answer: never,
    });
    const notices = [];
    sender.on('deadLettered', (notice) => notices.push(notice));
    const eventId = await send();
    const dead = await until(eventId, { status: 'dead', reason: 'attempts_exhausted', attemptCount: 2 });
    expect((await sender.deliveries.list({ tenant, status: 'dead' })).items).toEqual([dead]);
    const { items } = await sender.deliveries.attempts({ tenant, id: dead.id });
    expect(items.map(({ error }) => error.code)).toEqual(['timeout', 'timeout']);
    await expect.poll(() => notices).toMatchObject([{ deliveryId: dead.id, eventId, reason: 'attempts_exhausted' }]);
  });

  test('by default a delivery gets ten attempts over about 75 hours, each signed afresh', async () => {
    const time = clock();
    const began = time.now();
    const { sink, send, until } = await scenario(kind, { now: time.now, answer: () => 503 });
    const id = await send();
    for (let attemptCount = 1; attemptCount < 10; attemptCount++) {
      const { nextAttemptAt } = await until(id, { status: 'pending', attemptCount });
      time.advance((nextAttemptAt - time.now() + 1) / 1000);
    }
    await until(id, { status: 'dead', attemptCount: 10 });
    expect((time.now() - began) / 3_600_000).toSatisfy((hours) => hours > 68 && hours < 84);
    expect(new Set(sink.requests.map(({ headers }) => headers['webhook-timestamp'])).size).toBe(10);
  });

  test('Retry-After puts the next attempt off', async () => {
    const time = clock();
    const { send, until } = await scenario(kind, { now: time.now, answer: () => [429, { 'retry-after': '600' }] });
    const { nextAttemptAt } = await until(await send(), { attemptCount: 1 });
    expect(nextAttemptAt - time.now()).toBeGreaterThanOrEqual(600_000);
  });

  test('410 disables the endpoint, and what was queued for it becomes dead letters', async () => {
    const { sender, send, until, ref, deliveryOf } = await scenario(kind, {
      answer: ({ data }) => (data === 'last' ? 410 : 500),
    });
    const notices = [];
    sender.on('endpointDisabled', (notice) => notices.push(notice));
    const waiting = await send('first');
    await until(waiting, { attemptCount: 1 });
    await until(await send('last'), { status: 'dead', reason: 'endpoint_gone' });
    await until(waiting, { status: 'dead', reason: 'endpoint_disabled' });
    expect(await sender.endpoints.get(ref)).toMatchObject({ status: 'disabled', disabledReason: 'gone' });
    expect(notices).toEqual([{ tenant, endpointId: ref.id, reason: 'gone' }]);
    expect(await deliveryOf(await send())).toBeUndefined();
  });

  test('an outcome that the store refuses does not hold back the rest of its batch, and is stored without its excerpt', async () => {
    const { database, sender, errors, until } = await scenario(kind, {
      answer: ({ data }) => (data < 2 ? [200, {}, 'same'] : 200),
    });
    await database.query('create unique index one_of_each on hookseal_finished (excerpt)');
    const sent = await sender.sendMany(times(10, (data) => ({ tenant, type: 'a', data })));
    for (const { id } of sent) await until(id, { status: 'succeeded', attemptCount: 1 });
    await expect.poll(() => errors[0]?.message).toMatch(/unique/i);
  });

  test('a listener that throws is reported and delivery goes on', async () => {
    const { sender, send, until, errors } = await scenario(kind);
    sender.on('delivered', async () => {
      throw new Error('listener');
    });
    await until(await send(), { status: 'succeeded' });
    await until(await send(), { status: 'succeeded' });
    expect(errors.map(({ message }) => message)).toEqual(['listener']);
  });

  test('clientErrorsAreFinal alone keeps the default schedule', async () => {
    const { send, until } = await scenario(kind, { retry: { clientErrorsAreFinal: true }, answer: ({ data }) => data });
    await until(await send(400), { status: 'dead', reason: 'rejected' });
    await until(await send(500), { status: 'pending', attemptCount: 1 });
  });

  test('a success ends a run of failures that began while it was in flight', async () => {
    const slow = gate();
    const { sender, send, until, arrivals, ref } = await scenario(kind, {
      retry: { delaysSeconds: [] },
      answer: ({ data }) => (data === 'slow' ? slow.opened : 500),
    });
    const failingSince = async () => (await sender.endpoints.get(ref)).failingSince;
    const id = await send('slow');
    await arrivals(1);
    await send();
    await expect.poll(failingSince).not.toBeNull();
    slow.open();
    await until(id, { status: 'succeeded' });
    await expect.poll(failingSince).toBeNull();
  });
});

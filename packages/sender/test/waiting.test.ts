import { expect, test } from 'vitest';
import { clock, gate, openSender, scenario, tenant } from './support/harness.js';
import { onBothStores, sqlite } from './support/stores.js';

const waits = (reason, more = {}) => ({ waiting: { reason, ...more } });
const HOURLY = { retry: { delaysSeconds: [3600, 3600, 3600] } };

onBothStores((kind) => {
  test('a process that does not deliver says why each delivery waits, and which is being sent', async () => {
    const answer = gate(500);
    const { database, sender, send, until, ref } = await scenario(kind, { start: false, answer: () => answer.opened });
    const [first, second] = [await send(1, { orderingKey: 'k' }), await send(2, { orderingKey: 'k' })];
    const deliverAt = new Date(Date.now() + 60_000);
    const later = await send(3, { deliverAt });
    const head = await until(first, waits('no_worker', { isInferred: true }));
    await until(second, waits('ordering', { blockedBy: head.id }));
    await until(later, waits('scheduled', { until: deliverAt }));

    await openSender(database, HOURLY).sender.start();
    await until(first, waits('sending', { isInferred: false }));
    answer.open();
    const failed = await until(first, waits('backoff'));
    expect(failed.waiting.until).toEqual(failed.nextAttemptAt);
    await sender.endpoints.pause(ref);
    await until(first, waits('paused'));
    await sender.endpoints.suspend({ ...ref, reason: 'Unpaid' });
    await until(second, waits('suspended'));
    expect(await sender.deliveries.cancel({ tenant, id: head.id })).toMatchObject({ waiting: null });
  });

  test('behind an open breaker a replay sends that delivery, and nothing if it has to wait for its line', async () => {
    const options = { ...HOURLY, now: clock().now, breaker: { failures: 1 }, answer: () => 500 };
    const { sender, sink, send, until, ref } = await scenario(kind, options);
    await until(await send('head', { orderingKey: 'k' }), { attemptCount: 1 });
    const [follower, chosen] = [await send('follower', { orderingKey: 'k' }), await send('chosen')];
    const newest = await until(await send('newest'), waits('breaker', { until: expect.any(Date) }));

    const { id } = await until(follower, waits('ordering'));
    expect(await sender.deliveries.replay({ tenant, id })).toMatchObject(waits('ordering'));
    expect((await sender.deliveries.get({ tenant, id: newest.id })).waiting).toEqual(newest.waiting);

    await sender.deliveries.replay({ tenant, id: (await until(chosen, waits('breaker'))).id });
    await until(chosen, { attemptCount: 1 });
    await sender.endpoints.pause(ref);
    expect(sink.requests.map(({ data }) => data)).toEqual(['head', 'chosen']);
  });
});

test("a receiver's Retry-After holds the delivery that it answered, and the next", async () => {
  const { send, until } = await scenario(sqlite, { answer: () => [429, { 'retry-after': '600' }] });
  const refused = await until(await send(), waits('retry_after'));
  const next = await until(await send(), waits('retry_after'));
  for (const { waiting } of [refused, next]) expect(waiting.until - Date.now()).toBeGreaterThan(500_000);
});

test('a rate limit is named for all that wait behind it', async () => {
  const { send, until } = await scenario(sqlite, { endpoint: { rateLimit: { limit: 1, windowSeconds: 600 } } });
  await until(await send(), { status: 'succeeded', waiting: null });
  await until(await send(), waits('rate_limit', { until: expect.any(Date), isInferred: false }));
  await until(await send(), waits('rate_limit', { until: expect.any(Date) }));
});

test.each([
  ['batch', { batch: { maxWaitSeconds: 30 } }],
  ['pull', { pull: true, url: undefined }],
])('a delivery waits for its %s', async (reason, endpoint) => {
  const { send, until } = await scenario(sqlite, { endpoint });
  await until(await send(), waits(reason));
});

test("a bulk replay's pace is named", async () => {
  const { sender, send, until } = await scenario(sqlite, { retry: { delaysSeconds: [] }, answer: () => 400 });
  const ids = [await send(), await send()];
  for (const id of ids) await until(id, { status: 'dead' });
  await sender.deliveries.replayMany({ tenant, perSecond: 0.1 });
  await until(ids[1], waits('replay_pace', { until: expect.any(Date) }));
});

import { expect, test } from 'vitest';
import { clock, everything, gate, scenario, tenant, times } from './support/harness.js';
import { onEveryStoreIfAsked } from './support/stores.js';

const DAY_SECONDS = 86_400;
const noRetries = { retry: { delaysSeconds: [] }, breaker: { failures: 10_000 } };
const events = (count, more) => times(count, (data) => ({ tenant, type: 'a', data, ...more }));

onEveryStoreIfAsked((kind) => {
  test('a replay keeps the id and the log, and gets a fresh schedule', async () => {
    const answers = [500, 500, 500, 200];
    const { sender, sink, send, until } = await scenario(kind, {
      retry: { delaysSeconds: [0] },
      answer: () => answers.shift(),
    });
    const eventId = await send();
    const { id } = await until(eventId, { status: 'dead', attemptCount: 2 });
    await sender.deliveries.replay({ tenant, id });
    await until(eventId, { status: 'succeeded', attemptCount: 4, reason: null });
    expect(sink.requests.map((request) => request.id)).toEqual(times(4, () => eventId));
    expect((await sender.deliveries.attempts({ tenant, id })).items.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
  });

  test('a replay to a disabled endpoint is refused in words that suit the portal', async () => {
    const { sender, send, until } = await scenario(kind, { answer: () => 410 });
    const { id } = await until(await send(), { status: 'dead' });
    await expect.poll(async () => (await sender.endpoints.list({ tenant, status: 'disabled' })).items).toHaveLength(1);
    await expect(sender.deliveries.replay({ tenant, id })).rejects.toMatchObject({
      code: 'conflict',
      message: expect.stringMatching(/^The endpoint is disabled\. Resume it first[^`:]+$/),
    });
  });

  test('each replay is an attempt, even while the delivery is in flight, and never two at once', async () => {
    const answer = gate();
    const { sender, sink, send, until, arrivals, deliveryOf } = await scenario(kind, { answer: () => answer.opened });
    const eventId = await send();
    await arrivals(1);
    const replay = async () => sender.deliveries.replay({ tenant, id: (await deliveryOf(eventId)).id });
    await replay();
    answer.open();
    await until(eventId, { status: 'succeeded', attemptCount: 2 });
    for (const attemptCount of [3, 4]) {
      await replay();
      await until(eventId, { status: 'succeeded', attemptCount });
    }
    expect(sink.mostOpen).toBe(1);
  });

  test('replaying a delivery that waits for a retry sends it now', async () => {
    const { sender, sink, send, until } = await scenario(kind, { now: clock().now, answer: () => 500 });
    const eventId = await send();
    const { id } = await until(eventId, { attemptCount: 1 });
    sink.answer = () => 200;
    await sender.deliveries.replay({ tenant, id });
    await until(eventId, { status: 'succeeded', attemptCount: 2 });
  });

  test('hurrying a delivery that has just succeeded does not send it again', async () => {
    const { sender, send, sink } = await scenario(kind);
    await send();
    const succeeded = async () => (await sender.deliveries.list({ tenant, status: 'succeeded' })).items;
    await expect.poll(succeeded).toHaveLength(1);
    const [{ id }] = await succeeded();
    await expect(sender.deliveries.replay({ tenant, id, ifPending: true })).rejects.toMatchObject({ code: 'conflict' });
    expect([(await succeeded()).length, sink.requests.length]).toEqual([1, 1]);
  });

  test('dead letters are replayed oldest first, at the rate asked, with their progress', async () => {
    const time = clock();
    const { sender, sink } = await scenario(kind, { ...noRetries, now: time.now, answer: () => 500 });
    await sender.sendMany(events(300));
    await expect.poll(() => sender.stats()).toMatchObject({ dead: 300 });
    sink.requests.length = 0;
    sink.answer = () => 200;

    const { id, total, lastDueAt } = await sender.deliveries.replayMany({ tenant, perSecond: 10 });
    expect([total, lastDueAt - time.now()]).toEqual([300, 29_900]);
    const progress = () => sender.deliveries.replayProgress({ tenant, id });
    // The first is due at once. Moving the clock while it asks for its permit would make that permit late.
    await expect.poll(progress).toMatchObject({ succeeded: 1, pending: 299 });
    time.advance(0.95);
    await expect.poll(progress).toMatchObject({ succeeded: 10, pending: 290 });
    expect(sink.requests.map(({ data }) => data).sort()).toEqual(times(10, (n) => n));
    expect((await sender.deliveries.replayMany({ tenant })).total).toBe(0);
    await expect.poll(() => time.advance(1) ?? progress()).toMatchObject({ succeeded: 300, pending: 0 });
  });

  test('a range goes by time, type and status', async () => {
    const time = clock();
    const { sender } = await scenario(kind, { now: time.now });
    const hours = [];
    for (let hour = 0; hour < 5; hour++) {
      hours.push(new Date(time.now()));
      await sender.sendMany([...events(2), ...events(1, { type: 'B' })]);
      time.advance(3600);
    }
    await expect.poll(() => sender.stats()).toMatchObject({ pending: 0 });
    const span = { tenant, since: hours[1], until: hours[3].toISOString() };
    expect(await everything(sender.deliveries.list, { ...span, limit: 2 })).toHaveLength(6);
    expect((await sender.deliveries.replayMany({ ...span, status: 'succeeded', eventType: 'b' })).total).toBe(2);
    await expect(sender.deliveries.list({ tenant, since: '2027-01-01 10:00' })).rejects.toThrow(/since: .*zone/);
  });

  test('an endpoint recovers what it missed while disabled, once and in order', async () => {
    const time = clock();
    const { sender, sink, ref, send, until } = await scenario(kind, { now: time.now, endpoint: { events: ['a'] } });
    const other = await sender.endpoints.create({ tenant, url: sink.url, events: ['never'] });
    const owner = { tenant, endpointId: ref.id };
    await until(await send('before', { type: 'a' }), { status: 'succeeded' });
    await sender.endpoints.pause(ref);
    const ordered = events(300).map((event) => ({ ...event, orderingKey: `line ${event.data % 10}` }));
    await sender.sendMany(ordered.slice(0, 3));
    expect(await sender.endpoints.disable(ref)).toMatchObject({
      disabledReason: 'manual',
      missedSince: new Date(time.now()),
    });
    expect(await sender.stats()).toMatchObject({ dead: 3, pending: 0 });
    await sender.sendMany([...ordered.slice(3), ...events(1, { type: 'b' }), ...events(1, { tenant: 'other' })]);
    await until((await sender.endpoints.test({ tenant, id: other.endpoint.id, type: 'a' })).eventId, {
      status: 'succeeded',
    });
    await expect(sender.deliveries.recover(owner)).rejects.toMatchObject({ code: 'conflict' });
    expect((await sender.deliveries.replayMany({ tenant })).total).toBe(0);

    sink.requests.length = 0;
    await sender.endpoints.resume(ref);
    expect((await sender.deliveries.recover({ ...owner, perSecond: 1000 })).total).toBe(300);
    expect((await sender.deliveries.recover(owner)).total).toBe(0);
    expect((await sender.endpoints.get(ref)).missedSince).toBeNull();
    time.advance(1);
    await expect.poll(() => sink.requests.length).toBe(300);
    const byLine = (all) => all.toSorted((left, right) => (left % 10) - (right % 10));
    expect(byLine(sink.requests.map(({ data }) => data))).toEqual(byLine(times(300, (n) => n)));
  });

  test('retention removes old finished work, and never what is unfinished or lately dead', async () => {
    const time = clock();
    const { database, sender, sink, send, until } = await scenario(kind, {
      ...noRetries,
      now: time.now,
      endpoint: { events: ['a'] },
    });
    const waiting = [];
    for (const type of ['paused', 'late']) {
      const { endpoint } = await sender.endpoints.create({ tenant, url: sink.url, events: [type] });
      await sender.endpoints.pause({ tenant, id: endpoint.id });
      waiting.push({ endpointId: endpoint.id, eventId: await send({}, { type }) });
    }
    await sender.sendMany([...events(600), ...events(1, { type: 'unheard' })]);
    await expect.poll(() => sender.stats()).toMatchObject({ pending: 2 });
    time.advance(29 * DAY_SECONDS);
    await sender.endpoints.disable({ tenant, id: waiting[1].endpointId });
    expect(await sender.prune()).toBe(0);

    time.advance(2 * DAY_SECONDS);
    await sender.stop();
    await sender.start();
    await expect
      .poll(() => database.query('select id from hookseal_events order by seq'))
      .toEqual(waiting.map(({ eventId }) => ({ id: eventId })));
    expect(await database.query('select * from hookseal_attempts')).toEqual([]);
    await sender.endpoints.resume({ tenant, id: waiting[0].endpointId });
    await until(waiting[0].eventId, { status: 'succeeded' });
  });
});

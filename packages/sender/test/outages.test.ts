import { expect, test } from 'vitest';
import { clock, events, scenario, tenant, times } from './support/harness.js';
import { onBothStores } from './support/stores.js';

const dataOf = (sink) => sink.requests.map(({ data }) => data);

onBothStores((kind) => {
  test('recovery covers the dead letters of the whole outage, and none from before it', async () => {
    const time = clock();
    const { sender, sink, ref, send, until, arrivals, deliveryOf } = await scenario(kind, {
      now: time.now,
      retry: { delaysSeconds: [] },
      breaker: { failures: 4, disableAfterSeconds: 3600 },
      answer: ({ data }) => (data === 'fine' ? 200 : 500),
    });
    const earlier = await send('earlier');
    await until(earlier, { status: 'dead' });
    await until(await send('fine'), { status: 'succeeded' });
    for (const data of [0, 1, 2, 3]) {
      time.advance(1300);
      await until(await send(data), { status: 'dead', reason: 'attempts_exhausted' });
    }
    await expect.poll(() => sender.endpoints.get(ref)).toMatchObject({ disabledReason: 'failing' });
    for (const data of [4, 5]) await send(data);

    sink.requests.length = 0;
    sink.answer = () => 200;
    await sender.endpoints.resume(ref);
    // A success between the two calls must not hide the outage.
    await until(await send(6), { status: 'succeeded' });
    expect(await sender.deliveries.recover({ tenant, endpointId: ref.id })).toMatchObject({ total: 6 });
    time.advance(1);
    await arrivals(7);
    expect(dataOf(sink).sort()).toEqual(times(7, (n) => n));
    expect(await deliveryOf(earlier)).toMatchObject({ status: 'dead', attemptCount: 1 });
  });

  test('resuming with recovery keeps each key in order, against events sent during the call and after', async () => {
    const { sender, sink, ref, send, arrivals } = await scenario(kind);
    let count = 0;
    const next = () => send(count, { orderingKey: `line ${count++ % 3}` });
    await sender.endpoints.pause(ref);
    while (count < 5) await next();
    await sender.endpoints.disable(ref);
    while (count < 20) await next();

    let resumed;
    const resuming = sender.endpoints.resume({ ...ref, recover: true, perSecond: 200 }).then((result) => {
      resumed = result;
    });
    while (!resumed && count < 60) await next();
    await resuming;
    for (let n = 0; n < 6; n++) await next();
    expect(resumed).toMatchObject({ status: 'active', missedSince: null });
    expect(resumed.recovery.total).toBeGreaterThanOrEqual(20);
    await arrivals(count);
    for (const line of [0, 1, 2]) {
      const isOwn = (data) => data % 3 === line;
      expect(dataOf(sink).filter(isOwn)).toEqual(times(count, (n) => n).filter(isOwn));
    }
  });

  test('perSecond without recover is refused, since the endpoint would resume with nothing recovered', async () => {
    const { sender, ref } = await scenario(kind);
    await sender.endpoints.disable(ref);
    await expect(sender.endpoints.resume({ ...ref, perSecond: 5 })).rejects.toThrow(/only with recover/);
    expect((await sender.endpoints.get(ref)).status).toBe('disabled');
  });

  test('resuming with recovery goes at perSecond, lets new events pass, and queues nothing twice', async () => {
    const time = clock();
    const { sender, sink, ref, send, until } = await scenario(kind, { now: time.now });
    await sender.endpoints.disable(ref);
    await sender.sendMany(events(12));
    await expect(sender.endpoints.resume({ ...ref, recover: true, perSecond: 0 })).rejects.toThrow(/perSecond/);
    expect(await sender.endpoints.get(ref)).toMatchObject({ status: 'disabled' });

    const { recovery } = await sender.endpoints.resume({ ...ref, recover: true, perSecond: 4 });
    expect([recovery.total, recovery.lastDueAt - time.now()]).toEqual([12, 2750]);
    const progress = () => sender.deliveries.replayProgress({ tenant, id: recovery.id });
    // The first is due at once. Moving the clock while it asks for its permit would make that permit late.
    await expect.poll(progress).toMatchObject({ succeeded: 1, pending: 11 });
    time.advance(0.8);
    await until(await send('new'), { status: 'succeeded' });
    await expect.poll(progress).toMatchObject({ succeeded: 4, pending: 8 });
    expect(await sender.endpoints.resume({ ...ref, recover: true })).toMatchObject({ recovery: { total: 0 } });
    await expect.poll(() => time.advance(1) ?? progress()).toMatchObject({ succeeded: 12 });
    expect(sink.requests).toHaveLength(13);
    expect(await sender.endpoints.resume(ref)).not.toHaveProperty('recovery');
  });
});

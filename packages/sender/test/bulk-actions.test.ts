import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clock, events, everything, scenario, tenant } from './support/harness.js';
import { onBothStores } from './support/stores.js';

/** Makes every time limit run out at its first look. */
function hurry() {
  let now = performance.now();
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

async function countAll(preview, input) {
  let counted = await preview(input);
  while (!counted.isComplete) counted = await preview({ ...input, seen: counted.seen });
  return counted;
}

onBothStores((kind) => {
  /** Nothing is sent: `kill()` makes dead letters of what is pending, by disabling the endpoint for a moment. */
  async function unsent() {
    const time = clock();
    const made = await scenario(kind, { start: false, now: time.now });
    const { sender, ref } = made;
    async function kill(which = ref) {
      await sender.endpoints.disable(which);
      await sender.endpoints.resume(which);
    }
    return { ...made, time, kill, deliveries: sender.deliveries };
  }

  test('a replay takes what its preview counted, and says what it passes over', async () => {
    const { sender, deliveries, sink, ref, send, time, kill } = await unsent();
    const { endpoint: other } = await sender.endpoints.create({ tenant, url: sink.url, events: ['order.paid'] });
    for (const type of ['order.created', 'Order.Paid', 'orders.made', 'order_x.made']) await send({}, { type });
    await kill();
    await kill({ tenant, id: other.id });
    await sender.endpoints.delete({ tenant, id: other.id });
    await send();

    const range = { tenant, eventType: ' ORDER.* ' };
    expect((await deliveries.list({ ...range, status: 'dead' })).items).toHaveLength(3);
    const { seen, ...counted } = await countAll(deliveries.previewReplay, range);
    expect(counted).toMatchObject({ count: 2, passedOver: { endpointDeleted: 1, test: 0 } });
    time.advance(1);
    await kill();
    const replay = await deliveries.replayMany({ ...range, seen });
    expect(replay.total).toBe(2);
    expect((await countAll(deliveries.previewReplay, range)).count).toBe(1);
    await expect(deliveries.replayMany({ tenant, seen: 'abc' })).rejects.toMatchObject({
      issues: [{ path: ['seen'] }],
    });

    await deliveries.cancelReplay({ tenant, id: replay.id });
    const since = new Date(0);
    const ofAll = await deliveries.replayAll({
      since,
      seen: (await countAll(deliveries.previewReplay, { since })).seen,
    });
    const missing = await deliveries.replayMissing({ tenant, endpointId: ref.id, since });
    expect((await deliveries.listReplays({ tenant })).items).toMatchObject([
      { id: missing.id, kind: 'missing', filters: { endpointId: ref.id, since } },
      { id: replay.id, filters: { status: 'dead', eventType: 'order.*' }, cancelled: 2, cancelledAt: expect.any(Date) },
    ]);
    expect(await everything(deliveries.listReplays, { limit: 1 })).toMatchObject([
      { tenant },
      { id: ofAll.id, tenant: null, total: 3 },
      { tenant },
    ]);
    expect((await deliveries.listReplays({ tenant: 'another' })).items).toEqual([]);
  });

  test('an endpoint that is resumed or deleted after the count takes the place of no other', async () => {
    const { sender, deliveries, sink, ref, send, time, kill } = await unsent();
    const other = { tenant, id: (await sender.endpoints.create({ tenant, url: sink.url })).endpoint.id };
    const endpointsWith = async (status) =>
      (await deliveries.list({ tenant, status })).items.map((each) => each.endpointId);
    await send();
    await sender.endpoints.disable(ref);
    await kill(other);
    const { seen } = await countAll(deliveries.previewReplay, { tenant });
    await sender.endpoints.resume(ref);
    await deliveries.replayMany({ tenant, seen });
    expect(await endpointsWith('pending')).toEqual([other.id]);

    await kill(other);
    await sender.endpoints.delete(other);
    const orphans = { tenant, onlyDeletedEndpoints: true };
    const counted = await countAll(deliveries.previewDiscard, orphans);
    time.advance(1);
    await sender.endpoints.delete(ref);
    await deliveries.discardMany({ ...orphans, seen: counted.seen });
    expect(await endpointsWith('dead')).toEqual([ref.id]);
  });

  test('a count that stopped short holds its action to that, and a search says how far it looked', async () => {
    const { sender, deliveries, sink, send, kill } = await unsent();
    await send({}, { type: 'rare.one' });
    await sender.sendMany(events(600));
    await kill();
    const { endpoint } = await sender.endpoints.create({ tenant, url: sink.url });
    const missing = { tenant, endpointId: endpoint.id, since: new Date(0) };

    const relax = hurry();
    const [some, someMissing] = [await deliveries.previewReplay({ tenant }), await deliveries.previewMissing(missing)];
    const totals = [
      await countAll(deliveries.previewReplay, { tenant }),
      await countAll(deliveries.previewMissing, missing),
    ];
    const rare = { tenant, eventType: 'rare.*', partial: true };
    const [page, found] = [await deliveries.list(rare), await everything(deliveries.list, rare)];
    relax();

    expect([some, someMissing]).toMatchObject(Array(2).fill({ count: 250, isComplete: false }));
    expect(totals.map(({ count }) => count)).toEqual([601, 601]);
    expect(page).toEqual({ items: [], nextCursor: expect.any(String), searchedTo: expect.any(Date) });
    expect(found).toMatchObject([{ eventType: 'rare.one' }]);
    expect(await deliveries.discardMany({ tenant, seen: some.seen })).toEqual({ discarded: 250 });
    expect((await deliveries.replayMany({ tenant, seen: some.seen })).total).toBe(0);
    expect((await deliveries.replayMissing({ ...missing, seen: someMissing.seen })).total).toBe(250);

    const growing = deliveries.replayMany({ tenant });
    let latest;
    for (; latest?.kind !== 'range'; await nextTurn()) {
      [latest] = (await deliveries.listReplays({ tenant, limit: 1 })).items;
    }
    await deliveries.cancelReplay({ tenant, id: latest.id });
    await growing;
    expect(await deliveries.replayProgress({ tenant, id: latest.id })).toMatchObject({ pending: 0 });
  });

  test('a discarded dead letter stays readable, and only a replay of its own brings it back', async () => {
    const { sender, deliveries, ref, send, deliveryOf, kill } = await unsent();
    const [first, second] = [await send(), await send()];
    const { id } = await deliveryOf(first);
    await expect(deliveries.discard({ tenant, id })).rejects.toMatchObject({ code: 'conflict' });
    await kill();
    const replay = await deliveries.replayMany({ tenant });
    await kill();
    await expect(deliveries.discard({ tenant: 'another', id })).rejects.toMatchObject({ code: 'not_found' });
    expect(await deliveries.discard({ tenant, id })).toMatchObject({ status: 'cancelled', reason: 'discarded' });
    expect(await sender.stats({ tenant })).toMatchObject({ dead: 1 });
    expect(await deliveries.replayProgress({ tenant, id: replay.id })).toMatchObject({ dead: 2, cancelled: 0 });
    expect((await deliveries.recover({ tenant, endpointId: ref.id })).total).toBe(1);
    expect((await deliveries.replayMissing({ tenant, endpointId: ref.id, since: new Date(0) })).total).toBe(0);
    expect((await deliveries.replayMany({ tenant, status: 'cancelled' })).total).toBe(0);
    expect(await deliveries.replay({ tenant, id })).toMatchObject({ status: 'pending' });

    await kill();
    const ofDeleted = { tenant, onlyDeletedEndpoints: true };
    expect(await deliveries.discardMany(ofDeleted)).toEqual({ discarded: 0 });
    await sender.endpoints.delete(ref);
    expect((await countAll(deliveries.previewDiscard, ofDeleted)).count).toBe(2);
    expect(await deliveries.discardMany(ofDeleted)).toEqual({ discarded: 2 });
    expect(await deliveryOf(second)).toMatchObject({ reason: 'discarded' });
    expect(await sender.stats({ tenant })).toMatchObject({ dead: 0 });
  });
});

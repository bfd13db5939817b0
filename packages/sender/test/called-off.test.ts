// What is erased, cancelled or suspended must not go out from a stage that was waiting when that happened.
import { describe, expect, test } from 'vitest';
import { withTokens } from './credentials/token-server.js';
import { gate, scenario, tenant } from './support/harness.js';
import { onBothStores, sqlite } from './support/stores.js';

const CALLS = {
  erased: ({ sender }, id) => sender.events.erase({ tenant, id }),
  cancelled: async ({ sender, deliveryOf }, id) => sender.deliveries.cancel({ tenant, id: (await deliveryOf(id)).id }),
  suspended: ({ sender }) => sender.tenants.suspend({ tenant, reason: 'Abuse' }),
};

describe.each(Object.entries(CALLS))('an event that is %s', (_, callOff) => {
  test.each([
    ['its token', 0],
    ['a new token after a 401', 1],
  ])('while it waits for %s is not sent', async (_, refusals) => {
    const held = gate();
    const grants = async (_, grant) => (tokens.requests.length <= refusals || (await held.opened)) && grant();
    const running = await withTokens(sqlite, { grants, answer: () => (sink.requests.length <= refusals ? 401 : 200) });
    const { sender, sink, tokens, send, until, errors } = running;
    const id = await send('private');
    await expect.poll(() => tokens.requests.length).toBe(refusals + 1);
    expect(await sender.stats()).toMatchObject({ inFlight: 1 });
    await callOff(running, id);
    held.open();
    await expect.poll(() => sender.stats()).toMatchObject({ inFlight: 0 });
    expect(sink.requests).toHaveLength(refusals);

    await sender.tenants.unsuspend({ tenant });
    await until(await send('next'), { status: 'succeeded' });
    if (callOff === CALLS.suspended) await until(id, { status: 'succeeded', attemptCount: 1 });
    expect(sink.requests).toHaveLength(refusals + (callOff === CALLS.suspended ? 2 : 1));
    expect(errors).toEqual([]);
  });

  onBothStores((kind) => {
    test('while a read transforms it is not handed out', async () => {
      const [begun, held] = [gate(), gate()];
      async function slow({ data }) {
        begun.open();
        await held.opened;
        return { body: { data } };
      }
      const endpoint = { url: undefined, pull: true, transform: 'slow' };
      const running = await scenario(kind, { transforms: { slow }, endpoint, start: false });
      const { sender, ref, send } = running;
      const id = await send('private');
      const read = sender.pull.read(ref);
      await begun.opened;
      await callOff(running, id);
      held.open();
      expect(await read).toEqual({ events: [] });

      await sender.tenants.unsuspend({ tenant });
      expect((await sender.pull.read(ref)).events).toMatchObject(
        callOff === CALLS.suspended ? [{ id, attempt: 1 }] : [],
      );
    });
  });
});

onBothStores((kind) => {
  test("an erased event's content is not left in the log of another event of its batch", async () => {
    const answer = ({ body }) => [400, {}, `cannot take ${body}`];
    const options = { answer, endpoint: { batch: { maxEvents: 2 } }, retry: { delaysSeconds: [] }, start: false };
    const { sender, send, until, deliveryOf } = await scenario(kind, options);
    const [erased, kept] = [await send('jane@example.org'), await send('other')];
    // Not drain(), which does not wait for a batch to fill.
    await sender.start();
    for (const id of [erased, kept]) await until(id, { status: 'dead' });
    await sender.events.erase({ tenant, id: erased });
    const { items } = await sender.deliveries.attempts({ tenant, id: (await deliveryOf(kept)).id });
    expect(items).toMatchObject([{ status: 400 }, { status: 400, responseExcerpt: expect.stringContaining('other') }]);
    expect(JSON.stringify(items)).not.toContain('jane');
  });
});

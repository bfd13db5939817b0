import { createVerifier } from '@hookseal/verifier';
import { expect, test } from 'vitest';
import { holdTime } from '../../../test-support/time.js';
import { events, gate, openSender, scenario, tenant } from './support/harness.js';
import { onEveryStore } from './support/stores.js';

onEveryStore((kind) => {
  test('a pause, a disable, a delete, a new URL and a new key made elsewhere hold within about a second', async () => {
    const [advanceMs, first] = [holdTime(), gate()];
    const { database, sender, sink, arrivals } = await scenario(kind, {
      pollIntervalSeconds: 60,
      concurrency: { endpoint: 1 },
      answer: () => first.opened,
    });
    const ids = {};
    for (const name of ['paused', 'disabled', 'deleted', 'moved', 'rekeyed']) {
      ids[name] = (await sender.endpoints.create({ tenant, url: `${sink.url}/${name}` })).endpoint.id;
    }
    // Each endpoint has one request out, and its next ones are in the sender's memory.
    await sender.sendMany(events(6));
    await arrivals(6);

    const { endpoints, keys } = openSender(database).sender;
    await endpoints.pause({ tenant, id: ids.paused });
    await endpoints.disable({ tenant, id: ids.disabled });
    await endpoints.delete({ tenant, id: ids.deleted });
    await endpoints.update({ tenant, id: ids.moved, url: `${sink.url}/new` });
    const { secret } = await keys.rotate({ tenant, endpointId: ids.rekeyed, overlapSeconds: 0 });
    advanceMs(1200);
    sink.requests.length = 0;
    first.open();

    await arrivals(15);
    await expect.poll(() => sender.stats()).toMatchObject({ inFlight: 0 });
    const to = (path) => sink.requests.filter((request) => request.path === path);
    expect([sink.requests.length, to('/').length, to('/new').length, to('/rekeyed').length]).toEqual([15, 5, 5, 5]);
    for (const { headers, body } of to('/rekeyed')) {
      expect(headers['webhook-signature'].split(' ')).toHaveLength(1);
      await createVerifier({ secret }).verify({ headers, body });
    }
  });
});

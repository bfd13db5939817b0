import { expect, test } from 'vitest';
import { signingVectors } from '../../../test-support/vectors.js';
import { scenario, tenant } from './support/harness.js';
import { sqlite } from './support/stores.js';

// The sender names its own keys, so a header of key ids is the one thing that cannot match.
const withoutKeyIds = (headers) => Object.entries(headers).filter(([name]) => !name.endsWith('key-id'));

test.for(signingVectors())('the sender puts $name on the wire', async ({ scheme, keys, id, type, body, ...vector }) => {
  const [oldest, ...newer] = keys.toReversed();
  const { database, sender, sink, endpoint, arrivals } = await scenario(sqlite, {
    start: false,
    schemes: [scheme],
    now: () => vector.nowMs,
    endpoint: { scheme: scheme.name, secret: oldest.secret },
  });
  for (const { secret } of newer) {
    const key = await sender.keys.prepare({ tenant, endpointId: endpoint.id, secret });
    await sender.keys.activate({ tenant, endpointId: endpoint.id, id: key.id });
  }
  await sender.send({ tenant, type, body });
  await database.query(`update hookseal_events set id = '${id}'`);
  await sender.start();
  await arrivals(1);
  expect(sink.requests[0].headers).toMatchObject(Object.fromEntries(withoutKeyIds(vector.headers)));
  expect(sink.requests[0].body.equals(body)).toBe(true);
});

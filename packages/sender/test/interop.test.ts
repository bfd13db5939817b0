import { createRequire } from 'node:module';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { scenario, tenant } from './support/harness.js';
import { sqlite } from './support/stores.js';

const definitions = createRequire(import.meta.url)('@octokit/webhooks-examples');

test("the official Standard Webhooks library accepts GitHub's example payloads from our sender", async () => {
  const { sender, sink, key, arrivals } = await scenario(sqlite);
  const events = definitions.flatMap(({ name, examples }) => examples.map((data) => ({ tenant, type: name, data })));
  expect(events).toHaveLength(329);
  const sent = await sender.sendMany(events);
  await arrivals(329);

  const official = new Webhook(key.secret);
  const accepted = new Map(sink.requests.map(({ id, body, headers }) => [id, official.verify(body, headers)]));
  for (const [index, { type, data }] of events.entries()) {
    expect(accepted.get(sent[index].id)).toEqual({ type, data, timestamp: expect.any(String) });
  }
});

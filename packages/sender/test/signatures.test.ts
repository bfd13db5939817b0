import { inspect } from 'node:util';
import { createVerifier } from '@hookseal/verifier';
import { expect, test } from 'vitest';
import { scenario, tenant } from './support/harness.js';
import { sqlite } from './support/stores.js';

async function captured() {
  const running = await scenario(sqlite);
  const delivery = await running.until(await running.send(), { status: 'succeeded' });
  const { body, headers } = running.sink.requests[0];
  return { ...running, delivery, body, headers, secret: running.key.secret };
}

test('a captured request is refused an hour later, with its own timestamp or a fresh one', async () => {
  const { secret, body, headers } = await captured();
  await createVerifier({ secret }).verify({ body, headers });
  const later = Date.now() + 3_600_000;
  const verifier = createVerifier({ secret, now: () => later });
  const freshened = { ...headers, 'webhook-timestamp': `${Math.floor(later / 1000)}` };
  await expect(verifier.verify({ body, headers })).rejects.toMatchObject({ code: expect.stringMatching(/timestamp/) });
  await expect(verifier.verify({ body, headers: freshened })).rejects.toMatchObject({
    code: expect.stringMatching(/signature/),
  });
});

test("one endpoint's request does not verify under another's secret", async () => {
  const { sender, sink, body, headers } = await captured();
  const { key } = await sender.endpoints.create({ tenant, url: sink.url });
  await expect(createVerifier({ secret: key.secret }).verify({ body, headers })).rejects.toMatchObject({
    code: expect.stringMatching(/signature|key/),
  });
});

test('no answer after the creation holds the secret', async () => {
  const { sender, ref, delivery, secret } = await captured();
  const answers = await Promise.all([
    sender.endpoints.get(ref),
    sender.endpoints.list({ tenant }),
    sender.endpoints.update({ ...ref, description: 'Shop' }),
    sender.endpoints.test(ref),
    sender.keys.list({ tenant, endpointId: ref.id }),
    sender.send({ tenant, type: 'a', data: 1 }),
    sender.deliveries.replay({ tenant, id: delivery.id }),
    sender.deliveries.attempts({ tenant, id: delivery.id }),
  ]);
  const shown = inspect([answers, sender], { depth: null });
  expect(shown).toContain(ref.id);
  expect(shown).not.toContain(secret.slice('whsec_'.length));
});

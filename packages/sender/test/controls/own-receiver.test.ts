import { schemes } from '@hookseal/protocol';
import { createReceiver } from '@hookseal/verifier';
import { expect, test } from 'vitest';
import { scenario, tenant } from '../support/harness.js';
import { sqlite } from '../support/stores.js';

test.each([
  { algorithm: 'hmac' },
  { algorithm: 'ed25519' },
  { scheme: 'svix' },
  { scheme: 'nene2' },
  { scheme: 'bitzorcas' },
  { scheme: 'fullstackhero' },
])("Hookseal's receiver passes its own endpoint's challenge with no code, and no other's (%o)", async (endpoint) => {
  const { sender, sink, key, ref, send, until } = await scenario(sqlite, { challengeUrls: true, endpoint });
  const receiver = createReceiver({
    scheme: schemes[endpoint.scheme ?? 'standard'],
    secret: key.secret,
  });
  const handled = [];
  sink.answer = async ({ headers, body }) => {
    const incoming = { request: {}, method: 'POST', url: sink.url, headers, readBody: () => body };
    const answer = await receiver.receive(incoming, ({ payload }) => void handled.push(payload.type));
    return [answer.status, answer.headers, answer.body];
  };
  expect((await sender.endpoints.verify(ref)).verification.status).toBe('passed');
  const stranger = await sender.endpoints.create({ tenant: `not ${tenant}`, url: sink.url, ...endpoint });
  expect(stranger.endpoint.verification.status).toBe('pending');
  await until(await send({ challenge: '0'.repeat(32) }, { type: 'hookseal.challenge' }), { status: 'succeeded' });
  expect(handled).toEqual(['hookseal.challenge']);
});

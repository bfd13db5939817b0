import { createRequire } from 'node:module';
import { generateKey, standard } from '@hookseal/protocol';
import { createVerifier } from '@hookseal/verifier';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { secret, signed } from './fixtures.js';

const payloads = createRequire(import.meta.url)('@octokit/webhooks-examples').flatMap(({ examples }) => examples);
const official = new Webhook(secret);

test('what the official library signs is accepted, for 329 real payloads', async () => {
  expect(payloads).toHaveLength(329);
  const verifier = createVerifier({ secret });
  for (const payload of payloads) {
    const body = JSON.stringify(payload);
    const sentAt = new Date();
    const headers = {
      'webhook-id': 'msg_1',
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': official.sign('msg_1', sentAt, body),
    };
    expect(JSON.stringify((await verifier.verify({ body: Buffer.from(body), headers })).payload)).toBe(body);
  }
});

test('the official library accepts the same payloads from our signer, in a list with other keys', async () => {
  const keys = [await generateKey(standard, 'ed25519'), await generateKey(standard), { secret }].map((key, index) => ({
    id: `key_${index}`,
    secret: key.secret,
  }));
  for (const payload of payloads) {
    const { body, headers } = await signed(Buffer.from(JSON.stringify(payload)), { keys });
    expect(JSON.stringify(official.verify(body, headers))).toBe(`${body}`);
  }
});

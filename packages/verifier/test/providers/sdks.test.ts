import { schemes } from '@hookseal/verifier/schemes';
import { LinearWebhookClient } from '@linear/sdk/webhooks';
import * as octokit from '@octokit/webhooks-methods';
import { Paddle } from '@paddle/paddle-node-sdk';
import { EventWebhook } from '@sendgrid/eventwebhook';
import { verifyKey } from 'discord-interactions';
import Stripe from 'stripe';
import { expect, test } from 'vitest';
import { endsOf } from './fixtures.js';

const body = { text: 'café 😀' };

// Each is the provider's own offline check, given the key, the body and a header's value by name.
const checks = {
  stripe: (key, text, header) => Stripe.webhooks.signature.verifyHeader(text, header('stripe-signature'), key, 300),
  github: (key, text, header) => octokit.verify(key, text, header('x-hub-signature-256')),
  linear: (key, text, header) => new LinearWebhookClient(key).verify(Buffer.from(text), header('linear-signature')),
  paddle: (key, text, header) => new Paddle('unused').webhooks.isSignatureValid(text, key, header('paddle-signature')),
  discordInteractions: discord,
  discordEvents: discord,
  sendgrid(key, text, header) {
    const sdk = new EventWebhook();
    const [signature, time] = ['signature', 'timestamp'].map((name) => header(`x-twilio-email-event-webhook-${name}`));
    return sdk.verifySignature(sdk.convertPublicKeyToECDSA(key), text, signature, time);
  },
};

function discord(key, text, header) {
  return verifyKey(text, header('x-signature-ed25519'), header('x-signature-timestamp'), key);
}

test.each(Object.keys(checks))("%s's SDK accepts what we sign and verify, and not with another body", async (name) => {
  const { publicKey, sign, verify } = await endsOf(schemes[name]);
  // Ahead of now, since Paddle's SDK allows only 5 s in the past.
  const request = await sign({ body, timestamp: Date.now() + 30_000 });
  const check = async (text) => checks[name](publicKey, text, (header) => request.headers[header]);
  expect(await check(request.body)).toBe(true);
  expect(await check(`${request.body} `).catch(() => false)).toBe(false);
  expect((await verify(request)).payload).toMatchObject(body);
});

test("what Stripe's and GitHub's SDKs sign is accepted", async () => {
  const payload = JSON.stringify(body);
  const [stripe, github] = [await endsOf(schemes.stripe), await endsOf(schemes.github)];
  const headers = {
    'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload, secret: stripe.secret }),
    'x-hub-signature-256': await octokit.sign(github.secret, payload),
  };
  for (const { verify } of [stripe, github]) expect((await verify({ body: payload, headers })).payload).toEqual(body);
});

import { WebhookError } from '@hookseal/verifier';
import * as exported from '@hookseal/verifier/schemes';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusal } from '../verify/fixtures.js';
import { backends, endsOf, url } from './fixtures.js';

const { schemes } = exported;
const { node, web } = await backends();
const WINDOW_SECONDS = {
  ...Object.fromEntries(
    'standard polar stripe slack paddle hubspot zoom sendgrid discordEvents discordInteractions nene2 bitzorcas'
      .concat(' supabase gitlab mailgun zendesk svix')
      .split(' ')
      .map((name) => [name, 300]),
  ),
  linear: 60,
  twitch: 600,
};
// GitLab and Adyen sign the whole body of the requests that are made here.
const UNSIGNED_BODY = ['mailgun', 'postmark', 'telegram'];

const FACTORIES = ['paypal', 'awsSns', 'googlePubSub', 'plaid', 'appleAppStore', 'jwks'];

test('a name finds the scheme of that name, or nothing', () => {
  expect(Object.values(schemes).map(({ name }) => name)).toEqual(Object.keys(schemes));
  expect({ ...exported }).toEqual({
    ...schemes,
    schemes,
    ...Object.fromEntries(FACTORIES.map((name) => [name, expect.any(Function)])),
    hmacScheme: expect.any(Function),
    customScheme: expect.any(Function),
  });
  expect(schemes.constructor).toBeUndefined();
});

describe.each(Object.keys(schemes))('%s', async (name) => {
  const scheme = schemes[name];
  const nowMs = 1.8e12;
  const { secret, publicKey, sign, verify, send } = await endsOf(scheme, { now: () => nowMs });
  const timestamp = nowMs;

  if (!UNSIGNED_BODY.includes(name))
    test('emoji, upper-case escapes and CRLF are hashed as they came', async () => {
      const body = `{"webhookTimestamp":${nowMs},\r\n "text":"😀\\u001B"}\r\n`;
      const request = await sign({ body, timestamp });
      expect((await verify({ ...request, body: Buffer.from(body) })).payload.text).toBe('😀\u001b');
      await expect(verify({ ...request, body: JSON.stringify(JSON.parse(body)) })).rejects.toMatchObject({
        code: expect.stringMatching(/^(signature|body_hash)_mismatch$/),
      });
    });

  // Linear's time is in its JSON, and Mailgun's signature.
  if (name !== 'linear' && name !== 'mailgun')
    test('a binary body verifies and has no payload', async () => {
      const headers = { 'Content-Type': 'application/octet-stream' };
      const webhook = await send({ body: Uint8Array.of(0xff, 0, 0xfe), headers, timestamp });
      expect([[...webhook.body], webhook.payload]).toEqual([[0xff, 0, 0xfe], undefined]);
    });

  test('another key is refused', async () => {
    const request = await (await endsOf(scheme)).sign({ timestamp });
    await expect(verify(request)).rejects.toEqual(refusal('signature_mismatch'));
  });

  test('a pasted secret works among others, with header names in upper case', async () => {
    const secrets = [(await endsOf(scheme)).publicKey, `\uFEFF${publicKey}\r\n`];
    const request = await sign();
    const headers = Object.entries(request.headers).map(([header, value]) => [header.toUpperCase(), value]);
    const webhook = await node.createVerifier({ scheme, secret: secrets }).verify({ ...request, headers });
    expect(webhook.payload).toEqual(JSON.parse(request.body));
  });

  test.each(['', ' \n', undefined])('the secret %j throws at construction', (empty) => {
    expect(() => node.createVerifier({ scheme, secret: empty })).toThrow(refusal('invalid_secret', 'secret is empty'));
  });

  if (WINDOW_SECONDS[name])
    test('the window has two sides, and the error states the skew', async () => {
      const windowMs = WINDOW_SECONDS[name] * 1000;
      for (const [side, code] of [
        [-1, 'timestamp_too_old'],
        [1, 'timestamp_too_new'],
      ]) {
        const edge = nowMs + side * windowMs;
        expect((await send({ timestamp: edge })).timestamp).toEqual(new Date(edge));
        await expect(send({ timestamp: edge + side * 1000 })).rejects.toEqual(
          refusal(code, `${windowMs / 1000 + 1} s`),
        );
      }
    });
  else
    test('no time is reported, since none is signed', async () => {
      expect((await send()).timestamp).toBeUndefined();
    });

  test('the URL counts exactly when the scheme says that it needs one', async () => {
    const request = await sign({ timestamp });
    const moved = await verify({ ...request, url: request.url.replace('https:', 'http:') }).catch((error) => error);
    expect(moved instanceof WebhookError && moved.message.includes('URL is signed')).toBe(Boolean(scheme.needsUrl));
  });

  if (scheme.headerNames.length > 0)
    test('any text in any header verifies or gets a WebhookError', async () => {
      const request = await sign({ timestamp });
      const texts = fc.oneof(fc.string(), fc.base64String({ maxLength: 100 }), fc.string({ unit: 'binary' }));
      await fc.assert(
        fc.asyncProperty(fc.constantFrom(...scheme.headerNames), texts, async (header, text) => {
          const result = await verify({ ...request, headers: { ...request.headers, [header]: text } }).catch(
            (error) => error,
          );
          expect(result instanceof WebhookError || `${Buffer.from(result.body)}` === request.body).toBe(true);
        }),
        { numRuns: 30 },
      );
    });

  test('each crypto backend verifies what the other signs', async () => {
    const made = await web.generateKey(web[name]);
    const trips = [
      [web, node, made.secret, made.publicKey ?? made.secret],
      [node, web, secret, publicKey],
    ];
    for (const [from, to, signing, checking] of trips) {
      const request = await from.signRequest({ scheme: from[name], secret: signing, url, body: { n: 1 } });
      expect((await to.createVerifier({ scheme: to[name], secret: checking }).verify(request)).payload.n).toBe(1);
    }
  });
});

import { inspect } from 'node:util';
import { generateKey } from '@hookseal/protocol';
import { createVerifier } from '@hookseal/verifier';
import { nene2, standard } from '@hookseal/verifier/schemes';
import { describe, expect, test } from 'vitest';
import { refusal, secret, signed } from './fixtures.js';

const pair = await generateKey(standard, 'ed25519');

test.each([
  ['a trailing newline', standard, `${secret}\r\n`],
  ['a byte order mark', standard, `\uFEFF ${secret}`],
  ['the v1 prefix', standard, `v1,${secret}`],
  ['no prefix', standard, secret.slice(6)],
  ['no padding', standard, secret.slice(0, -1)],
  ['whitespace, in a format keyed with text', nene2, `\uFEFF${secret}\n`],
])('a secret pasted with %s works', async (_, scheme, pasted) => {
  const webhook = await createVerifier({ scheme, secret: pasted }).verify(await signed('{}', { scheme }));
  expect(webhook.payload).toEqual({});
});

test.each([
  [{ secret: undefined }, 'secret is empty or missing'],
  [{ secret: ' \n' }, 'secret is empty or missing'],
  [{ secret: 'undefined', scheme: nene2 }, 'secret is empty or missing'],
  [{ secret: [] }, 'empty list'],
  [{ secret: [secret, undefined] }, 'secret[1] is empty'],
  [{ keys: [{ secret: '' }] }, 'keys[0].secret is empty'],
  [{ secret: 'whsec_' }, 'not base64'],
  [{ secret: 'whsec_not-base64!' }, 'not base64'],
  [{ secret: `${secret} ${secret}` }, 'not base64'],
  [{ secret: `"${secret}"`, scheme: nene2 }, 'quotes'],
  [{ secret: Buffer.from(secret) }, 'must be a string'],
  [{ secret: 'A'.repeat(5000) }, 'longer than'],
  [{ secret: pair.secret }, 'private key'],
  [{ secret: 'whpk_AQID' }, '32-byte public key'],
  [{ secret: `whpk_${Buffer.alloc(32).toString('base64')}` }, '32-byte public key'],
  [{ secret: pair.publicKey, scheme: nene2 }, 'signs with HMAC'],
])('an unusable secret throws at construction (%#)', (options, text) => {
  expect(() => createVerifier(options)).toThrow(refusal('invalid_secret', text));
});

test.each([
  [secret, 'must be an object'],
  [{ secret, tolerance: 5 }, '"tolerance"'],
  ...[Number.NaN, Infinity, 0, -1, '300', null].map((value) => [
    { secret, toleranceSeconds: value },
    'toleranceSeconds',
  ]),
  [{ secret, now: 5 }, 'now must be'],
  [{ secret, scheme: 'standard' }, 'not its name'],
  [{ secret, keys: [{ secret }] }, 'not both'],
  [{ secret: Array(17).fill(secret) }, 'more than 16'],
  [{ keys: [secret] }, 'keys[0] must be an object'],
  [{ keys: [{ secret, expiresAt: 1 }] }, '"expiresAt"'],
  [{ keys: Array(2).fill({ id: 'a', secret }) }, 'its own id'],
  ...[new Date(Number.NaN), 1_800_000_000, '2030-01-31T00:00', null].map((notAfter) => [
    { keys: [{ secret, notAfter }] },
    'keys[0].notAfter',
  ]),
])('a mistaken option throws at construction (%#)', (options, text) => {
  expect(() => createVerifier(options)).toThrow(refusal('invalid_option', text));
});

test.each([new Date(2e12), 2e12, new Date(2e12).toISOString()])(
  'a key expires as the clock passes %s',
  async (notAfter) => {
    let nowMs = 2e12;
    const verifier = createVerifier({ keys: [{ id: 'old', secret, notAfter }], now: () => nowMs });
    const request = await signed('{}', { timestampMs: nowMs });
    expect((await verifier.verify(request)).keyId).toBe('old');
    nowMs++;
    await expect(verifier.verify(request)).rejects.toEqual(refusal('key_expired', '"old"'));
  },
);

test('a broken clock refuses requests and does not open the window', async () => {
  const verifier = createVerifier({ secret, now: () => Number.NaN });
  await expect(verifier.verify(await signed('{}'))).rejects.toEqual(refusal('invalid_option', 'now must return'));
});

test('a stale request is told its skew', async () => {
  const verification = createVerifier({ secret, now: () => 2e12 + 420_000 }).verify(
    await signed('', { timestampMs: 2e12 }),
  );
  await expect(verification).rejects.toEqual(refusal('timestamp_too_old', '420 s in the past'));
});

test('logging a verifier or a webhook shows no secret or signature', async () => {
  const verifier = createVerifier({ secret: [pair.publicKey, secret] });
  const request = await signed('{}');
  const logged = inspect([verifier, await verifier.verify(request)], { depth: null });
  expect(logged).not.toContain(secret.slice(6));
  expect(logged).not.toContain(request.headers['webhook-signature'].slice(3));
});

describe('public-key work', async () => {
  const others = await Promise.all(Array.from({ length: 7 }, () => generateKey(standard, 'ed25519')));
  const keys = [...others, pair].map((key, index) => ({ id: `key_${index}`, secret: key.secret }));
  const large = await signed(Buffer.alloc(5 * 1024 * 1024), { keys });

  test('covers a long list on a small body', async () => {
    const webhook = await createVerifier({ secret: pair.publicKey }).verify(await signed('{}', { keys }));
    expect(webhook.signatureVersion).toBe('v1a');
  });

  test('is cut short on a large body', async () => {
    const verification = createVerifier({ secret: pair.publicKey }).verify(large);
    await expect(verification).rejects.toEqual(refusal('too_many_signatures', 'key ids'));
  });

  test('starts with the signature that a key id names', async () => {
    const webhook = await createVerifier({ keys: [{ id: 'key_7', secret: pair.publicKey }] }).verify(large);
    expect(webhook.keyId).toBe('key_7');
  });
});

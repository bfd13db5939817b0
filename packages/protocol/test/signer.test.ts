import { createSigner, fullstackhero, generateKey, nene2, sha256Hex, standard } from '@hookseal/protocol';
import { describe, expect, test } from 'vitest';
import { signingVectors } from '../../../test-support/vectors.js';

const { secret } = await generateKey(standard);
const message = { id: 'msg_1', timestampMs: 1_800_000_000_000, body: new Uint8Array([1]) };
const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

test.each(signingVectors())('signs $name synchronously', ({ scheme, keys, id, type, nowMs, body, headers }) => {
  expect(createSigner({ scheme, keys }).sign({ id, type, timestampMs: nowMs, body })).toStrictEqual(headers);
  expect(scheme.headerNames).toEqual(expect.arrayContaining(Object.keys(headers)));
});

describe('a signer refuses', () => {
  test.each([
    ['no keys', { keys: [] }, 'keys must be'],
    ['more keys than a verifier reads', { keys: Array(17).fill({ secret }) }, '1 to 16'],
    ['a key id with a space', { keys: [{ id: 'a b', secret }] }, 'keys[0].id'],
    ['ids on only some keys', { keys: [{ id: 'a', secret }, { secret }] }, 'every key or to none'],
    ['an unknown option', { secret }, '"secret"'],
  ])('%s', (_, options, text) => {
    expect(() => createSigner(options)).toThrow(refusal('invalid_option', text));
  });

  test('a public key', async () => {
    const { publicKey } = await generateKey(standard, 'ed25519');
    expect(() => createSigner({ keys: [{ secret: publicKey }] })).toThrow(refusal('invalid_secret', 'public key'));
  });

  test.each([
    [{ id: 'a.1' }, 'dot'],
    [{ id: 'a\r\nx-injected: 1' }, 'printable ASCII'],
    [{ id: 'a, b' }, 'comma'],
    [{ id: 'a'.repeat(257) }, '256'],
    [{ id: undefined }, 'id'],
    [{ timestampMs: Number.NaN }, 'timestampMs'],
    [{ body: { parsed: true } }, 'Serialise'],
  ])('a message that no receiver could verify (%#)', (change, text) => {
    const signer = createSigner({ keys: [{ secret }] });
    expect(() => signer.sign({ ...message, ...change })).toThrow(refusal('invalid_argument', text));
  });

  test('a type that cannot travel in a header, only where the format sends it', () => {
    const sign = (scheme) => createSigner({ scheme, keys: [{ secret }] }).sign({ ...message, type: '订单' });
    expect(() => sign(fullstackhero)).toThrow(refusal('invalid_argument', 'type'));
    expect(sign(standard)).toHaveProperty('webhook-signature');
  });
});

describe('generateKey', () => {
  test('makes a different 32-byte secret each time', async () => {
    expect(secret).toMatch(/^whsec_[A-Za-z0-9+/]{43}=$/);
    expect((await generateKey(standard)).secret).not.toBe(secret);
  });

  test('makes a private key of seed then public key, which signs like the seed alone', async () => {
    const pair = await generateKey(standard, 'ed25519');
    const bytes = Buffer.from(pair.secret.slice(5), 'base64');
    expect(pair.publicKey).toBe(`whpk_${bytes.toString('base64', 32)}`);
    const sign = (key) => createSigner({ keys: [{ secret: key }] }).sign(message);
    expect(sign(`whsk_${bytes.toString('base64', 0, 32)}`)).toEqual(sign(pair.secret));
  });

  test.each(['ed25519', 'toString'])('refuses %s for a scheme that lacks it', async (algorithm) => {
    await expect(generateKey(nene2, algorithm)).rejects.toEqual(refusal('invalid_option', `has no ${algorithm}`));
  });
});

test('sha256Hex gives the digest of FIPS 180 for "abc"', () => {
  expect(sha256Hex(Buffer.from('abc'))).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

import { createHmac } from 'node:crypto';
import { createVerifier } from '@hookseal/verifier';
import * as exported from '@hookseal/verifier/schemes';
import { expect, test } from 'vitest';
import { refusal } from '../verify/fixtures.js';
import { endsOf, url } from './fixtures.js';

const { schemes } = exported;
const body = '{"a":1}';
const mac = (key, text, hash = 'sha256') => createHmac(hash, key).update(text).digest('base64');

test('a Supabase hook with two secrets verifies under either', async () => {
  const keys = [Buffer.alloc(32, 1), Buffer.alloc(32, 2)];
  const entries = keys.map((key) => `v1,${mac(key, `m1.1800000000.${body}`)}`);
  const check = (key, list) =>
    createVerifier({ secret: `v1,whsec_${key.toString('base64')}`, now: () => 1.8e12 }).verify({
      body,
      headers: { 'webhook-id': 'm1', 'webhook-timestamp': '1800000000', 'webhook-signature': list.join(', ') },
    });
  for (const key of keys) expect((await check(key, entries)).id).toBe('m1');
  await expect(check(Buffer.alloc(32, 3), entries)).rejects.toEqual(refusal('signature_mismatch'));
  await expect(check(keys[0], [entries[0], entries[0]])).rejects.toEqual(refusal('repeated_header'));
});

test('a Twilio form may have 1,000 fields and no more', async () => {
  const { verify } = createVerifier({ scheme: schemes.twilio, secret: 'shh' });
  const check = (count) => {
    const names = Array.from({ length: count }, (_, index) => `f${index}`).sort();
    const headers = { 'x-twilio-signature': mac('shh', `${url}${names.join('x')}x`, 'sha1') };
    return verify({ url, headers, body: `${names.join('=x&')}=x` });
  };
  expect((await check(1000)).signatureVersion).toBe('v1');
  await expect(check(1001)).rejects.toEqual(refusal('invalid_payload', '1000 fields'));
});

test.each(['twilio', 'hubspot', 'square'])('%s takes a URL object, and names a null URL', async (name) => {
  const { sign, verify } = await endsOf(schemes[name]);
  const request = await sign({ body });
  expect((await verify({ ...request, url: new URL(request.url) })).payload).toEqual({ a: 1 });
  await expect(verify({ ...request, url: null })).rejects.toEqual(refusal('invalid_argument', '`url`'));
});

test.each([` ${'k'.repeat(49)}`, `${'k'.repeat(49)} `])('the generated WooCommerce secret %j verifies', async (key) => {
  const request = { body, headers: { 'x-wc-webhook-signature': mac(key, body) } };
  for (const secret of [key, key.trim()]) {
    expect((await createVerifier({ scheme: schemes.woocommerce, secret }).verify(request)).payload).toEqual({ a: 1 });
  }
});

test('every built-in scheme is a named export', () => {
  expect({ ...exported }).toMatchObject({ ...schemes });
});

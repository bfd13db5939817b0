import { createHmac, createPublicKey, generateKeyPairSync, sign as signDer, verify as verifyDer } from 'node:crypto';
import { createVerifier } from '@hookseal/verifier';
import { schemes } from '@hookseal/verifier/schemes';
import { signRequest } from '@hookseal/verifier/testing';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { refusal } from '../verify/fixtures.js';
import { endsOf } from './fixtures.js';

const body = '{"a":1}';
const now = () => 1.8e12;
const mac = (text, encoding = 'hex', hash = 'sha256', key = 'shh') =>
  createHmac(hash, key).update(text).digest(encoding);
const check = (name, headers, { secret = 'shh', ...request } = {}) =>
  createVerifier({ scheme: schemes[name], secret, now }).verify({ body, headers, ...request });
const accepted = { payload: { a: 1 } };
const nanoseconds = '2027-01-15T08:00:00.123456789Z';

test.each([
  ['lemonsqueezy', { 'X-Signature': mac(body) }],
  ['vercel', { 'x-vercel-signature': mac(body, 'hex', 'sha1') }],
  ['typeform', { 'Typeform-Signature': `sha256=${mac(body, 'base64')}` }],
  ['zoom', { 'x-zm-signature': `v0=${mac(`v0:1800000000:${body}`)}`, 'x-zm-request-timestamp': '1800000000' }],
  [
    'twitch',
    {
      'Twitch-Eventsub-Message-Id': 'm1',
      'Twitch-Eventsub-Message-Timestamp': nanoseconds,
      'Twitch-Eventsub-Message-Signature': `sha256=${mac(`m1${nanoseconds}${body}`)}`,
    },
  ],
])('%s verifies its documented formula with only the headers that it signs', async (name, headers) => {
  expect(await check(name, headers)).toMatchObject(accepted);
});

test.each([
  ['stripe', 'stripe-signature', ',', 't=1800000000', 'v1=', mac(`1800000000.${body}`)],
  ['paddle', 'paddle-signature', ';', 'ts=1800000000', 'h1=', mac(`1800000000:${body}`)],
])('%s tries every entry of its list, within limits', async (name, header, separator, time, prefix, good) => {
  const list = (...entries) => check(name, { [header]: entries.join(separator) });
  const wrong = prefix + '0'.repeat(64);
  expect(await list(time, wrong, `${prefix}junk`, prefix + good, wrong, 'v0=1')).toMatchObject(accepted);
  await expect(list(time, `v0=${good}`)).rejects.toEqual(refusal('malformed_header', prefix));
  await expect(list(prefix + good)).rejects.toEqual(refusal('malformed_header'));
  await expect(list(time, time, prefix + good)).rejects.toEqual(refusal('malformed_header'));
  await expect(list(time, ...Array(17).fill(wrong))).rejects.toEqual(refusal('too_many_signatures'));
});

test('Linear counts only the time in the signed body', async () => {
  const { send } = await endsOf(schemes.linear);
  const headers = { 'Linear-Timestamp': String(Date.now()) };
  await expect(send({ timestamp: Date.now() - 3.6e6, headers })).rejects.toEqual(refusal('timestamp_too_old'));
  await expect(send({ body: { webhookTimestamp: Math.floor(Date.now() / 1000) } })).rejects.toEqual(
    refusal('timestamp_too_old', 'seconds and milliseconds'),
  );
  for (const timeless of ['{}', '{"webhookTimestamp":"soon"}', '{"webhookTimestamp":9000000000000000}', 'text']) {
    await expect(send({ body: timeless, headers })).rejects.toEqual(refusal('invalid_payload', 'webhookTimestamp'));
  }
});

test('HubSpot signs its URL with only the listed escapes decoded', async () => {
  const headers = {
    'x-hubspot-request-timestamp': '1800000000000',
    'x-hubspot-signature-v3': mac(`POSThttps://example.com/?to=a@b:c%20d%253A${body}1800000000000`, 'base64'),
  };
  const url = 'https://example.com/?to=a%40b%3Ac%20d%253A';
  expect(await check('hubspot', headers, { url })).toMatchObject(accepted);
  await expect(check('hubspot', headers, { url, method: 'PUT' })).rejects.toEqual(refusal('signature_mismatch'));
});

const base64 = Buffer.alloc(32, 9).toString('base64');

test.each([
  ['polar', 'polar_whs_abc', btoa('polar_whs_abc')],
  ['polar', 'whsec_not-base64', btoa('whsec_not-base64')],
  ['polar', `whsec_${base64}`, btoa(`whsec_${base64}`)],
  ['polar', `whsec_${base64}`, base64],
  ['standard', base64, base64],
  ['standard', base64, btoa(base64)],
  ['standard', `v1,whsec_${base64}\n`, base64],
])('%s with the secret %j verifies under the key %s', async (name, secret, key) => {
  const signature = new Webhook(key).sign('m1', new Date(now()), body);
  const headers = { 'webhook-id': 'm1', 'webhook-timestamp': '1800000000', 'webhook-signature': signature };
  expect(await check(name, headers, { secret })).toMatchObject(accepted);
});

test.each([
  ['a&amp;b&lt;&gt;&quot;&#039;&#x26;&#60;', 'a&b<>"\'&<'],
  ['a&b', 'a&b'],
  ['a&amp;amp;b&copy;', 'a&amp;b&copy;'],
  ['a&amp;b', 'a&amp;b'],
])('the WooCommerce secret %s verifies under the key %s', async (secret, key) => {
  const headers = { 'x-wc-webhook-signature': mac(body, 'base64', 'sha256', key) };
  expect(await check('woocommerce', headers, { secret })).toMatchObject(accepted);
});

const SENDGRID = 'x-twilio-email-event-webhook-';

test('SendGrid reads and writes the DER of OpenSSL, whatever the length of its integers', async () => {
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const pem = pair.publicKey.export({ format: 'pem', type: 'spki' });
  const { verify } = createVerifier({ scheme: schemes.sendgrid, secret: pem.replaceAll('\n', '\\n'), now });
  const content = Buffer.from(`1800000000${body}`);
  const byLength = new Map();
  for (let count = 0; count < 20_000 && !byLength.has(69); count++) {
    const der = signDer('sha256', content, pair.privateKey);
    byLength.set(der.length, der);
  }
  expect(byLength.has(69)).toBe(true);
  for (const der of byLength.values()) {
    const headers = (bytes) => ({
      [`${SENDGRID}timestamp`]: '1800000000',
      [`${SENDGRID}signature`]: bytes.toString('base64'),
    });
    expect(await verify({ body, headers: headers(der) })).toMatchObject(accepted);
    const padded = headers(Buffer.concat([der, Buffer.of(0)]));
    await expect(verify({ body, headers: padded })).rejects.toEqual(refusal('malformed_header'));
  }
  const secret = pair.privateKey.export({ format: 'pem', type: 'pkcs8' });
  const { headers } = await signRequest({ scheme: schemes.sendgrid, secret, body, timestamp: now() });
  const written = Buffer.from(headers[`${SENDGRID}signature`], 'base64');
  expect(verifyDer('sha256', content, createPublicKey(pem), written)).toBe(true);
});

test.each(['sendgrid', 'discordEvents'])('%s refuses the wrong kind of key by name', async (name) => {
  const scheme = schemes[name];
  const { secret, publicKey } = await endsOf(scheme);
  const offCurve = btoa(atob((await endsOf(schemes.sendgrid)).publicKey).slice(0, -64) + 'x'.repeat(64));
  for (const wrong of [secret, 'SG.api.key', '0'.repeat(64), publicKey.slice(4), offCurve]) {
    expect(() => createVerifier({ scheme, secret: wrong })).toThrow(refusal('invalid_secret', 'secret '));
  }
  await expect(signRequest({ scheme, secret: publicKey })).rejects.toEqual(refusal('invalid_secret', 'generateKey'));
});

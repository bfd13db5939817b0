import { twilio } from '@hookseal/verifier/schemes';
import sdk from 'twilio/lib/webhooks/webhooks.js';
import { expect, test } from 'vitest';
import { refusal } from '../verify/fixtures.js';
import { endsOf, url } from './fixtures.js';

const { secret, sign, verify } = await endsOf(twilio);
const form = { To: '+18005551212', body: 'é 😀 & =', Body: '', Media: ['b', 'a', 'b'] };

async function fromSdk(signedUrl, receivedUrl, algorithm) {
  const request = await sign({ form, url: receivedUrl });
  request.headers['x-twilio-signature'] = sdk.getExpectedTwilioSignature(secret, signedUrl, form, algorithm);
  return request;
}

test.each([
  ["https://example.com/in?name=O'Brien&b=%7e&a=1", "https://example.com/in?name=O'Brien&b=%7e&a=1"],
  ['https://example.com/in', 'https://example.com:8443/in'],
  ['https://example.com:8443/in', 'https://example.com:8443/in'],
  ['https://example.com:443/in', 'https://example.com/in'],
  ['http://example.com:80/in', 'http://example.com/in'],
  ['https://[2001:db8::1]/in', 'https://[2001:db8::1]:8443/in'],
  ['https://example.com/in?to=a@b', 'https://user:pass@example.com/in?to=a@b#rc=3'],
])('a form that the SDK signs for %s verifies at %s', async (signedUrl, receivedUrl) => {
  expect((await verify(await fromSdk(signedUrl, receivedUrl))).payload).toEqual(form);
});

test('a shared key may sign with SHA-256', async () => {
  const request = await fromSdk(url, url, 'HMAC_SHA256');
  request.headers['x-twilio-webhooks-signature-settings'] = 'key=webhooks_sharedkey_1,algorithm=HMAC_SHA256';
  expect((await verify(request)).payload).toEqual(form);
});

test('the SDK accepts our form, JSON and GET', async () => {
  const signature = ({ headers }) => headers['x-twilio-signature'];
  const json = await sign({ body: { a: 1 } });
  expect(sdk.validateRequest(secret, signature(await sign({ form })), url, form)).toBe(true);
  expect(sdk.validateRequestWithBody(secret, signature(json), json.url, json.body)).toBe(true);
  expect(sdk.validateRequest(secret, signature(await sign({ method: 'GET' })), url, {})).toBe(true);
});

test('a JSON body must have the hash in the signed URL', async () => {
  const request = await sign({ body: { a: 1 } });
  for (const body of ['{"a":2}', '']) {
    await expect(verify({ ...request, body })).rejects.toEqual(refusal('body_hash_mismatch'));
  }
});

test('a signature of the URL alone vouches for no body', async () => {
  const request = await sign({ method: 'GET' });
  expect((await verify(request)).payload).toBeUndefined();
  const headers = { ...request.headers, 'content-type': 'application/json' };
  await expect(verify({ ...request, headers, body: '{"a":1}' })).rejects.toEqual(refusal('signature_mismatch'));
});

test('a missing URL is named', async () => {
  await expect(verify({ ...(await sign({ form })), url: undefined })).rejects.toEqual(
    refusal('invalid_argument', '`url`'),
  );
});

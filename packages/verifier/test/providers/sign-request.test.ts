import { createVerifier } from '@hookseal/verifier';
import { schemes } from '@hookseal/verifier/schemes';
import { signRequest } from '@hookseal/verifier/testing';
import { expect, test } from 'vitest';
import { refusal, secret } from '../verify/fixtures.js';
import { endsOf, url } from './fixtures.js';

test.each([{ a: 'é' }, 'a=1', Buffer.from([0xff, 0])])(
  'the result makes a Request that verifies (%#)',
  async (body) => {
    const request = new Request(url, await signRequest({ secret, body }));
    const webhook = await createVerifier({ secret }).verify({
      body: await request.arrayBuffer(),
      headers: request.headers,
    });
    expect(Buffer.from(webhook.body)).toEqual(Buffer.from(body.a ? JSON.stringify(body) : body));
  },
);

test.each(['standard', 'stripe', 'github', 'slack', 'linear', 'twitch', 'shopify'])(
  'an id and a type go where %s keeps them, and the fixture is left alone',
  async (name) => {
    const body = Object.freeze({ n: 1 });
    const webhook = await (await endsOf(schemes[name])).send({ id: 'e', type: 'thing.made', body });
    expect([webhook.id, webhook.type, webhook.payload.n]).toEqual(['e', 'thing.made', 1]);
  },
);

test('each request is a new event by default', async () => {
  const { send } = await endsOf(schemes.stripe);
  expect((await send()).id).not.toBe((await send()).id);
});

test('several secrets sign side by side', async () => {
  const scheme = schemes.stripe;
  const request = await signRequest({ scheme, secret: ['old', 'new'], timestamp: new Date() });
  for (const secret of ['old', 'new']) {
    expect((await createVerifier({ scheme, secret }).verify(request)).signatureVersion).toBe('v1');
  }
});

test.each([
  [{ scheme: 'stripe' }, 'invalid_option', 'not its name'],
  [{ scheme: schemes.square }, 'invalid_option', '`url`'],
  [{ payload: {} }, 'invalid_option', '"payload"'],
  [{ body: {}, form: {} }, 'invalid_option', 'not both'],
  [{ secret: undefined }, 'invalid_secret', 'empty'],
  [{ timestamp: 'today' }, 'invalid_argument', 'milliseconds'],
])('a mistake is named (%#)', async (options, code, text) => {
  await expect(signRequest({ secret, ...options })).rejects.toEqual(refusal(code, text));
});

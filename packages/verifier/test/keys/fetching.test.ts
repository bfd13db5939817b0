import { createVerifier } from '@hookseal/verifier';
import { jwks, stripe } from '@hookseal/verifier/schemes';
import { createStandIn, signRequest } from '@hookseal/verifier/testing';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { hand } from '../receiver/provider-ends.js';
import { receiving } from '../receiver/receiving.js';
import { ends, factories, standIn, withFields, withHeaders } from './providers.js';

const next = await createStandIn();
const MINUTE = 60_000;
const pass = (ms) => vi.setSystemTime(Date.now() + ms);
const down = async () => new Response('', { status: 500 });

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const PAYPAL_PATH = '/v1/notifications/certs/CERT-1';
const SNS_FILE = 'SimpleNotificationService-1.pem';
const tokenNaming = (alg, kid) => `${Buffer.from(JSON.stringify({ alg, kid })).toString('base64url')}.e30.AAAA`;

/** The same request, naming a key that does not exist. */
const madeUp = {
  paypal: (signed, n) => withHeaders(signed, { 'paypal-cert-url': `https://api.paypal.com${PAYPAL_PATH}-${n}` }),
  awsSns: (signed, n) =>
    withFields(signed, { SigningCertURL: `https://sns.eu-west-1.amazonaws.com/SimpleNotificationService-x${n}.pem` }),
  googlePubSub: (signed, n) => withHeaders(signed, { authorization: `Bearer ${tokenNaming('RS256', `x${n}`)}` }),
  plaid: (signed, n) => withHeaders(signed, { 'plaid-verification': tokenNaming('ES256', `x${n}`) }),
};

describe.for(Object.keys(madeUp))('%s', (name) => {
  let count = 0;
  async function flood({ sign, deliver }) {
    const signed = await sign();
    for (let index = 0; index < 100; index++)
      expect([401, 503]).toContain(await deliver(madeUp[name](signed, count++)));
  }

  test('concurrent requests share one fetch, even if `resolve` makes the scheme for each', async () => {
    const fetch = vi.fn(standIn.fetch);
    const { send } = ends(name, { resolve: () => ({ scheme: factories[name](fetch) }) });
    expect(await Promise.all([send(), send(), send()])).toEqual([200, 200, 200]);
    pass(9 * MINUTE);
    await send();
    expect(fetch).toHaveBeenCalledOnce();
  });

  test('the global fetch is the default, and shares a cache too', async () => {
    const fetch = vi.fn(standIn.fetch);
    vi.stubGlobal('fetch', fetch);
    const { send } = ends(name, { resolve: () => ({ scheme: factories[name](undefined) }) });
    expect([await send(), await send(), fetch.mock.calls.length]).toEqual([200, 200, 1]);
  });

  test("one fetch's keys are not trusted with another", async () => {
    expect(await ends(name).send()).toBe(200);
    expect(await ends(name, { scheme: factories[name]((url, init) => next.fetch(url, init)) }).send()).toBe(401);
  });

  test('an outage is answered 503, is not asked about at each request, and ends', async () => {
    const { receiver, sign, send, fetch, reasons } = ends(name);
    fetch.mockRejectedValueOnce(new TypeError('fetch failed'));
    expect(await hand(receiver, await sign(), () => {})).toMatchObject({
      status: 503,
      headers: { 'retry-after': '5' },
    });
    await send();
    expect([reasons(), fetch.mock.calls.length]).toEqual([['keys_unavailable', 'keys_unavailable'], 1]);
    pass(5000);
    expect(await send()).toBe(200);
  });

  test('a known key serves through an outage for an hour', async () => {
    const { send, fetch } = ends(name);
    await send();
    fetch.mockImplementation(down);
    pass(59 * MINUTE);
    expect(await send()).toBe(200);
    pass(MINUTE);
    expect(await send()).toBe(503);
  });

  test('a new key is followed, and a withdrawn one is refused within ten minutes', async () => {
    const { send, fetch } = ends(name);
    await send();
    fetch.mockImplementation(next.fetch);
    pass(5000);
    expect(await send({ secret: next })).toBe(200);
    pass(10 * MINUTE);
    expect(await send()).toBe(401);
  });

  test('made-up keys cause few fetches, and neither push out the known key nor hold up its renewal', async () => {
    const both = ends(name);
    await both.send();
    for (let round = 0; round < 6; round++) {
      pass(30 * MINUTE);
      both.fetch.mockClear();
      await flood(both);
      expect(both.fetch.mock.calls.length).toBeLessThanOrEqual(4);
      expect(await both.send()).toBe(200);
    }
  });

  test('a new key gets through a flood of made-up ones by its first retry', async () => {
    const both = ends(name);
    await flood(both);
    both.fetch.mockImplementation(next.fetch);
    expect(await both.send({ secret: next })).toBe(503);
    pass(5000);
    await flood(both);
    expect(await both.send({ secret: next })).toBe(200);
  });

  const endless = () => new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(9999)) }));
  test.for([
    ['a redirect', 'answered 302', async () => Response.redirect('https://example.net/')],
    ['an endless body', 'more than 128 KiB', async () => endless()],
    ['a page', 'something other than', async () => new Response('<html>')],
    [
      'a redirect that was followed',
      'followed a redirect',
      async (url, init) => Object.defineProperty(await standIn.fetch(url, init), 'redirected', { value: true }),
    ],
  ])('%s gives no key', async ([, message, answer]) => {
    const { send, fetch, problems } = ends(name);
    fetch.mockImplementation(answer);
    expect(await send()).toBe(503);
    expect(problems[0].error.message).toContain(message);
    expect(fetch.mock.calls).toEqual([[expect.any(String), expect.objectContaining({ redirect: 'manual' })]]);
  });
});

test('made-up keys that each come twice still cause few fetches', async () => {
  const { sign, deliver, fetch } = ends('paypal');
  const signed = await sign();
  for (let index = 0; index < 200; index++) await deliver(madeUp.paypal(signed, index >> 1));
  expect(fetch).toHaveBeenCalledTimes(8);
});

test.for([
  ['no answer', () => new Promise(() => {})],
  ['a body that stalls', async () => new Response(new ReadableStream())],
])('%s is given up after four seconds', async ([, answer]) => {
  const { sign, deliver, fetch } = ends('paypal');
  const signed = await sign();
  vi.useRealTimers();
  vi.useFakeTimers();
  const asked = new Promise((resolve) => fetch.mockImplementation((_url, init) => resolve(init) ?? answer()));
  const status = deliver(signed);
  const { signal } = await asked;
  await vi.advanceTimersByTimeAsync(4000);
  expect([await status, signal.aborted]).toEqual([503, true]);
});

test.for([
  `http://api.paypal.com${PAYPAL_PATH}`,
  `https://api.paypal.com.example.net${PAYPAL_PATH}`,
  `https://api.paypal.com@example.net${PAYPAL_PATH}`,
  `https://api.paypal.com:8443${PAYPAL_PATH}`,
  `https://apixpaypal.com${PAYPAL_PATH}`,
  `https://www.paypal.com${PAYPAL_PATH}`,
  `https://api.paypal.com${PAYPAL_PATH}/../../other`,
  `https://api.paypal.com${PAYPAL_PATH}?a=1`,
  `http://sns.eu-west-1.amazonaws.com/${SNS_FILE}`,
  `https://sns.s3.amazonaws.com/${SNS_FILE}`,
  `https://sns.s3-eu-west-1.amazonaws.com/${SNS_FILE}`,
  `https://sns.us-east-1.amazonaws.com/${SNS_FILE}`,
  `https://sns.eu-west-1.amazonaws.com.example.net/${SNS_FILE}`,
  `https://sns.eu-west-1.amazonaws.com@example.net/${SNS_FILE}`,
  `https://sns.eu-west-1.amazonaws.com/?Action=Unsubscribe&a=${SNS_FILE}`,
])('%s is refused without a fetch', async (url) => {
  const { sign, deliver, fetch } = ends(url.includes('paypal') ? 'paypal' : 'awsSns');
  const signed = await sign();
  const changed = url.includes('paypal')
    ? withHeaders(signed, { 'paypal-cert-url': url })
    : withFields(signed, { SigningCertURL: url });
  expect(await deliver(changed)).toBe(401);
  expect(fetch).not.toHaveBeenCalled();
});

describe('jwks()', () => {
  const url = 'https://sender.example.com/jwks.json';

  function verifying() {
    const fetch = vi.fn(standIn.fetch);
    async function verify(secret, headers) {
      const signed = await signRequest({ secret, headers });
      return createVerifier({ keys: jwks(url, { fetch }) })
        .verify(signed)
        .then(
          ({ signatureVersion }) => signatureVersion,
          ({ code }) => code,
        );
    }
    return { fetch, verify };
  }

  test.for([
    ['names its key', {}, 'keys_unavailable'],
    ['names no key', { 'webhook-key-id': '' }, 'signature_mismatch'],
  ])('follows the rotation of a sender that %s, with one fetch in five seconds', async ([, headers, refusal]) => {
    const { fetch, verify } = verifying();
    expect(await verify(standIn, headers)).toBe('v1a');
    fetch.mockImplementation(next.fetch);
    expect(await verify(next, headers)).toBe(refusal);
    pass(5000);
    expect([await verify(next, headers), await verify(standIn, headers)]).toEqual(['v1a', refusal]);
    expect(fetch).toHaveBeenCalledTimes(2);
  });

  test('stops trusting a key once the set is empty', async () => {
    const { fetch, verify } = verifying();
    await verify(standIn);
    fetch.mockImplementation(async () => Response.json({ keys: [] }));
    pass(10 * MINUTE);
    expect(await verify(standIn)).toBe('keys_unavailable');
  });

  test("as a tenant's keys, is answered 503 while they cannot be had", async () => {
    const { send } = receiving({ resolve: () => ({ keys: jwks(url, { fetch: down }) }) });
    expect((await send(() => {})).status).toBe(503);
  });

  test('forgets the set that was used least recently, of a thousand', async () => {
    const { fetch, verify } = verifying();
    await verify(standIn);
    const request = { headers: {}, body: '' };
    const codes = new Set();
    for (let index = 0; index < 1000; index++) {
      const other = createVerifier({ keys: jwks(`${url}?${index}`, { fetch }) });
      codes.add(await other.verify(request).catch(({ code }) => code));
    }
    expect([...codes]).toEqual(['missing_header']);
    await verify(standIn);
    expect(fetch.mock.calls.filter(([asked]) => asked === url)).toHaveLength(2);
  });

  test('refuses a URL that is not plain HTTPS, another scheme, and a secret beside it', () => {
    const options = { fetch: standIn.fetch };
    for (const given of [undefined, 'jwks.json', 'http://example.com/', 'https://a:b@example.com/']) {
      expect(() => jwks(given, options)).toThrow('https://');
    }
    expect(() => createVerifier({ scheme: stripe, keys: jwks(url, options) })).toThrow('standard');
    expect(() => createVerifier({ secret: 'whsec_AAAA', keys: jwks(url, options) })).toThrow('not both');
  });
});

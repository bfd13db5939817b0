import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createAuthenticator } from '../../../../packages/api/src/core/auth.js';
import { networkOf } from '../../../../packages/api/src/core/network.js';
import { startApi } from './running-api.js';

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const badToken = () => `hsk_${randomUUID()}`;

/** An authenticator whose database knows the tokens that end in "good". */
function start() {
  const asked = [];
  const reads = { now: 0, most: 0 };
  async function bearerOf(token) {
    asked.push(token);
    reads.most = Math.max(reads.most, ++reads.now);
    await nextTurn();
    reads.now--;
    return token.endsWith('good') ? { kind: 'key' } : undefined;
  }
  const authenticate = createAuthenticator({ internals: { access: { bearerOf } } }, undefined);
  const outcomeOf = (token, address?, session?) =>
    authenticate({ header: () => token && `Bearer ${token}`, address: () => address, session }).then(
      ({ kind }) => kind,
      ({ status }) => status,
    );
  return { authenticate, outcomeOf, asked, reads };
}

test('over the limit a bad token gets 429, while good ones from its address work, new or not', async () => {
  const { as, call, keyFor } = await startApi();
  const [seen, unseen] = [await keyFor('acme', ['audit:read']), await keyFor('acme', ['audit:read'])];
  await seen.call('GET /session');
  const refusals = await times(30, (index) => as(index % 2 ? badToken() : 'not-the-admin')('GET /session'));
  expect(new Set(refusals.map(({ status }) => status))).toEqual(new Set([401]));

  const { status, headers, body } = await as(badToken())('GET /session');
  expect([status, body.code]).toEqual([429, 'too_many_failures']);
  expect(Number(headers.get('retry-after'))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
  for (const good of [call, seen.call, unseen.call]) expect((await good('GET /session')).status).toBe(200);

  await call(`DELETE /tenants/acme/api-keys/${seen.apiKey.id}`);
  expect((await seen.call('GET /session')).status).toBe(429);
});

test('a flood is looked up in bounded rounds, which a known token skips and another address joins at once', async () => {
  const { outcomeOf, asked, reads } = start();
  await outcomeOf('hsk_known_good', '192.0.2.1');
  const flood = times(2000, () => outcomeOf(badToken(), '192.0.2.1'));
  const good = [
    outcomeOf('hsk_known_good', '192.0.2.1'),
    outcomeOf('hss_elsewhere_good', '192.0.2.2'),
    outcomeOf('hsp_behind_the_flood_good', '192.0.2.1'),
  ];
  expect(await Promise.all(good)).toEqual(['key', 'key', 'key']);
  await flood;
  expect(asked.lastIndexOf('hsk_known_good')).toBeLessThan(5);
  expect(asked.indexOf('hss_elsewhere_good')).toBeLessThan(10);
  expect(reads.most).toBeLessThanOrEqual(251);
});

test('a token that has just failed, or is not one of ours, costs no read', async () => {
  const { outcomeOf, asked } = start();
  for (const token of ['hsk_bad', 'hsk_bad', 'something-else']) expect(await outcomeOf(token)).toBe(401);
  expect(asked).toEqual(['hsk_bad']);
});

test('failures are counted for each address, and a request with no token is not one', async () => {
  const { outcomeOf } = start();
  await times(40, () => outcomeOf(undefined));
  expect(await outcomeOf('wrong')).toBe(401);
  await times(30, () => outcomeOf('wrong'));
  expect([await outcomeOf('wrong'), await outcomeOf(undefined), await outcomeOf('wrong', '192.0.2.1')]).toEqual([
    429, 401, 401,
  ]);
});

test("a bad token of ours does not fall back to the host's session, and the host's own token does", async () => {
  const { outcomeOf } = start();
  const signedIn = (token) => outcomeOf(token, undefined, async () => ({ kind: 'session' }));
  for (const token of ['hsk_bad', 'hsp_bad', 'hss_bad', 'HSK_BAD', 'hsk_cut in two'])
    expect(await signedIn(token)).toBe(401);
  for (const token of [undefined, 'a.host.jwt']) expect(await signedIn(token)).toBe('session');
});

test('an IPv6 client is its /64, and a mapped address is its IPv4 one', () => {
  expect(networkOf('2001:db8:0:1::1')).toBe(networkOf('2001:DB8:0:1:ffff::2'));
  expect(networkOf('2001:db8:0:1::1')).not.toBe(networkOf('2001:db8:0:2::1'));
  expect(networkOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
  expect(networkOf('not an address')).toBe(networkOf(undefined));
});

test('only a token that has worked starts other reads during its lookup', async () => {
  const { authenticate } = start();
  const started = [];
  for (const token of ['hsk_bad', 'hsk_bad', 'hsk_good', 'hsk_good', 'other']) {
    const request = { header: () => `Bearer ${token}`, address: () => undefined };
    await authenticate(request, () => started.push(token)).catch(() => {});
  }
  expect(started).toEqual(['hsk_good']);
});

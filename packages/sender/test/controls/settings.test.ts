import { nene2, standard } from '@hookseal/protocol';
import { createVerifier } from '@hookseal/verifier';
import { expect, test } from 'vitest';
import { openSender, scenario, tenant, times } from '../support/harness.js';
import { onBothStores, sqlite } from '../support/stores.js';

const verifies = (scheme, secret, { headers, body }) => createVerifier({ scheme, secret }).verify({ headers, body });

onBothStores((kind) => {
  test('a uid stands for the id in every call, in any letter case', async () => {
    const { sender, endpoint, send, until } = await scenario(kind, { endpoint: { uid: ' Shop-EU ' } });
    const [ref, owner] = [
      { tenant, id: 'SHOP-eu' },
      { tenant, endpointId: 'shop-eu' },
    ];
    const changed = [];
    sender.on('keyChanged', ({ endpointId }) => changed.push(endpointId));
    await until(await send(), { status: 'succeeded' });
    for (const call of ['get', 'update', 'pause', 'disable', 'resume', 'verify', 'unsuspend']) {
      expect(await sender.endpoints[call](ref)).toMatchObject({ id: endpoint.id, uid: 'Shop-EU' });
    }
    expect((await sender.deliveries.list(owner)).items).toHaveLength(1);
    expect((await sender.deliveries.replayMany({ ...owner, status: 'succeeded' })).total).toBe(1);
    expect((await sender.deliveries.recover(owner)).total).toBe(0);
    await until((await sender.endpoints.test(ref)).eventId, { endpointId: endpoint.id });
    await sender.keys.rotate(owner);
    expect(await sender.keys.list(owner)).toHaveLength(2);
    expect(changed).toEqual([endpoint.id, endpoint.id]);
    await expect(sender.endpoints.get({ ...ref, tenant: 'globex' })).rejects.toMatchObject({ code: 'not_found' });
  });

  test("a uid is unique among a tenant's live endpoints", async () => {
    const { sender, sink, ref } = await scenario(kind, { start: false });
    const create = (tenant) => sender.endpoints.create({ tenant, url: sink.url, uid: 'shop' });
    const results = await Promise.allSettled([create(tenant), create(tenant), create('globex')]);
    expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['conflict']);
    await expect(sender.endpoints.update({ ...ref, uid: 'SHOP' })).rejects.toMatchObject({ code: 'conflict' });
    await sender.endpoints.delete({ tenant, id: 'shop' });
    await sender.endpoints.update({ ...ref, uid: 'shop' });
    expect((await sender.endpoints.update({ tenant, id: 'shop', uid: 'shop' })).id).toBe(ref.id);
    await sender.endpoints.update({ ...ref, uid: null });
    await expect(sender.endpoints.get({ tenant, id: 'shop' })).rejects.toMatchObject({ code: 'not_found' });
  });

  test('metadata is kept, replaced as a whole and removed', async () => {
    const metadata = { plan: `"gold" \\ é😀`, constructor: '' };
    const { sender, ref } = await scenario(kind, { start: false, endpoint: { metadata } });
    const after = async (change) => (await sender.endpoints.update({ ...ref, ...change })).metadata;
    expect(await after({})).toStrictEqual(metadata);
    expect(await after({ metadata: { a: 'b' } })).toEqual({ a: 'b' });
    expect(await after({ metadata: null })).toEqual({});
  });

  test('a new scheme keeps the active key, retires the others, and signs what was pending', async () => {
    const { sender, sink, ref, send, arrivals } = await scenario(kind, { start: false });
    const owner = { tenant, endpointId: ref.id };
    const { secret } = await sender.keys.rotate(owner);
    await sender.keys.prepare({ ...owner, algorithm: 'ed25519' });
    await send();
    const changed = await sender.endpoints.update({ ...ref, scheme: 'NENE2' });
    expect([changed.scheme, changed.key]).toEqual(['nene2', undefined]);
    expect((await sender.keys.list(owner)).map(({ state }) => state)).toEqual(['active', 'retired', 'retired']);
    await sender.start();
    await arrivals(1);
    await verifies(nene2, secret, sink.requests[0]);
  });

  test.each([
    [{ algorithm: 'ed25519' }, nene2],
    [{ scheme: 'nene2', secret: 'sixteen letters, not base64!' }, standard],
  ])('a key that does not suit the new scheme (%o) is replaced only when that is asked for', async (given, scheme) => {
    const { sender, sink, endpoint, ref, send, arrivals } = await scenario(kind, { endpoint: given });
    const change = { ...ref, scheme: scheme.name };
    await expect(sender.endpoints.update(change)).rejects.toThrow(/does not suit .* newKey/);
    expect(await sender.endpoints.get(ref)).toEqual(endpoint);
    const { key } = await sender.endpoints.update({ ...change, newKey: {} });
    expect(key).toMatchObject({ state: 'active', algorithm: 'hmac' });
    await send();
    await arrivals(1);
    await verifies(scheme, key.secret, sink.requests[0]);
  });
});

test('custom headers are checked against a new scheme', async () => {
  const endpoint = { headers: { [nene2.headerNames[0]]: 'mine' } };
  const { sender, ref } = await scenario(sqlite, { start: false, endpoint });
  await expect(sender.endpoints.update({ ...ref, scheme: 'nene2' })).rejects.toThrow(/is written by the sender/);
  expect((await sender.endpoints.update({ ...ref, scheme: 'nene2', headers: null })).scheme).toBe('nene2');
});

test.each([
  ...['', `ep_${'a'.repeat(32)}`, `EP_${'A'.repeat(32)}`, '..', 'a/b', 'é', 'x'.repeat(257)].map((uid) => ({ uid })),
  ...[
    { a: 1 },
    { '': 'a' },
    { a: 'x'.repeat(513) },
    { a: '\0' },
    ['a'],
    new Map([['a', 'b']]),
    JSON.parse('{"__proto__":"a"}'),
    Object.fromEntries(times(33, (key) => [key, ''])),
    Object.fromEntries(times(9, (key) => [key, 'x'.repeat(500)])),
  ].map((metadata) => ({ metadata })),
  { scheme: 'none' },
  { newKey: {} },
  { ownLimits: { maxConcurrency: 17 } },
  { ownLimits: { rateLimit: { limit: 601, windowSeconds: 60 } } },
])('a bad setting is refused by name (%#)', async (change) => {
  const rateLimits = { endpoint: { limit: 10, windowSeconds: 1 } };
  const { sender, ref } = await scenario(sqlite, { start: false, rateLimits });
  await expect(sender.endpoints.update({ ...ref, ...change })).rejects.toMatchObject({
    code: 'invalid_input',
    message: expect.stringContaining(Object.keys(change)[0]),
  });
});

test('the user agent is an option, which no endpoint can replace', async () => {
  const { database, sender, sink, ref, send, arrivals } = await scenario(sqlite, { userAgent: ' Shop-Hooks/2.1 ' });
  await send();
  await arrivals(1);
  expect(sink.requests[0].headers['user-agent']).toBe('Shop-Hooks/2.1');
  await expect(sender.endpoints.update({ ...ref, headers: { 'User-Agent': 'x' } })).rejects.toThrow(/user-agent/);
  for (const userAgent of ['', 'a\r\nb: c', 'é'])
    expect(() => openSender(database, { userAgent })).toThrow(/userAgent/);
});

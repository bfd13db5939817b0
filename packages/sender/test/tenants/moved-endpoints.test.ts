import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { internalsOf } from '../../src/internal.js';
import { openSender, scenario, tenant } from '../support/harness.js';
import { onBothStores, sqlite } from '../support/stores.js';

const formerId = 'ep_1srOrx2ZWZBpBUvZwXKQmoEYga2';

onBothStores((kind) => {
  test('a former id keeps its letter case, and stands for the id even after deletion', async () => {
    const { sender, sink, endpoint } = await scenario(kind, { start: false, endpoint: { formerId, uid: 'Shop' } });
    const create = (more) => sender.endpoints.create({ tenant, url: sink.url, ...more });
    const ref = { tenant, id: formerId };
    expect(await sender.endpoints.pause(ref)).toMatchObject({ id: endpoint.id, formerId, uid: 'Shop' });
    expect(await sender.keys.list({ tenant, endpointId: formerId.toUpperCase() })).toHaveLength(1);
    for (const clash of [{ formerId }, { uid: formerId }, { formerId: 'SHOP' }, { formerId: endpoint.id }]) {
      await expect(create(clash)).rejects.toMatchObject({ code: 'conflict' });
    }
    await expect(sender.endpoints.get({ ...ref, tenant: 'globex' })).rejects.toMatchObject({ code: 'not_found' });
    const elsewhere = await create({ tenant: 'globex', formerId: endpoint.id });
    expect(await sender.endpoints.get({ tenant: 'globex', id: endpoint.id })).toEqual(elsewhere.endpoint);

    await sender.endpoints.delete(ref);
    expect((await sender.endpoints.get(ref)).status).toBe('deleted');
    const again = await create({ formerId });
    expect(await sender.endpoints.get(ref)).toEqual(again.endpoint);
  });

  test('an endpoint that starts off is sent nothing, and can make up for that', async () => {
    const { sender, sink, endpoint, ref, send, arrivals } = await scenario(kind, { endpoint: { status: 'disabled' } });
    expect(endpoint).toMatchObject({ status: 'disabled', disabledReason: 'manual', missedSince: endpoint.createdAt });
    await sender.endpoints.create({ tenant, url: `${sink.url}/paused`, status: 'paused' });
    await send();
    expect((await sender.endpoints.resume({ ...ref, recover: true })).recovery.total).toBe(1);
    await arrivals(1);
    expect(sink.requests[0].path).toBe('/');
  });
});

test('an endpoint that starts off is not challenged', async () => {
  const { sink, endpoint } = await scenario(sqlite, { challengeUrls: true, endpoint: { status: 'disabled' } });
  expect([sink.requests, endpoint.verification]).toEqual([[], { status: 'pending', error: null }]);
});

test('every uid that Svix admits names its endpoint', async () => {
  const { sender, ref } = await scenario(sqlite, { start: false });
  for (const uid of ['-a', '_a', '.a', '...', 'ep_1', 'X'.repeat(256)]) {
    await sender.endpoints.update({ ...ref, uid });
    expect(await sender.endpoints.get({ tenant, id: uid })).toMatchObject({ id: ref.id, uid });
  }
});

test('defaultScheme is for endpoints that name none, and is checked at once', async () => {
  const { database, sender, sink, endpoint } = await scenario(sqlite, { start: false, defaultScheme: ' Svix ' });
  const other = await sender.endpoints.create({ tenant, url: sink.url, scheme: 'standard' });
  expect([endpoint.scheme, other.endpoint.scheme]).toEqual(['svix', 'standard']);
  expect(() => openSender(database, { defaultScheme: 'svics' })).toThrow(/no scheme "svics"/);
});

test("Svix's secrets are accepted, and what is read back is never a private key", async () => {
  const secret = `whsec_${Buffer.alloc(24, 7).toString('base64')}`;
  const endpoint = { scheme: 'svix', secret, headers: { 'X-Team': 'red' } };
  const { sender, sink, ref } = await scenario(sqlite, { start: false, endpoint });
  const { reveal } = internalsOf(sender);
  await sender.keys.prepare({ tenant, endpointId: ref.id });
  expect([await reveal.secret(ref), await reveal.headers(ref)]).toEqual([secret, { 'x-team': 'red' }]);
  const rotated = await sender.keys.rotate({ tenant, endpointId: ref.id });
  expect(await reveal.secret(ref)).toBe(rotated.secret);
  await expect(reveal.secret({ ...ref, tenant: 'globex' })).rejects.toMatchObject({ code: 'not_found' });

  const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  const [seed, publicKey] = [d, x].map((part) => Buffer.from(part, 'base64url'));
  const pair = `whsk_${Buffer.concat([seed, publicKey]).toString('base64')}`;
  await sender.endpoints.create({ tenant, url: sink.url, scheme: 'svix', uid: 'pair', secret: pair });
  expect(await reveal.secret({ tenant, id: 'pair' })).toBe(`whpk_${publicKey.toString('base64')}`);
  expect(await reveal.headers({ tenant, id: 'pair' })).toEqual({});
});

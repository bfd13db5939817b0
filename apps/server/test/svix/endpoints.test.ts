import { Webhook } from 'svix';
import { expect, test, vi } from 'vitest';
import { startReceiver } from '../api/running-api.js';
import { refusalOf, startSvix } from './client.js';
import { mountSvix } from './mounted.js';

const tenant = 'acme';
const secretOf = (letter) => Buffer.alloc(24, letter).toString('base64');

async function withApp(options = {}) {
  const [api, receiver] = [await mountSvix(options), await startReceiver()];
  await api.svix.application.create({ name: 'Acme', uid: tenant });
  const { sender } = api;
  const send = (type = 'order.paid') => sender.send({ tenant, type, data: { total: 1 } });
  /** Sends an event, and gives the request that it causes. */
  async function delivered() {
    const count = receiver.received.length;
    await send();
    await expect.poll(() => receiver.received).toHaveLength(count + 1);
    return receiver.received.at(-1);
  }
  const actions = async () =>
    (await sender.audit.list({ tenant })).items
      .map(({ action }) => action)
      .reverse()
      .slice(1);
  return { ...api, ...receiver, send, delivered, actions };
}

test('PATCH changes what is given and PUT replaces all, under the names of both clients', async () => {
  const { svix, svix2, url, actions } = await withApp();
  const settings = { uid: 'Shop', description: 'Shop', channels: ['eu'], metadata: { a: 'b' }, throttleRate: 3 };
  const { id, ...made } = await svix.endpoint.create(tenant, {
    url,
    ...settings,
    filterTypes: ['order.paid'],
    version: 1,
  });
  expect(made).toMatchObject({ ...settings, filterTypes: ['order.paid'], disabled: false, version: 1 });
  expect((await refusalOf(svix.endpoint.create(tenant, { url, uid: 'Shop' }))).status).toBe(409);
  expect(await svix2.endpoint.patch(tenant, 'Shop', { eventTypes: ['order.sent'] })).toMatchObject({
    ...settings,
    id,
    eventTypes: ['order.sent'],
  });
  expect(await svix.endpoint.patch(tenant, id, { description: 'New' })).toMatchObject({ filterTypes: ['order.sent'] });
  expect(await svix.endpoint.patch(tenant, id, { filterTypes: null })).toMatchObject({
    filterTypes: null,
    channels: ['eu'],
  });
  const bare = await svix2.endpoint.upsert(tenant, id, { url });
  expect(bare).toMatchObject({ id, uid: null, description: '', channels: null, eventTypes: null, throttleRate: null });
  expect(bare.metadata).toEqual({});

  await svix.endpoint.delete(tenant, id);
  for (const call of ['get', 'delete', 'getSecret', 'getHeaders']) {
    expect(await refusalOf(svix.endpoint[call](tenant, id))).toMatchObject({ status: 404, code: 'not_found' });
  }
  expect(await actions()).toEqual(['endpoint.create', ...Array(4).fill('endpoint.update'), 'endpoint.delete']);
});

test('an upsert or a retried create makes one endpoint, and null stands for what is left out', async () => {
  const [{ svix, call }, { url }] = [await startSvix(), await startReceiver()];
  await svix.application.create({ name: 'Acme', uid: tenant });
  const nulls = Object.fromEntries(
    'uid description filterTypes eventTypes channels disabled metadata rateLimit throttleRate version'
      .split(' ')
      .map((name) => [name, null]),
  );
  expect((await call(`PUT /app/acme/endpoint/one`, { url, ...nulls })).status).toBe(201);
  expect((await call(`PUT /app/acme/endpoint/one`, { url, ...nulls })).status).toBe(200);
  expect(
    (await call(`POST /app/acme/endpoint`, { url, ...nulls, uid: 'two', secret: null, headers: null })).status,
  ).toBe(201);
  for (const _ of [1, 2]) await svix.endpoint.create(tenant, { url, description: 'three' }, { idempotencyKey: 'k' });
  const names = ({ data }) => data.map(({ uid, description }) => uid ?? description);
  expect(names(await svix.endpoint.list(tenant))).toEqual(['three', 'two', 'one']);
  const first = await svix.endpoint.list(tenant, { order: 'ascending', limit: 2 });
  const rest = await svix.endpoint.list(tenant, { order: 'ascending', iterator: first.iterator });
  expect([names(first), names(rest), rest.done]).toEqual([['one', 'two'], ['three'], true]);
});

test('a disabled endpoint queues nothing, and filterTypes are exact', async () => {
  const { svix, sender, url, send, actions } = await withApp();
  const { id, disabled } = await svix.endpoint.create(tenant, { url, disabled: true, filterTypes: ['order'] });
  const queued = async (type) =>
    (await sender.deliveries.list({ tenant, eventId: (await send(type)).id })).items.length;
  expect([disabled, await queued('order')]).toEqual([true, 0]);
  expect((await svix.endpoint.patch(tenant, id, { description: 'Off' })).disabled).toBe(true);
  await svix.endpoint.patch(tenant, id, { disabled: false });
  expect([await queued('order'), await queued('order.paid')]).toEqual([1, 0]);
  await sender.endpoints.pause({ tenant, id });
  await svix.endpoint.update(tenant, id, { url });
  expect((await sender.endpoints.get({ tenant, id })).status).toBe('paused');
  await svix.endpoint.update(tenant, id, { url, disabled: true });
  expect(await queued('order')).toBe(0);
  expect((await actions()).filter((action) => action !== 'endpoint.update')).toEqual([
    'endpoint.create',
    'endpoint.resume',
    'endpoint.disable',
  ]);
});

test('what cannot be honoured is refused by name', async () => {
  const [{ svix, call }, { url }] = [await startSvix(), await startReceiver()];
  await svix.application.create({ name: 'Acme', uid: tenant });
  await svix.endpoint.create(tenant, { url, uid: 'shop' });
  for (const given of [
    { filterTypes: ['*'] },
    { eventTypes: ['order.*'] },
    { filterTypes: [] },
    { version: 2 },
    { secret: secretOf('a') },
    { colour: 'red' },
  ]) {
    const { status, body } = await call('PATCH /app/acme/endpoint/shop', given);
    expect([status, JSON.stringify(body.detail)]).toEqual([422, expect.stringContaining(Object.keys(given)[0])]);
  }
});

test('a URL passes the egress policy', async () => {
  const { svix, url } = await withApp({ egress: {} });
  for (const call of [svix.endpoint.create(tenant, { url }), svix.endpoint.update(tenant, 'new', { url })].map(
    refusalOf,
  )) {
    expect(await call).toMatchObject({ status: 422, detail: [{ type: 'url_refused' }] });
  }
});

test("only the admin moves an endpoint that has a profile, and no one lifts the operator's rate", async () => {
  const { svix, admin, sender, url } = await withApp({
    egress: { allowLoopback: true, profiles: { inside: { ranges: ['10.20.0.0/16'] } } },
  });
  const rateLimit = { limit: 5, windowSeconds: 1 };
  const { id } = (await sender.endpoints.create({ tenant, url, profile: 'inside', rateLimit })).endpoint;
  expect((await refusalOf(svix.endpoint.patch(tenant, id, { url: `${url}/other` }))).status).toBe(403);
  expect((await refusalOf(svix.endpoint.patch(tenant, id, { throttleRate: 6 }))).status).toBe(422);
  await svix.endpoint.update(tenant, id, { url, rateLimit: null });
  await admin.endpoint.patch(tenant, id, { url: `${url}/other` });
  expect(await sender.endpoints.get({ tenant, id })).toMatchObject({
    url: `${url}/other`,
    profile: 'inside',
    rateLimit,
  });
});

test('after a rotation the old secret signs too, unless it has no grace period', async () => {
  const { svix, svix2, url, delivered } = await withApp();
  const { id } = await svix.endpoint.create(tenant, { url, secret: secretOf('a') });
  const current = async () => (await svix2.endpoint.getSecret(tenant, id)).key;
  const verify = (key, { body, headers }) => new Webhook(key).verify(body, headers);
  const first = await current();
  expect(first).toBe(`whsec_${secretOf('a')}`);
  await svix.endpoint.rotateSecret(tenant, id, { key: null, gracePeriodSeconds: null });
  const [second, request] = [await current(), await delivered()];
  expect(second).not.toBe(first);
  for (const key of [first, second]) expect(verify(key, request)).toEqual({ total: 1 });
  await svix2.endpoint.rotateSecret(tenant, id, { key: `whsec_${secretOf('c')}`, gracePeriodSeconds: 0 });
  const last = await delivered();
  expect(verify(secretOf('c'), last)).toEqual({ total: 1 });
  expect(() => verify(second, last)).toThrow('No matching signature');
});

test('a secret is shown only with secrets:read, and only once that is in the audit log', async () => {
  const { svix, sender, url, keyFor, clientsFor, actions } = await withApp();
  const { id } = await svix.endpoint.create(tenant, { url });
  const scopes = ['endpoints:read', 'endpoints:write'];
  for (const { token } of [
    await keyFor(null, scopes),
    await keyFor(tenant, scopes),
    await svix.authentication.appPortalAccess(tenant, {}),
  ]) {
    expect((await refusalOf(clientsFor(token).svix.endpoint.getSecret(tenant, id))).status).toBe(403);
  }
  const { key } = await svix.endpoint.getSecret(tenant, id);
  expect((await actions()).filter((action) => action === 'key.reveal')).toHaveLength(1);
  vi.spyOn(sender.audit, 'add').mockRejectedValue(new Error('disk full'));
  const failure = await svix.endpoint.getSecret(tenant, id).catch((error) => error);
  expect(failure.code).toBe(500);
  expect(failure.body).not.toContain(key);
});

test('headers are replaced or patched, and sensitive values are never shown', async () => {
  const { svix, svix2, url, keyFor, delivered } = await withApp();
  const { id } = await svix.endpoint.create(tenant, { url, headers: { 'X-Old': '1' } });
  await svix.endpoint.updateHeaders(tenant, id, { headers: { Authorization: 'Bearer s3cret', 'X-Gone': '1' } });
  await Promise.all([
    svix.endpoint.patchHeaders(tenant, id, { headers: { 'X-A': 'a' }, deleteHeaders: ['X-GONE'] }),
    svix2.endpoint.patchHeaders(tenant, id, { headers: { 'X-B': 'b' } }),
  ]);
  expect(await svix.endpoint.getHeaders(tenant, id)).toEqual({
    headers: { 'x-a': 'a', 'x-b': 'b' },
    sensitive: ['authorization'],
  });
  const lesser = (await keyFor(null, ['endpoints:read', 'endpoints:write'])).svix;
  const hidden = await lesser.endpoint.getHeaders(tenant, id);
  expect([hidden.headers, hidden.sensitive.sort()]).toEqual([{}, ['authorization', 'x-a', 'x-b']]);
  expect((await delivered()).headers).toMatchObject({ authorization: 'Bearer s3cret', 'x-a': 'a' });

  const elsewhere = { url: (await startReceiver()).url };
  expect((await refusalOf(lesser.endpoint.patch(tenant, id, elsewhere))).detail).toContain('secrets:read');
  await svix.endpoint.patch(tenant, id, elsewhere);
  expect((await svix.endpoint.getHeaders(tenant, id)).sensitive).toEqual(['authorization']);
});

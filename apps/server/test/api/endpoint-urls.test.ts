import { expect, test } from 'vitest';
import { startApi, startReceiver } from './running-api.js';

const T = '/tenants/acme';

test("no route gives a reader the secrets in a URL's path or query", async () => {
  const { call, keyFor } = await startApi({ svixApi: true });
  const { url } = await startReceiver([500]);
  const query = '?token=hunter2&hunter2&hunter2==';
  const { endpoint } = (
    await call(`POST ${T}/endpoints`, {
      url: `${url}/order-webhook-handler/hunter2XXXXXXXXXXXXXwxyz${query}`,
      retry: { delaysSeconds: [] },
    })
  ).body;
  const oauth2 = { tokenUrl: `${url}/token${query}`, clientId: 'shop', clientSecret: 'secret' };
  await call(`POST ${T}/endpoints`, { url, oauth2, events: ['user.*'] });
  const event = (await call(`POST ${T}/events`, { type: 'order.paid', data: {} })).body;
  const dead = async () => (await call(`GET ${T}/deliveries?status=dead`)).body.items;
  await expect.poll(dead).toHaveLength(1);
  const [delivery] = await dead();

  const reader = await keyFor('acme', ['endpoints:read', 'deliveries:read', 'audit:read']);
  const [attempt] = (await reader.call(`GET /app/acme/attempt/msg/${event.id}`)).body.data;
  for (const path of [
    ...[
      'endpoints',
      `endpoints/${endpoint.id}`,
      'deliveries',
      `deliveries/${delivery.id}`,
      `deliveries/${delivery.id}/attempts`,
      'audit',
    ].map((each) => `${T}/${each}`),
    ...['endpoint', `endpoint/${endpoint.id}`, `attempt/endpoint/${endpoint.id}`, `attempt/msg/${event.id}`].map(
      (each) => `/app/acme/${each}`,
    ),
    ...['endpoint', `attempt/${attempt.id}`].map((each) => `/app/acme/msg/${event.id}/${each}`),
  ]) {
    const { status, body } = await reader.call(`GET ${path}`);
    expect([path, status, JSON.stringify(body).includes('hunter2')]).toEqual([path, 200, false]);
  }
  expect((await reader.call(`GET ${T}/endpoints/${endpoint.id}`)).body.url).toBe(
    `${url}/order-webhook-handler/…wxyz?token=…&…&…`,
  );
  const found = async (text) =>
    (await reader.call(`GET ${T}/endpoints?search=${encodeURIComponent(text)}`)).body.items.length;
  expect(await Promise.all(['hunter2', '/hunter2', 'webhook-handler', endpoint.url].map(found))).toEqual([0, 0, 1, 1]);
  const writer = await keyFor('acme', ['endpoints:read', 'endpoints:write']);
  expect((await writer.call(`GET ${T}/endpoints/${endpoint.id}`)).body.url).toBe(endpoint.url);
});

test('a call that changes nothing is not audited', async () => {
  const { call } = await startApi();
  const { endpoint } = (await call(`POST ${T}/endpoints`, { pull: true })).body;
  for (const verb of ['resume', 'pause', 'pause', 'resume', 'disable', 'disable'])
    await call(`POST ${T}/endpoints/${endpoint.id}/${verb}`);
  const path = `${T}/endpoints/${endpoint.id}`;
  for (const [request, body] of [
    [`PATCH ${path}`, { description: '' }],
    [`PATCH ${T}`, { rateLimit: null }],
    [`POST ${path}/verify`],
    [`POST ${path}/waive-challenge`],
    [`DELETE ${T}/suspension`],
    [`PUT ${path}/suspension`, { reason: 'Abuse' }],
    [`DELETE ${path}/suspension`],
    [`DELETE ${path}/suspension`],
  ] as const)
    expect([request, (await call(request, body)).status]).toEqual([request, 200]);
  const actions = (await call(`GET ${T}/audit`)).body.items.map(({ action }) => action);
  expect(actions).toEqual(
    ['unsuspend', 'suspend', 'disable', 'resume', 'pause', 'create'].map((verb) => `endpoint.${verb}`),
  );
});

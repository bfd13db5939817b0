import { expect, test } from 'vitest';
import { startApi, startReceiver } from './running-api.js';

test('a search gives only the kinds that the token may read, in its own tenant', async () => {
  const { call, keyFor } = await startApi();
  const { url } = await startReceiver();
  for (const tenant of ['acme', 'globex']) {
    await call(`POST /tenants/${tenant}/endpoints`, { url: `${url}/?token=hidden`, uid: 'acme' });
    await call(`POST /tenants/${tenant}/events`, { type: 'a', data: 'ORD-1', tags: ['acme'] });
  }
  for (const [scope, kinds, status] of [
    ['deliveries:read', ['event'], 200],
    ['endpoints:read', ['endpoint'], 403],
    ['events:write', [], 403],
  ]) {
    const key = await keyFor('acme', [scope]);
    const { body } = await key.call('GET /tenants/acme/search?text=acme');
    expect(body.items).toMatchObject(kinds.map((kind) => ({ kind, tenant: 'acme' })));
    expect(JSON.stringify(body)).not.toContain('hidden');
    expect((await key.call('GET /tenants/acme/search/payloads?text=ord-1')).status).toBe(status);
    expect((await key.call('GET /tenants/acme/search?text=acme&allTenants=true')).status).toBe(422);
    expect((await key.call('GET /tenants/globex/search?text=acme')).status).toBe(404);
    for (const path of ['/search', '/search/payloads']) expect((await key.call(`GET ${path}?text=a`)).status).toBe(403);
  }
  expect((await call('GET /search?text=acme')).body.items).toHaveLength(5);
  expect((await call('GET /search/payloads?text=ord-1')).body.items).toMatchObject([
    { tenant: 'globex' },
    { tenant: 'acme' },
  ]);
  expect((await call('GET /search?text=%20')).body.detail).toContain('must not be empty');
});

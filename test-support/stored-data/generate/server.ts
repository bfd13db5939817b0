import assert from 'node:assert/strict';
import { startServer } from '@hookseal/server';

/** Makes one record of each kind through the API, and returns their tokens. */
export async function fillServer(options) {
  const server = await startServer({ ...options, port: 0, role: 'api' });
  async function call(method, path, body?, token = server.adminToken) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${server.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    assert.ok(response.ok, `${method} ${path} answered ${response.status}.`);
    return response.json();
  }

  const scopes = ['events:write', 'deliveries:read', 'portal:write'];
  const live = await call('POST', '/tenants/acme/api-keys', { name: 'backend', scopes });
  const revoked = await call('POST', '/tenants/acme/api-keys', { name: 'old backend', scopes });
  await call('DELETE', `/tenants/acme/api-keys/${revoked.apiKey.id}`);
  const link = await call('POST', '/tenants/acme/portal-links', { expiresInSeconds: 86_400 }, live.token);
  await call('PUT', '/event-types/order.shipped', { schema: { type: 'object', required: ['carrier'] } });
  await server.close();
  return { apiKeyId: live.apiKey.id, apiKey: live.token, revokedApiKey: revoked.token, portalLink: link.token };
}

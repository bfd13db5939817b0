import { buffer } from 'node:stream/consumers';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { listen } from '../../../../test-support/listen.js';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { startServer } from '../../src/index.js';

/** A server until the test ends. `call('POST /path', body, headers)` is the admin, and `as(token)` anyone else. */
export async function startApi(options = {}) {
  const log = [];
  const logger = pino({ level: 'trace' }, { write: (line) => log.push(line) });
  const server = await startServer({ port: 0, dataDir: tempDir(), allowLoopback: true, logger, ...options });
  onTestFinished(() => server.close());
  const as =
    (token) =>
    async (request, body?, headers = {}) => {
      const [method, path] = request.split(' ');
      const response = await fetch(`${server.url}/api/v1${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, ...headers },
        body: body?.constructor === Object ? JSON.stringify(body) : body,
      });
      return { status: response.status, headers: response.headers, body: await response.json() };
    };
  const call = as(server.adminToken);
  const keyFor = async (tenant, scopes) => {
    const { body } = await call(tenant === null ? 'POST /service-keys' : `POST /tenants/${tenant}/api-keys`, {
      name: 'backend',
      scopes,
    });
    return { ...body, call: as(body.token) };
  };
  return { server, call, as, keyFor, log };
}

export async function startReceiver(statuses = []) {
  const received = [];
  const { url } = await listen(async (req, res) => {
    received.push({ headers: req.headers, body: String(await buffer(req)) });
    res.writeHead(statuses.shift() ?? 200).end();
  });
  return { url, received };
}

/** Gives the tenant one object of each kind, and makes a valid request to `route`, in that tenant or another. */
export async function furnish({ call, keyFor }, tenant, route?) {
  const { url } = await startReceiver();
  const home = `/tenants/${tenant}`;
  const { endpoint } = (await call(`POST ${home}/endpoints`, { url })).body;
  const event = { type: 'order.paid', data: {} };
  const sent = (await call(`POST ${home}/events`, event)).body;
  const succeeded = async () => (await call(`GET ${home}/deliveries?status=succeeded`)).body.items;
  await expect.poll(succeeded).toHaveLength(1);
  await call('PUT /event-types/order.paid');
  const keyId = (await call(`POST ${home}/endpoints/${endpoint.id}/keys`)).body.id;
  const replayOfAll = async () => (await call('POST /replays', { since: new Date(0) })).body;
  const objects = {
    endpoints: endpoint,
    events: sent,
    deliveries: (await succeeded())[0],
    replays: (await call(`POST ${home}/replays`)).body,
    'api-keys': (await keyFor(tenant, ['audit:read'])).apiKey,
  };
  const pulling = async (body) => ({
    id: (await call(`POST ${home}/endpoints`, { pull: true })).body.endpoint.id,
    body,
  });
  const link = async () => ({ id: (await call(`POST ${home}/portal-links`)).body.id });
  async function deadLetter() {
    await call(`POST ${home}/endpoints/${endpoint.id}/pause`);
    await call(`POST ${home}/events`, event);
    await call(`POST ${home}/endpoints/${endpoint.id}/disable`);
    return (await call(`GET ${home}/dead-letters`)).body.items[0];
  }
  /** For a route that needs more than those: the `body` of its request, and the `id` in its path. */
  const particulars = {
    sendEvent: () => ({ body: event }),
    sendEvents: () => ({ body: { events: [event] } }),
    suspendEndpoint: () => ({ body: { reason: 'Unpaid' } }),
    suspendTenant: () => ({ body: { reason: 'Unpaid' } }),
    createEndpoint: () => ({ body: { url } }),
    previewTransform: () => ({ body: { transform: 'slack', event } }),
    previewFilter: () => ({ body: { filter: { type: 'a' }, event } }),
    createApiKey: () => ({ body: { name: 'billing', scopes: ['events:write'] } }),
    readPulledEvents: () => pulling({}),
    acknowledgePulledEvents: () => pulling({ receipts: [] }),
    releasePulledEvents: () => pulling({ receipts: [] }),
    extendPulledEvents: () => pulling({ receipts: [] }),
    sendEventBytes: () => ({ query: '?type=order.paid', body: 'hello' }),
    updateTenant: () => ({ body: { name: 'Acme Corp' } }),
    getPortalLink: link,
    revokePortalLink: link,
    createServiceKey: () => ({ body: { name: 'billing', scopes: ['events:write'] } }),
    revokeServiceKey: async () => (await keyFor(null, ['events:write'])).apiKey,
    async resumeEndpoint() {
      await call(`POST ${home}/endpoints/${endpoint.id}/pause`);
    },
    previewMissing: () => ({ query: '?since=1970-01-01T00:00:00Z' }),
    previewReplayOfAll: () => ({ query: '?since=1970-01-01T00:00:00Z' }),
    replayMissing: () => ({ body: { since: new Date(0) } }),
    discardDelivery: deadLetter,
    discardDeadLetters: deadLetter,
    findEvent: () => sent,
    lookUp: () => ({ query: '?text=order' }),
    lookUpEverywhere: () => ({ query: '?text=order' }),
    searchPayloads: () => ({ query: '?text=order' }),
    searchAllPayloads: () => ({ query: '?text=order' }),
    async cancelDelivery() {
      const later = await call(`POST ${home}/events`, { ...event, deliverAt: new Date(Date.now() + 3_600_000) });
      return (await call(`GET ${home}/deliveries?eventId=${later.body.id}`)).body.items[0];
    },
    createReplayOfAll: () => ({ body: { since: new Date(0) } }),
    getReplayOfAll: replayOfAll,
    cancelReplayOfAll: replayOfAll,
  };
  const { id, body, query = '' } = (await particulars[route?.name]?.()) ?? {};
  return (pathTenant = tenant) => {
    const { method, path } = route;
    const values = { tenant: pathTenant, id: id ?? objects[path.split('/')[3]]?.id, keyId, type: 'order.paid' };
    return [`${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, (_, param) => values[param])}${query}`, body];
  };
}

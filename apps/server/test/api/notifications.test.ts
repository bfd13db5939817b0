import { expect, test } from 'vitest';
import { readEnvironment } from '../../src/config.js';
import { startApi, startReceiver } from './running-api.js';

test("notices are turned on in the environment, and go to the operator and to a tenant's endpoint that asks", async () => {
  const HOOKSEAL_SENDER_OPTIONS = '{"notifications":{"operatorTenant":"ops"}}';
  const { call, keyFor } = await startApi({ sender: readEnvironment({ HOOKSEAL_SENDER_OPTIONS }).options.sender });
  const [operator, own, gone] = [await startReceiver(), await startReceiver(), await startReceiver([410])];
  const events = ['hookseal.endpoint.disabled'];
  const acme = await keyFor('acme', ['endpoints:write', 'events:write']);
  await call('POST /tenants/ops/endpoints', { url: operator.url, events });
  await acme.call('POST /tenants/acme/endpoints', { url: own.url, events });
  const { endpoint } = (await acme.call('POST /tenants/acme/endpoints', { url: gone.url })).body;
  await acme.call('POST /tenants/acme/events', { type: 'order.paid', data: {} });

  const tenants = [{ tenant: 'acme', endpoints: [{ endpointId: endpoint.id, reasons: { gone: 1 } }] }];
  for (const { received } of [operator, own]) {
    const bodies = () => received.map(({ body }) => JSON.parse(body));
    await expect.poll(bodies, { timeout: 10_000 }).toMatchObject([{ type: events[0], data: { tenants } }]);
  }
  const asked = [
    call('GET /session?tenant=ops'),
    call('GET /session?tenant=acme'),
    acme.call('GET /session?tenant=ops'),
  ];
  expect((await Promise.all(asked)).map(({ body }) => body.isOperatorTenant)).toEqual([true, undefined, undefined]);
  const forged = await acme.call('POST /tenants/ops/events', { type: events[0], data: {} });
  expect([403, 404]).toContain(forged.status);
});

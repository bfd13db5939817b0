import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { checkAddress, createSender } from '@hookseal/sender';
import { listen } from './listen.js';

const [peer, connectionString] = process.argv.slice(2);

// The policy, which connects to nothing, takes this documentation range from the table in ipaddr.js.
assert.equal(checkAddress('3fff::1').allowed, false);

const store =
  peer === 'pg'
    ? (await import('@hookseal/sender/postgres')).postgresStore({ connectionString })
    : (await import('@hookseal/sender/sqlite')).sqliteStore({ path: 'webhooks.db' });
const sender = createSender({
  store,
  masterKeys: [randomBytes(32).toString('base64')],
  egress: { allowLoopback: true },
});
await sender.start();

const received: unknown[] = [];
const url = await listen(async (request, response) => {
  received.push(await json(request));
  response.end();
});
await sender.endpoints.create({ tenant: 'acme', url, events: ['order.*'] });
await sender.send({ tenant: 'acme', type: 'order.created', data: { id: 42 } });
const isDelivered = async () => (await sender.deliveries.list({ tenant: 'acme' })).items[0]?.status === 'succeeded';
while (!(await isDelivered())) await new Promise((resolve) => setTimeout(resolve, 50));
assert.deepEqual(
  received.map((payload) => Object(payload).data),
  [{ id: 42 }],
);
await sender.close();

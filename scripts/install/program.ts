// A user's program. The install check copies it into an empty project, and names every entry point as an argument.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';

const require = createRequire(import.meta.url);
for (const entry of process.argv.slice(2)) {
  const required = Object.keys(require(entry));
  // The root of @hookseal/api has only types.
  assert.ok(required.length > 0 || entry === '@hookseal/api', `${entry} exports nothing.`);
  assert.deepEqual(Object.keys(await import(entry)), required);
}

const { webhookApi } = await import('@hookseal/api/web');
const { verifyWebhook } = await import('@hookseal/middleware/node');
const { createSender } = await import('@hookseal/sender');
const { sqliteStore } = await import('@hookseal/sender/sqlite');

const receiver = createServer();
await once(receiver.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hooks`;

const sender = createSender({
  store: sqliteStore({ path: 'webhooks.db' }),
  masterKeys: [randomBytes(32).toString('base64')],
  egress: { allowLoopback: true },
});
await sender.start();
const { key } = await sender.endpoints.create({ tenant: 'acme', url, events: ['order.*'] });
const { secret } = key;
assert.ok(secret);
const received = new Promise((resolve) => {
  receiver.on(
    'request',
    verifyWebhook({ secret }, (webhook) => resolve(webhook.payload)),
  );
});
await sender.send({ tenant: 'acme', type: 'order.created', data: { id: 42 } });
const payload = await received;
const unsigned = await fetch(url, { method: 'POST', body: '{}' });

const api = webhookApi({ sender, basePath: '/portal', session: () => ({ tenant: 'acme', user: 'ann' }) });
const get = async (path: string) => (await api(new Request(new URL(path, url)))).text();
assert.ok((await get('/portal/api/v1/tenants/acme/endpoints')).includes(url), 'The API does not list the endpoint.');
assert.match(await get('/portal/'), /<script[^>]* src="[^"]*assets\//);

console.log(JSON.stringify({ payload, unsignedStatus: unsigned.status }));

await sender.close();
receiver.close();

import assert from 'node:assert/strict';
import { startServer } from '@hookseal/server';

const { url, adminToken, close } = await startServer({ port: 0, dataDir: 'data' });
const headers = { authorization: `Bearer ${adminToken}`, 'content-type': 'application/json' };
const body = JSON.stringify({ type: 'order.created', data: { id: 42 } });
const sent = await fetch(`${url}/api/v1/tenants/acme/events`, { method: 'POST', headers, body });
assert.ok(sent.ok, await sent.text());
assert.match(await (await fetch(`${url}/metrics`, { headers })).text(), /webhook_/);
await close();

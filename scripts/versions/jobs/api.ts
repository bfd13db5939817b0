import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { webhookApi } from '@hookseal/api/express';
import { createSender } from '@hookseal/sender';
import { postgresStore } from '@hookseal/sender/postgres';
import express from 'express';
import { listen } from './listen.js';

const store = postgresStore({ connectionString: process.argv[3] });
const sender = createSender({
  store,
  masterKeys: [randomBytes(32).toString('base64')],
  egress: { allowLoopback: true },
});
await sender.start();
const app = express();
app.use('/portal', webhookApi({ sender, session: (req) => ({ tenant: 'acme', user: req.hostname }) }));
const origin = await listen(app);

await sender.endpoints.create({ tenant: 'acme', url: `${origin}/hooks`, events: ['order.*'] });
const listed = await fetch(`${origin}/portal/api/v1/tenants/acme/endpoints?limit=5`);
assert.ok(
  (await listed.text()).includes(`${origin}/hooks`),
  `The API answered ${listed.status}, without the endpoint.`,
);
assert.equal((await fetch(`${origin}/portal/api/v1/tenants/acme/endpoints?limit=many`)).status, 422);
assert.match(await (await fetch(`${origin}/portal/openapi.json`)).text(), /"openapi"/);
await sender.close();

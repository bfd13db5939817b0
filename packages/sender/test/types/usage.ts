import { createSender, retryPresets, type Sender } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { z } from 'zod';

const [store, masterKeys, tenant] = [sqliteStore({ path: 'webhooks.db' }), [''], 'acme'];
const catalog = { 'order.created': z.object({ id: z.number() }), 'user.added': z.object({ name: z.string() }) };
const typed = createSender({ store, masterKeys, catalog, retry: retryPresets.brief });

await typed.send({ tenant, type: 'order.created', data: { id: 1 } });
await typed.sendMany([{ tenant, type: 'user.added', data: { name: 'a' } }]);
// @ts-expect-error The type is not in the catalog.
await typed.send({ tenant, type: 'order.lost', data: { id: 1 } });
// @ts-expect-error The data is another type's.
await typed.send({ tenant, type: 'order.created', data: { name: 'a' } });
// @ts-expect-error A field has the wrong type.
await typed.sendMany([{ tenant, type: 'order.created', data: { id: '1' } }]);
// @ts-expect-error There is no content.
typed.sendSync({ tenant, type: 'order.created' }, { tx: {} });
// @ts-expect-error A content type goes with a body.
await typed.send({ tenant, type: 'order.created', data: { id: 1 }, contentType: 'text/xml' });

const sender: Sender = createSender({ store, masterKeys, rateLimits: { tenant: () => undefined } });
await sender.send({ tenant, type: 'anything', data: [1] });
await sender.endpoints.create({ tenant, url: '', retry: retryPresets.brief, allowlist: ['8.8.8.8'] });
const { nextCursor } = await sender.deliveries.list({ tenant, status: 'dead', since: new Date() });
await sender.keys.rewrap({ cursor: nextCursor });
// @ts-expect-error There is no such status.
await sender.deliveries.list({ tenant, status: 'lost' });
// @ts-expect-error A tenant is required.
await sender.endpoints.list({});
sender.on('deadLettered', ({ ageSeconds }) => ageSeconds.toFixed());

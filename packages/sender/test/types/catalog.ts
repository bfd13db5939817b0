import { createSender } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { z } from 'zod';

const [store, masterKeys, tenant] = [sqliteStore({ path: 'webhooks.db' }), [''], 'acme'];
const paid = { schema: z.object({ id: z.number() }), description: 'Paid.', examples: [{ id: 1 }] };
const sender = createSender({ store, masterKeys, catalog: { paid, bare: z.string() } });

await sender.send({ tenant, type: 'paid', data: { id: 1 } });
await sender.send({ tenant, type: 'bare', data: 'text' });
// @ts-expect-error The data is another type's.
await sender.send({ tenant, type: 'paid', data: 'text' });
// @ts-expect-error An entry needs its schema.
createSender({ store, masterKeys, catalog: { paid: { description: 'Paid.' } } });

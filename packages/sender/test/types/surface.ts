import {
  type CreateEndpointInput,
  createSender,
  type HooksealError,
  type Sender,
  SenderError,
  type SenderErrorCode,
} from '@hookseal/sender';
import type { Describes } from '@hookseal/sender/internal';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { z } from 'zod';

const store = sqliteStore({ path: 'webhooks.db' });
const typed = createSender({ store, masterKeys: [''], catalog: { paid: z.object({ id: z.number() }) } });

const any: Sender = typed;
await any.send({ tenant: 'acme', type: 'anything', data: {} });
// @ts-expect-error The typed sender still knows its catalog.
await typed.send({ tenant: 'acme', type: 'anything', data: {} });

const input: CreateEndpointInput = { tenant: 'acme', url: '', batch: {} };
await any.endpoints.create(input);
// @ts-expect-error A store is opaque.
store.database;

new SenderError('conflict', '') satisfies HooksealError<SenderErrorCode>;

// The check that ties an interface to its schema notices each way in which the two can drift apart.
const schema = z.strictObject({ id: z.string(), limits: z.strictObject({ most: z.int().default(1) }).optional() });
true satisfies Describes<{ id: string; limits?: { most?: number } }, typeof schema>;
// @ts-expect-error An optional field is missing.
true satisfies Describes<{ id: string }, typeof schema>;
// @ts-expect-error A nested field is one too many.
true satisfies Describes<{ id: string; limits?: { most?: number; least?: number } }, typeof schema>;
// @ts-expect-error A field is optional, and the schema requires it.
true satisfies Describes<{ id?: string; limits?: { most?: number } }, typeof schema>;
// @ts-expect-error A field takes more than the schema does.
true satisfies Describes<{ id: string | null; limits?: { most?: number } }, typeof schema>;

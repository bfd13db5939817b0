import { z } from 'zod';
import { text, time } from './common.js';

const eventSummary = z.object({
  id: text,
  tenant: text,
  type: text,
  contentType: text,
  channels: z.array(text),
  tags: z.array(text),
  uid: text.nullable(),
  orderingKey: text.nullable(),
  idempotencyKey: text.nullable(),
  isTest: z.boolean(),
  isErased: z.boolean().describe('Its content is gone, and its body is empty.'),
  deliverAt: time.nullable(),
  createdAt: time,
});
export const storedEvent = eventSummary
  .extend({ body: text, encoding: z.enum(['utf8', 'base64']).describe('base64 if the body is not text.') })
  .meta({ id: 'Event' });
export const listedEvent = eventSummary
  .extend({ hasDeliveries: z.boolean().describe('False if it went to no endpoint.') })
  .meta({ id: 'ListedEvent' });

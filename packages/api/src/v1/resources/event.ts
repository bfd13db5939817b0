import { z } from 'zod';
import { count, pageOf, text, time } from './common.js';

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
  .extend({
    hasDeliveries: z.boolean().describe('False if it went to no endpoint.'),
    preview: text
      .nullable()
      .optional()
      .describe('If asked for. Null if the payload is erased, is not text, or is over 256 KiB.'),
  })
  .meta({ id: 'ListedEvent' });

export const payloadMatches = pageOf(
  eventSummary.extend({ excerpt: z.object({ before: text, match: text, after: text }) }),
)
  .extend({
    searched: z
      .object({ events: count, erased: count, unreadable: count, from: time.nullable(), backTo: time.nullable() })
      .describe('What this request covered: up to 5,000 events, 16 MiB or one second. nextCursor goes further back.'),
  })
  .meta({ id: 'PayloadMatches' });

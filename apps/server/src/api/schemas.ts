import type { DeliveryStatus } from '@hookseal/sender';
import { z } from 'zod';

// Shapes only: the sender owns the rules for the values. Strict, because a misspelt `events` or filter would
// otherwise silently mean "everything".

export const newEndpoint = z.strictObject({
  url: z.string(),
  events: z.array(z.string()).optional(),
  description: z.string().optional(),
});

export const newEvent = z.strictObject({
  type: z.string(),
  data: z.unknown().refine((data) => data !== undefined, 'Required. Send {} for an event that has none'),
});

export const pageQuery = z.strictObject({
  cursor: z.string().optional(),
  limit: z.coerce.number().optional(),
});

export const deliveryQuery = pageQuery.extend({
  endpointId: z.string().optional(),
  eventId: z.string().optional(),
  status: z
    .string()
    .trim()
    .toLowerCase()
    .transform((status) => status as DeliveryStatus)
    .optional(),
});

import { z } from 'zod';
import { count, text, time } from './common.js';

export const replay = z
  .object({
    id: text,
    total: count,
    pending: count,
    succeeded: count,
    dead: count,
    cancelled: count,
    createdAt: time,
    lastDueAt: time,
  })
  .meta({ id: 'Replay' });

export const listedReplay = replay
  .extend({
    tenant: text.nullable().describe('Null for a replay of every tenant.'),
    kind: z.enum(['range', 'recovery', 'missing']),
    filters: z
      .object({
        status: z.enum(['dead', 'succeeded', 'cancelled']).nullable(),
        endpointId: text.nullable(),
        eventType: text.nullable(),
        since: time.nullable(),
        until: time.nullable(),
      })
      .nullable()
      .describe('Null if they were not kept.'),
    perSecond: z.number().nullable(),
    cancelledAt: time.nullable(),
  })
  .meta({ id: 'ListedReplay' });

export const bulkPreview = z
  .object({
    count,
    passedOver: z.object({
      test: count,
      erased: count,
      discarded: count,
      endpointDisabled: count,
      endpointDeleted: count,
      unselected: count,
    }),
    isComplete: z.boolean().describe('If false, ask again with seen to count on.'),
    seen: text.describe('Give it to the action, which then takes nothing beyond what has been counted.'),
  })
  .meta({ id: 'BulkPreview' });

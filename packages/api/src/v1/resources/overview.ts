import { z } from 'zod';
import { count, text, time } from './common.js';
import { attempt } from './delivery.js';
import { endpoint } from './endpoint.js';

export const stats = z
  .object({
    pending: count,
    inFlight: count,
    dead: count,
    capped: z.boolean(),
    endpoints: z.object({ active: count, paused: count, disabled: count }),
  })
  .meta({ id: 'Stats' });

export const activity = z
  .object({
    at: time,
    succeeded: count,
    failed: count,
    meanMs: z.number().nullable(),
    maxMs: z.number().nullable(),
    backlog: count.nullable(),
  })
  .meta({ id: 'Activity' });

export const troubleKind = z.enum(['disabled', 'failing', 'suspended', 'unverified', 'paused']);

const trouble = z.object({
  kind: troubleKind,
  tenant: text,
  endpointId: text,
  endpoint: endpoint.nullable().describe('Null without the scope endpoints:read.'),
  since: time,
  waiting: count.describe('Pending deliveries, or those that a disabled endpoint has missed. Up to 1,000.'),
  recentFailure: attempt.pick({ startedAt: true, status: true, error: true }).extend({ deliveryId: text }).nullable(),
});

const furthest = z.enum(['none', 'sent', 'queued', 'delivered']);

export const overview = z
  .object({
    stalled: z.boolean().describe('Deliveries are due, and no process is delivering.'),
    counts: z.record(troubleKind, count),
    troubles: z.array(trouble).describe('Worst first.'),
    firstRun: z
      .object({ tenant: text.nullable(), endpointId: text.nullable(), event: furthest, test: furthest })
      .nullable()
      .describe('How far a newcomer has come. Null from 20 stored events on.'),
  })
  .meta({ id: 'Overview' });

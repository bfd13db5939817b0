import { z } from 'zod';
import { count, time } from './common.js';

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

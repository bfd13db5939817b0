import { z } from 'zod';
import { DAY_SECONDS, retryPolicy } from './fields.js';

const HOUR_SECONDS = 3600;

/** The example schedule of Standard Webhooks: ten attempts over about 75 hours. */
const STANDARD_DELAYS_SECONDS = [5, 300, 1800, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_SECONDS)];

const slots = (byDefault: number) => z.int().min(1).max(10_000).default(byDefault);
const seconds = (max: number, byDefault: number) => z.number().positive().max(max).default(byDefault);

/** The options that tune delivery, with their defaults. */
export const tuning = z.strictObject({
  retry: retryPolicy
    .extend({ delaysSeconds: retryPolicy.shape.delaysSeconds.default(STANDARD_DELAYS_SECONDS) })
    .prefault({}),
  /** The deadline for a whole attempt, from DNS to the last byte read. */
  timeoutSeconds: seconds(300, 15),
  /** Requests in flight at once. All but `process` hold across the processes that share a store. */
  concurrency: z
    .strictObject({ process: slots(512), host: slots(256), tenant: slots(128), endpoint: slots(16) })
    .prefault({}),
  breaker: z
    .strictObject({
      /** Failed attempts in a row, after which an endpoint gets only one probe at a time. */
      failures: z.int().min(1).default(20),
      maxCooldownSeconds: seconds(DAY_SECONDS, 300),
      /** An endpoint that has only failed for this long is disabled. */
      disableAfterSeconds: seconds(365 * DAY_SECONDS, 5 * DAY_SECONDS),
    })
    .prefault({}),
  /** A delivery that our own trouble still holds back at this age becomes a dead letter. */
  maxAgeSeconds: seconds(365 * DAY_SECONDS, 7 * DAY_SECONDS),
  pollIntervalSeconds: z.number().min(0.01).max(60).default(0.25),
  /** The clock for schedules and signatures, in epoch milliseconds. Leases follow the store's own. */
  now: z
    .custom<() => number>((value) => typeof value === 'function', 'must be a function, such as Date.now')
    .default(() => () => Date.now())
    .transform((now) => () => Math.floor(now())),
});

export type TuningOptions = z.input<typeof tuning>;
export type Settings = z.output<typeof tuning>;

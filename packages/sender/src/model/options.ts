import { z } from 'zod';
import { controlOptions } from './control-options.js';
import { callback, DAY_SECONDS, endpointRateLimit, name, type RateLimit, rateLimit, retryPolicy } from './fields.js';
import { notificationOptions } from './notification-options.js';
import { parse } from './parse.js';
import { payloadOptions } from './payload-options.js';
import { transformOptions } from './transform-options.js';

const HOUR_SECONDS = 3600;

/**
 * Ready-made values for `retry`, on the sender or on an endpoint.
 *
 * @example
 * createSender({ store, masterKeys, retry: retryPresets.brief });
 */
export const retryPresets = {
  /** The example schedule of Standard Webhooks, and the default: ten attempts over about 75 hours. */
  standard: {
    delaysSeconds: [5, 300, 1800, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_SECONDS)],
    clientErrorsAreFinal: false,
  },
  /** Five attempts over about 73 minutes; a 4xx other than 408 and 429 is final. */
  brief: { delaysSeconds: [30, 120, 600, HOUR_SECONDS], clientErrorsAreFinal: true },
} as const;

type TenantLimit = (tenant: string) => RateLimit | undefined;

/** One limit for every tenant, or a function that gives each its own. */
const tenantLimit = (option: string) =>
  z
    .union(
      [rateLimit, callback<TenantLimit>('(tenant) => undefined')],
      'must be { limit, windowSeconds }, with a window of up to a day, or a function of the tenant that returns one',
    )
    .transform((given): TenantLimit => {
      if (typeof given !== 'function') return () => given;
      const result = rateLimit.nullish();
      return (tenant) => parse(result, given(tenant), 'invalid_option', `What ${option}() returned`) ?? undefined;
    })
    .optional();

const slots = (byDefault: number) => z.int().min(1).max(10_000).default(byDefault);
const seconds = (max: number, byDefault: number) => z.number().positive().max(max).default(byDefault);

/** The options that tune delivery, with their defaults. */
export const tuning = z.strictObject({
  retry: retryPolicy
    .extend({ delaysSeconds: retryPolicy.shape.delaysSeconds.default(retryPresets.standard.delaysSeconds) })
    .prefault({}),
  /** The wire format of a new endpoint that names none. */
  defaultScheme: name.toLowerCase().optional(),
  /** The deadline for a whole attempt, from DNS to the last byte read. */
  timeoutSeconds: seconds(300, 15),
  /** Requests in flight at once. All but `process` hold across the processes that share a store. */
  concurrency: z
    .strictObject({ process: slots(512), host: slots(256), tenant: slots(128), endpoint: slots(16) })
    .prefault({}),
  rateLimits: z
    .strictObject({
      /** For endpoints that set no limit of their own. */
      endpoint: endpointRateLimit.optional(),
      /** Requests to all of a tenant's endpoints together. */
      tenant: tenantLimit('rateLimits.tenant'),
      /** Events that a tenant may send. Beyond it, `send()` rejects. */
      ingress: tenantLimit('rateLimits.ingress'),
    })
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
  /** How long an event and its log are kept once its last delivery has ended. */
  retentionDays: z.number().positive().max(36_500).default(30),
  ...controlOptions,
  ...transformOptions,
  ...payloadOptions,
  ...notificationOptions,
  pollIntervalSeconds: z.number().min(0.01).max(60).default(0.25),
  /** The clock for schedules and signatures, in epoch milliseconds. Leases follow the store's own. */
  now: callback<() => number>('Date.now')
    .default(() => () => Date.now())
    .transform((now) => () => Math.floor(now())),
});

export type TuningOptions = z.input<typeof tuning>;
export type Settings = z.output<typeof tuning>;

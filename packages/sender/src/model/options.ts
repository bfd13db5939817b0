import { z } from 'zod';
import {
  callback,
  DAY_SECONDS,
  type EndpointRateLimit,
  endpointRateLimit,
  name,
  type RateLimit,
  type RetryPolicy,
  rateLimit,
  retryPolicy,
} from './fields.js';
import { type Describes, parse } from './parse.js';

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

/** What a transform is given. */
export interface TransformEvent {
  id: string;
  tenant: string;
  type: string;
  /** When the event was sent, in ISO 8601. */
  timestamp: string;
  test: boolean;
  /**
   * The event's `data`, in which an integer that a number cannot hold is a `bigint`. For an event that was sent as a raw
   * `body`: its JSON, or else its text, or else undefined.
   */
  // biome-ignore lint/suspicious/noExplicitAny: its shape is the operator's own, as with JSON.parse()
  data: any;
  /** The bytes that would be sent with no transform. */
  readonly body: Uint8Array;
  contentType: string;
}

export interface TransformResult {
  /** Text and bytes are sent as they are, and any other value as JSON. */
  body: unknown;
  /** Default: `text/plain; charset=utf-8`, `application/octet-stream` or `application/json`, as `body` is. */
  contentType?: string | undefined;
  /** Says that the function has itself marked a test event as one, in a body that has no place for `"test":true`. */
  marksTests?: boolean;
}

/**
 * One of the operator's `transforms`. It runs before each attempt.
 *
 * @example
 * const chat: Transform = (event) => ({ body: { text: event.data.note } });
 */
export type Transform = (event: TransformEvent) => TransformResult | Promise<TransformResult>;

export const PRESET_NAMES = ['discord', 'slack', 'teams'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const isPreset = (name: string): name is PresetName => PRESET_NAMES.includes(name as PresetName);

export const transformName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\w.-]{1,64}$/, "a transform's name is 1 to 64 ASCII letters, digits and _ . -");

/** Gives a tenant's limit, or undefined for none. */
export type TenantLimit = (tenant: string) => RateLimit | undefined;

/** The most requests in flight at once. All but `process` hold across the processes that share a store. */
export interface ConcurrencyOptions {
  /** From this process. Default: 512. */
  process?: number | undefined;
  /** To one host. Default: 256. */
  host?: number | undefined;
  /** To all of one tenant's endpoints. Default: 128. */
  tenant?: number | undefined;
  /** To one endpoint. Default: 16. */
  endpoint?: number | undefined;
}

/** By default there are no rate limits. */
export interface RateLimitOptions {
  /** For endpoints that set no limit of their own. */
  endpoint?: EndpointRateLimit | undefined;
  /** Requests to all of a tenant's endpoints together. */
  tenant?: RateLimit | TenantLimit | undefined;
  /** Events that a tenant may send. Beyond it, `send()` rejects. */
  ingress?: RateLimit | TenantLimit | undefined;
}

/** Each endpoint's circuit breaker. */
export interface BreakerOptions {
  /** Failed attempts in a row, after which an endpoint gets only one probe at a time. Default: 20. */
  failures?: number | undefined;
  /** The longest wait between probes. Default: 300. */
  maxCooldownSeconds?: number | undefined;
  /** An endpoint that has only failed for this long is disabled. Default: 5 days. */
  disableAfterSeconds?: number | undefined;
}

export interface NotificationOptions {
  /** The tenant whose endpoints are yours. They hear about every tenant, so no customer may have this name. */
  operatorTenant?: string | undefined;
  /** Failed attempts in a row, after which an endpoint is said to be failing. Default: 3. */
  failures?: number | undefined;
  /** At most one notice of each type is sent about a tenant in this time. What happens meanwhile is counted. Default: 60. */
  intervalSeconds?: number | undefined;
}

/** The options of `createSender()` that tune delivery. */
export interface TuningOptions {
  /** For endpoints that set none of their own. Default: `retryPresets.standard`. */
  retry?: Partial<RetryPolicy> | undefined;
  /** The wire format of a new endpoint that names none. Default: `standard`. */
  defaultScheme?: string | undefined;
  /** The deadline for a whole attempt, from DNS to the last byte read. Up to 300. Default: 15. */
  timeoutSeconds?: number | undefined;
  /** The most requests in flight at once, for an endpoint, a host, a tenant and this process. */
  concurrency?: ConcurrencyOptions | undefined;
  /** Limits on how fast events are accepted and delivered. */
  rateLimits?: RateLimitOptions | undefined;
  /** When a failing endpoint is rested, and when it is disabled. */
  breaker?: BreakerOptions | undefined;
  /** A delivery that a fault on the sender's side still holds back at this age becomes a dead letter. Default: 7 days. */
  maxAgeSeconds?: number | undefined;
  /** How long an event and its log are kept once its last delivery has ended. Default: 30. */
  retentionDays?: number | undefined;
  /** The `User-Agent` of every request. Default: `Hookseal`. */
  userAgent?: string | undefined;
  /** Events wait until an endpoint's URL has answered a signed challenge. */
  challengeUrls?: boolean | undefined;
  /** Functions that an endpoint can choose by name, to reshape its bodies. */
  transforms?: Record<string, Transform> | undefined;
  /** How long one of `transforms` may take to resolve. Up to 60. Default: 5. */
  transformTimeoutSeconds?: number | undefined;
  /** Stores new bodies and response excerpts encrypted under the first master key. */
  encryptPayloads?: boolean | undefined;
  /** An event's content is erased at this age, and its pending deliveries become dead letters. Default: no limit. */
  payloadMaxAgeSeconds?: number | undefined;
  /** Sends events about failing endpoints and dead letters. Default: off. */
  notifications?: NotificationOptions | undefined;
  /** How often to look in the store for work that nothing has announced. Default: 0.25. */
  pollIntervalSeconds?: number | undefined;
  /** The clock for schedules and signatures, in epoch milliseconds. Leases use the store's clock. Default: `Date.now`. */
  now?: (() => number) | undefined;
}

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

const notifications = z.strictObject({
  operatorTenant: name.optional(),
  failures: z.int().min(1).max(1_000_000).default(3),
  intervalSeconds: z.number().min(1).max(DAY_SECONDS).default(60),
});

export type NotificationSettings = z.output<typeof notifications>;

export const tuning = z.strictObject({
  retry: retryPolicy
    .extend({ delaysSeconds: retryPolicy.shape.delaysSeconds.default(retryPresets.standard.delaysSeconds) })
    .prefault({}),
  defaultScheme: name.toLowerCase().optional(),
  timeoutSeconds: seconds(300, 15),
  concurrency: z
    .strictObject({ process: slots(512), host: slots(256), tenant: slots(128), endpoint: slots(16) })
    .prefault({}),
  rateLimits: z
    .strictObject({
      endpoint: endpointRateLimit.optional(),
      tenant: tenantLimit('rateLimits.tenant'),
      ingress: tenantLimit('rateLimits.ingress'),
    })
    .prefault({}),
  breaker: z
    .strictObject({
      failures: z.int().min(1).default(20),
      maxCooldownSeconds: seconds(DAY_SECONDS, 300),
      disableAfterSeconds: seconds(365 * DAY_SECONDS, 5 * DAY_SECONDS),
    })
    .prefault({}),
  maxAgeSeconds: seconds(365 * DAY_SECONDS, 7 * DAY_SECONDS),
  retentionDays: z.number().positive().max(36_500).default(30),
  userAgent: z
    .string()
    .trim()
    .regex(/^[ -~]{1,200}$/, 'must be 1 to 200 printable ASCII characters')
    .default('Hookseal'),
  challengeUrls: z.boolean().default(false),
  transforms: z
    .record(z.string(), callback<Transform>('(event) => ({ body: event.data })'))
    .default({})
    .transform((given) => Object.entries(given).map(([name, run]) => ({ name, run })))
    .pipe(z.array(z.object({ name: transformName, run: z.custom<Transform>() })))
    // A transform may not have a preset's name, or a process that lacked the function would use the preset in its place.
    .refine((all) => !all.some(({ name }) => isPreset(name)), `${PRESET_NAMES.join(', ')} are the presets' names`)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'two names differ only in letter case'),
  transformTimeoutSeconds: z.number().positive().max(60).default(5),
  encryptPayloads: z.boolean().default(false),
  payloadMaxAgeSeconds: z
    .number()
    .min(60)
    .max(36_500 * DAY_SECONDS)
    .optional(),
  notifications: notifications.optional(),
  pollIntervalSeconds: z.number().min(0.01).max(60).default(0.25),
  now: callback<() => number>('Date.now')
    .default(() => () => Date.now())
    .transform((now) => () => Math.floor(now())),
});

true satisfies Describes<TuningOptions, typeof tuning>;

export type Settings = z.output<typeof tuning>;

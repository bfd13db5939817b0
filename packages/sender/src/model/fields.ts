import { z } from 'zod';
import type { Describes } from './parse.js';
import { EVENT_FILTER, EVENT_TYPE, MAX_NAME_LENGTH, MAX_TYPE_LENGTH } from './rules.js';

/** Text that every store keeps and every log shows as it is. */
export const text = (maxLength: number) =>
  z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters or broken Unicode');

/** An identifier of the caller's choosing, such as a tenant or an ordering key. Letter case matters. */
export const name = text(MAX_NAME_LENGTH).min(1, 'must not be empty');

/** An id that we made, or an endpoint's uid or former id. */
export const id = text(256).min(1, 'must not be empty').toLowerCase();

export const mediaType = z
  .string()
  .trim()
  .max(255)
  .regex(/^[\w.+-]+\/[\w.+-]+( ?;[ -~]*)?$/, 'must be a media type, such as text/xml');

export const eventType = z
  .string()
  .trim()
  .max(MAX_TYPE_LENGTH)
  .regex(
    EVENT_TYPE,
    'must be up to 16 dot-separated words of ASCII letters, digits and _ - : /, such as order.created',
  );

export const eventFilter = z
  .string()
  .trim()
  .toLowerCase()
  .max(MAX_TYPE_LENGTH)
  .regex(EVENT_FILTER, 'must be an event type (order.created), a prefix (order.*) or *');

/** Names of the caller's choosing, in which letter case matters. Repeats are dropped. */
export const channels = (most: number) =>
  z
    .array(name)
    .max(most)
    .readonly()
    .transform((names) => [...new Set(names)]);

export const DAY_SECONDS = 86_400;

export const retryPolicy = z.strictObject({
  delaysSeconds: z
    .array(
      z
        .number()
        .min(0)
        .max(30 * DAY_SECONDS),
    )
    .max(100)
    .readonly(),
  clientErrorsAreFinal: z.boolean().optional(),
});

export interface RetryPolicy {
  /** The wait before each retry: up to 100, of up to 30 days each. When they run out, the delivery is dead-lettered. */
  delaysSeconds: readonly number[];
  /** Dead-letter at once on a 4xx other than 408 and 429. */
  clientErrorsAreFinal?: boolean | undefined;
}
true satisfies Describes<RetryPolicy, typeof retryPolicy>;

export const rateLimit = z.strictObject({
  limit: z.int().min(1).max(1e9),
  windowSeconds: z.number().min(0.01).max(DAY_SECONDS),
});

export interface RateLimit {
  /** At most this many in any span of `windowSeconds`. */
  limit: number;
  /** From 0.01 to a day. */
  windowSeconds: number;
}
true satisfies Describes<RateLimit, typeof rateLimit>;

export const endpointRateLimit = rateLimit.extend({
  perEventType: z.boolean().optional(),
});

export interface EndpointRateLimit extends RateLimit {
  /** Counts each event type on its own. */
  perEventType?: boolean | undefined;
}
true satisfies Describes<EndpointRateLimit, typeof endpointRateLimit>;

/** A word from a fixed list, in any letter case. */
export const oneOf = <const Word extends string>(words: readonly [Word, ...Word[]]) =>
  z.preprocess((word: Word) => (typeof word === 'string' ? word.trim().toLowerCase() : word), z.enum(words));

const ZONED = 'must be a Date, or a time with its zone such as 2030-01-31T00:00:00Z';

/** A moment, as epoch milliseconds. */
export const moment = z
  .union(
    [
      z.date(),
      z
        .string()
        .trim()
        .toUpperCase()
        .pipe(z.iso.datetime({ offset: true, error: ZONED })),
    ],
    ZONED,
  )
  .transform((time) => new Date(time).getTime());

/** A Date, or a time with its zone, such as `2030-01-31T00:00:00Z`. */
export type Moment = Date | string;

export const ofTenant = z.strictObject({ tenant: name });

/** Names a tenant. */
export interface TenantInput {
  /** Your own name for one of your customers, of up to 255 characters. Letter case matters. */
  tenant: string;
}
true satisfies Describes<TenantInput, typeof ofTenant>;

export const reference = ofTenant.extend({ id });

/** Names one of a tenant's objects. Another tenant's is `not_found`. */
export interface Reference extends TenantInput {
  /** For an endpoint, its `uid` or `formerId` works too. */
  id: string;
}
true satisfies Describes<Reference, typeof reference>;

export const callback = <Fn>(example: string) =>
  z.custom<Fn>((value) => typeof value === 'function', `must be a function, such as ${example}`);

/** Marks an event whose `json` is known to be valid. Registered, since a host's bundler may load this package twice. */
export const JSON_IS_CHECKED = Symbol.for('hookseal.sender.jsonIsChecked');

/**
 * In an input, the id of the tenant's record. The call then stores nothing if that record has been closed or erased. A call
 * that is a step of a deletion goes on while it is only closed.
 */
export const RECORD_ID = Symbol.for('hookseal.sender.recordId');

export const recordIdIn = (input: unknown) => (input as { [RECORD_ID]?: string })[RECORD_ID];

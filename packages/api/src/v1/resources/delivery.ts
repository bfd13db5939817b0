import { z } from 'zod';
import { count, text, time } from './common.js';

export const DELIVERY_STATUSES = ['pending', 'succeeded', 'dead', 'cancelled'] as const;

const reason = z
  .enum([
    'attempts_exhausted',
    'rejected',
    'expired',
    'unsendable',
    'transform_failed',
    'cancelled',
    'discarded',
    'payload_erased',
    'payload_expired',
    'endpoint_gone',
    'endpoint_disabled',
    'endpoint_deleted',
    'shutdown',
    'lease_expired',
    'displaced',
    'key_unavailable',
    'rate_limited',
    'limiter_unavailable',
  ])
  .nullable()
  .describe('Why it ended without success or, while it is pending, why it was put off.');
const errorCode = z.enum([
  'egress_refused',
  'dns_failed',
  'connect_failed',
  'tls_failed',
  'timeout',
  'connection_lost',
  'invalid_response',
  'aborted',
  'token_failed',
  'not_acknowledged',
  'transform_failed',
  'unsendable',
]);

const waiting = z.object({
  reason: z.enum([
    'sending',
    'scheduled',
    'backoff',
    'paused',
    'suspended',
    'challenge',
    'endpoint_closed',
    'breaker',
    'retry_after',
    'rate_limit',
    'ordering',
    'batch',
    'pull',
    'replay_pace',
    'no_worker',
    'sender_trouble',
    'turn',
  ]),
  until: time.nullable().describe('When that reason ends, if a time is known. Another may follow it.'),
  blockedBy: text.nullable().describe('With ordering, the id of the delivery that is first in its line.'),
  isInferred: z.boolean().describe('Nothing records this reason: it is the likeliest one.'),
});
const preview = z.object({
  kind: z.enum(['text', 'binary', 'large', 'erased', 'locked']),
  text: text.nullable().describe("The start of the event's data."),
});
const headers = z
  .array(z.array(text))
  .nullable()
  .describe('Pairs of name and value, with secrets hidden. Null if they were erased or not recorded.');

export const delivery = z
  .object({
    id: text,
    tenant: text,
    eventId: text,
    eventType: text,
    endpointId: text,
    status: z.enum(DELIVERY_STATUSES),
    reason,
    isTest: z.boolean().describe('Whether it is a test event.'),
    attemptCount: count,
    createdAt: time,
    nextAttemptAt: time.nullable(),
    finishedAt: time.nullable(),
    waiting: waiting.nullable().describe('Why a pending delivery has not ended yet.'),
    preview: preview.optional().describe('Only in a list that was asked for previews.'),
  })
  .meta({ id: 'Delivery' });

export const attempt = z
  .object({
    number: count,
    startedAt: time,
    durationMs: z.number(),
    status: count.nullable(),
    error: z.object({ code: errorCode, message: text }).nullable(),
    url: text
      .nullable()
      .describe('Where it went, with query values and tokens in the path hidden. Null if it was not recorded.'),
    requestHeaders: headers,
    responseHeaders: headers,
    responseExcerpt: text.nullable().describe("The first 8 KiB of a failure's body, or 1 KiB of a success's."),
    isResponseCut: z.boolean().describe('Whether the body went on past the excerpt.'),
    remoteAddress: text.nullable().describe('Only the admin is shown an address that is not public.'),
    tlsVersion: text.nullable(),
    certificateSha256: text.nullable(),
  })
  .meta({ id: 'Attempt' });

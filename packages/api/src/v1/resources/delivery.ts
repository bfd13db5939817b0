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
  })
  .meta({ id: 'Delivery' });

export const attempt = z
  .object({
    number: count,
    startedAt: time,
    durationMs: z.number(),
    status: count.nullable(),
    error: z.object({ code: errorCode, message: text }).nullable(),
    responseExcerpt: text.nullable(),
    remoteAddress: text.nullable().describe('Only the admin is shown an address that is not public.'),
    tlsVersion: text.nullable(),
    certificateSha256: text.nullable(),
  })
  .meta({ id: 'Attempt' });

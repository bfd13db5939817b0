import { z } from 'zod';

// What the API answers with. The compiler holds each handler to its schema.

export const text = z.string();
export const time = z.date();
export const count = z.int().min(0);

export const listOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item) });
export const pageOf = <Item extends z.ZodType>(item: Item) => listOf(item).extend({ nextCursor: text.nullable() });

export const ENDPOINT_STATUSES = ['active', 'paused', 'disabled', 'deleted'] as const;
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

export const retry = z
  .strictObject({ delaysSeconds: z.array(z.number()).readonly(), clientErrorsAreFinal: z.boolean() })
  .partial();
export const rateLimit = z.strictObject({
  limit: z.int(),
  windowSeconds: z.number(),
  perEventType: z.boolean().optional(),
});

export const ownLimits = z
  .strictObject({ rateLimit: rateLimit.omit({ perEventType: true }).nullable(), maxConcurrency: z.int().nullable() })
  .describe("The tenant's limits, which hold beside the operator's and cannot be above them.");

const suspension = z.object({ scope: z.enum(['endpoint', 'tenant']), reason: text, since: time }).nullable();
export const tenantStanding = z.object({ tenant: text, suspension }).meta({ id: 'TenantStanding' });

export const filter = z.record(text, z.unknown()).readonly().describe('Conditions on the envelope.');
export const transform = z.union([text, z.strictObject({ template: text })]).describe('A name, or a template.');
export const batch = z.strictObject({ maxEvents: z.int(), maxBytes: z.int(), maxWaitSeconds: z.number() });

export const endpoint = z
  .object({
    id: text,
    tenant: text,
    uid: text.nullable(),
    formerId: text.nullable().describe('The id that it had at another sender.'),
    metadata: z.record(text, text),
    url: text,
    allowlist: z.array(text),
    profile: text.nullable(),
    description: text,
    events: z.array(text),
    channels: z.array(text),
    filter: filter.nullable(),
    transform: transform.nullable(),
    batch: batch.nullable(),
    pull: z.boolean(),
    oauth2: z.object({ tokenUrl: text, clientId: text, scope: text.nullable() }).nullable(),
    tls: z
      .object({ hasCertificate: z.boolean(), certificateExpiresAt: text.nullable(), hasCa: z.boolean() })
      .nullable(),
    scheme: text,
    hasHeaders: z.boolean(),
    retry: retry.nullable(),
    rateLimit: rateLimit.nullable(),
    maxConcurrency: count.nullable(),
    ownLimits,
    status: z.enum(ENDPOINT_STATUSES),
    suspension,
    verification: z
      .object({ status: z.enum(['pending', 'passed', 'waived']), error: text.nullable() })
      .nullable()
      .describe('Whether the URL has answered its challenge. Events wait while it is pending.'),
    disabledReason: z.enum(['gone', 'failing', 'manual']).nullable(),
    failingSince: time.nullable(),
    nextProbeAt: time.nullable(),
    restsUntil: time.nullable().describe('Its receiver asked, with Retry-After, to be sent nothing before this time.'),
    missedSince: time.nullable(),
    createdAt: time,
    updatedAt: time,
  })
  .meta({ id: 'Endpoint' });

export const signingKey = z
  .object({
    id: text,
    state: z.enum(['pending', 'active', 'retiring', 'retired']),
    algorithm: z.enum(['hmac', 'ed25519']),
    publicKey: text.nullable(),
    createdAt: time,
    activatedAt: time.nullable(),
    retiresAt: time.nullable(),
  })
  .meta({ id: 'SigningKey' });

export const newKey = signingKey.extend({ secret: text.describe('Shown only here.') }).meta({ id: 'NewKey' });

const eventSummary = z.object({
  id: text,
  tenant: text,
  type: text,
  contentType: text,
  channels: z.array(text),
  tags: z.array(text),
  uid: text.nullable(),
  orderingKey: text.nullable(),
  idempotencyKey: text.nullable(),
  isTest: z.boolean(),
  isErased: z.boolean().describe('Its content is gone, and its body is empty.'),
  deliverAt: time.nullable(),
  createdAt: time,
});
export const storedEvent = eventSummary
  .extend({ body: text, encoding: z.enum(['utf8', 'base64']).describe('base64 if the body is not text.') })
  .meta({ id: 'Event' });
export const listedEvent = eventSummary
  .extend({ hasDeliveries: z.boolean().describe('False if it went to no endpoint.') })
  .meta({ id: 'ListedEvent' });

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

export const problem = z
  .object({
    type: text,
    title: text,
    status: count,
    code: text,
    detail: text,
    rule: text.optional(),
    issues: z.array(z.object({ path: z.array(text), message: text })).optional(),
  })
  .meta({ id: 'Problem' });

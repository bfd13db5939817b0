import { z } from 'zod';
import { count, text, time } from './common.js';

const ENDPOINT_STATUSES = ['active', 'paused', 'disabled', 'deleted'] as const;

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
    url: text.describe('Without the scope endpoints:write, its query values and tokens in its path are hidden.'),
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
    version: z.int().describe('Goes up when its settings change, but not with its status, health or keys.'),
    createdAt: time,
    updatedAt: time,
  })
  .meta({ id: 'Endpoint' });

export const movedEndpoint = endpoint
  .extend({ changed: z.boolean().describe('False if it was already as the call asked.') })
  .meta({ id: 'MovedEndpoint' });

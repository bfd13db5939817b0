import { z } from 'zod';
import { memberSources } from '../../body/member-sources.js';
import { Problem } from '../../core/problem.js';
import { type Call, type Route, route } from '../../core/route.js';
import { bodyAsText } from '../body-text.js';
import { id, name, ofTenant } from '../fields.js';
import { filter, transform } from '../resources/endpoint.js';

const sample = z.object({
  event: z
    .strictObject({
      type: name,
      data: z.unknown().refine((data) => data !== undefined, 'Required. Send {} for an event that has none'),
      channels: z.array(z.string()).optional(),
      test: z.boolean().optional(),
    })
    .optional(),
  eventId: id.optional().describe('In place of event: a stored one. This also needs the scope deliveries:read.'),
});

/** The tenant and the event of a preview, with the event's data as it was written. */
function sampleOf({
  tenant,
  body: { event, eventId },
  sources,
  principal,
}: Call<unknown, unknown, z.output<typeof sample>>) {
  if (eventId && principal.kind !== 'admin' && !principal.scopes.includes('deliveries:read')) {
    throw new Problem(403, 'forbidden', 'A preview of a stored event also needs the scope deliveries:read.');
  }
  const json = event && memberSources(sources.get('event') as string).get('data');
  return { tenant, eventId, event: event && { ...event, data: undefined, json } };
}

export const transformsRoutes: Route[] = [
  route({
    name: 'listTransforms',
    summary: "List the names that an endpoint's transform can be",
    method: 'get',
    path: '/tenants/{tenant}/transforms',
    access: 'endpoints:read',
    params: ofTenant,
    response: z.object({ items: z.array(z.object({ name: z.string(), kind: z.enum(['function', 'preset']) })) }),
    handle: (_, { sender }) => ({ items: sender.transforms.list() }),
  }),
  route({
    name: 'previewTransform',
    summary: 'Show what a transform makes of an event. Nothing is stored or sent',
    method: 'post',
    path: '/tenants/{tenant}/transforms/preview',
    access: 'endpoints:write',
    params: ofTenant,
    body: z.strictObject({
      transform: transform.nullish().describe('null, with endpointId: that endpoint with no transform.'),
      endpointId: id.optional().describe('In place of transform: use the one that this endpoint has.'),
      ...sample.shape,
    }),
    bodyLimits: { wrapperLevels: 1 },
    response: z.object({
      body: z.string(),
      encoding: z.enum(['utf8', 'base64']).describe('base64 if the body is not text.'),
      contentType: z.string(),
    }),
    async handle(call, { sender }) {
      const { body, contentType } = await sender.transforms.preview({ ...call.body, ...sampleOf(call) });
      return { ...bodyAsText(body), contentType };
    },
  }),
  route({
    name: 'previewFilter',
    summary:
      'Show whether an endpoint with these types, channels and filter would get an event. Nothing is stored or sent',
    method: 'post',
    path: '/tenants/{tenant}/filters/preview',
    access: 'endpoints:write',
    params: ofTenant,
    body: z.strictObject({
      events: z.array(z.string()).optional(),
      channels: z.array(z.string()).nullish(),
      filter: filter.nullish(),
      ...sample.shape,
    }),
    bodyLimits: { wrapperLevels: 1 },
    response: z.object({ matches: z.boolean(), excludedBy: z.array(z.enum(['events', 'channels', 'filter'])) }),
    handle: (call, { sender }) => sender.transforms.previewFilter({ ...call.body, ...sampleOf(call) }),
  }),
];

import { z } from 'zod';
import { memberSources } from '../../body/member-sources.js';
import { Problem } from '../../core/problem.js';
import { type Route, route } from '../../core/route.js';
import { bodyAsText } from '../body-text.js';
import { id, name, ofTenant } from '../fields.js';
import { transform } from '../resources/endpoint.js';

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
      transform: transform.optional(),
      endpointId: id.optional().describe('In place of transform: use the one that this endpoint has.'),
      event: z
        .strictObject({
          type: name,
          data: z.unknown().refine((data) => data !== undefined, 'Required. Send {} for an event that has none'),
          test: z.boolean().optional(),
        })
        .optional(),
      eventId: id.optional().describe('In place of event: a stored one. This also needs the scope deliveries:read.'),
    }),
    bodyLimits: { wrapperLevels: 1 },
    response: z.object({
      body: z.string(),
      encoding: z.enum(['utf8', 'base64']).describe('base64 if the body is not text.'),
      contentType: z.string(),
    }),
    async handle({ params: { tenant }, body: given, sources, principal }, { sender }) {
      if (given.eventId && principal.kind !== 'admin' && !principal.scopes.includes('deliveries:read')) {
        throw new Problem(403, 'forbidden', 'A preview of a stored event also needs the scope deliveries:read.');
      }
      const event = given.event && {
        type: given.event.type,
        test: given.event.test,
        json: memberSources(sources.get('event') as string).get('data'),
      };
      const { body, contentType } = await sender.transforms.preview({ ...given, tenant, event });
      return { ...bodyAsText(body), contentType };
    },
  }),
];

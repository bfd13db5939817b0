import { z } from 'zod';
import { route } from '../../core/route.js';
import { ofTenant, pageQuery, sentAt } from '../fields.js';
import { text, time } from '../resources/common.js';
import { payloadMatches } from '../resources/event.js';

const SCOPE_TO_SEE = [
  ['event', 'deliveries:read'],
  ['delivery', 'deliveries:read'],
  ['endpoint', 'endpoints:read'],
] as const;

const matches = z
  .object({
    items: z.array(
      z.object({
        kind: z.enum(['event', 'delivery', 'endpoint', 'tenant']),
        tenant: text,
        id: text,
        matchedBy: z.enum(['id', 'uid', 'formerId', 'tag', 'idempotencyKey', 'orderingKey', 'name', 'partOfName']),
        title: text.describe("An event's type, an endpoint's description or host, or a tenant's name."),
        createdAt: time,
      }),
    ),
    hasMore: z.boolean().describe('More than these 25 match.'),
    skippedTenants: z.boolean().describe('Keys, tags and uids were looked for in only the first 50,000 tenants.'),
  })
  .meta({ id: 'Matches' });

const wanted = { text: text.describe('Up to 300 characters. Quotes and spaces around it are ignored.') };
const byName = { method: 'get', query: z.strictObject(wanted), response: matches } as const;
const byPayload = {
  method: 'get',
  query: pageQuery.extend({ ...wanted, since: sentAt.optional(), until: sentAt.optional() }),
  response: payloadMatches,
} as const;

export const searchRoutes = [
  route({
    ...byName,
    name: 'lookUp',
    summary: 'Find events, deliveries and endpoints by id, uid, tag or key. Each kind needs its own read scope',
    path: '/tenants/{tenant}/search',
    access: 'anyone',
    params: ofTenant,
    handle({ params, query, principal }, { sender }) {
      const kinds = SCOPE_TO_SEE.flatMap(([kind, scope]) => (principal.scopes.includes(scope) ? kind : []));
      return sender.events.lookUp({ ...query, ...params, kinds });
    },
  }),
  route({
    ...byPayload,
    name: 'searchPayloads',
    summary: 'Find text in payloads, newest first',
    path: '/tenants/{tenant}/search/payloads',
    access: 'deliveries:read',
    params: ofTenant,
    handle: ({ params, query }, { sender }) => sender.events.search({ ...query, ...params }),
  }),
  route({
    ...byName,
    name: 'lookUpEverywhere',
    summary: 'Find objects of any tenant by id, uid, tag or key, and tenants by name',
    path: '/search',
    access: 'admin',
    handle: ({ query }, { sender }) => sender.events.lookUp({ ...query, allTenants: true }),
  }),
  route({
    ...byPayload,
    name: 'searchAllPayloads',
    summary: 'Find text in the payloads of every tenant, newest first',
    path: '/search/payloads',
    access: 'admin',
    handle: ({ query }, { sender }) => sender.events.search({ ...query, allTenants: true }),
  }),
];

import { z } from 'zod';
import { type Fields, route } from '../../core/route.js';
import { endpointFor } from '../../core/shown-url.js';
import { nothing, ofTenant } from '../fields.js';
import { listOf, pageOf } from '../resources/common.js';
import { activity, overview, stats, troubleKind } from '../resources/overview.js';
import { auditEntry, auditQuery } from './access.js';

const seconds = z.coerce.number().int().optional();

/** Each of these routes exists twice: for one tenant, and for the admin across all tenants. */
function viewsOf(whose: 'Tenant' | 'Overall') {
  const isTenant = whose === 'Tenant';
  const base = isTenant ? '/tenants/{tenant}' : '';
  const subject = isTenant ? 'the tenant' : 'all tenants';
  const params: Fields<{ tenant?: string }> = isTenant ? ofTenant : nothing;
  const view = { method: 'get', params } as const;
  return [
    route({
      ...view,
      name: `get${whose}Overview`,
      summary: `List what needs attention for ${subject}, worst first`,
      path: `${base}/overview`,
      access: isTenant ? 'deliveries:read' : 'admin',
      query: z.strictObject({
        kind: troubleKind.optional(),
        limit: z.coerce.number().int().optional().describe('Up to 50. Default 10.'),
      }),
      response: overview,
      async handle({ params, query, principal }, { sender }) {
        const found = await sender.overview({ ...query, ...params });
        const troubles = found.troubles.map(({ endpoint, ...trouble }) => ({
          ...trouble,
          endpoint: principal.scopes.includes('endpoints:read') ? endpointFor(principal, endpoint) : null,
        }));
        return { ...found, troubles };
      },
    }),
    route({
      ...view,
      name: `get${whose}Stats`,
      summary: `Count the backlog and endpoints of ${subject}`,
      path: `${base}/stats`,
      access: isTenant ? 'deliveries:read' : 'admin',
      response: stats,
      handle: ({ params }, { sender }) => sender.stats(params),
    }),
    route({
      ...view,
      name: `get${whose}Activity`,
      summary: `Chart the attempts, latency and backlog of ${subject}, oldest first`,
      path: `${base}/activity`,
      access: isTenant ? 'deliveries:read' : 'admin',
      query: z.strictObject({
        spanSeconds: seconds.describe('Default 3600.'),
        stepSeconds: seconds.describe('A multiple of 60, the default.'),
      }),
      response: listOf(activity),
      handle: async ({ params, query }, { sender }) => ({ items: await sender.activity({ ...query, ...params }) }),
    }),
    route({
      ...view,
      name: `list${whose}Audit`,
      summary: `List who changed what for ${subject}, newest first`,
      path: `${base}/audit`,
      access: isTenant ? 'audit:read' : 'admin',
      query: auditQuery,
      response: pageOf(auditEntry),
      handle: ({ params, query }, { sender }) => sender.audit.list({ ...query, ...params }),
    }),
  ];
}

export const overviewRoutes = [
  ...viewsOf('Tenant'),
  ...viewsOf('Overall'),
  route({
    name: 'getReport',
    summary: 'Get the adapters and policies in force',
    method: 'get',
    path: '/report',
    access: 'admin',
    response: z.looseObject({}),
    handle: ({ request }, { report, publicUrl }) => ({ publicUrl: publicUrl(request), ...report() }),
  }),
];

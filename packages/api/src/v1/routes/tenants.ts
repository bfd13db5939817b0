import { inputs } from '@hookseal/sender/internal';
import { z } from 'zod';
import { route } from '../../core/route.js';
import { ofTenant, pageQuery } from '../fields.js';
import { count, pageOf, text, time } from '../resources/common.js';
import { rateLimit } from '../resources/endpoint.js';

const record = z.object({
  tenant: text,
  name: text,
  metadata: z.record(text, text),
  id: text,
  uid: text.nullable(),
  rateLimit: rateLimit
    .omit({ perEventType: true })
    .nullable()
    .describe('For requests to all of its endpoints together.'),
  createdAt: time,
  updatedAt: time,
});
const summary = record
  .extend({ endpoints: count, failingEndpoints: count, pausedEndpoints: count, pending: count })
  .meta({ id: 'Tenant' });

// A record may hold the operator's notes, so a tenant's own tokens cannot read it. `GET /session` gives them only the name.
const one = { path: '/tenants/{tenant}', params: ofTenant, response: record.meta({ id: 'TenantRecord' }) };

export const tenantRoutes = [
  route({
    name: 'listTenants',
    summary: 'List the tenants, by name',
    method: 'get',
    path: '/tenants',
    access: 'tenants:read',
    query: pageQuery.extend({
      prefix: text.optional().describe('The start of tenant.'),
      search: text.optional().describe('Words to find in tenant or name, whatever their letter case and accents.'),
    }),
    response: pageOf(summary),
    handle: ({ query }, { sender }) => sender.tenants.list(query),
  }),
  route({
    ...one,
    name: 'getTenant',
    summary: "Get a tenant's record",
    method: 'get',
    access: 'tenants:read',
    handle: ({ params }, { sender }) => sender.tenants.get(params),
  }),
  route({
    ...one,
    name: 'updateTenant',
    summary: "Change what is given of a tenant's record, which is made if there is none. Null removes a setting",
    method: 'patch',
    access: 'tenants:write',
    body: inputs.tenantSettings,
    audit: { action: 'tenant.update', target: ({ tenant }) => tenant },
    handle: ({ params, body }, { sender }) => sender.tenants.update({ ...body, ...params }),
  }),
];

import { z } from 'zod';
import { route } from '../../core/route.js';
import { pageQuery } from '../fields.js';
import { pageOf } from '../resources.js';

const tenantSummary = z
  .object({ tenant: z.string(), endpoints: z.int(), failingEndpoints: z.int() })
  .meta({ id: 'Tenant' });

export const tenantRoutes = [
  route({
    name: 'listTenants',
    summary: 'List the tenants that have an endpoint',
    method: 'get',
    path: '/tenants',
    access: 'admin',
    query: pageQuery.extend({ prefix: z.string().optional() }),
    response: pageOf(tenantSummary),
    handle: ({ query }, { sender }) => sender.tenants.list(query),
  }),
];

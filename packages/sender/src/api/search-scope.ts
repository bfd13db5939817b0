import { z } from 'zod';
import { name } from '../model/fields.js';

/** Every tenant must be asked for by name, so that a `tenant` that is undefined by mistake shows nobody's data. */
export const scopeFields = { tenant: name.optional(), allTenants: z.literal(true).optional() };

export const hasOneScope = z.refine<{ tenant?: string; allTenants?: true }>(
  ({ tenant, allTenants }) => (tenant === undefined) !== (allTenants === undefined),
  'takes either tenant or allTenants: true',
);

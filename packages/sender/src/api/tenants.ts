import type { Context } from '../context.js';
import type { RateLimit } from '../model/fields.js';
import type { Page } from '../model/page.js';
import { unbuilt } from '../unbuilt.js';

/** A tenant's record. It is made on first use. */
export interface Tenant {
  /** What every other call takes as `tenant`. It never changes. */
  tenant: string;
  /** For people. Default: the same as `tenant`. */
  name: string;
  metadata: Record<string, string>;
  /** Generated, as `app_…`, or kept from an import. It never changes. */
  id: string;
  /** A second name, which can change. Default: the same as `tenant`. */
  uid: string | null;
  /** For requests to all of its endpoints together. It holds beside the sender's `rateLimits.tenant`. */
  rateLimit: RateLimit | null;
  createdAt: Date;
  updatedAt: Date;
}

type Settings = Partial<Pick<Tenant, 'name' | 'metadata' | 'uid' | 'rateLimit'>>;

export interface TenantsApi {
  /** Rejects with `conflict` if the tenant, id or uid is taken. With no `tenant`, that is the uid if it is free, or else the id. */
  create(input: Settings & { tenant?: string; id?: string }): Promise<Tenant>;
  get(input: { tenant: string }): Promise<Tenant>;
  /** Changes what is given, and makes the record if there is none. */
  update(input: Settings & { tenant: string }): Promise<Tenant>;
}

export interface TenantInternals {
  /** The tenant that has this id or uid. */
  tenantByAlias(idOrUid: string): Promise<string | undefined>;
  /** By when they were made. */
  tenantRecords(input: { cursor?: string | null; limit?: number; order?: 'asc' | 'desc' }): Promise<Page<Tenant>>;
}

export const createTenantsApi = (_context: Context): { tenants: TenantsApi; internals: TenantInternals } => ({
  tenants: unbuilt(),
  internals: unbuilt(),
});

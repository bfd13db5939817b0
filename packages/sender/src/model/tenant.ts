import type { RateLimit } from './fields.js';

/** A tenant's record. It is made on first use. */
export interface Tenant {
  /** What every other call takes as `tenant`. It never changes. */
  tenant: string;
  /** For people. Default: the same as `tenant`. */
  name: string;
  metadata: Record<string, string>;
  /** Generated, as `app_…`, or kept from an import. It never changes. */
  id: string;
  /** A second name, which can change. Default: the same as `tenant`, unless that is another tenant's id or uid. */
  uid: string | null;
  /** For requests to all of its endpoints together. It holds beside the sender's `rateLimits.tenant`. */
  rateLimit: RateLimit | null;
  createdAt: Date;
  updatedAt: Date;
}

export interface TenantSummary extends Tenant {
  endpoints: number;
  /** Those that are disabled, or whose last attempt failed. */
  failingEndpoints: number;
  /** Those that are paused, suspended or waiting to be verified. */
  pausedEndpoints: number;
  /** Deliveries that have not ended, counted up to 1,000. */
  pending: number;
}

/** Whether a name is `.` or `..`, which every URL parser removes from a path. */
export const isDots = (name: string) => name === '.' || name === '..';
export const NO_DOTS = "must not be . or .., which cannot be put in a URL's path";

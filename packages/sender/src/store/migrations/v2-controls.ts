import type { Generated } from 'kysely';
import type { Ddl } from './step.js';

export interface ControlTables {
  /** Suspended tenants. Each of their endpoints has a copy of `suspension`, and a new one takes it from here. */
  hookseal_suspensions: { tenant: string; suspension: string };
}

/** Further columns of `hookseal_endpoints`. */
export interface ControlColumns {
  uid: string | null;
  former_id: string | null;
  /** Those two in lower case. The database's own `lower()` would follow its locale. */
  uid_key: string | null;
  former_key: string | null;
  /** A JSON object. */
  metadata: string | null;
  /** JSON `{ reason, since }`: its own suspension, and its tenant's. */
  suspension: string | null;
  tenant_suspension: string | null;
  /** Null if its URL was set while the sender asked for no challenge. */
  verification: 'pending' | 'passed' | 'waived' | null;
  verification_error: string | null;
  /** 1 if it is paused only by a suspension or a pending challenge, and becomes active when those end. */
  is_held: Generated<number>;
  /** The tenant's limits, which hold beside `rate_limit` and `max_concurrency`. The first is JSON. */
  own_rate_limit: string | null;
  own_max_concurrency: number | null;
  /** A copy of `rate_limit` in its tenant's record. */
  tenant_rate_limit: string | null;
  /** Goes up with each change to its settings, and with nothing else. */
  settings_version: Generated<number>;
}

export const controlTables = ({ in: in_, clustered }: Ddl): string[] => [
  ...[
    ...['uid', 'uid_key', 'former_id', 'former_key', 'metadata'].map((name) => `${name} text`),
    ...['suspension', 'tenant_suspension', 'tenant_rate_limit'].map((name) => `${name} text`),
    ...['verification', 'verification_error', 'own_rate_limit'].map((name) => `${name} text`),
    'own_max_concurrency integer',
    'is_held integer not null default 0',
    'settings_version integer not null default 1',
  ].map((column) => `alter table ${in_}hookseal_endpoints add column ${column}`),
  `create unique index hookseal_endpoints_by_uid on ${in_}hookseal_endpoints (tenant, uid_key)
    where uid_key is not null and status <> 'deleted'`,
  `create index hookseal_endpoints_by_former_id on ${in_}hookseal_endpoints (tenant, former_key, seq)
    where former_key is not null`,
  `create table ${in_}hookseal_suspensions (tenant text primary key, suspension text not null) ${clustered}`,
];

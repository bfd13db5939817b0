import type { Generated } from 'kysely';
import { makeRecords } from '../records/tenant-records.js';
import { type Ddl, execute, type Step } from './step.js';

const TENANTS_PER_BATCH = 500;

export interface TenantTables {
  /** Written only under the `queue` lock, and never in a caller's PostgreSQL transaction. */
  hookseal_tenant_records: {
    seq: Generated<number>;
    tenant: string;
    id: string;
    uid: string | null;
    name: string;
    /** JSON. Each of the tenant's endpoints has a copy of `rate_limit`. */
    metadata: string | null;
    rate_limit: string | null;
    /** See `sortKeyOf()` and `fold()`. */
    sort_key: Buffer;
    folded: string;
    created_at: number;
    updated_at: number;
    /** Set once its erasure has begun. */
    closed_at: number | null;
  };
  /** Tenants that have been used, and may have no record yet. With no unique key, so that no writer waits for another. */
  hookseal_first_uses: { seq: Generated<number>; tenant: string; used_at: number };
}

export const tenantTables = ({ in: in_, serial, bytes }: Ddl): string[] => [
  `create table ${in_}hookseal_tenant_records (
    seq ${serial},
    tenant text not null unique,
    id text not null unique,
    uid text unique,
    name text not null,
    metadata text,
    rate_limit text,
    sort_key ${bytes} not null,
    folded text not null,
    created_at bigint not null,
    updated_at bigint not null,
    closed_at bigint
  )`,
  `create index hookseal_tenant_records_by_name on ${in_}hookseal_tenant_records (sort_key, seq)`,
  `create index hookseal_tenant_records_by_age on ${in_}hookseal_tenant_records (created_at, seq)`,
  `create table ${in_}hookseal_first_uses (seq ${serial}, tenant text not null, used_at bigint not null)`,
  `create index hookseal_first_uses_by_tenant on ${in_}hookseal_first_uses (tenant)`,
];

/** Hops along a table's index from each tenant's first row to the next tenant's, so the length of a history costs nothing. */
const recordsFrom = (table: 'endpoints' | 'events'): Step => ({
  name: `tenants of ${table}`,
  // An estimate, since to count the tenants of the events would read them all.
  *total(ddl) {
    const [row] = yield* execute<{ size: number }>(
      `select count(distinct tenant) as size from ${ddl.in}hookseal_endpoints`,
    );
    return row?.size || 1;
  },
  *batch(sql, ddl, [last]) {
    const rows = `${ddl.in}hookseal_${table}`;
    const after = (seq: string) => `(select seq from ${rows}
      where tenant > coalesce((select tenant from ${rows} where seq = ${seq}), '') order by tenant, seq limit 1)`;
    const found = yield* execute<{ seq: number; tenant: string; used_at: number }>(
      `with recursive hops (head, place) as (
        select ${after(`${last ?? 0}`)}, 1
        union all select ${after('head')}, place + 1 from hops where head is not null and place < ${TENANTS_PER_BATCH})
      select seq, tenant, created_at as used_at from hops join ${rows} on seq = head order by place`,
    );
    const end = found.at(-1);
    if (!end) return undefined;
    yield* makeRecords(sql, found);
    return { position: [end.seq], rows: found.length };
  },
});

/** Gives a record to each tenant of format 1. */
export const tenantSteps = [recordsFrom('endpoints'), recordsFrom('events')];

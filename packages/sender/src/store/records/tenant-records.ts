import type { Selectable } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { fold, sortKeyOf } from '../../model/fold.js';
import { newId } from '../../model/ids.js';
import { isDots, type Tenant } from '../../model/tenant.js';
import { all, first, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';

export type TenantRow = Selectable<Tables['hookseal_tenant_records']>;

export const toTenant = (row: TenantRow): Tenant => ({
  tenant: row.tenant,
  name: row.name,
  metadata: JSON.parse(row.metadata ?? '{}'),
  id: row.id,
  uid: row.uid,
  rateLimit: JSON.parse(row.rate_limit ?? 'null'),
  createdAt: new Date(row.created_at),
  updatedAt: new Date(row.updated_at),
});

export const nameColumns = (tenant: string, name: string) => ({
  name,
  sort_key: sortKeyOf(name),
  folded: fold(name === tenant ? name : `${tenant}\n${name}`),
});

export const recordOf = (sql: Sql, tenant: string) =>
  sql.selectFrom('hookseal_tenant_records').where('tenant', '=', tenant);

export const findRecord = (sql: Sql, tenant: string) => first(recordOf(sql, tenant).selectAll());

export interface Holder {
  tenant: string;
  /** The id of its record. A later tenant with the same name has another. */
  recordId: string;
}

/** The tenant that each id or uid names. One statement, so that it needs no transaction. */
export function* holdersOf(sql: Sql, aliases: string[], only?: 'open'): Program<Map<string | null, Holder>> {
  const by = (column: 'id' | 'uid') =>
    sql
      .selectFrom('hookseal_tenant_records')
      .select([`${column} as alias`, 'tenant', 'id'])
      .where(column, 'in', aliases)
      .$if(only === 'open', (query) => query.where('closed_at', 'is', null));
  const rows = yield* all(by('uid').unionAll(by('id')));
  return new Map(rows.map(({ alias, tenant, id }) => [alias, { tenant, recordId: id }]));
}

export function* requireFreeAlias(sql: Sql, field: 'id' | 'uid', alias: string, tenant?: string): Program<void> {
  const holder = (yield* holdersOf(sql, [alias])).get(alias)?.tenant;
  if (holder === undefined || holder === tenant) return;
  throw new SenderError('conflict', `${field}: another tenant has that as its id or uid. Choose another.`);
}

/** Gives the default record to those of these tenants that have none. It needs the `queue` lock. */
export function* makeRecords(sql: Sql, uses: { tenant: string; used_at: number }[]): Program<void> {
  const earliest = new Map<string, number>();
  for (const { tenant, used_at } of uses) earliest.set(tenant, Math.min(used_at, earliest.get(tenant) ?? used_at));
  if (earliest.size === 0) return;
  const known = sql.selectFrom('hookseal_tenant_records').select('tenant');
  for (const { tenant } of yield* all(known.where('tenant', 'in', [...earliest.keys()]))) earliest.delete(tenant);
  if (earliest.size === 0) return;
  const taken = yield* holdersOf(sql, [...earliest.keys()]);
  const rows = Array.from(earliest, ([tenant, at]) => ({
    tenant,
    id: newId('app'),
    uid: taken.has(tenant) || isDots(tenant) ? null : tenant,
    ...nameColumns(tenant, tenant),
    created_at: at,
    updated_at: at,
  }));
  yield* all(sql.insertInto('hookseal_tenant_records').values(rows));
}

export function* closeRecord(sql: Sql, tenant: string, now: number): Program<void> {
  const closed = { uid: null, closed_at: now, updated_at: now };
  yield* all(sql.updateTable('hookseal_tenant_records').set(closed).where('tenant', '=', tenant));
}

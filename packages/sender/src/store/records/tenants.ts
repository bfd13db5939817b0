import { sql as raw } from 'kysely';
import { fold } from '../../model/fold.js';
import { type Page, type PageRequest, toPage } from '../../model/page.js';
import { ROW_COUNT_CAP } from '../../model/rules.js';
import type { Tenant, TenantSummary } from '../../model/tenant.js';
import { all, type Program, type Sql } from '../database.js';
import { backlogOf } from './stats.js';
import { toTenant } from './tenant-records.js';

const NO_ENDPOINTS = { endpoints: 0, failingEndpoints: 0, pausedEndpoints: 0, pending: 0 };

interface TenantQuery {
  prefix: string;
  search: string;
  /** The cursor holds the sort key itself, since the last tenant of the page before may have been renamed or erased. */
  cursor?: { sortKey: Buffer; seq: number } | null;
  limit: number;
}

export function* listTenants(sql: Sql, { prefix, search, cursor, limit }: TenantQuery): Program<Page<TenantSummary>> {
  let query = sql.selectFrom('hookseal_tenant_records').selectAll();
  if (prefix)
    query = query.where(raw`lower(substr(tenant, 1, ${raw.lit([...prefix].length)}))`, '=', raw`lower(${prefix})`);
  for (const word of new Set(fold(search).match(/\S+/g))) {
    query = query.where(raw<boolean>`folded like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`);
  }
  if (cursor) query = query.where(raw<boolean>`(sort_key, seq) > (${cursor.sortKey}, ${raw.lit(cursor.seq)})`);
  const rows = yield* all(
    query
      .orderBy('sort_key')
      .orderBy('seq')
      .limit(limit + 1),
  );
  const shown = rows.slice(0, limit);
  const counts = yield* countEndpoints(
    sql,
    shown.map(({ tenant }) => tenant),
  );
  const last = rows.length > limit ? shown.at(-1) : undefined;
  return {
    items: shown.map((row) => ({ ...toTenant(row), ...NO_ENDPOINTS, ...counts.get(row.tenant) })),
    nextCursor: last ? `${last.seq.toString(36)}-${last.sort_key.toString('base64url')}` : null,
  };
}

function* countEndpoints(sql: Sql, tenants: string[]) {
  const query = sql
    .selectFrom('hookseal_endpoints')
    .select(({ fn }) => [
      'tenant',
      fn.countAll<number>().as('endpoints'),
      raw<number>`count(case when failures > 0 or status = 'disabled' then 1 end)`.as('failingEndpoints'),
      raw<number>`count(case when status = 'paused' then 1 end)`.as('pausedEndpoints'),
      backlogOf(sql, raw.ref<string>('hookseal_endpoints.tenant'), ROW_COUNT_CAP).as('pending'),
    ])
    .where('tenant', 'in', tenants)
    .where('status', '<>', 'deleted')
    .groupBy('tenant');
  const rows = tenants.length > 0 ? yield* all(query) : [];
  return new Map(rows.map((row) => [row.tenant, { ...row, pending: Math.min(row.pending, ROW_COUNT_CAP) }]));
}

export function* listTenantsByAge(
  sql: Sql,
  { cursor, limit, order }: PageRequest & { order: 'asc' | 'desc' },
): Program<Page<Tenant>> {
  let query = sql.selectFrom('hookseal_tenant_records').selectAll();
  if (cursor) query = query.where(raw.raw<boolean>(`(created_at, seq) ${order === 'asc' ? '>' : '<'} (${cursor})`));
  const rows = yield* all(
    query
      .orderBy('created_at', order)
      .orderBy('seq', order)
      .limit(limit + 1),
  );
  return toPage(rows, limit, (row) => [row.created_at, row.seq], toTenant);
}

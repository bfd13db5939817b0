import { sql as raw } from 'kysely';
import { type Page, type PageRequest, toPage } from '../../model/page.js';
import { all, type Program, type Sql } from '../database.js';

export interface TenantSummary {
  tenant: string;
  endpoints: number;
  /** Those that are disabled, or whose last attempt failed. */
  failingEndpoints: number;
}

export function* listTenants(
  sql: Sql,
  { prefix, cursor, limit }: PageRequest & { prefix: string },
): Program<Page<TenantSummary>> {
  const endpoints = sql.selectFrom('hookseal_endpoints');
  let query = endpoints
    .select(({ fn }) => [
      'tenant',
      fn.min('seq').as('first'),
      fn.countAll<number>().as('endpoints'),
      raw<number>`count(case when failures > 0 or status = 'disabled' then 1 end)`.as('failingEndpoints'),
    ])
    .where('status', '<>', 'deleted');
  if (prefix)
    query = query.where(raw`lower(substr(tenant, 1, ${raw.lit([...prefix].length)}))`, '=', raw`lower(${prefix})`);
  // The cursor is one of the tenant's endpoints, whose row is never removed.
  if (cursor) query = query.where('tenant', '>', endpoints.select('tenant').where('seq', '=', cursor[0]));
  const rows = yield* all(
    query
      .groupBy('tenant')
      .orderBy('tenant')
      .limit(limit + 1),
  );
  return toPage(
    rows,
    limit,
    ({ first }) => [first, 0],
    ({ first: _, ...summary }) => summary,
  );
}

import { sql as raw } from 'kysely';
import type { EndpointStatus } from '../../model/endpoint.js';
import { SenderError } from '../../model/errors.js';
import { TenantRoutes } from '../../policy/routing.js';
import { all, first, numberList, one, type Program, type Sql } from '../database.js';
import { STATUS_TO_SENDERS } from '../queue-sql.js';

const MAX_FILTER_TEXT_PER_TENANT = 500_000;

/** One statement, so that it needs no transaction; and only text, since it may run through the host's own driver. */
export function* readRoutes(sql: Sql, tenants: string[]): Program<Map<string, TenantRoutes>> {
  const text = (column: string) => raw<string>`cast(${raw.ref(column)} as text)`;
  const rows = yield* all(
    sql
      .selectFrom('hookseal_endpoints')
      .select([
        'tenant',
        text('seq').as('number'),
        text('revision').as('revision'),
        'events',
        'channels',
        'filter',
        raw.raw<EndpointStatus | 'version'>(STATUS_TO_SENDERS).as('status'),
      ])
      .where('tenant', 'in', tenants)
      .where('status', '<>', 'deleted')
      .unionAll(
        sql
          .selectFrom('hookseal_tenants')
          .select([
            'name as tenant',
            text('routes').as('number'),
            raw.lit('').as('revision'),
            raw.lit('').as('events'),
            raw.lit('').as('channels'),
            raw.lit('').as('filter'),
            raw.lit('version' as const).as('status'),
          ])
          .where('name', 'in', tenants),
      ),
  );
  const routes = new Map(tenants.map((tenant) => [tenant, new TenantRoutes()]));
  for (const { tenant, number, revision, status, ...subscription } of rows) {
    const own = routes.get(tenant) as TenantRoutes;
    if (status === 'version') own.version = Number(number);
    else own.add({ endpoint: Number(number), status, revision: Number(revision) }, subscription);
  }
  return routes;
}

export function readSubscriptions(sql: Sql, endpoints: number[]) {
  const rows = sql.selectFrom('hookseal_endpoints').select(['seq', 'events', 'channels', 'filter']);
  return all(rows.where('seq', 'in', numberList(endpoints)));
}

/** The next by name of the tenants that have an endpoint. */
export function* tenantAfter(sql: Sql, tenant: string): Program<string | undefined> {
  const later = sql.selectFrom('hookseal_endpoints').select('tenant').where('tenant', '>', tenant);
  return (yield* first(later.orderBy('tenant').limit(1)))?.tenant;
}

/** Call it after a change to a filter. Each event of a tenant may be matched against them all. */
export function* checkFiltersOf(sql: Sql, tenant: string): Program<void> {
  const live = sql.selectFrom('hookseal_endpoints').where('tenant', '=', tenant).where('status', '<>', 'deleted');
  const { size } = yield* one(live.select(raw<number>`coalesce(sum(length(filter)), 0)`.as('size')));
  if (size <= MAX_FILTER_TEXT_PER_TENANT) return;
  throw new SenderError(
    'conflict',
    `A tenant's filters can come to ${MAX_FILTER_TEXT_PER_TENANT} characters in all. Remove some, or use channels.`,
  );
}

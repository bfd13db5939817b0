import type { Insertable, Selectable } from 'kysely';
import type { DisabledReason, Endpoint } from '../../model/endpoint.js';
import { notFound } from '../../model/errors.js';
import { type Page, type PageRequest, toDate, toPage } from '../../model/page.js';
import { all, first, one, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';

export type EndpointRow = Selectable<Tables['hookseal_endpoints']>;

export function toEndpoint(row: EndpointRow): Endpoint {
  return {
    id: row.id,
    tenant: row.tenant,
    url: row.url,
    allowlist: JSON.parse(row.allowlist),
    profile: row.profile,
    description: row.description,
    events: JSON.parse(row.events),
    status: row.status,
    disabledReason: row.disabled_reason,
    failingSince: toDate(row.failing_since),
    createdAt: new Date(row.created_at),
    updatedAt: new Date(row.updated_at),
  };
}

export function* insertEndpoint(sql: Sql, values: Insertable<Tables['hookseal_endpoints']>): Program<EndpointRow> {
  const row = yield* one(sql.insertInto('hookseal_endpoints').values(values).returningAll());
  const { tenant, events } = toEndpoint(row);
  yield* all(
    sql.insertInto('hookseal_subscriptions').values(events.map((pattern) => ({ tenant, pattern, endpoint: row.seq }))),
  );
  return row;
}

export function* findEndpoint(sql: Sql, { tenant, id }: { tenant: string; id: string }): Program<EndpointRow> {
  const row = yield* first(
    sql.selectFrom('hookseal_endpoints').selectAll().where('id', '=', id).where('tenant', '=', tenant),
  );
  if (!row) throw notFound('endpoint');
  return row;
}

export function* listEndpoints(
  sql: Sql,
  { tenant, cursor, limit }: PageRequest & { tenant: string },
): Program<Page<Endpoint>> {
  let query = sql.selectFrom('hookseal_endpoints').selectAll().where('tenant', '=', tenant);
  if (cursor) query = query.where('seq', '<', cursor[0]);
  const rows = yield* all(query.orderBy('seq', 'desc').limit(limit + 1));
  return toPage(rows, limit, (row) => [row.seq, 0], toEndpoint);
}

/** Takes an endpoint out of fan-out. */
export function* disableEndpoint(sql: Sql, row: EndpointRow, reason: DisabledReason, now: number): Program<void> {
  yield* all(
    sql
      .updateTable('hookseal_endpoints')
      .set({ status: 'disabled', disabled_reason: reason, updated_at: now, version: row.version + 1 })
      .where('seq', '=', row.seq),
  );
  yield* all(
    sql
      .deleteFrom('hookseal_subscriptions')
      .where('tenant', '=', row.tenant)
      .where('pattern', 'in', toEndpoint(row).events)
      .where('endpoint', '=', row.seq),
  );
}

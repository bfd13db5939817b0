import type { Insertable, Selectable, Updateable } from 'kysely';
import type { DisabledReason, Endpoint, EndpointStatus } from '../../model/endpoint.js';
import { notFound, SenderError } from '../../model/errors.js';
import type { Reference } from '../../model/fields.js';
import { type Page, type PageRequest, toDate, toPage } from '../../model/page.js';
import { all, first, one, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { lastEvent } from './events.js';

export type EndpointRow = Selectable<Tables['hookseal_endpoints']>;
export type EndpointChange = Updateable<Tables['hookseal_endpoints']>;

/** One event becomes a delivery for each, in a single commit. */
const MAX_ENDPOINTS_PER_TENANT = 10_000;

export const FRESH_HEALTH = { failures: 0, failing_since: null, open_until: null };

export function toEndpoint(row: EndpointRow): Endpoint {
  return {
    id: row.id,
    tenant: row.tenant,
    url: row.url,
    allowlist: JSON.parse(row.allowlist),
    profile: row.profile,
    description: row.description,
    events: JSON.parse(row.events),
    scheme: row.scheme,
    hasHeaders: row.headers !== null,
    retry: JSON.parse(row.retry ?? 'null'),
    rateLimit: JSON.parse(row.rate_limit ?? 'null'),
    maxConcurrency: row.max_concurrency,
    status: row.status,
    disabledReason: row.disabled_reason,
    failingSince: toDate(row.failing_since),
    nextProbeAt: toDate(row.open_until),
    missedSince: toDate(row.missed_since),
    createdAt: new Date(row.created_at),
    updatedAt: new Date(row.updated_at),
  };
}

/** Whether new events are queued for it. */
export const isSubscribed = (status: EndpointStatus) => status === 'active' || status === 'paused';

export function* findEndpoint(sql: Sql, { tenant, id }: Reference): Program<EndpointRow> {
  const row = yield* first(sql.selectFrom('hookseal_endpoints').selectAll().where('id', '=', id));
  if (row?.tenant !== tenant) throw notFound('endpoint');
  return row;
}

/** An endpoint that can still be changed. */
export function* findLiveEndpoint(sql: Sql, reference: Reference): Program<EndpointRow> {
  const row = yield* findEndpoint(sql, reference);
  if (row.status === 'deleted') requireSubscribed(row.status);
  return row;
}

export function requireSubscribed(status: EndpointStatus): void {
  if (status === 'deleted') throw new SenderError('conflict', 'The endpoint is deleted. Create another.');
  if (status === 'disabled') throw new SenderError('conflict', 'The endpoint is disabled. Resume it first.');
}

export function* listEndpoints(
  sql: Sql,
  { tenant, status, cursor, limit }: PageRequest & { tenant: string; status?: EndpointStatus },
): Program<Page<Endpoint>> {
  let query = sql.selectFrom('hookseal_endpoints').selectAll().where('tenant', '=', tenant);
  query = status ? query.where('status', '=', status) : query.where('status', '<>', 'deleted');
  if (cursor) query = query.where('seq', '<', cursor[0]);
  const rows = yield* all(query.orderBy('seq', 'desc').limit(limit + 1));
  return toPage(rows, limit, (row) => [row.seq, 0], toEndpoint);
}

export function* insertEndpoint(sql: Sql, values: Insertable<Tables['hookseal_endpoints']>): Program<EndpointRow> {
  const own = sql.selectFrom('hookseal_endpoints').select('seq').where('tenant', '=', values.tenant);
  const nth = (query: typeof own) => first(query.limit(1).offset(MAX_ENDPOINTS_PER_TENANT - 1));
  // The first question needs only the index.
  if ((yield* nth(own)) && (yield* nth(own.where('status', '<>', 'deleted')))) {
    throw new SenderError('conflict', `A tenant can have ${MAX_ENDPOINTS_PER_TENANT} endpoints. Delete some first.`);
  }
  const row = yield* one(sql.insertInto('hookseal_endpoints').values(values).returningAll());
  yield* subscribe(sql, row);
  return row;
}

/** Writes a change under a new version, which every process sees at its next claim. */
export function* changeEndpoint(sql: Sql, row: EndpointRow, change: EndpointChange, now: number): Program<EndpointRow> {
  const changed = yield* one(
    sql
      .updateTable('hookseal_endpoints')
      .set({ ...change, version: row.version + 1, updated_at: now })
      .where('seq', '=', row.seq)
      .returningAll(),
  );
  if (changed.events !== row.events || isSubscribed(changed.status) !== isSubscribed(row.status)) {
    yield* all(
      sql
        .deleteFrom('hookseal_subscriptions')
        .where('tenant', '=', row.tenant)
        .where('pattern', 'in', toEndpoint(row).events)
        .where('endpoint', '=', row.seq),
    );
    if (isSubscribed(changed.status)) yield* subscribe(sql, changed);
  }
  return changed;
}

export function* setStatus(
  sql: Sql,
  row: EndpointRow,
  status: EndpointStatus,
  now: number,
  reason: DisabledReason = 'manual',
): Program<EndpointRow> {
  const change: EndpointChange = { status, disabled_reason: status === 'disabled' ? reason : null };
  if (status === 'active') Object.assign(change, FRESH_HEALTH);
  if (status === 'deleted') change.headers = null;
  if (status === 'disabled') {
    // If an earlier outage has not been recovered, this one lengthens it.
    change.missed_after = row.missed_after ?? (yield* lastEvent(sql));
    change.missed_since = row.missed_since ?? now;
    change.missed_until = null;
  } else if (row.status === 'disabled') change.missed_until = now;
  return yield* changeEndpoint(sql, row, change, now);
}

function* subscribe(sql: Sql, row: EndpointRow): Program<void> {
  const { tenant, events } = toEndpoint(row);
  yield* all(
    sql.insertInto('hookseal_subscriptions').values(events.map((pattern) => ({ tenant, pattern, endpoint: row.seq }))),
  );
}

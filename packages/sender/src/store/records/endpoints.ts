import { randomInt } from 'node:crypto';
import { sql as raw, type Selectable, type SelectQueryBuilder, type Updateable, type UpdateObject } from 'kysely';
import type { DisabledReason, Endpoint, EndpointHealth, EndpointStatus } from '../../model/endpoint.js';
import { notFound, SenderError } from '../../model/errors.js';
import type { Reference } from '../../model/fields.js';
import { isEndpointId } from '../../model/ids.js';
import { type Page, type PageRequest, toDate, toPage } from '../../model/page.js';
import type { SenderEvents } from '../../model/signals.js';
import { currentOrNextOutage } from '../../policy/breaker.js';
import { statusUnder, suspensionOf, wantedStatus } from '../../policy/holds.js';
import { all, first, numberList, one, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { logDisabling } from './audit.js';
import { checkFiltersOf } from './routes.js';
import { lockTenant, tryLockTenant } from './tenant-lock.js';

export type EndpointRow = Selectable<Tables['hookseal_endpoints']>;
export type EndpointChange = Updateable<Tables['hookseal_endpoints']>;
type EndpointQuery<Row> = SelectQueryBuilder<Tables, 'hookseal_endpoints', Row>;

export const FRESH_HEALTH = { failures: 0, faults: 0, failing_since: null, open_until: null, rest_until: null };

export function toHealth(row: EndpointRow): EndpointHealth {
  const { failures, faults, outage } = row;
  return {
    failures,
    faults,
    outage,
    failingSince: row.failing_since,
    openUntil: row.open_until,
    restUntil: row.rest_until,
  };
}

export function toEndpoint(row: EndpointRow, now: number): Endpoint {
  return {
    id: row.id,
    tenant: row.tenant,
    uid: row.uid,
    formerId: row.former_id,
    metadata: JSON.parse(row.metadata ?? '{}'),
    url: row.url,
    allowlist: JSON.parse(row.allowlist),
    profile: row.profile,
    description: row.description,
    events: JSON.parse(row.events),
    channels: JSON.parse(row.channels ?? '[]'),
    filter: JSON.parse(row.filter ?? 'null'),
    transform: JSON.parse(row.transform ?? 'null'),
    batch: JSON.parse(row.batch ?? 'null'),
    pull: row.is_pull === 1,
    oauth2: null,
    tls: null,
    ...JSON.parse(row.shown_credentials ?? '{}'),
    scheme: row.scheme,
    hasHeaders: row.headers !== null,
    retry: JSON.parse(row.retry ?? 'null'),
    rateLimit: JSON.parse(row.rate_limit ?? 'null'),
    maxConcurrency: row.max_concurrency,
    ownLimits: { rateLimit: JSON.parse(row.own_rate_limit ?? 'null'), maxConcurrency: row.own_max_concurrency },
    status: row.status,
    suspension: suspensionOf(row),
    verification: row.verification && { status: row.verification, error: row.verification_error },
    disabledReason: row.disabled_reason,
    failingSince: toDate(row.failing_since),
    nextProbeAt: toDate(row.open_until),
    restsUntil: toDate((row.rest_until ?? 0) > now ? row.rest_until : null),
    missedSince: toDate(row.missed_since),
    version: row.settings_version,
    createdAt: new Date(row.created_at),
    updatedAt: new Date(row.updated_at),
  };
}

/** Whether new events are queued for it. */
export const isSubscribed = (status: EndpointStatus) => status === 'active' || status === 'paused';

/** The endpoint that a lower-case id, uid or former id names, in that order. A deleted endpoint has given up its uid. */
function* lookUp<Row>(query: EndpointQuery<Row>, tenant: string, key: string): Program<Row | undefined> {
  const byId = isEndpointId(key)
    ? yield* first(query.where('id', '=', key).where(raw`tenant || ''`, '=', tenant))
    : undefined;
  if (byId) return byId;
  const own = query.where('tenant', '=', tenant);
  // The status is a literal, so that the planner can use the partial index.
  const byUid = yield* first(own.where('uid_key', '=', key).where('status', '<>', raw.lit('deleted')));
  // Of the endpoints that have had a former id, all but the newest are deleted. So the newest is the one to return.
  return byUid ?? (yield* first(own.where('former_key', '=', key).orderBy('seq', 'desc').limit(raw.lit(1))));
}

/** Refuses a uid or former id that names another endpoint. It reads only text, as a caller's own driver can. */
export function* requireFreeAlias(
  sql: Sql,
  { tenant, id }: Reference,
  field: 'uid' | 'formerId',
  key: string,
): Program<void> {
  const holder = yield* lookUp(sql.selectFrom('hookseal_endpoints').select(['id', 'status']), tenant, key);
  if (!holder || holder.id === id || (holder.status === 'deleted' && holder.id !== key)) return;
  throw new SenderError('conflict', `${field}: the endpoint ${holder.id} has that one. Choose another.`, {
    issues: [{ path: [field], message: `The endpoint ${holder.id} already has this name. Choose another.` }],
  });
}

export function* findEndpoint(sql: Sql, { tenant, id }: Reference): Program<EndpointRow> {
  const row = yield* lookUp(sql.selectFrom('hookseal_endpoints').selectAll(), tenant, id);
  if (!row) throw notFound('endpoint');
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
  if (status === 'disabled') {
    throw new SenderError(
      'conflict',
      'The endpoint is disabled. Resume it first. To keep events in order, recover what it missed as you resume it.',
    );
  }
}

export interface EndpointListing extends PageRequest {
  tenant: string;
  status?: EndpointStatus | 'failing';
  order?: 'asc' | 'desc';
}

function listed(sql: Sql, { tenant, status, cursor, order }: EndpointListing) {
  let query = sql.selectFrom('hookseal_endpoints').where('tenant', '=', tenant);
  if (status === 'failing') query = query.where('status', '=', 'active').where('failing_since', 'is not', null);
  else query = status ? query.where('status', '=', status) : query.where('status', '<>', 'deleted');
  if (cursor) query = query.where('seq', order === 'asc' ? '>' : '<', cursor[0]);
  return query.orderBy('seq', order ?? 'desc');
}

/** `among` narrows the list to those row numbers. */
export function* listEndpoints(
  sql: Sql,
  listing: EndpointListing,
  now: number,
  among?: number[],
): Program<Page<Endpoint>> {
  if (among?.length === 0) return { items: [], nextCursor: null };
  const query = listed(sql, listing)
    .selectAll()
    .limit(listing.limit + 1);
  return toPage(
    yield* all(among ? query.where('seq', 'in', numberList(among)) : query),
    listing.limit,
    (row) => [row.seq, 0],
    (row) => toEndpoint(row, now),
  );
}

/** The columns that a search looks at. */
export const listEndpointNames = (sql: Sql, listing: EndpointListing) =>
  all(listed(sql, listing).select(['seq', 'id', 'uid', 'former_id', 'url', 'description']).limit(listing.limit));

/**
 * Writes a change under a new revision, which has the endpoint's owner read it again. Whatever the change, an endpoint that
 * is suspended, or has yet to pass its challenge, is not left active.
 */
export function* changeEndpoint(sql: Sql, row: EndpointRow, change: EndpointChange, now: number): Program<EndpointRow> {
  yield* lockTenant(sql, row.tenant);
  if (change.uid_key && change.uid_key !== row.uid_key) yield* requireFreeAlias(sql, row, 'uid', change.uid_key);
  const state = statusUnder({ ...row, ...change }, change.status ?? wantedStatus(row));
  // The time under a hold must not count as time spent failing.
  const health = row.is_held && state.status === 'active' ? FRESH_HEALTH : {};
  const changed = yield* one(
    sql
      .updateTable('hookseal_endpoints')
      .set({ ...change, ...state, ...health, revision: row.revision + 1, updated_at: now })
      .where('seq', '=', row.seq)
      .returningAll(),
  );
  if (change.filter) yield* checkFiltersOf(sql, row.tenant);
  yield* changeRoutes(sql, row.tenant);
  return changed;
}

/** The columns to write when an endpoint is disabled. If an earlier outage has not been recovered, this one extends it. */
export const disabling = (before: Partial<EndpointRow>, reason: DisabledReason, now: number) => ({
  disabled_reason: reason,
  recover_from: before.recover_from ?? currentOrNextOutage(before.outage ?? 0),
  missed_since: before.missed_since ?? now,
  missed_until: null,
});

export function* setStatus(
  sql: Sql,
  row: EndpointRow,
  status: EndpointStatus,
  now: number,
  reason: DisabledReason = 'manual',
): Program<EndpointRow> {
  const change: EndpointChange = { status, disabled_reason: null };
  if (status === 'active') Object.assign(change, FRESH_HEALTH);
  if (status === 'deleted') Object.assign(change, { headers: null, credentials: null, shown_credentials: null });
  if (status === 'disabled') Object.assign(change, disabling(row, reason, now));
  else if (row.status === 'disabled') change.missed_until = now;
  return yield* changeEndpoint(sql, row, change, now);
}

/** Has the owners of these endpoints read their queues again. */
export function* reviseEndpoints(
  sql: Sql,
  endpoints: number[],
  change: UpdateObject<Tables, 'hookseal_endpoints'> = {},
): Program<void> {
  yield* all(
    sql
      .updateTable('hookseal_endpoints')
      .set((eb) => ({ ...change, revision: eb('revision', '+', 1) }))
      .where('seq', 'in', numberList(endpoints)),
  );
}

/** Keeps the outcomes of an endpoint's ordered deliveries from being recorded until this transaction ends. */
export function* holdLines(sql: Sql, endpoint: number): Program<void> {
  yield* all(sql.updateTable('hookseal_endpoints').set({ revision: raw`revision` }).where('seq', '=', endpoint));
}

/** What an endpoint's owner has found: it answered 410, or it has failed for too long. */
export interface Condemnation {
  endpoint: number;
  url: string;
  reason: 'gone' | 'failing';
}

/** Disables endpoints, but for those that have been mended meanwhile. */
export function* disableCondemned(
  sql: Sql,
  condemned: Condemnation[],
  now: number,
): Program<SenderEvents['endpointDisabled'][]> {
  const disabled: SenderEvents['endpointDisabled'][] = [];
  for (const { endpoint, url, reason } of condemned) {
    const row = yield* one(sql.selectFrom('hookseal_endpoints').selectAll().where('seq', '=', endpoint));
    if (!isSubscribed(row.status) || row.url !== url || (reason === 'failing' && row.failing_since === null)) continue;
    // The dispatcher does not wait for a caller's transaction. The endpoint's next failure will try to disable it again.
    if (!(yield* tryLockTenant(sql, row.tenant))) continue;
    yield* setStatus(sql, row, 'disabled', now, reason);
    yield* logDisabling(sql, row, reason, now);
    disabled.push({ tenant: row.tenant, endpointId: row.id, reason });
  }
  return disabled;
}

/** The version is random, because with a counter a transaction that was rolled back would leave its number to another. */
export const newRoutesVersion = () => randomInt(1, 2 ** 48);

export function* changeRoutes(sql: Sql, name: string): Program<void> {
  const routes = newRoutesVersion();
  yield* all(
    sql
      .insertInto('hookseal_tenants')
      .values({ name, routes })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ routes })),
  );
}

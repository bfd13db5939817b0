import { sql as raw, type Selectable } from 'kysely';
import type { Replay } from '../../model/delivery.js';
import { notFound } from '../../model/errors.js';
import { STORED_AS } from '../../model/features.js';
import type { Reference } from '../../model/fields.js';
import type { ReplayFilters, ReplayKind } from '../../model/replay.js';
import { all, first, numberList, one, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { DELIVERY_TABLES, type DeliveryRow, deliveriesByKey, keyOf } from './deliveries.js';
import { type EndpointRow, findEndpoint, isSubscribed, requireSubscribed } from './endpoints.js';
import { requeue } from './requeue.js';

export type ReplayRow = Selectable<Tables['hookseal_replays']>;

export interface StoredFilters {
  status?: ReplayFilters['status'];
  endpointId?: string;
  eventType?: string;
  since?: number;
  until?: number;
}

export interface ReplayPlan {
  kind: ReplayKind;
  filters: StoredFilters | undefined;
  perSecond: number;
}

/** Adds the row of a replay. With no plan, the row stands for an erasure. */
export function* insertReplay(
  sql: Sql,
  { tenant, id }: Reference,
  plan: ReplayPlan | null,
  now: number,
  total = 0,
): Program<ReplayRow> {
  const planned = plan
    ? { kind: plan.kind, filters: JSON.stringify(plan.filters), per_second: plan.perSecond }
    : { kind: 'erasure' as const };
  const values = { id, tenant, total, created_at: now, last_due_at: now, ...planned };
  return yield* one(sql.insertInto('hookseal_replays').values(values).returningAll());
}

/**
 * Queues a batch behind the replay's earlier ones, spaced out to its rate. `found` were read without the lock, so only
 * those are taken that are still as they were and have an endpoint to go to.
 */
export function* extendReplay(sql: Sql, replay: ReplayRow, found: DeliveryRow[], now: number): Program<ReplayRow> {
  const current = yield* deliveriesByKey(sql, found);
  const rows = found.filter((row) => {
    const { status, attempts, stored_as, endpoint_status } = current.get(keyOf(row)) ?? {};
    const isUnchanged = status === row.status && attempts === row.attempts && stored_as !== STORED_AS.erased;
    return isUnchanged && endpoint_status && isSubscribed(endpoint_status);
  });
  if (rows.length === 0) return replay;
  const gapMs = 1000 / (replay.per_second as number);
  const start = replay.total === 0 ? now : Math.max(now, replay.last_due_at + gapMs);
  const dueAt = (index: number) => Math.ceil(start + index * gapMs);
  // An event that is for later keeps its time.
  const notBefore = (index: number) => Math.max(dueAt(index), rows[index]?.deliver_at ?? 0);
  yield* requeue(sql, rows, { now, dueAt: notBefore, replay: replay.seq });
  return yield* one(
    sql
      .updateTable('hookseal_replays')
      .set({ total: replay.total + rows.length, last_due_at: dueAt(rows.length - 1) })
      .where('seq', '=', replay.seq)
      .returningAll(),
  );
}

/** The row numbers of a tenant's first and last fan-outs. */
export function fanOutsWaiting(sql: Sql, tenant: string) {
  const own = sql.selectFrom('hookseal_fan_outs').where('tenant', '=', tenant);
  return one(
    own.select(({ fn }) => [fn.min<number | null>('seq').as('first'), fn.max<number | null>('seq').as('last')]),
  );
}

const DIED_UNSENT: DeliveryRow['reason'][] = ['endpoint_disabled', 'endpoint_gone'];

/** Whether a delivery was never attempted, for the sole reason that its endpoint was disabled. */
export const wasNeverTried = ({ status, reason, attempts }: DeliveryRow) =>
  status === 'missed' || (status === 'dead' && attempts === 0 && DIED_UNSENT.includes(reason));

/** Queues, behind the replay's earlier ones, those of the events that the endpoint has never been sent. */
export function* extendWithMissing(
  sql: Sql,
  replay: ReplayRow,
  endpoint: EndpointRow,
  events: number[],
  now: number,
): Program<ReplayRow> {
  const { tenant, id, seq } = endpoint;
  requireSubscribed((yield* findEndpoint(sql, { tenant, id })).status);
  // One statement, so that no delivery can pass from a fan-out to the queue, or on from there, between two looks.
  const places = [
    sql
      .selectFrom('hookseal_fan_outs as f')
      .select('f.seq')
      .where(raw<boolean>`f.tenant = ev.tenant and f.created_at <= ev.created_at`),
    ...DELIVERY_TABLES.map((table) =>
      sql
        .selectFrom(table)
        .select('event')
        .where(raw.raw<boolean>(`event = ev.seq and endpoint = ${seq}`)),
    ),
  ];
  const unrouted = sql
    .selectFrom('hookseal_events as ev')
    .select(['ev.seq', raw.lit(seq).as('endpoint'), 'ev.tenant', raw.lit('missed').as('status'), 'ev.created_at'])
    .where('ev.seq', 'in', numberList(events))
    .where('ev.stored_as', '<>', STORED_AS.erased)
    .where(({ not, or, exists }) => not(or(places.map((place) => exists(place)))));
  const columns = ['event', 'endpoint', 'tenant', 'status', 'finished_at'] as const;
  yield* all(sql.insertInto('hookseal_finished').columns(columns).expression(unrouted));
  const rows = yield* deliveriesByKey(
    sql,
    events.map((event) => ({ event, endpoint: seq })),
  );
  const missing = [...rows.values()].filter(wasNeverTried).sort((left, right) => left.event - right.event);
  return yield* extendReplay(sql, replay, missing, now);
}

/** Forgets an outage, unless another has begun since `endpoint` was read. */
export function* markRecovered(sql: Sql, endpoint: EndpointRow): Program<void> {
  yield* all(
    sql
      .updateTable('hookseal_endpoints')
      .set({ recover_from: null, missed_since: null, missed_until: null })
      .where('seq', '=', endpoint.seq)
      .where('missed_until', '=', endpoint.missed_until),
  );
}

export function* findReplay(sql: Sql, { tenant, id }: Reference): Program<ReplayRow> {
  const row = yield* replayById(sql, id);
  if (row?.tenant !== tenant) throw notFound('replay');
  return row;
}

/** In any tenant. */
export const replayById = (sql: Sql, id: string) =>
  first(sql.selectFrom('hookseal_replays').selectAll().where('id', '=', id));

export function* replayProgress(sql: Sql, reference: Reference): Program<Replay> {
  return yield* progressOf(sql, yield* findReplay(sql, reference));
}

export function* progressOf(sql: Sql, row: ReplayRow): Program<Replay> {
  const count = raw<number>`count(*)`.as('count');
  const queued = yield* one(sql.selectFrom('hookseal_queue').select(count).where('replay', '=', row.seq));
  const own = sql.selectFrom('hookseal_finished').select(count).where('replay', '=', row.seq);
  const ended = yield* all(own.select('status').groupBy('status'));
  const countOf = (status: string) => ended.find((each) => each.status === status)?.count ?? 0;
  // A delivery that failed again and was then discarded still counts as failed.
  const wasDiscarded = own.where('status', '=', 'cancelled').where('reason', '=', 'discarded');
  const discarded = countOf('cancelled') > 0 ? (yield* one(wasDiscarded)).count : 0;
  return {
    id: row.id,
    total: row.total,
    pending: queued.count,
    succeeded: countOf('succeeded'),
    dead: countOf('dead') + discarded,
    cancelled: countOf('cancelled') - discarded,
    createdAt: new Date(row.created_at),
    lastDueAt: new Date(row.last_due_at),
  };
}

import { sql as raw, type SelectQueryBuilder } from 'kysely';
import type { Attempt } from '../../model/attempt.js';
import type { Delivery, DeliveryReason, DeliveryStatus } from '../../model/delivery.js';
import type { EndpointStatus } from '../../model/endpoint.js';
import { notFound } from '../../model/errors.js';
import { STORED_AS, type StoredAs } from '../../model/features.js';
import { deliveryId, parseDeliveryId } from '../../model/ids.js';
import { dueSince, type Job } from '../../model/job.js';
import { type Page, type PageRequest, toDate, toPage } from '../../model/page.js';
import { attemptColumns, attemptRow, toAttempt } from '../attempt-row.js';
import { all, first, numberList, numberTable, type Program, type Sql } from '../database.js';
import type { Settlement } from '../queue.js';
import type { AttemptColumns } from '../tables.js';

/** A delivery is in one of these, and moves between them within a commit. */
export const DELIVERY_TABLES = ['hookseal_queue', 'hookseal_finished'] as const;
export type DeliveryTable = (typeof DELIVERY_TABLES)[number];

export type DeliveryKey = Pick<Job, 'event' | 'endpoint'>;
export const keyOf = ({ event, endpoint }: DeliveryKey) => `${event} ${endpoint}`;

/** Whether a row of either table has one of these keys. */
export const hasKey = (keys: DeliveryKey[]) =>
  raw<boolean>`(event, endpoint) in (
    select column1, column2 from ${numberTable(keys.map(({ event, endpoint }) => [event, endpoint]))} as wanted)`;

/** A delivery from either table, with what is needed of its event and its endpoint. */
export interface DeliveryRow extends DeliveryKey {
  status: DeliveryStatus | 'missed';
  reason: DeliveryReason | null;
  attempts: number;
  revision: number;
  outage: number;
  due_at: number | null;
  queued_at: number | null;
  finished_at: number | null;
  tenant: string;
  event_id: string;
  type: string;
  ordering_key: string | null;
  labels: string | null;
  deliver_at: number | null;
  stored_as: StoredAs;
  is_test: number;
  size: number;
  created_at: number;
  endpoint_id: string;
  endpoint_status: EndpointStatus;
}

/**
 * A queued row's status. An event that was sent while its endpoint was disabled counts as missed, and stays in the queue
 * only until the next poll.
 */
export const QUEUED_STATUS = raw`case when d.reason = 'missed' and ep.status in ('disabled', 'deleted')
  then 'missed' else 'pending' end`;

const OWN_COLUMNS = {
  hookseal_queue: raw`${QUEUED_STATUS} as status, nullif(d.reason, 'missed') as reason, d.revision, 0 as outage,
    d.due_at, d.queued_at, null as finished_at`,
  hookseal_finished: raw`d.status, d.reason, 0 as revision, d.outage, null as due_at, null as queued_at, d.finished_at`,
};

export type Alias = 'd' | 'ev' | 'ep';

/** Selects `DeliveryRow`s. SQLite joins the three tables in the order given. */
export function selectDeliveries(sql: Sql, table: DeliveryTable, order: [Alias, Alias, Alias] = ['d', 'ev', 'ep']) {
  const names = { d: `${table} as d`, ev: 'hookseal_events as ev', ep: 'hookseal_endpoints as ep' } as const;
  // The builder cannot type a join whose order is a variable.
  const [outer, ...inner] = order.map((alias) => names[alias]) as (typeof names.ev)[];
  const from = sql.selectFrom(outer as typeof names.ev);
  return inner
    .reduce((query, each) => query.crossJoin(each), from)
    .where(raw<boolean>`ev.seq = d.event and ep.seq = d.endpoint`)
    .select(
      raw`d.event, d.endpoint, d.attempts, ${OWN_COLUMNS[table]}, ev.tenant, ev.id as event_id, ev.type, ev.ordering_key,
        ev.labels, ev.deliver_at, ev.stored_as, ev.is_test, length(ev.body) as size, ev.created_at, ep.id as endpoint_id, ep.status`.as(
        'endpoint_status',
      ),
    ) as unknown as SelectQueryBuilder<Record<never, never>, never, DeliveryRow>;
}

/** It leaves `waiting` to `viewDeliveries()`, since that takes further reads. */
export function toDelivery(row: DeliveryRow): Delivery {
  const { due_at: dueAt, queued_at: queuedAt } = row;
  return {
    id: deliveryId(row.event_id, row.endpoint),
    tenant: row.tenant,
    eventId: row.event_id,
    eventType: row.type,
    endpointId: row.endpoint_id,
    status: row.status as DeliveryStatus,
    reason: row.reason,
    isTest: row.is_test === 1,
    attemptCount: row.attempts,
    createdAt: new Date(row.created_at),
    nextAttemptAt: dueAt === null || queuedAt === null ? null : new Date(dueSince({ dueAt, queuedAt })),
    finishedAt: toDate(row.finished_at),
    waiting: null,
  };
}

/**
 * Finds deliveries in either table. The queue is read first: a settle moves rows from the queue to the finished table,
 * so none is missed even outside a snapshot.
 */
export function* deliveriesByKey(sql: Sql, keys: DeliveryKey[]): Program<Map<string, DeliveryRow>> {
  const rows: DeliveryRow[] = [];
  if (keys.length === 0) return new Map();
  for (const table of DELIVERY_TABLES) rows.push(...(yield* all(selectDeliveries(sql, table).where(hasKey(keys)))));
  return new Map(rows.map((row) => [keyOf(row), row]));
}

export function* findDelivery(sql: Sql, { tenant, id }: { tenant: string; id: string }): Program<DeliveryRow> {
  const parts = parseDeliveryId(id);
  const event =
    parts && (yield* first(sql.selectFrom('hookseal_events').select('seq').where('id', '=', parts.eventId)));
  const [row] =
    parts && event ? (yield* deliveriesByKey(sql, [{ event: event.seq, endpoint: parts.endpoint }])).values() : [];
  if (row?.tenant !== tenant || row.status === 'missed') throw notFound('delivery');
  return row;
}

/** Oldest first. */
export function* listAttempts(
  sql: Sql,
  request: { tenant: string; id: string } & PageRequest,
  openExcerpt: (stored: string, of: DeliveryKey) => string,
): Program<Page<Attempt>> {
  const { event, endpoint } = yield* findDelivery(sql, request);
  const after = Math.min(request.cursor?.[0] ?? 0, 2 ** 31 - 1);
  const earlier = yield* all(
    sql
      .selectFrom('hookseal_attempts')
      .selectAll()
      .where((eb) => eb.and({ event, endpoint }).and('number', '>', after))
      .orderBy('number')
      .limit(request.limit + 1),
  );
  const last = yield* all(
    sql
      .selectFrom('hookseal_finished')
      .select(['attempts as number', ...attemptColumns])
      .where((eb) => eb.and({ event, endpoint }).and('attempts', '>', after).and('started_at', 'is not', null))
      .$narrowType<AttemptColumns>(),
  );
  return toPage(
    [...earlier, ...last],
    request.limit,
    ({ number }) => [number, 0],
    (row) => toAttempt(row.number, { ...row, excerpt: row.excerpt && openExcerpt(row.excerpt, { event, endpoint }) }),
  );
}

/**
 * Logs the attempts of deliveries that were ended while they were in flight. A success stands. Returns those logged.
 * The settlements have been through `queue.settle()`, which seals their excerpts.
 */
export function* amendFinished(sql: Sql, settlements: Settlement[]): Program<Settlement[]> {
  const amended: Settlement[] = [];
  for (const settlement of settlements) {
    const { job, attempt, next } = settlement;
    if (!attempt) continue;
    const ending = next.status === 'succeeded' ? ({ status: 'succeeded', reason: null } as const) : {};
    const logged = attemptRow(attempt);
    const form = sql.selectFrom('hookseal_events').select('stored_as').where('seq', '=', job.event);
    const excerpt = raw<string | null>`case when ${form} <> ${STORED_AS.erased} then ${logged.excerpt} end`;
    const row = yield* first(
      sql
        .updateTable('hookseal_finished')
        .set({ ...logged, excerpt, ...ending, attempts: job.attempts + 1 })
        .where((eb) => eb.and({ event: job.event, endpoint: job.endpoint, attempts: job.attempts }))
        .returning('event'),
    );
    if (row) amended.push(settlement);
  }
  return amended;
}

/** The endpoints of some deliveries. */
export function endpointsOf(sql: Sql, keys: DeliveryKey[]) {
  const endpoints = numberList([...new Set(keys.map(({ endpoint }) => endpoint))]);
  return all(sql.selectFrom('hookseal_endpoints').selectAll().where('seq', 'in', endpoints));
}

import { type InferResult, sql as raw } from 'kysely';
import { FIXED_HEADERS } from '../../model/attempt.js';
import type { EventSummary } from '../../model/delivery.js';
import { STORED_AS } from '../../model/features.js';
import { toDate } from '../../model/page.js';
import { all, first, numberList, one, type Program, type Sql } from '../database.js';
import { CLAIM, isUnique, labelsOf, readLabels, uidLabel } from '../labels.js';
import { BLOCK_EVENTS } from '../queue.js';

const EVENT_COLUMNS = [
  'id',
  'tenant',
  'type',
  'content_type',
  'labels',
  'ordering_key',
  'idempotency_key',
  'is_test',
  'stored_as',
  'deliver_at',
  'created_at',
] as const;

export const selectEvents = (sql: Sql) =>
  sql.selectFrom('hookseal_events as ev').select(['seq', ...EVENT_COLUMNS, raw<number>`length(body)`.as('size')]);

export type EventRow = InferResult<ReturnType<typeof selectEvents>>[number];

export const findEventRow = (sql: Sql, id: string) => first(selectEvents(sql).where('id', '=', id));

export const eventRows = (sql: Sql, events: number[]) => all(selectEvents(sql).where('seq', 'in', numberList(events)));

/** By its id or, failing that, by its uid. */
export function* findOwnEvent(sql: Sql, tenant: string, idOrUid: string) {
  const byId = yield* findEventRow(sql, idOrUid.toLowerCase());
  if (byId?.tenant === tenant) return byId;
  const labelled = sql.selectFrom('hookseal_labels').select('event');
  const named = labelled.where((eb) => eb.and({ tenant, label: uidLabel(idOrUid) })).where('event', '>', CLAIM);
  return yield* first(selectEvents(sql).where('seq', '=', named.limit(1)));
}

export function toEventSummary(row: EventRow): EventSummary {
  return {
    id: row.id,
    tenant: row.tenant,
    type: row.type,
    contentType: row.content_type ?? FIXED_HEADERS['content-type'],
    ...readLabels(row.labels),
    orderingKey: row.ordering_key,
    idempotencyKey: row.idempotency_key,
    isTest: row.is_test === 1,
    isErased: row.stored_as === STORED_AS.erased,
    deliverAt: toDate(row.deliver_at),
    createdAt: new Date(row.created_at),
  };
}

/** Deletes events that have no deliveries left, with their labels. */
export function* deleteEvents(sql: Sql, events: number[]): Program<void> {
  const deleted = sql.deleteFrom('hookseal_events').where('seq', 'in', numberList(events));
  const rows = yield* all(deleted.returning(['seq', 'tenant', 'labels', 'ordering_key']));
  const labels = rows.flatMap(({ seq, tenant, labels: own, ordering_key: orderingKey }) =>
    labelsOf({ ...readLabels(own), orderingKey }).flatMap((label) =>
      (isUnique(label) ? [seq, CLAIM] : [seq]).map((event) => raw`(${tenant}, ${label}, ${raw.lit(event)})`),
    ),
  );
  if (labels.length === 0) return;
  const wanted = raw`select column1, column2, column3 from (values ${raw.join(labels)}) as wanted`;
  yield* all(sql.deleteFrom('hookseal_labels').where(raw<boolean>`(tenant, label, event) in (${wanted})`));
}

/** The highest row number of any event, or 0. */
export function* lastEvent(sql: Sql): Program<number> {
  return (yield* first(sql.selectFrom('hookseal_events').select('seq').orderBy('seq', 'desc').limit(1)))?.seq ?? 0;
}

/** A tenant's next events, oldest first, from `from` to `to`. */
export function eventsOf(sql: Sql, tenant: string, [from, to]: [number, number], limit: number) {
  const own = selectEvents(sql).where('tenant', '=', tenant);
  return all(
    own
      .where(raw.raw<boolean>(`seq between ${from} and ${to}`))
      .orderBy('seq')
      .limit(limit),
  );
}

/** The newest events from `from` to `to`, of one tenant or of all. */
export function newestEvents(sql: Sql, tenant: string | undefined, [from, to]: [number, number], limit: number) {
  const events = tenant === undefined ? selectEvents(sql) : selectEvents(sql).where('tenant', '=', tenant);
  return all(
    events
      .where(raw.raw<boolean>(`seq between ${from} and ${to}`))
      .orderBy('seq', 'desc')
      .limit(limit),
  );
}

export const minuteOf = (time: number) => Math.trunc(time / 60_000);

/** Row numbers that enclose every event of a span of time, in whatever order the times were stored. */
export function* eventsBetween(sql: Sql, since?: number, until?: number): Program<[from: number, to: number]> {
  if (since === undefined && until === undefined) return [0, Number.MAX_SAFE_INTEGER];
  let spans = sql
    .selectFrom('hookseal_spans')
    .select(({ fn }) => [fn.min<number | null>('block').as('low'), fn.max<number | null>('block').as('high')]);
  if (since !== undefined) spans = spans.where('minute', '>=', minuteOf(since));
  if (until !== undefined) spans = spans.where('minute', '<=', minuteOf(until));
  const { low, high } = yield* one(spans);
  return low === null || high === null ? [1, 0] : [low * BLOCK_EVENTS, (high + 1) * BLOCK_EVENTS - 1];
}

import { FIXED_HEADERS } from '../../model/attempt.js';
import type { StoredEvent } from '../../model/delivery.js';
import { notFound } from '../../model/errors.js';
import type { Reference } from '../../model/fields.js';
import { first, type Program, type Sql } from '../database.js';

/** Row numbers follow time to within this: clocks differ, and an event can wait for its commit. */
const DISORDER_MS = 10 * 60_000;

export function* findEvent(sql: Sql, { tenant, id }: Reference): Program<StoredEvent> {
  const row = yield* first(sql.selectFrom('hookseal_events').selectAll().where('id', '=', id));
  if (row?.tenant !== tenant) throw notFound('event');
  return {
    id,
    tenant,
    type: row.type,
    contentType: row.content_type ?? FIXED_HEADERS['content-type'],
    body: row.body,
    orderingKey: row.ordering_key,
    idempotencyKey: row.idempotency_key,
    createdAt: new Date(row.created_at),
  };
}

/** The highest row number of any event, or 0. */
export function* lastEvent(sql: Sql): Program<number> {
  return (yield* first(sql.selectFrom('hookseal_events').select('seq').orderBy('seq', 'desc').limit(1)))?.seq ?? 0;
}

/** Row numbers that enclose the events of a span of time. Searching spares every insert an index on time. */
export function* eventsBetween(sql: Sql, since?: number, until?: number): Program<[from: number, to: number]> {
  return [
    since === undefined ? 0 : yield* firstEventFrom(sql, since - DISORDER_MS),
    until === undefined ? Number.POSITIVE_INFINITY : yield* firstEventFrom(sql, until + DISORDER_MS),
  ];
}

function* firstEventFrom(sql: Sql, time: number): Program<number> {
  let [low, high] = [0, (yield* lastEvent(sql)) + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const row = yield* first(
      sql
        .selectFrom('hookseal_events')
        .select(['seq', 'created_at'])
        .where('seq', '>=', middle)
        .orderBy('seq')
        .limit(1),
    );
    if (row && row.created_at < time) low = row.seq + 1;
    else high = middle;
  }
  return low;
}

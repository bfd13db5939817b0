import { filtersFor } from '@hookseal/protocol';
import type { Selectable } from 'kysely';
import type { Replay } from '../../model/delivery.js';
import { notFound } from '../../model/errors.js';
import type { Reference } from '../../model/fields.js';
import { all, first, one, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { type DeliveryRow, selectDeliveries } from './deliveries.js';
import { type EndpointRow, isSubscribed, toEndpoint } from './endpoints.js';
import { eventsBetween } from './events.js';
import { type Requeued, requeue } from './requeue.js';

type ReplayRow = Selectable<Tables['hookseal_replays']>;

export const REPLAY_BATCH = 250;
/** An event dated a little after a resume can still have missed it: the resume takes time to commit, and clocks differ. */
const RESUME_MARGIN_MS = 60_000;

export function* insertReplay(sql: Sql, { tenant, id }: Reference, now: number): Program<ReplayRow> {
  const values = { id, tenant, total: 0, created_at: now, last_due_at: now };
  return yield* one(sql.insertInto('hookseal_replays').values(values).returningAll());
}

/** Queues a batch behind the replay's earlier ones, spaced out to `perSecond`. */
export function* extendReplay(
  sql: Sql,
  replay: ReplayRow,
  rows: Requeued[],
  perSecond: number,
  now: number,
): Program<ReplayRow> {
  if (rows.length === 0) return replay;
  const start = replay.total === 0 ? now : Math.max(now, replay.last_due_at + 1000 / perSecond);
  const dueAt = (index: number) => Math.ceil(start + (index * 1000) / perSecond);
  yield* requeue(sql, rows, { now, dueAt, replay: replay.seq });
  return yield* one(
    sql
      .updateTable('hookseal_replays')
      .set({ total: replay.total + rows.length, last_due_at: dueAt(rows.length - 1) })
      .where('seq', '=', replay.seq)
      .returningAll(),
  );
}

/** Those of `found`, which were read without the lock, that are still as they were and have an endpoint to go to. */
export function* stillReplayable(sql: Sql, found: DeliveryRow[]): Program<Requeued[]> {
  if (found.length === 0) return [];
  const keyOf = ({ event, endpoint, status, attempts }: DeliveryRow) => `${event} ${endpoint} ${status} ${attempts}`;
  const current = yield* all(
    selectDeliveries(sql)
      .where('d.event', 'in', [...new Set(found.map(({ event }) => event))])
      .where('d.endpoint', 'in', [...new Set(found.map(({ endpoint }) => endpoint))]),
  );
  const unchanged = new Set(current.filter((row) => isSubscribed(row.endpoint_status)).map(keyOf));
  return found.filter((row) => unchanged.has(keyOf(row)));
}

/** From a batch of the events that were sent while an endpoint was disabled, those that it should have had. */
export function* missedEvents(
  sql: Sql,
  endpoint: EndpointRow,
  after: number,
): Program<{ missed: Requeued[]; last?: number }> {
  const { seq, tenant, missed_until } = endpoint;
  if (missed_until === null) return { missed: [] };
  const until = missed_until + RESUME_MARGIN_MS;
  const [, to] = yield* eventsBetween(sql, undefined, until);
  const events = yield* all(
    sql
      .selectFrom('hookseal_events as ev')
      .leftJoin('hookseal_deliveries as d', (join) => join.onRef('d.event', '=', 'ev.seq').on('d.endpoint', '=', seq))
      .select(['ev.seq', 'ev.type', 'ev.ordering_key', 'ev.is_test', 'd.status'])
      .where('ev.tenant', '=', tenant)
      .where('ev.seq', '>', after)
      .where('ev.seq', '<=', to)
      .where('ev.created_at', '<=', until)
      .orderBy('ev.seq')
      .limit(REPLAY_BATCH),
  );
  const filters = new Set(toEndpoint(endpoint).events);
  const missed = events
    .filter(
      (event) => event.status === null && !event.is_test && filtersFor(event.type).some((each) => filters.has(each)),
    )
    .map((event) => ({ event: event.seq, endpoint: seq, tenant, attempts: 0, ordering_key: event.ordering_key }));
  return { missed, last: events[REPLAY_BATCH - 1]?.seq };
}

/** Forgets an outage, unless another has begun since `endpoint` was read. */
export function* markRecovered(sql: Sql, endpoint: EndpointRow): Program<void> {
  yield* all(
    sql
      .updateTable('hookseal_endpoints')
      .set({ missed_after: null, missed_since: null, missed_until: null })
      .where('seq', '=', endpoint.seq)
      .where('missed_until', '=', endpoint.missed_until),
  );
}

export function* replayProgress(sql: Sql, { tenant, id }: Reference): Program<Replay> {
  const row = yield* first(sql.selectFrom('hookseal_replays').selectAll().where('id', '=', id));
  if (row?.tenant !== tenant) throw notFound('replay');
  const counts = yield* all(
    sql
      .selectFrom('hookseal_deliveries')
      .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
      .where('replay', '=', row.seq)
      .groupBy('status'),
  );
  return {
    id,
    total: row.total,
    pending: 0,
    succeeded: 0,
    dead: 0,
    cancelled: 0,
    ...Object.fromEntries(counts.map(({ status, count }) => [status, count])),
    createdAt: new Date(row.created_at),
    lastDueAt: new Date(row.last_due_at),
  };
}

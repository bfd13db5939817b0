import { sql as raw, type Selectable } from 'kysely';
import { CHOSEN, dueSince, FRESH, PARKED } from '../../model/job.js';
import { all, first, one, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { type DeliveryRow, hasKey, selectDeliveries } from './deliveries.js';
import { type EndpointRow, holdLines, isSubscribed, reviseEndpoints } from './endpoints.js';

const BATCH = 500;

type Queued = Selectable<Tables['hookseal_queue']>;

/** What the calling process has under way for an endpoint, if it is the owner. */
export interface Holding {
  process: number | undefined;
  events: number[];
}

/**
 * Ends a batch of the queued deliveries that an endpoint will not get: all of them if it is deleted or disabled, and
 * those that have been due since before `expiredBefore` while its breaker is open.
 *
 * Only the owner knows which are in flight, so the deliveries of an endpoint that another process owns are left to it.
 */
export function* withdraw(
  sql: Sql,
  endpoint: number,
  holding: Holding,
  expiredBefore: number,
  now: number,
): Program<DeliveryRow[]> {
  const row = yield* one(sql.selectFrom('hookseal_endpoints').selectAll().where('seq', '=', endpoint));
  const owner = yield* first(sql.selectFrom('hookseal_owners').select('process').where('endpoint', '=', endpoint));
  const isOthers = owner !== undefined && owner.process !== holding.process;
  const expires = row.status === 'active' && row.open_until !== null;
  if (isSubscribed(row.status) && !expires) return [];

  const held = new Set(holding.events);
  const found = expires
    ? yield* expired(sql, endpoint, expiredBefore)
    : yield* newest(sql, endpoint, BATCH + held.size);
  const doomed = found.filter(({ event, reason }) => !held.has(event) && (!isOthers || reason === 'missed'));
  if (doomed.length === 0) return [];
  yield* holdLines(sql, endpoint);
  const removed = yield* all(sql.deleteFrom('hookseal_queue').where(hasKey(doomed)).returningAll());
  if (removed.length === 0) return [];
  yield* all(sql.insertInto('hookseal_finished').values(removed.map((each) => ended(each, row, now))));
  yield* unparkHeads(sql, endpoint, removed);
  if (expires) yield* reviseEndpoints(sql, [endpoint]);
  return yield* all(selectDeliveries(sql, 'hookseal_finished').where(hasKey(removed)));
}

const lane = (sql: Sql, endpoint: number) =>
  sql.selectFrom('hookseal_queue').selectAll().where('endpoint', '=', endpoint);

/** The last deliveries of each ordering key are ended first, so a resume between two batches finds the rest still in order. */
function newest(sql: Sql, endpoint: number, limit: number): Program<Queued[]> {
  return all(lane(sql, endpoint).orderBy('due_at', 'desc').orderBy('event', 'desc').limit(limit));
}

function* expired(sql: Sql, endpoint: number, before: number): Program<Queued[]> {
  const rows: Queued[] = [];
  for (const [from, to] of [
    [FRESH, FRESH],
    [CHOSEN + 1, before],
    [PARKED, PARKED],
  ] as const) {
    const stretch = lane(sql, endpoint).where('due_at', '>=', from).where('due_at', '<=', to);
    rows.push(...(yield* all(stretch.orderBy('due_at').orderBy('event').limit(BATCH))));
  }
  return rows.filter((row) => dueSince({ dueAt: row.due_at, queuedAt: row.queued_at }) < before).slice(0, BATCH);
}

function ended(
  { event, endpoint, attempts, replay, reason }: Queued,
  { tenant, status, outage }: EndpointRow,
  now: number,
) {
  const endings = {
    deleted: { status: 'cancelled', reason: 'endpoint_deleted' },
    disabled: { status: 'dead', reason: 'endpoint_disabled' },
  } as const;
  const ending =
    status !== 'deleted' && status !== 'disabled'
      ? ({ status: 'dead', reason: 'expired' } as const)
      : reason === 'missed'
        ? ({ status: 'missed', reason: null } as const)
        : endings[status];
  return { event, endpoint, tenant, attempts, replay, outage, finished_at: now, ...ending };
}

/** A line whose first delivery was parked would never move again. */
export function* unparkHeads(sql: Sql, endpoint: number, removed: Queued[]): Program<void> {
  const keys = new Set(removed.flatMap(({ ordering_key }) => ordering_key ?? []));
  if (keys.size === 0) return;
  const head = sql
    .selectFrom('hookseal_queue')
    .select('event')
    .where('endpoint', '=', endpoint)
    .where(raw<boolean>`ordering_key = column1`)
    .orderBy('event')
    .limit(1);
  const heads = raw<number>`(select ${head} from (values ${raw.join([...keys].map((key) => raw`(${key})`))}) as wanted)`;
  yield* all(
    sql
      .updateTable('hookseal_queue')
      .set({ due_at: FRESH })
      .where((eb) => eb.and({ endpoint, due_at: PARKED }).and('event', 'in', heads)),
  );
}

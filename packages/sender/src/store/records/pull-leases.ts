import { sql as raw } from 'kysely';
import type { AttemptErrorCode } from '../../model/attempt.js';
import type { NextStep } from '../../model/delivery.js';
import { CHOSEN, FRESH, PARKED } from '../../model/job.js';
import { all, one, type Program, type Sql } from '../database.js';
import { type DeliveryRow, deliveriesByKey, hasKey, keyOf } from './deliveries.js';
import {
  type AttemptRow,
  bury,
  changeAttempts,
  changeQueued,
  isAttempt,
  MAX_LEASE_SECONDS,
  type QueueRow,
  type Receipt,
  UNANSWERED,
} from './pull-rows.js';

/** Deliveries that wait on their ordering key are parked this many at a time. */
const PARK_BATCH = 500;
/** How many of the deliveries that fall due next are searched for a lease on an ordering key. */
const LEASES_SEARCHED = 5000;

export interface Ask {
  endpoint: number;
  limit: number;
  /** Of stored bodies. The first event is given whatever its size. */
  maxBytes: number;
  leaseMs: number;
  /** How many reads a delivery gets. */
  tries: number;
  now: number;
}

/** A delivery that has been handed out, and when it is due if that is undone. */
export type Leased = Receipt & { size: number; queuedAt: number; backAt: number };

export interface Taken {
  leased: Leased[];
  dead: DeliveryRow[];
  /** The reads whose leases were found to have run out. */
  lapsed: AttemptRow[];
}

type Due = QueueRow & { key_ahead: string | null };

const follows = (row: Due) => row.ordering_key !== null && row.key_ahead === row.ordering_key;
const leaseEnd = (read: AttemptRow) => read.started_at + read.duration_ms;

/** Leases what is due. On the way it parks what waits on an ordering key, and ends what has had its last read. */
export function* leaseDue(sql: Sql, ask: Ask): Program<Taken> {
  const { endpoint, limit, now } = ask;
  let due = yield* dueRows(sql, ask, limit);
  if (due.some(follows)) due = yield* dueRows(sql, ask, limit + PARK_BATCH);
  const heads = due.filter((row) => !follows(row)).slice(0, limit);
  yield* changeQueued(sql, due.filter(follows), { due_at: PARKED });

  const open = yield* openReads(sql, heads);
  const busyLines = heads.some((row) => row.ordering_key !== null) ? yield* leasedLines(sql, ask) : undefined;
  const lapsedRows = heads.filter((row) => open.has(row.event));
  const details = yield* deliveriesByKey(sql, lapsedRows);
  const [chosen, spent, lapsed] = [[] as Due[], [] as Due[], [] as AttemptRow[]];
  let bytes = 0;
  for (const row of heads) {
    const read = open.get(row.event);
    const heldUntil = Math.max(read ? leaseEnd(read) : 0, busyLines?.get(row.ordering_key) ?? 0);
    const isChosen = row.due_at === CHOSEN;
    if (heldUntil > now) {
      // A replay must wait for the reader that has this event, or a later one with its ordering key.
      yield* changeQueued(sql, [row], { due_at: heldUntil, tries: isChosen ? 0 : row.tries });
      continue;
    }
    if (!isChosen && row.tries >= (details.get(keyOf(row))?.is_test ? 1 : ask.tries)) spent.push(row);
    else {
      bytes += row.size;
      if (chosen.length > 0 && bytes > ask.maxBytes) break;
      chosen.push(row);
    }
    if (read) lapsed.push(read);
  }

  const dead = yield* bury(sql, spent, 'attempts_exhausted', now);
  if (chosen.length > 0) yield* logReads(sql, chosen, ask);
  const leased = chosen.map(({ event, attempts, revision, size, queued_at, due_at }) => {
    return { event, endpoint, number: attempts + 1, revision, size, queuedAt: queued_at, backAt: due_at };
  });
  return { leased, dead, lapsed };
}

/** Retries and first attempts take turns, so that a backlog of either does not hold up the other. */
function* dueRows(sql: Sql, { endpoint, now }: Ask, limit: number): Program<Due[]> {
  const keyAhead = sql
    .selectFrom('hookseal_queue as ahead')
    .select('ahead.ordering_key')
    .where(raw<boolean>`ahead.endpoint = q.endpoint and ahead.ordering_key is not null
      and (ahead.ordering_key, ahead.event) < (q.ordering_key, q.event)`)
    .orderBy('ahead.ordering_key', 'desc')
    .orderBy('ahead.event', 'desc')
    .limit(raw.lit(1));
  const between = (from: number, to: number) =>
    sql
      .selectFrom('hookseal_queue as q')
      .selectAll()
      .select(raw<string | null>`case when q.ordering_key is not null then ${keyAhead} end`.as('key_ahead'))
      .where((eb) => eb('endpoint', '=', endpoint).and(eb.between('due_at', from, to)))
      .orderBy('due_at')
      .orderBy('event')
      .limit(raw.lit(limit));
  const [timed, fresh] = [yield* all(between(CHOSEN, now)), yield* all(between(FRESH, FRESH))];
  const longer = timed.length > fresh.length ? timed : fresh;
  return longer.flatMap((_, index) => [timed[index] ?? [], fresh[index] ?? []].flat());
}

/** By event, the last read of each of these deliveries, if it was neither acknowledged nor given back. */
function* openReads(sql: Sql, rows: Pick<QueueRow, 'event' | 'endpoint' | 'attempts'>[]) {
  const last = rows.filter((row) => row.attempts > 0).map((row) => ({ ...row, number: row.attempts }));
  const logged =
    last.length > 0 ? yield* all(sql.selectFrom('hookseal_attempts').selectAll().where(isAttempt(last))) : [];
  return new Map(logged.filter((read) => read.error_message === UNANSWERED).map((read) => [read.event, read]));
}

/** Until when a reader has each ordering key. A replay or a late commit can put a delivery ahead of one that is out. */
function* leasedLines(sql: Sql, { endpoint, now }: Ask): Program<Map<string | null, number>> {
  const soon = sql
    .selectFrom('hookseal_queue')
    .select(['event', 'endpoint', 'attempts', 'ordering_key'])
    .where((eb) => eb('endpoint', '=', endpoint).and(eb.between('due_at', now + 1, now + MAX_LEASE_SECONDS * 1000)))
    .orderBy('due_at')
    .limit(raw.lit(LEASES_SEARCHED));
  const rows = yield* all(
    sql.selectFrom(soon.as('soon')).selectAll().where('attempts', '>', 0).where('ordering_key', 'is not', null),
  );
  const open = yield* openReads(sql, rows);
  return new Map(
    rows.flatMap(({ event, ordering_key }) => {
      const read = open.get(event);
      return read ? [[ordering_key, leaseEnd(read)]] : [];
    }),
  );
}

function* logReads(sql: Sql, rows: QueueRow[], { now, leaseMs }: Ask): Program<void> {
  yield* changeQueued(sql, rows, {
    due_at: now + leaseMs,
    attempts: raw`attempts + 1`,
    tries: raw`tries + 1`,
    reason: null,
  });
  const same = { started_at: now, duration_ms: leaseMs, error_code: 'not_acknowledged', error_message: UNANSWERED };
  const reads = sql
    .selectFrom('hookseal_queue')
    .select(['event', 'endpoint', 'attempts', ...Object.entries(same).map(([name, value]) => raw.lit(value).as(name))])
    .where(hasKey(rows));
  const columns = ['event', 'endpoint', 'number', ...(Object.keys(same) as (keyof typeof same)[])] as const;
  yield* all(sql.insertInto('hookseal_attempts').columns(columns).expression(reads));
}

/** Those that are still queued, and have not been read again. */
function* stillOurs(sql: Sql, leased: Leased[]): Program<Leased[]> {
  const rows = yield* all(sql.selectFrom('hookseal_queue').select(['event', 'attempts']).where(hasKey(leased)));
  const attempts = new Map(rows.map((row) => [row.event, row.attempts]));
  return leased.filter(({ event, number }) => attempts.get(event) === number);
}

/** Those that may still be handed out: neither they nor their endpoint have been stopped since they were leased. */
export function* stillWanted(sql: Sql, endpoint: number, leased: Leased[]): Program<Leased[]> {
  const { status } = yield* one(sql.selectFrom('hookseal_endpoints').select('status').where('seq', '=', endpoint));
  return status === 'active' ? yield* stillOurs(sql, leased) : [];
}

/** Takes back reads that never reached their reader, as if they had not been made. */
export function* undoReads(sql: Sql, leased: Leased[]): Program<void> {
  const ours = yield* stillOurs(sql, leased);
  if (ours.length === 0) return;
  yield* all(sql.deleteFrom('hookseal_attempts').where(isAttempt(ours)));
  for (const due_at of new Set(ours.map(({ backAt }) => backAt))) {
    const rows = ours.filter(({ backAt }) => backAt === due_at);
    yield* changeQueued(sql, rows, { due_at, attempts: raw`attempts - 1`, tries: raw`tries - 1` });
  }
}

/** Takes back reads whose bodies could not be had, and has each delivery take its step. Returns the dead letters. */
export function* setAside(sql: Sql, steps: Map<Leased, NextStep>, now: number): Program<DeliveryRow[]> {
  const ours = yield* stillOurs(sql, [...steps.keys()]);
  yield* undoReads(sql, ours);
  const dead: DeliveryRow[] = [];
  for (const read of ours) {
    const next = steps.get(read);
    if (next?.status === 'dead') dead.push(...(yield* bury(sql, [read], next.reason, now)));
    else if (next?.status === 'pending') yield* changeQueued(sql, [read], { due_at: next.dueAt, reason: next.reason });
  }
  return dead;
}

export interface Failure {
  read: Leased;
  code: AttemptErrorCode & ('transform_failed' | 'unsendable');
  message: string;
}

/** Makes dead letters of events that could not be rendered or signed. */
export function* failReads(sql: Sql, failures: Failure[], now: number): Program<DeliveryRow[]> {
  const dead: DeliveryRow[] = [];
  for (const { read, code, message } of failures) {
    const ours = yield* stillOurs(sql, [read]);
    yield* changeAttempts(sql, [read], { duration_ms: 0, error_code: code, error_message: message });
    dead.push(...(yield* bury(sql, ours, code, now)));
  }
  return dead;
}

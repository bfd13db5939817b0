// What a reader can say of an event that it has read: it is done, it is given back, or it needs longer.
import { sql as raw } from 'kysely';
import type { NextStep } from '../../model/delivery.js';
import { DAY_SECONDS } from '../../model/fields.js';
import { CHOSEN } from '../../model/job.js';
import { all, type Program, type Sql } from '../database.js';
import { type DeliveryKey, type DeliveryRow, deliveriesByKey, hasKey, keyOf } from './deliveries.js';
import type { EndpointRow } from './endpoints.js';
import {
  type AttemptRow,
  bury,
  changeAttempts,
  changeQueued,
  GIVEN_BACK,
  type QueueRow,
  type Receipt,
  UNANSWERED,
} from './pull-rows.js';
import { unparkHeads } from './withdraw.js';

/** No read lasts longer, however often its lease is extended. */
const MAX_READ_MS = DAY_SECONDS * 1000;
const ACKNOWLEDGED = 200;

interface Found {
  receipt: Receipt;
  read: AttemptRow;
  /** Absent if the delivery has ended. */
  row: QueueRow | undefined;
  /** This read or a later one has been acknowledged. */
  isAcknowledged: boolean;
}

type Held = Found & { row: QueueRow };

export interface Answered {
  /** The receipts that were understood. */
  known: Receipt[];
  /** The reads that this call ended. */
  ended: AttemptRow[];
}

function* find(sql: Sql, receipts: Receipt[]): Program<Found[]> {
  const queued = yield* all(sql.selectFrom('hookseal_queue').selectAll().where(hasKey(receipts)));
  const rows = new Map(queued.map((row) => [row.event, row]));
  const logs = new Map<number, AttemptRow[]>(receipts.map(({ event }) => [event, []]));
  const logged = sql.selectFrom('hookseal_attempts').where(hasKey(receipts));
  const columns = ['event', 'endpoint', 'number', 'started_at', 'duration_ms', 'http_status', 'error_message'] as const;
  for (const read of yield* all(logged.select(columns))) logs.get(read.event)?.push(read as AttemptRow);
  return receipts.flatMap((receipt) => {
    const log = logs.get(receipt.event) ?? [];
    const read = log.find(({ number }) => number === receipt.number);
    const isAcknowledged = log.some((each) => each.number >= receipt.number && each.http_status === ACKNOWLEDGED);
    return read ? [{ receipt, read, row: rows.get(receipt.event), isAcknowledged }] : [];
  });
}

const isLatest = (found: Found): found is Held => found.row?.attempts === found.receipt.number;
const isHeld = (found: Found): found is Held => isLatest(found) && found.read.error_message === UNANSWERED;
/** A replay promises a read that begins after it, so the delivery stays queued. */
const wasReplayed = (found: Found) => isLatest(found) && found.row.revision > found.receipt.revision;
const receiptsOf = (found: Found[]) => found.map(({ receipt }) => receipt);

const lastingUntil = (time: number) =>
  raw<number>`${raw.raw(`case when started_at > ${time} then 0
    when ${time} - started_at > ${MAX_READ_MS} then ${MAX_READ_MS} else ${time} - started_at end`)}`;

/** An acknowledgement counts whenever it comes: after its lease, after another read, or after the delivery has ended. */
export function* acknowledge(
  sql: Sql,
  { seq: endpoint, tenant }: EndpointRow,
  receipts: Receipt[],
  now: number,
): Program<Answered & { succeeded: DeliveryKey[]; opensLines: boolean }> {
  const found = yield* find(sql, receipts);
  const fresh = found.filter(({ isAcknowledged }) => !isAcknowledged);
  const logged = { http_status: ACKNOWLEDGED, error_code: null, error_message: null };
  yield* changeAttempts(sql, receiptsOf(fresh), { ...logged, duration_ms: lastingUntil(now) });
  yield* changeQueued(sql, receiptsOf(fresh.filter(wasReplayed)), { due_at: CHOSEN, tries: 0 });

  const rows = [...new Set(fresh.flatMap((each) => (each.row && !wasReplayed(each) ? [each.row] : [])))];
  const ending = { status: 'succeeded', reason: null, finished_at: now } as const;
  if (rows.length > 0) {
    const same = [
      raw`cast(${tenant} as text)`.as('tenant'),
      raw.lit(ending.status).as('status'),
      raw.lit(now).as('at'),
    ];
    const queued = sql.selectFrom('hookseal_queue').select(['event', 'endpoint', 'attempts', 'replay', ...same]);
    yield* all(
      sql
        .insertInto('hookseal_finished')
        .columns(['event', 'endpoint', 'attempts', 'replay', 'tenant', 'status', 'finished_at'])
        .expression(queued.where(hasKey(rows))),
    );
    yield* all(sql.deleteFrom('hookseal_queue').where(hasKey(rows)));
    yield* unparkHeads(sql, endpoint, rows);
  }
  const succeeded: DeliveryKey[] = [...rows];
  const late = receiptsOf(fresh.filter(({ row }) => !row));
  if (late.length > 0) {
    const unsuccessful = sql.updateTable('hookseal_finished').where(hasKey(late)).where('status', '<>', 'succeeded');
    succeeded.push(...(yield* all(unsuccessful.set(ending).returning(['event', 'endpoint']))));
  }
  const opensLines = rows.some((row) => row.ordering_key !== null);
  return { known: receiptsOf(found), ended: fresh.map(({ read }) => read), succeeded, opensLines };
}

/** Ends reads as failures. `stepAfter` is given the tries so far, and whether the event is a test. */
export function* release(
  sql: Sql,
  receipts: Receipt[],
  stepAfter: (tries: number, isTest: boolean) => NextStep,
  now: number,
): Program<Answered & { retried: DeliveryRow[]; dead: DeliveryRow[] }> {
  const held = (yield* find(sql, receipts)).filter(isHeld);
  const known = receiptsOf(held);
  yield* changeAttempts(sql, known, { error_message: GIVEN_BACK, duration_ms: lastingUntil(now) });
  const details = yield* deliveriesByKey(sql, known);
  const [byDueAt, spent] = [new Map<number, Receipt[]>(), [] as Receipt[]];
  for (const each of held) {
    const { receipt, row } = each;
    const next = stepAfter(row.tries, details.get(keyOf(row))?.is_test === 1);
    const dueAt = wasReplayed(each) ? CHOSEN : next.status === 'pending' && next.dueAt;
    if (dueAt === false) spent.push(receipt);
    else byDueAt.set(dueAt, [...(byDueAt.get(dueAt) ?? []), receipt]);
  }
  for (const [due_at, keys] of byDueAt) yield* changeQueued(sql, keys, { due_at });
  const retried = [...(yield* deliveriesByKey(sql, [...byDueAt.values()].flat())).values()];
  const dead = yield* bury(sql, spent, 'attempts_exhausted', now);
  return { known, ended: held.map(({ read }) => read), retried, dead };
}

/** Moves the end of each lease. One that has run out is renewed too, if no other read has taken its event. */
export function* extend(sql: Sql, receipts: Receipt[], until: number): Program<Answered> {
  const found = yield* find(sql, receipts);
  const known = receiptsOf(found.filter((each) => isHeld(each) && until - each.read.started_at <= MAX_READ_MS));
  yield* changeAttempts(sql, known, { duration_ms: lastingUntil(until) });
  yield* changeQueued(sql, known, { due_at: until });
  return { known, ended: [] };
}

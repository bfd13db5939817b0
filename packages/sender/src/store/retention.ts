import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { DAY_SECONDS } from '../model/fields.js';
import type { Settings } from '../model/options.js';
import { all, type Database, numberList, numberTable, type Program, type Sql } from './database.js';
import { BLOCK_EVENTS } from './queue.js';
import { alone, ROWS_PER_STEP } from './records/access.js';
import {
  ANSWER_LIFE_MS,
  ANSWERS_PER_STEP,
  dropSomeAnswers,
  eraseSomeAnswers,
  nextCrowdedTenant,
} from './records/answers.js';
import { deleteEvents, eventsBetween, minuteOf } from './records/events.js';

const EVENTS_PER_BATCH = 250;
const DELIVERIES_PER_BATCH = 1000;
const AUDIT_LIFE_MS = 365 * DAY_SECONDS * 1000;

/** Removes events whose every delivery ended before the retention, with their logs. Resolves to how many. */
export async function prune(database: Database, settings: Settings, signal?: AbortSignal): Promise<number> {
  const now = settings.now();
  const cutoff = Math.floor(now - settings.retentionDays * DAY_SECONDS * 1000);
  const [from, to] = await database.read((sql) => eventsBetween(sql, undefined, cutoff));
  const spansInUse = new Set<string>();
  let removed = 0;
  for (let after = from - 1; after < to; await nextTurn()) {
    if (signal?.aborted) return removed;
    const page = await database.read((sql) => eventsAfter(sql, after));
    const old = page.filter(({ created_at }) => created_at < cutoff);
    const gone = new Set<number>();
    // Looked at without the lock first: behind a paused endpoint, page after page has nothing to remove.
    const candidates =
      old.length === 0
        ? []
        : batches(
            await database.read((sql) =>
              finished(
                sql,
                old.map(({ seq }) => seq),
                cutoff,
              ),
            ),
          );
    for (const batch of candidates) {
      for (const seq of await database.write((sql) => remove(sql, batch, cutoff))) gone.add(seq);
      await nextTurn();
    }
    removed += gone.size;
    for (const { seq, created_at } of old) {
      if (!gone.has(seq)) spansInUse.add(`${minuteOf(created_at)} ${Math.trunc(seq / BLOCK_EVENTS)}`);
    }
    after = page[EVENTS_PER_BATCH - 1]?.seq ?? to;
  }
  await pruneSpans(database, minuteOf(cutoff), spansInUse);
  await database.write((sql) =>
    all(
      sql
        .deleteFrom('hookseal_replays')
        .where('last_due_at', '<', cutoff)
        .where(({ not, exists }) =>
          not(exists(sql.selectFrom('hookseal_queue').select('replay').where(raw<boolean>`replay = seq`))),
        ),
    ),
  );
  await database.write((sql) => all(sql.deleteFrom('hookseal_limits').where('expires_at', '<', now)), 'limits');
  await pruneActivity(database, minuteOf(cutoff), signal);
  await pruneAccess(database, Math.floor(now), signal);
  return removed;
}

/** Removes expired portal links, stored answers that have expired or are too many, and audit entries that are over a year old. */
export async function pruneAccess(database: Database, now: number, signal?: AbortSignal): Promise<void> {
  const firstAnswer = (sql: Sql) => sql.selectFrom('hookseal_answers').select(raw<number>`min(seq)`.as('first'));
  for (const [table, key, limit, isOld] of [
    ['hookseal_portal_links', raw`seq`, ROWS_PER_STEP, () => raw<boolean>`expires_at <= ${raw.lit(now)}`],
    ['hookseal_audit', raw`seq`, ROWS_PER_STEP, () => raw<boolean>`at < ${raw.lit(now - AUDIT_LIFE_MS)}`],
    [
      'hookseal_answers',
      raw`seq`,
      ANSWERS_PER_STEP,
      () => raw<boolean>`created_at <= ${raw.lit(now - ANSWER_LIFE_MS)}`,
    ],
    [
      'hookseal_answer_events',
      raw`event, answer`,
      ROWS_PER_STEP,
      (sql: Sql) => raw<boolean>`answer < coalesce(${firstAnswer(sql)}, ${raw.lit(Number.MAX_SAFE_INTEGER)})`,
    ],
  ] as const) {
    const deleteSome = (sql: Sql) => {
      const some = sql.selectFrom(table).selectAll().where(isOld(sql)).limit(limit).as('some_rows');
      return sql
        .deleteFrom(table)
        .where(raw<boolean>`(${key}) in (select ${key} from ${some})`)
        .returning(raw`1`.as('one'));
    };
    while (!signal?.aborted && (await alone(database, deleteSome)).length === limit);
  }
  // The answers that belong to no tenant count as one tenant's, and go first.
  let next: string | null | undefined = null;
  while (next !== undefined && !signal?.aborted) {
    const tenant: string | null = next;
    while (!signal?.aborted && (await database.write((sql) => dropSomeAnswers(sql, tenant)))) await nextTurn();
    next = await database.read((sql) => nextCrowdedTenant(sql, tenant ?? ''));
    await nextTurn();
  }
}

async function pruneSpans(database: Database, beforeMinute: number, inUse: Set<string>): Promise<void> {
  const old = await database.read((sql) =>
    all(sql.selectFrom('hookseal_spans').selectAll().where('minute', '<', beforeMinute)),
  );
  const unused = old.filter(({ minute, block }) => !inUse.has(`${minute} ${block}`));
  for (; unused.length > 0; await nextTurn()) {
    const spans = numberTable(unused.splice(0, DELIVERIES_PER_BATCH).map(({ minute, block }) => [minute, block]));
    const isUnused = raw<boolean>`(minute, block) in (select column1, column2 from ${spans} as wanted)`;
    await database.write((sql) => all(sql.deleteFrom('hookseal_spans').where(isUnused)));
  }
}

async function pruneActivity(database: Database, beforeMinute: number, signal?: AbortSignal): Promise<void> {
  for (let more = true; more && !signal?.aborted; await nextTurn()) {
    more = await database.write(function* (sql) {
      const oldest = sql
        .selectFrom('hookseal_activity')
        .select('minute')
        .where('minute', '<', beforeMinute)
        .orderBy('minute')
        .limit(1);
      const stale = sql.deleteFrom('hookseal_activity').where('minute', '=', oldest);
      return (yield* all(stale.returning('minute'))).length > 0;
    }, 'activity');
  }
}

function eventsAfter(sql: Sql, after: number) {
  const events = sql.selectFrom('hookseal_events').select(['seq', 'created_at']);
  return all(events.where('seq', '>', after).orderBy('seq').limit(EVENTS_PER_BATCH));
}

/** Those of `events` that may go, each with its count of deliveries. */
function* finished(sql: Sql, events: number[], cutoff: number): Program<Map<number, number>> {
  const ofEvent = raw<boolean>`event = ev.seq`;
  const ended = sql.selectFrom('hookseal_finished').where(ofEvent);
  // One statement, so that no delivery can move from one table to the next between two looks.
  const rows = yield* all(
    sql
      .selectFrom('hookseal_events as ev')
      .select(['seq', ended.select(raw<number>`count(*)`.as('size')).as('size')])
      .where('seq', 'in', numberList(events))
      .where(({ not, exists, or }) =>
        not(
          or([
            exists(
              sql
                .selectFrom('hookseal_fan_outs as f')
                .select('f.seq')
                .where(raw<boolean>`f.tenant = ev.tenant and f.created_at <= ev.created_at`),
            ),
            exists(sql.selectFrom('hookseal_queue').select('event').where(ofEvent)),
            exists(ended.select('event').where('finished_at', '>=', cutoff)),
          ]),
        ),
      ),
  );
  return new Map(rows.map(({ seq, size }) => [seq, size ?? 0]));
}

/** Groups events, each with its count of deliveries, into what one commit can take. */
export function batches(sizes: Map<number, number>): number[][] {
  const result: number[][] = [];
  let room = 0;
  for (const [event, size] of sizes) {
    if (room <= 0) {
      result.push([]);
      room = DELIVERIES_PER_BATCH;
    }
    result.at(-1)?.push(event);
    room -= size;
  }
  return result;
}

function* remove(sql: Sql, candidates: number[], cutoff: number): Program<number[]> {
  // Again under the lock, since one may just have been replayed.
  const events = [...(yield* finished(sql, candidates, cutoff)).keys()];
  // Events that very many answers hold are left for the next round.
  if (events.length === 0 || (yield* eraseSomeAnswers(sql, events))) return [];
  yield* all(sql.deleteFrom('hookseal_attempts').where('event', 'in', events));
  yield* all(sql.deleteFrom('hookseal_finished').where('event', 'in', events));
  yield* deleteEvents(sql, events);
  return events;
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_SECONDS } from '../model/fields.js';
import type { Settings } from '../model/options.js';
import { all, type Database, type Program, type Sql } from './database.js';

const EVENTS_PER_BATCH = 250;
const DELIVERIES_PER_BATCH = 1000;

/** Removes events whose every delivery ended before the retention, with their logs. Resolves to how many. */
export async function prune(database: Database, settings: Settings, signal?: AbortSignal): Promise<number> {
  const now = settings.now();
  const cutoff = Math.floor(now - settings.retentionDays * DAY_SECONDS * 1000);
  let [after, removed] = [0, 0];
  while (!signal?.aborted) {
    const page = await database.read((sql) => eventsAfter(sql, after));
    const old = page.filter(({ created_at }) => created_at < cutoff).map(({ seq }) => seq);
    if (old.length === 0) break;
    // Looked at without the lock first: behind a paused endpoint, page after page has nothing to remove.
    for (const batch of batches(await database.read((sql) => finished(sql, old, cutoff)))) {
      removed += await database.write((sql) => remove(sql, batch, cutoff));
      await nextTurn();
    }
    after = page.at(-1)?.seq ?? after;
    await nextTurn();
  }
  await database.write((sql) => all(sql.deleteFrom('hookseal_replays').where('last_due_at', '<', cutoff)));
  await database.write((sql) => all(sql.deleteFrom('hookseal_limits').where('expires_at', '<', now)), 'limits');
  await pruneActivity(database, Math.floor(cutoff / 60_000), signal);
  return removed;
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
    }, 'limits');
  }
}

function eventsAfter(sql: Sql, after: number) {
  const events = sql.selectFrom('hookseal_events').select(['seq', 'created_at']);
  return all(events.where('seq', '>', after).orderBy('seq').limit(EVENTS_PER_BATCH));
}

/** Those of `events` that may go, each with its count of deliveries. */
function* finished(sql: Sql, events: number[], cutoff: number): Program<Map<number, number>> {
  const sizes = new Map(events.map((event) => [event, 0]));
  const groups = yield* all(
    sql
      .selectFrom('hookseal_deliveries')
      .select(({ fn }) => [
        'event',
        fn.countAll<number>().as('total'),
        fn.count<number>('finished_at').as('ended'),
        fn.max<number>('finished_at').as('last'),
      ])
      .where('event', 'in', events)
      .groupBy('event'),
  );
  for (const { event, total, ended, last } of groups) {
    if (ended === total && last < cutoff) sizes.set(event, total);
    else sizes.delete(event);
  }
  return sizes;
}

function batches(sizes: Map<number, number>): number[][] {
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

function* remove(sql: Sql, candidates: number[], cutoff: number): Program<number> {
  // Again under the lock, since one may just have been replayed.
  const events = [...(yield* finished(sql, candidates, cutoff)).keys()];
  if (events.length === 0) return 0;
  yield* all(sql.deleteFrom('hookseal_attempts').where('event', 'in', events));
  yield* all(sql.deleteFrom('hookseal_deliveries').where('event', 'in', events));
  return (yield* all(sql.deleteFrom('hookseal_events').where('seq', 'in', events).returning('seq'))).length;
}

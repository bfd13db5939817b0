import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { Context } from '../context.js';
import { STORED_AS } from '../model/features.js';
import { DAY_SECONDS } from '../model/fields.js';
import { all, type Database, first, type Program, type Sql } from '../store/database.js';
import { BLOCK_EVENTS } from '../store/queue.js';
import { DELIVERY_TABLES } from '../store/records/deliveries.js';
import { minuteOf } from '../store/records/events.js';
import { batches } from '../store/retention.js';
import { eraseContent } from './content.js';
import { stepsOn } from './steps.js';

export const EXPIRY_INTERVAL_MS = 30_000;
/**
 * How far each pass lags behind the maximum age. The second pass finds events that were committed, or dated, after the
 * first had gone by.
 */
const PASS_LAGS_MS = [0, DAY_SECONDS * 1000];
const MINUTES_PER_STRETCH = 16;
const EVENTS_PER_READ = 100;
/** This much of a body takes about as long to erase as a delivery takes to end. */
const BYTES_PER_DELIVERY = 2048;

/** Erases the content of the events that have reached `payloadMaxAgeSeconds`. It goes on from where any process left off. */
export async function expirePayloads(context: Context, database: Database, signal?: AbortSignal): Promise<void> {
  const { payloadMaxAgeSeconds, now } = context.settings;
  if (payloadMaxAgeSeconds === undefined) return;
  const step = stepsOn(context, database);
  for (const [pass, lagMs] of PASS_LAGS_MS.entries()) {
    const cutoff = Math.floor(now() - payloadMaxAgeSeconds * 1000) - lagMs;
    for (let isLast = false; !isLast; await nextTurn()) {
      const stretch = await database.read((sql) => nextStretch(sql, pass, cutoff));
      if (!stretch) break;
      for (const block of stretch.blocks) {
        for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
          const from: number = after;
          const events = await database.read((sql) => unerased(sql, block, from, stretch));
          for (const batch of batches(new Map(events.map(({ seq, weight }) => [seq, weight])))) {
            if (signal?.aborted) return;
            const some = events.filter(({ seq }) => batch.includes(seq));
            await eraseContent(context, step, some, 'payload_expired');
          }
          after = events[EVENTS_PER_READ - 1]?.seq;
        }
      }
      await database.batch((sql) => [notePassed(sql, pass, stretch.until)]);
      isLast = stretch.until === cutoff || signal?.aborted === true;
    }
  }
}

interface Stretch {
  since: number;
  until: number;
  blocks: number[];
}

/** The next few minutes in which anything was sent, with the blocks of row numbers that hold their events. */
function* nextStretch(sql: Sql, pass: number, cutoff: number): Program<Stretch | undefined> {
  const passed = yield* first(sql.selectFrom('hookseal_expiry').select('sent_before').where('pass', '=', pass));
  // If the stored position is beyond the cutoff, a shorter maximum age or a clock that ran ahead left it there. It is
  // moved back.
  const since = Math.min(passed?.sent_before ?? 0, cutoff);
  if (passed && passed.sent_before > cutoff) return { since, until: cutoff, blocks: [] };
  const spans = sql.selectFrom('hookseal_spans').distinct().where('minute', '>=', minuteOf(since));
  const minutes = yield* all(
    spans.select('minute').where('minute', '<=', minuteOf(cutoff)).orderBy('minute').limit(MINUTES_PER_STRETCH),
  );
  const last = minutes.at(-1)?.minute;
  if (last === undefined) return undefined;
  const blocks = yield* all(spans.select('block').where('minute', '<=', last).orderBy('block'));
  return { since, until: Math.min((last + 1) * 60_000, cutoff), blocks: blocks.map(({ block }) => block) };
}

function unerased(sql: Sql, block: number, after: number, { since, until }: Stretch) {
  const [queued, finished] = DELIVERY_TABLES.map((table) =>
    sql.selectFrom(table).select(raw`count(*)`.as('size')).where(raw<boolean>`event = ev.seq`),
  );
  const weight = raw<number>`${queued} + ${finished} + length(body) / ${raw.lit(BYTES_PER_DELIVERY)}`;
  return all(
    sql
      .selectFrom('hookseal_events as ev')
      .select(['seq', 'tenant', 'created_at', weight.as('weight')])
      .where('seq', '>=', Math.max(block * BLOCK_EVENTS, after + 1))
      .where('seq', '<', (block + 1) * BLOCK_EVENTS)
      .where('created_at', '>=', since)
      .where('created_at', '<', until)
      .where('stored_as', '<>', STORED_AS.erased)
      .orderBy('seq')
      .limit(EVENTS_PER_READ),
  );
}

const notePassed = (sql: Sql, pass: number, sent_before: number) =>
  sql
    .insertInto('hookseal_expiry')
    .values({ pass, sent_before })
    .onConflict((conflict) => conflict.column('pass').doUpdateSet({ sent_before }));

import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { all, type Database, type Program, type Sql } from '../database.js';
import type { EndpointRow } from './endpoints.js';
import { isSubscribed } from './endpoints.js';
import { eventsBetween } from './events.js';

const ROWS_PER_STEP = 2000;

/** `waiting` and `retrying` are pending, before and after a first attempt. */
export type EndpointCounts = Record<'waiting' | 'retrying' | 'succeeded' | 'dead' | 'cancelled', number>;

interface Counted {
  state: string;
  due_at: number;
  event: number;
  created_at: number;
}

/** Counts an endpoint's deliveries by when their events were sent, in small steps. One that ends meanwhile may count twice. */
export async function countDeliveries(
  database: Database,
  endpoint: EndpointRow,
  { since = 0, until = Number.MAX_SAFE_INTEGER }: { since?: number; until?: number },
): Promise<EndpointCounts> {
  const counts: EndpointCounts = { waiting: 0, retrying: 0, succeeded: 0, dead: 0, cancelled: 0 };
  const [from, to] = await database.read((sql) => eventsBetween(sql, since, until));
  const start = { due_at: -1, event: from - 1 };
  for (let after: (typeof start | undefined)[] = [start, start]; after.some(Boolean); await nextTurn()) {
    const [inQueue, inFinished] = after;
    const steps = await database.read(function* (sql) {
      return [
        inQueue ? yield* queuedAfter(sql, endpoint, inQueue) : [],
        inFinished ? yield* finishedAfter(sql, endpoint, inFinished.event, to) : [],
      ];
    });
    for (const { state, created_at } of steps.flat()) {
      if (state in counts && created_at >= since && created_at < until) counts[state as keyof EndpointCounts]++;
    }
    after = steps.map((rows) => rows[ROWS_PER_STEP - 1]);
  }
  return counts;
}

const sentAt = (sql: Sql) =>
  raw<number>`${sql.selectFrom('hookseal_events').select('created_at').where(raw<boolean>`seq = d.event`)}`.as(
    'created_at',
  );

function queuedAfter(
  sql: Sql,
  { seq, status }: EndpointRow,
  after: Pick<Counted, 'due_at' | 'event'>,
): Program<Counted[]> {
  const missed = isSubscribed(status) ? '' : `when reason = 'missed' then 'missed'`;
  const state = raw.raw<string>(`case ${missed} when attempts = 0 then 'waiting' else 'retrying' end`);
  return all(
    sql
      .selectFrom('hookseal_queue as d')
      .select([state.as('state'), 'due_at', 'event', sentAt(sql)])
      .where(raw.raw<boolean>(`endpoint = ${seq} and (due_at, event) > (${after.due_at}, ${after.event})`))
      .orderBy('due_at')
      .orderBy('event')
      .limit(ROWS_PER_STEP),
  );
}

function finishedAfter(sql: Sql, { seq }: EndpointRow, after: number, to: number): Program<Counted[]> {
  return all(
    sql
      .selectFrom('hookseal_finished as d')
      .select(['status as state', raw.lit(0).as('due_at'), 'event', sentAt(sql)])
      .where(raw.raw<boolean>(`endpoint = ${seq} and event > ${after} and event <= ${to}`))
      .orderBy('event')
      .limit(ROWS_PER_STEP),
  );
}

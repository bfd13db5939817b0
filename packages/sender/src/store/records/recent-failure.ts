import { sql as raw } from 'kysely';
import { deliveryId } from '../../model/ids.js';
import { CHOSEN, PARKED } from '../../model/job.js';
import type { RecentFailure } from '../../model/overview.js';
import { all, first, numberList, type Program, type Sql } from '../database.js';
import { BLOCK_EVENTS } from '../queue.js';
import type { EndpointRow } from './endpoints.js';
import { eventsBetween } from './events.js';

const SAMPLE = 25;
const MINUTE_MS = 60_000;

/**
 * The log has no index by endpoint and time, so this looks where the latest attempt nearly always is: at both ends of the
 * retries, and among the last deliveries to end. Disabling buries those, so it then looks where the failures began.
 */
export function* recentFailureOf(sql: Sql, { seq, failing_since }: EndpointRow): Program<RecentFailure | null> {
  const retries = sql
    .selectFrom('hookseal_queue')
    .select('event')
    .where(raw.raw<boolean>(`endpoint = ${seq} and due_at >= ${CHOSEN} and due_at < ${PARKED}`))
    .limit(SAMPLE);
  const ended = sql.selectFrom('hookseal_finished').select('event').where('endpoint', '=', seq).limit(SAMPLE);
  const latest = yield* latestAmong(sql, seq, [
    ...(yield* all(retries.orderBy('due_at').orderBy('event'))),
    ...(yield* all(retries.orderBy('due_at', 'desc').orderBy('event', 'desc'))),
    ...(yield* all(ended.orderBy('event', 'desc'))),
  ]);
  if (latest || failing_since === null) return latest;
  const [from] = yield* eventsBetween(sql, failing_since - MINUTE_MS, failing_since + MINUTE_MS);
  const earliest = ended.where('event', '>=', from).orderBy('event').clearLimit();
  return yield* latestAmong(sql, seq, yield* all(earliest.limit(BLOCK_EVENTS)));
}

function* latestAmong(sql: Sql, endpoint: number, sample: { event: number }[]): Program<RecentFailure | null> {
  if (sample.length === 0) return null;
  const failuresIn = (table: 'hookseal_attempts' | 'hookseal_finished') =>
    sql
      .selectFrom(table)
      .select(['event', 'started_at', 'http_status', 'error_code', 'error_message'])
      .where('event', 'in', numberList(sample.map(({ event }) => event)))
      .where('endpoint', '=', endpoint)
      .where(raw<boolean>`started_at is not null and coalesce(http_status, 0) not between 200 and 299`);
  const row = yield* first(
    sql
      .selectFrom(failuresIn('hookseal_attempts').unionAll(failuresIn('hookseal_finished')).as('failure'))
      .innerJoin('hookseal_events as ev', 'ev.seq', 'failure.event')
      .selectAll('failure')
      .select('ev.id')
      .orderBy('started_at', 'desc')
      .orderBy('event', 'desc')
      .limit(1)
      .$narrowType<{ started_at: number }>(),
  );
  if (!row) return null;
  return {
    deliveryId: deliveryId(row.id, endpoint),
    startedAt: new Date(row.started_at),
    status: row.http_status,
    error: row.error_code && { code: row.error_code, message: row.error_message ?? '' },
  };
}

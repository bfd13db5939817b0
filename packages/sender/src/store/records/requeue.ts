import { sql as raw } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { STORED_AS } from '../../model/features.js';
import type { Reference } from '../../model/fields.js';
import { CHOSEN, PARKED } from '../../model/job.js';
import { attemptColumns } from '../attempt-row.js';
import { all, first, numberTable, one, type Program, type Sql } from '../database.js';
import { BLOCK_EVENTS, type NewEvent } from '../queue.js';
import { type DeliveryRow, findDelivery, hasKey } from './deliveries.js';
import { findEndpoint, holdLines, requireSubscribed, reviseEndpoints } from './endpoints.js';
import { minuteOf } from './events.js';
import { followsAnother } from './waiting.js';

interface Plan {
  now: number;
  dueAt(index: number): number;
  replay?: number;
}

/** Moves finished deliveries back to the queue, with a fresh schedule. Their `webhook-id` and their log stay. */
export function* requeue(sql: Sql, rows: DeliveryRow[], plan: Plan): Program<void> {
  yield* reopen(sql, rows, plan);
  yield* tryNow(sql, [...new Set(rows.map(({ endpoint }) => endpoint))], plan.now);
}

function* reopen(sql: Sql, rows: DeliveryRow[], { now, dueAt, replay }: Plan): Program<void> {
  yield* all(
    sql
      .insertInto('hookseal_attempts')
      .columns(['event', 'endpoint', 'number', ...attemptColumns])
      .expression(
        sql
          .selectFrom('hookseal_finished')
          .select(['event', 'endpoint', 'attempts', ...attemptColumns])
          .where(hasKey(rows))
          .where('started_at', 'is not', null),
      ),
  );
  yield* noteReplayed(sql, rows);
  yield* all(sql.deleteFrom('hookseal_finished').where(hasKey(rows)));
  yield* all(
    sql.insertInto('hookseal_queue').values(
      rows.map(({ event, endpoint, size, attempts, ordering_key }, index) => {
        const due_at = dueAt(index);
        return { event, endpoint, size, attempts, ordering_key, due_at, queued_at: Math.max(now, due_at), replay };
      }),
    ),
  );
}

/**
 * Sees to it that an attempt begins after this call, whatever state the delivery is in. One that was going to begin
 * anyway is that attempt. If one is in flight, its outcome finds the revision changed, and the delivery stays queued.
 */
export function* replayOne(sql: Sql, reference: Reference, now: number, ifPending: boolean): Program<DeliveryRow> {
  const { event, endpoint, endpoint_status, stored_as, deliver_at } = yield* findDelivery(sql, reference);
  requireSubscribed(endpoint_status);
  if (stored_as === STORED_AS.erased) throw new SenderError('conflict', "The event's content has been erased.");
  yield* holdLines(sql, endpoint);
  const hastened = yield* first(
    sql
      .updateTable('hookseal_queue')
      .set({
        revision: raw`revision + 1`,
        due_at: raw.raw(`case when due_at = ${PARKED} then due_at else ${CHOSEN} end`),
      })
      .where((eb) => eb.and({ event, endpoint }))
      .returning(['event', 'endpoint', 'attempts']),
  );
  if (hastened) yield* noteReplayed(sql, [hastened]);
  else if (ifPending) throw new SenderError('conflict', 'The delivery has ended meanwhile, so it was not sent again.');
  else {
    // It is read again because it may have ended only just now: a settle takes no lock.
    const ended = yield* findDelivery(sql, reference);
    // A delivery that was scheduled for later, and ended before any attempt, gets its scheduled time back.
    const dueAt = deliver_at !== null && deliver_at > now && ended.attempts === 0 ? deliver_at : CHOSEN;
    yield* reopen(sql, [ended], { now, dueAt: () => dueAt });
  }
  // A delivery that waits on its ordering key cannot be the breaker's probe. No one asked for a different delivery to be
  // tried, so the breaker is left as it is.
  if (yield* followsAnother(sql, { event, endpoint })) yield* reviseEndpoints(sql, [endpoint], {});
  else yield* tryNow(sql, [endpoint], now);
  return yield* findDelivery(sql, reference);
}

/** Stores an event for one endpoint alone, and returns the endpoint's row number. */
export function* queueTest(
  sql: Sql,
  reference: Reference,
  { id, tenant, type, body, storedAs, createdAt }: NewEvent,
): Program<number> {
  const { seq: endpoint, status } = yield* findEndpoint(sql, reference);
  requireSubscribed(status);
  const { seq: event } = yield* one(
    sql
      .insertInto('hookseal_events')
      .values({ id, tenant, type, body, stored_as: storedAs, is_test: 1, created_at: createdAt })
      .returning('seq'),
  );
  yield* all(
    sql.insertInto('hookseal_spans').values({ minute: minuteOf(createdAt), block: Math.trunc(event / BLOCK_EVENTS) }),
  );
  yield* all(
    sql
      .insertInto('hookseal_queue')
      .values({ event, endpoint, due_at: CHOSEN, queued_at: createdAt, size: body.length }),
  );
  yield* tryNow(sql, [endpoint], createdAt);
  return endpoint;
}

/** Marks each delivery's latest attempt, so that the next is known to have been asked for. */
function* noteReplayed(sql: Sql, rows: Pick<DeliveryRow, 'event' | 'endpoint' | 'attempts'>[]): Program<void> {
  const latest = numberTable(rows.map(({ event, endpoint, attempts }) => [event, endpoint, attempts]));
  const isLatest = raw<boolean>`(event, endpoint, number) in (select column1, column2, column3 from ${latest} as wanted)`;
  yield* all(sql.updateTable('hookseal_attempts').set({ replayed: 1 }).where(isLatest));
}

/** Whoever asks for a delivery by hand believes that the endpoint is mended, so an open breaker tries it now. */
function tryNow(sql: Sql, endpoints: number[], now: number): Program<void> {
  return reviseEndpoints(sql, endpoints, {
    open_until: raw`case when open_until > ${now} then ${now} else open_until end`,
    rest_until: null,
  });
}

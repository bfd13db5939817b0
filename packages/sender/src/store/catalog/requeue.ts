import { SenderError } from '../../model/errors.js';
import type { Reference } from '../../model/fields.js';
import { all, first, one, type Program, type Sql } from '../database.js';
import type { NewEvent } from '../queue.js';
import { type DeliveryRow, findDelivery } from './deliveries.js';
import { findEndpoint, requireSubscribed } from './endpoints.js';

/** A delivery that is not pending, or does not exist yet. */
export type Requeued = Pick<DeliveryRow, 'event' | 'endpoint' | 'tenant' | 'attempts' | 'ordering_key'>;

interface Plan {
  now: number;
  dueAt(index: number): number;
  replay?: number;
  /** Attempts to count as spent already. */
  tries?: number;
}

/** More than any schedule has delays, so that a test is not retried. */
const ALL_TRIES = 1000;
const MAX_OWED = 100;

/** Queues deliveries with a fresh schedule. Their event, and so their `webhook-id`, stays the same. */
export function* requeue(sql: Sql, rows: Requeued[], { now, dueAt, replay, tries = 0 }: Plan): Program<void> {
  if (rows.length === 0) return;
  const fresh = { status: 'pending', reason: null, finished_at: null, replay: replay ?? null } as const;
  yield* all(
    sql
      .insertInto('hookseal_deliveries')
      .values(
        rows.map(({ event, endpoint, tenant }, index) => ({
          event,
          endpoint,
          tenant,
          ...fresh,
          next_attempt_at: dueAt(index),
        })),
      )
      .onConflict((conflict) =>
        conflict
          .columns(['event', 'endpoint'])
          .doUpdateSet((eb) => ({ ...fresh, next_attempt_at: eb.ref('excluded.next_attempt_at') })),
      ),
  );
  yield* all(
    sql.insertInto('hookseal_pending').values(
      rows.map(({ event, endpoint, attempts, ordering_key }, index) => {
        const due = dueAt(index);
        return { event, endpoint, attempts, ordering_key, tries, due_at: due, queued_at: due };
      }),
    ),
  );
  yield* allowProbe(sql, [...new Set(rows.map(({ endpoint }) => endpoint))], now);
}

/** Gives a delivery one more attempt than it would have had by now, whatever state it is in. */
export function* replayOne(sql: Sql, reference: Reference, now: number): Program<DeliveryRow> {
  let row = yield* findDelivery(sql, reference);
  requireSubscribed(row.endpoint_status);
  if (row.status === 'pending') {
    yield* allowProbe(sql, [row.endpoint], now);
    if (yield* hastenOrOwe(sql, row, now)) return yield* findDelivery(sql, reference);
    // It ended in the meantime: a settle takes no lock.
    row = yield* findDelivery(sql, reference);
  }
  yield* requeue(sql, [row], { now, dueAt: () => now });
  return yield* findDelivery(sql, reference);
}

function* hastenOrOwe(
  sql: Sql,
  { event, endpoint, next_attempt_at, owed }: DeliveryRow,
  now: number,
): Program<boolean> {
  const hastened = yield* first(
    sql
      .updateTable('hookseal_pending')
      .set({ due_at: now })
      .where((eb) => eb.and({ endpoint, due_at: next_attempt_at ?? 0, event }))
      .where('due_at', '>', now)
      .returning('event'),
  );
  if (!hastened && owed >= MAX_OWED) {
    throw new SenderError('conflict', `The delivery already has ${MAX_OWED} replays waiting. Let them go out first.`);
  }
  const updated = yield* first(
    sql
      .updateTable('hookseal_deliveries')
      .set((eb) => (hastened ? { next_attempt_at: now } : { owed: eb('owed', '+', 1) }))
      .where((eb) => eb.and({ event, endpoint, status: 'pending' }))
      .returning('event'),
  );
  return updated !== undefined;
}

/** Stores an event for one endpoint alone, and returns the endpoint's row number. */
export function* queueTest(
  sql: Sql,
  reference: Reference,
  { id, tenant, type, body, createdAt }: NewEvent,
): Program<number> {
  const endpoint = yield* findEndpoint(sql, reference);
  requireSubscribed(endpoint.status);
  const { seq } = yield* one(
    sql
      .insertInto('hookseal_events')
      .values({ id, tenant, type, body, is_test: 1, created_at: createdAt })
      .returning('seq'),
  );
  const row = { event: seq, endpoint: endpoint.seq, tenant, attempts: 0, ordering_key: null };
  yield* requeue(sql, [row], { now: createdAt, dueAt: () => createdAt, tries: ALL_TRIES });
  return endpoint.seq;
}

/** Whoever asks for a delivery by hand believes that the endpoint is mended, so an open breaker tries it now. */
function* allowProbe(sql: Sql, endpoints: number[], now: number): Program<void> {
  yield* all(
    sql
      .updateTable('hookseal_endpoints')
      .set({ open_until: now })
      .where('seq', 'in', endpoints)
      .where('open_until', '>', now),
  );
}

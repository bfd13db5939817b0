import type { Delivery, DeliveryReason, DeliveryStatus } from '../../model/delivery.js';
import { all, one, type Program, type Sql } from '../database.js';
import { PARKED } from '../queue.js';
import { selectDeliveries, toDelivery } from './deliveries.js';

export const WITHDRAW_BATCH = 500;

/**
 * Ends a batch of the pending deliveries that an endpoint will not get: all of them if it is deleted or disabled,
 * and those queued before `expiredBefore` while its breaker is open.
 */
export function* withdraw(sql: Sql, endpoint: number, expiredBefore: number, now: number): Program<Delivery[]> {
  const state = yield* one(
    sql.selectFrom('hookseal_endpoints').select(['status', 'open_until']).where('seq', '=', endpoint),
  );
  let doomed = sql.selectFrom('hookseal_pending').select(['due_at', 'event']).where('endpoint', '=', endpoint);
  let end: { status: DeliveryStatus; reason: DeliveryReason };
  if (state.status === 'deleted') end = { status: 'cancelled', reason: 'endpoint_deleted' };
  else if (state.status === 'disabled') {
    end = { status: 'dead', reason: 'endpoint_disabled' };
    // Parked rows first: a resume can come between two batches, and a line without its head would never move.
    doomed = doomed.orderBy('due_at', 'desc').orderBy('event', 'desc');
  } else if (state.status === 'active' && state.open_until !== null) {
    end = { status: 'dead', reason: 'expired' };
    doomed = doomed.where('due_at', '<', expiredBefore);
  } else return [];

  const removed = yield* all(
    sql
      .deleteFrom('hookseal_pending')
      .where('endpoint', '=', endpoint)
      .where((eb) => eb(eb.refTuple('due_at', 'event'), 'in', doomed.limit(WITHDRAW_BATCH).$asTuple('due_at', 'event')))
      .returning(['event', 'ordering_key']),
  );
  if (removed.length === 0) return [];
  if (end.reason === 'expired' && removed.some((row) => row.ordering_key !== null)) {
    // Some lines lost their head. Whatever still has to wait is parked again when it is claimed.
    yield* all(
      sql
        .updateTable('hookseal_pending')
        .set((eb) => ({ due_at: eb.ref('queued_at') }))
        .where('endpoint', '=', endpoint)
        .where('due_at', '=', PARKED),
    );
  }

  const events = removed.map((row) => row.event);
  yield* all(
    sql
      .updateTable('hookseal_deliveries')
      .set({ ...end, owed: 0, next_attempt_at: null, finished_at: now })
      .where('endpoint', '=', endpoint)
      .where('event', 'in', events),
  );
  const rows = yield* all(selectDeliveries(sql).where('d.endpoint', '=', endpoint).where('d.event', 'in', events));
  return rows.map(toDelivery);
}

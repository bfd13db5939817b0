import type { Database } from 'better-sqlite3';
import { attemptColumns, attemptValues } from '../attempt-row.js';
import { PARKED, type Settlement } from '../queue.js';

export function prepareSettle(db: Database) {
  const deleteLease = db.prepare('delete from hookseal_leases where endpoint = ? and event = ? and token = ?');
  const insertAttempt = db.prepare(
    `insert into hookseal_attempts (${attemptColumns}) values (${attemptColumns.map(() => '?')})`,
  );
  const updateDelivery = db.prepare(
    `update hookseal_deliveries set reason = ?, attempts = ?, next_attempt_at = ?, owed = owed - ?
     where event = ? and endpoint = ?`,
  );
  const finishDelivery = db.prepare(
    `update hookseal_deliveries set status = ?, reason = ?, attempts = ?, next_attempt_at = null, finished_at = ?
     where event = ? and endpoint = ? and owed = 0`,
  );
  const insertPending = db.prepare(
    `insert into hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
     values (?, ?, ?, ?, ?, ?, ?)`,
  );
  const unparkHead = db.prepare(
    `update hookseal_pending set due_at = queued_at
     where endpoint = :endpoint and due_at = ${PARKED} and event = (
       select min(event) from hookseal_pending indexed by hookseal_pending_lines
       where endpoint = :endpoint and ordering_key = :key)`,
  );

  return <Each extends Settlement>(settlements: Each[], now: number): Each[] =>
    settlements.filter(({ lease, next, attempt }) => {
      const { endpoint, event, orderingKey } = lease;
      if (deleteLease.run(endpoint, event, lease.token).changes === 0) return false;

      const charged = attempt ? 1 : 0;
      const attempts = lease.attempts + charged;
      if (attempt) insertAttempt.run(...attemptValues(lease, attempt));
      if (next.status === 'pending') {
        updateDelivery.run(next.reason, attempts, next.dueAt, 0, event, endpoint);
        insertPending.run(endpoint, next.dueAt, event, orderingKey, attempts, lease.tries + charged, lease.queuedAt);
      } else if (finishDelivery.run(next.status, next.reason, attempts, now, event, endpoint).changes === 0) {
        updateDelivery.run(null, attempts, now, 1, event, endpoint);
        insertPending.run(endpoint, now, event, orderingKey, attempts, 0, now);
      }
      if (orderingKey !== null) unparkHead.run({ endpoint, key: orderingKey });
      return true;
    });
}

import type { Database } from 'better-sqlite3';
import { FRESH } from '../../model/job.js';
import { CLAIM, isUnique, labelsOf, uidTaken, writeLabels } from '../labels.js';
import { BLOCK_EVENTS, type Commit, type Enqueued, earlierId, recordIdsOf } from '../queue.js';
import { recordClosed } from '../records/open-record.js';

export function prepareEnqueue(db: Database): (commit: Commit) => Enqueued {
  const selectRoutes = db.prepare<[string], number>('select routes from hookseal_tenants where name = ?').pluck();
  const noteFirstUse = db.prepare(
    `insert into hookseal_first_uses (tenant, used_at) select :tenant, :at
     where not exists (select 1 from hookseal_tenant_records where tenant = :tenant)
       and not exists (select 1 from hookseal_first_uses where tenant = :tenant)`,
  );
  const selectOpen = db.prepare('select 1 from hookseal_tenant_records where id = ? and closed_at is null');
  const selectFanOut = db.prepare('select 1 from hookseal_fan_outs where tenant = ? limit 1');
  const selectEarlier = db.prepare<[string, string], { id: string; fingerprint: string }>(
    'select id, fingerprint from hookseal_events where tenant = ? and idempotency_key = ?',
  );
  const insertEvent = db.prepare(
    `insert into hookseal_events
       (id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, created_at, body, labels, deliver_at, stored_as)
     values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const insertJob = db.prepare(
    `insert into hookseal_queue (event, endpoint, due_at, queued_at, size, ordering_key, reason)
     values (?, ?, ?, ?, ?, ?, ?)`,
  );
  const insertLabel = db.prepare(
    'insert into hookseal_labels (tenant, label, event) values (?, ?, ?) on conflict do nothing',
  );
  const insertSpan = db.prepare(
    `insert into hookseal_spans (minute, block) select :minute, :block
     where not exists (select 1 from hookseal_spans where minute = :minute and block = :block)`,
  );
  const insertFanOut = db.prepare(
    'insert into hookseal_fan_outs (tenant, created_at, remaining, plan) values (:tenant, :createdAt, :remaining, :plan)',
  );

  return (commit) => {
    const { events, audiences, fanOuts, checks } = commit;
    for (const id of recordIdsOf(events)) if (!selectOpen.get(id)) throw recordClosed();
    const result: Enqueued = { stale: [], fanningOut: [], numbers: [], earlierIds: new Map() };
    // Only tenants with no version of their routes may be new. Any other tenant has been used before.
    const unrouted: string[] = [];
    for (const { tenant, routes, noFanOuts } of checks) {
      const version = selectRoutes.get(tenant);
      if (version === undefined) unrouted.push(tenant);
      if (routes !== null && routes !== Number(version ?? 0)) result.stale.push(tenant);
      if (noFanOuts && selectFanOut.get(tenant)) result.fanningOut.push(tenant);
    }
    if (result.stale.length + result.fanningOut.length > 0) return result;
    for (const tenant of unrouted) noteFirstUse.run({ tenant, at: events[0]?.createdAt ?? 0 });

    let span = { minute: Number.NaN, block: Number.NaN };
    result.numbers = events.map((each, index) => {
      const { id, tenant, type, orderingKey, idempotencyKey, fingerprint, contentType, createdAt, body } = each;
      const earlier = idempotencyKey === null ? undefined : selectEarlier.get(tenant, idempotencyKey);
      if (earlier) {
        result.earlierIds.set(id, earlierId(commit, each, earlier));
        return 0;
      }
      const { deliverAt, storedAs } = each;
      const event = Number(
        insertEvent.run(
          id,
          tenant,
          type,
          orderingKey,
          idempotencyKey,
          fingerprint,
          contentType,
          createdAt,
          body,
          writeLabels(each),
          deliverAt,
          storedAs,
        ).lastInsertRowid,
      );
      for (const label of labelsOf(each)) {
        if (isUnique(label) && insertLabel.run(tenant, label, CLAIM).changes === 0) throw uidTaken();
        insertLabel.run(tenant, label, event);
      }
      for (const { endpoint, status } of audiences[index] ?? []) {
        const reason = status === 'disabled' ? 'missed' : null;
        insertJob.run(event, endpoint, deliverAt ?? FRESH, deliverAt ?? createdAt, body.length, orderingKey, reason);
      }
      const [minute, block] = [Math.trunc(createdAt / 60_000), Math.trunc(event / BLOCK_EVENTS)];
      if (minute !== span.minute || block !== span.block) {
        span = { minute, block };
        insertSpan.run(span);
      }
      return event;
    });
    for (const fanOut of fanOuts) {
      if (events.some(({ tenant }, index) => tenant === fanOut.tenant && result.numbers[index]))
        insertFanOut.run(fanOut);
    }
    return result;
  };
}

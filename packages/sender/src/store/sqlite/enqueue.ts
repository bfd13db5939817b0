import { filtersFor } from '@hookseal/protocol';
import type { Database } from 'better-sqlite3';
import type { Lane } from '../../model/lane.js';
import { type Enqueued, earlierId, type NewEvent } from '../queue.js';

export function prepareEnqueue(db: Database): (events: NewEvent[]) => Enqueued {
  const selectSubscribers = db
    .prepare<[string, string], number>('select endpoint from hookseal_subscriptions where tenant = ? and pattern = ?')
    .pluck()
    .safeIntegers(false);
  const insertEvent = db.prepare(
    `insert into hookseal_events
       (id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, created_at, body)
     values (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const selectEarlier = db.prepare<[string, string], { id: string; fingerprint: string }>(
    'select id, fingerprint from hookseal_events where tenant = ? and idempotency_key = ?',
  );
  const insertDelivery = db.prepare(
    `insert into hookseal_deliveries (event, endpoint, tenant, status, next_attempt_at) values (?, ?, ?, 'pending', ?)`,
  );
  const insertPending = db.prepare(
    `insert into hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
     values (?, ?, ?, ?, 0, 0, ?)`,
  );

  return (events) => {
    const lanes = new Map<number, Lane>();
    const earlierIds = new Map<string, string>();
    const known = new Map<string, number[]>();

    function subscribers(tenant: string, filter: string): number[] {
      const key = `${filter} ${tenant}`;
      let endpoints = known.get(key);
      if (!endpoints) {
        endpoints = selectSubscribers.all(tenant, filter);
        known.set(key, endpoints);
        for (const endpoint of endpoints) lanes.set(endpoint, { endpoint, tenant });
      }
      return endpoints;
    }

    for (const each of events) {
      const { id, tenant, type, orderingKey, idempotencyKey, fingerprint, contentType, createdAt, body } = each;
      const earlier = idempotencyKey === null ? undefined : selectEarlier.get(tenant, idempotencyKey);
      if (earlier) {
        earlierIds.set(id, earlierId(each, earlier));
        continue;
      }
      const event = insertEvent.run(
        id,
        tenant,
        type,
        orderingKey,
        idempotencyKey,
        fingerprint,
        contentType,
        createdAt,
        body,
      ).lastInsertRowid;
      const endpoints = new Set<number>();
      for (const filter of filtersFor(type)) for (const each of subscribers(tenant, filter)) endpoints.add(each);
      for (const endpoint of endpoints) {
        insertDelivery.run(event, endpoint, tenant, createdAt);
        insertPending.run(endpoint, createdAt, event, orderingKey, createdAt);
      }
    }
    return { lanes: [...lanes.values()], earlierIds };
  };
}

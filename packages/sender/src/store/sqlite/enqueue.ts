import { filtersFor } from '@hookseal/protocol';
import type { Database } from 'better-sqlite3';
import type { Lane } from '../../model/lane.js';
import type { NewEvent } from '../queue.js';

export function prepareEnqueue(db: Database): (events: NewEvent[]) => Lane[] {
  const selectSubscribers = db
    .prepare<[string, string], number>('select endpoint from hookseal_subscriptions where tenant = ? and pattern = ?')
    .pluck();
  const insertEvent = db.prepare(
    'insert into hookseal_events (id, tenant, type, ordering_key, created_at, body) values (?, ?, ?, ?, ?, ?)',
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

    for (const { id, tenant, type, orderingKey, createdAt, body } of events) {
      const event = insertEvent.run(id, tenant, type, orderingKey, createdAt, body).lastInsertRowid;
      const endpoints = new Set<number>();
      for (const filter of filtersFor(type)) for (const each of subscribers(tenant, filter)) endpoints.add(each);
      for (const endpoint of endpoints) {
        insertDelivery.run(event, endpoint, tenant, createdAt);
        insertPending.run(endpoint, createdAt, event, orderingKey, createdAt);
      }
    }
    return [...lanes.values()];
  };
}

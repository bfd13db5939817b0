import { sql as raw, type Selectable } from 'kysely';
import type { DeliveryReason } from '../../model/delivery.js';
import { all, numberList, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { type DeliveryKey, hasKey } from './deliveries.js';
import { reviseEndpoints } from './endpoints.js';
import { unparkHeads } from './withdraw.js';

const BATCH = 250;

export interface Ending {
  status: 'cancelled' | 'dead';
  reason: DeliveryReason;
  now: number;
}

/**
 * Ends those of these deliveries that are still queued, and returns them. Their owners read their queues again. One that
 * is in flight has its attempt logged afterwards, and a success then stands.
 */
export function* endQueued(
  sql: Sql,
  keys: DeliveryKey[],
  { status, reason, now }: Ending,
): Program<Selectable<Tables['hookseal_queue']>[]> {
  if (keys.length === 0) return [];
  const endpoints = [...new Set(keys.map(({ endpoint }) => endpoint))];
  // The endpoints are revised first, since that also keeps the outcomes of ordered deliveries from being recorded meanwhile.
  yield* reviseEndpoints(sql, endpoints);
  const removed = yield* all(sql.deleteFrom('hookseal_queue').where(hasKey(keys)).returningAll());
  if (removed.length === 0) return [];
  const owners = yield* all(
    sql.selectFrom('hookseal_endpoints').select(['seq', 'tenant']).where('seq', 'in', numberList(endpoints)),
  );
  const tenants = new Map(owners.map(({ seq, tenant }) => [seq, tenant]));
  yield* all(
    sql.insertInto('hookseal_finished').values(
      removed.map(({ event, endpoint, attempts, replay }) => {
        const tenant = tenants.get(endpoint) as string;
        return { event, endpoint, tenant, attempts, replay, status, reason, finished_at: now };
      }),
    ),
  );
  for (const endpoint of endpoints) {
    yield* unparkHeads(
      sql,
      endpoint,
      removed.filter((row) => row.endpoint === endpoint),
    );
  }
  return removed;
}

/** Cancels a batch of what a bulk replay still has queued. */
export function* cancelSomeOfReplay(sql: Sql, replay: number, now: number): Program<DeliveryKey[]> {
  const queued = sql.selectFrom('hookseal_queue').select(['event', 'endpoint']);
  const keys = yield* all(queued.where('replay', '=', raw.lit(replay)).limit(BATCH));
  // The cancellation is noted even if nothing is queued just now, because a replay that is still growing stops when it
  // sees it.
  const noted = sql.updateTable('hookseal_replays').set({ cancelled_at: now });
  yield* all(noted.where('seq', '=', replay).where('cancelled_at', 'is', null));
  yield* endQueued(sql, keys, { status: 'cancelled', reason: 'cancelled', now });
  return keys;
}

/** Discards those of these deliveries that are dead, and returns how many. They keep their logs, and the time at which they ended. */
export function* discardDead(sql: Sql, keys: DeliveryKey[]): Program<number> {
  const discard = sql.updateTable('hookseal_finished').set({ status: 'cancelled', reason: 'discarded' });
  // Written so that only the primary key can serve it.
  const isDead = raw<boolean>`status || '' = 'dead'`;
  return (yield* all(discard.where(hasKey(keys)).where(isDead).returning('event'))).length;
}

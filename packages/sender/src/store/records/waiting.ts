import { sql as raw } from 'kysely';
import { all, type Program, type Sql } from '../database.js';
import { type DeliveryKey, hasKey } from './deliveries.js';

/** The queue's rows of some deliveries, each with the id of the event that it follows in its line, if it follows one. */
export function* queuedWithHeads(sql: Sql, keys: DeliveryKey[]) {
  // The ordering key is compared as a range, so that only the index of lines can give the order.
  const head = sql
    .selectFrom('hookseal_queue as head')
    .select('head.event')
    .where(raw<boolean>`head.endpoint = q.endpoint and head.ordering_key between q.ordering_key and q.ordering_key`)
    .orderBy('head.ordering_key')
    .orderBy('head.event')
    .limit(raw.lit(1));
  const headId = sql.selectFrom('hookseal_events').select('id').where(raw<boolean>`seq = nullif(${head}, q.event)`);
  return yield* all(
    sql
      .selectFrom('hookseal_queue as q')
      .selectAll()
      .select(raw<string | null>`case when q.ordering_key is not null then ${headId} end`.as('head_id'))
      .where(hasKey(keys)),
  );
}

/** Whether an earlier delivery with its ordering key is still queued. */
export function* followsAnother(sql: Sql, key: DeliveryKey): Program<boolean> {
  return (yield* queuedWithHeads(sql, [key])).some(({ head_id }) => head_id !== null);
}

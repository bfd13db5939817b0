// A read is an attempt. Its row in the log is written as the event is handed out, already saying that no one has
// acknowledged it, so a reader that dies needs no further write. That row is also the lease, which ends at
// `started_at + duration_ms`. The queue's `due_at` follows it, but a replay may move that.
import { type RawBuilder, sql as raw, type Selectable, type UpdateObject } from 'kysely';
import type { DeliveryReason } from '../../model/delivery.js';
import { SenderError } from '../../model/errors.js';
import type { Reference } from '../../model/fields.js';
import { all, numberList, numberTable, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { endQueued } from './cancel.js';
import { type DeliveryKey, type DeliveryRow, deliveriesByKey, hasKey } from './deliveries.js';
import { type EndpointRow, findEndpoint } from './endpoints.js';

export const MAX_LEASE_SECONDS = 3600;
export const UNANSWERED = 'It was read, and has not been acknowledged.';
export const GIVEN_BACK = 'The reader gave it back.';

export type QueueRow = Selectable<Tables['hookseal_queue']>;
export type AttemptRow = Selectable<Tables['hookseal_attempts']>;

/** Names one read of a delivery. */
export interface Receipt extends DeliveryKey {
  number: number;
  /** The delivery's revision when it was read, which shows whether the read came before a replay. */
  revision: number;
}

export function* findPullEndpoint(sql: Sql, reference: Reference): Program<EndpointRow> {
  const row = yield* findEndpoint(sql, reference);
  if (row.is_pull === 1) return row;
  throw new SenderError('conflict', "This endpoint's events are sent to its URL. Create one with pull: true to read.");
}

const fanOutsOf = (sql: Sql, tenant: string | RawBuilder<string>) =>
  sql.selectFrom('hookseal_fan_outs').select('seq').where('tenant', '=', tenant).limit(raw.lit(1));

/** Whether some of a tenant's events have yet to get their deliveries. */
export function* isFanningOut(sql: Sql, tenant: string): Program<boolean> {
  return (yield* all(fanOutsOf(sql, tenant))).length > 0;
}

/** Those of these endpoints whose readers have something to learn: an event may be due, or the endpoint has ended. */
export function* endpointsWithNews(sql: Sql, endpoints: number[], now: number): Program<number[]> {
  const firstDue = sql
    .selectFrom('hookseal_queue')
    .select('due_at')
    .where(raw<boolean>`endpoint = ep.seq`)
    .orderBy('due_at')
    .limit(raw.lit(1));
  const rows = yield* all(
    sql
      .selectFrom('hookseal_endpoints as ep')
      .select('seq')
      .where('seq', 'in', numberList(endpoints))
      .where(raw<boolean>`(status in ('disabled', 'deleted') or (status = 'active'
        and (${firstDue} <= ${now} or ${fanOutsOf(sql, raw<string>`ep.tenant`)} is not null)))`),
  );
  return rows.map(({ seq }) => seq);
}

export const isAttempt = (reads: Omit<Receipt, 'revision'>[]) =>
  raw<boolean>`(event, endpoint, number) in (select column1, column2, column3
    from ${numberTable(reads.map(({ event, endpoint, number }) => [event, endpoint, number]))} as wanted)`;

export function* changeQueued(sql: Sql, keys: DeliveryKey[], change: UpdateObject<Tables, 'hookseal_queue'>) {
  if (keys.length > 0) yield* all(sql.updateTable('hookseal_queue').set(change).where(hasKey(keys)));
}

export function* changeAttempts(
  sql: Sql,
  reads: Omit<Receipt, 'revision'>[],
  change: UpdateObject<Tables, 'hookseal_attempts'>,
) {
  if (reads.length > 0) yield* all(sql.updateTable('hookseal_attempts').set(change).where(isAttempt(reads)));
}

/** Makes dead letters of those that are still queued, and returns them. */
export function* bury(sql: Sql, keys: DeliveryKey[], reason: DeliveryReason, now: number): Program<DeliveryRow[]> {
  const ended = yield* endQueued(sql, keys, { status: 'dead', reason, now });
  return [...(yield* deliveriesByKey(sql, ended)).values()];
}

import { type InferResult, sql as raw } from 'kysely';
import type { Attempt } from '../../model/attempt.js';
import type { Delivery, DeliveryReason, DeliveryStatus } from '../../model/delivery.js';
import { notFound } from '../../model/errors.js';
import { deliveryId, parseDeliveryId } from '../../model/ids.js';
import { type Page, type PageRequest, toDate, toPage } from '../../model/page.js';
import { all, first, type Program, type Sql } from '../database.js';
import { findEndpoint } from './endpoints.js';
import { eventsBetween } from './events.js';

export const selectDeliveries = (sql: Sql) =>
  sql
    .selectFrom('hookseal_deliveries as d')
    .innerJoin('hookseal_events as ev', 'ev.seq', 'd.event')
    .innerJoin('hookseal_endpoints as ep', 'ep.seq', 'd.endpoint')
    .selectAll('d')
    .select([
      'ev.id as event_id',
      'ev.type',
      'ev.ordering_key',
      'ev.created_at',
      'ep.id as endpoint_id',
      'ep.status as endpoint_status',
    ]);

export type DeliveryRow = InferResult<ReturnType<typeof selectDeliveries>>[number];

export function toDelivery(row: DeliveryRow): Delivery {
  return {
    id: deliveryId(row.event_id, row.endpoint),
    tenant: row.tenant,
    eventId: row.event_id,
    eventType: row.type,
    endpointId: row.endpoint_id,
    status: row.status,
    reason: row.reason,
    attemptCount: row.attempts,
    createdAt: new Date(row.created_at),
    nextAttemptAt: toDate(row.next_attempt_at),
    finishedAt: toDate(row.finished_at),
  };
}

export function* findDelivery(sql: Sql, { tenant, id }: { tenant: string; id: string }): Program<DeliveryRow> {
  const parts = parseDeliveryId(id);
  if (!parts) throw notFound('delivery');
  const row = yield* first(
    selectDeliveries(sql).where('ev.id', '=', parts.eventId).where('d.endpoint', '=', parts.endpoint),
  );
  if (row?.tenant !== tenant) throw notFound('delivery');
  return row;
}

export interface DeliveryFilter {
  tenant: string;
  endpointId?: string;
  eventId?: string;
  eventType?: string;
  status?: DeliveryStatus;
  reasons?: DeliveryReason[];
  /** By when the event was sent: from `since`, and before `until`. */
  since?: number;
  until?: number;
}

/** Each filter is phrased and sorted as its index is, so that no page costs a sort of the history. */
export function* matchDeliveries(
  sql: Sql,
  { tenant, endpointId, eventId, eventType, status, reasons, since, until }: DeliveryFilter,
  { cursor, limit }: PageRequest,
  direction: 'asc' | 'desc',
): Program<DeliveryRow[]> {
  let query = selectDeliveries(sql);
  let order: 'd.event' | 'ev.seq' = 'd.event';

  if (endpointId !== undefined) {
    query = query.where('d.endpoint', '=', (yield* findEndpoint(sql, { tenant, id: endpointId })).seq);
  }
  if (eventId !== undefined) {
    query = query.where('ev.id', '=', eventId).where('ev.tenant', '=', tenant);
  } else if (status !== undefined && status !== 'succeeded') {
    query = query.where('d.tenant', '=', tenant).where('d.status', '<>', raw.lit('succeeded'));
  } else if (endpointId === undefined) {
    query = query.where('ev.tenant', '=', tenant);
    order = 'ev.seq';
  }
  if (status !== undefined) query = query.where('d.status', '=', status);
  if (reasons !== undefined) query = query.where('d.reason', 'in', reasons);
  if (eventType !== undefined) query = query.where((eb) => eb.fn('lower', ['ev.type']), '=', eventType.toLowerCase());
  if (since !== undefined) query = query.where('ev.created_at', '>=', since);
  if (until !== undefined) query = query.where('ev.created_at', '<', until);

  // One bound a side, since SQLite seeks by only one.
  let [from, to] = yield* eventsBetween(sql, since, until);
  if (cursor) {
    const [event, endpoint] = cursor;
    const beyond = direction === 'asc' ? '>' : '<';
    if (direction === 'asc') from = Math.max(from, event);
    else to = Math.min(to, event);
    query = query.where((eb) => eb(order, '<>', event).or('d.endpoint', beyond, endpoint));
  }
  if (from > 0) query = query.where(order, '>=', from);
  if (to < Number.POSITIVE_INFINITY) query = query.where(order, '<=', to);
  return yield* all(query.orderBy(order, direction).orderBy('d.endpoint', direction).limit(limit));
}

/** Newest first. */
export function* listDeliveries(sql: Sql, request: DeliveryFilter & PageRequest): Program<Page<Delivery>> {
  const rows = yield* matchDeliveries(sql, request, { ...request, limit: request.limit + 1 }, 'desc');
  return toPage(rows, request.limit, (row) => [row.event, row.endpoint], toDelivery);
}

/** Oldest first. */
export function* listAttempts(sql: Sql, request: { tenant: string; id: string } & PageRequest): Program<Page<Attempt>> {
  const { event, endpoint } = yield* findDelivery(sql, request);
  const rows = yield* all(
    sql
      .selectFrom('hookseal_attempts')
      .selectAll()
      .where('event', '=', event)
      .where('endpoint', '=', endpoint)
      .where('number', '>', Math.min(request.cursor?.[0] ?? 0, 2 ** 31 - 1))
      .orderBy('number')
      .limit(request.limit + 1),
  );
  return toPage(
    rows,
    request.limit,
    (row) => [row.number, 0],
    (row) => ({
      number: row.number,
      startedAt: new Date(row.started_at),
      durationMs: row.duration_ms,
      status: row.status,
      error: row.error_code && { code: row.error_code, message: row.error_message ?? '' },
      responseExcerpt: row.excerpt,
      remoteAddress: row.remote_address,
      tlsVersion: row.tls_version,
      certificateSha256: row.certificate_sha256,
    }),
  );
}

import type { Context } from '../../context.js';
import type { EventSummary } from '../../model/delivery.js';
import type { Endpoint } from '../../model/endpoint.js';
import { SenderError } from '../../model/errors.js';
import { STORED_AS } from '../../model/features.js';
import { type DeliveryKey, endpointsOf } from '../../store/records/deliveries.js';
import { toEndpoint } from '../../store/records/endpoints.js';
import { type EventRow, eventRows, toEventSummary } from '../../store/records/events.js';
import { untransformed } from '../../transform/bare-payload.js';

/** A page ends short after this many steps of a search, or once it holds this much content. */
export const PAGE_BOUNDS = { steps: 100, bytes: 4 * 1024 * 1024 };

export interface Paging {
  cursor?: string | undefined;
  limit: number;
  withContent?: boolean;
}

export interface MessageView extends EventSummary {
  /** What a `svix` endpoint is sent. Null if it is erased, or was not asked for. */
  payload: Uint8Array | null;
}

/** Where a delivery or an attempt belongs. */
export interface Parties {
  message: MessageView;
  endpoint: Endpoint;
}

/** The `length` row numbers of a cursor. */
export function positionOf<Parts extends number[]>(
  cursor: string | undefined,
  length: Parts['length'],
): Parts | undefined {
  const parts = cursor?.split('-');
  if (parts && (parts.length !== length || !parts.every((part) => /^[0-9a-z]{1,10}$/.test(part)))) {
    throw new SenderError('invalid_input', 'iterator: must come from an earlier page of this list.');
  }
  return parts?.map((part) => Number.parseInt(part, 36)) as Parts | undefined;
}

/** The first of `rows`, and as many more as fit a page. */
export function fitting<Row>(rows: Row[], sizeOf: (row: Row) => number): Row[] {
  let room = PAGE_BOUNDS.bytes;
  return rows.filter((row) => {
    const fits = room > 0;
    room -= sizeOf(row);
    return fits;
  });
}

export async function viewMessages({ store }: Context, rows: EventRow[], withContent = false) {
  const wanted = withContent ? rows.map(({ seq }) => seq) : [];
  const messages = wanted.length > 0 ? await store.queue.messages(wanted, true) : undefined;
  return new Map(
    rows.map((row): [number, MessageView] => {
      const message = messages?.get(row.seq);
      const payload = message && message.storedAs !== STORED_AS.erased ? untransformed('svix', message).body : null;
      return [row.seq, { ...toEventSummary(row), payload }];
    }),
  );
}

/** Each row with its message and its endpoint. One is left out if either has just been removed. */
export async function withParties<Row extends DeliveryKey>(context: Context, rows: Row[], withContent?: boolean) {
  if (rows.length === 0) return [];
  const found = await context.store.database.read(function* (sql) {
    return {
      events: yield* eventRows(
        sql,
        rows.map(({ event }) => event),
      ),
      endpoints: yield* endpointsOf(sql, rows),
    };
  });
  const messages = await viewMessages(context, found.events, withContent);
  const endpoints = new Map(found.endpoints.map((row) => [row.seq, toEndpoint(row, context.settings.now())]));
  return rows.flatMap((row) => {
    const [message, endpoint] = [messages.get(row.event), endpoints.get(row.endpoint)];
    return message && endpoint ? { row, message, endpoint } : [];
  });
}

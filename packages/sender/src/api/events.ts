import { z } from 'zod';
import type { Context } from '../context.js';
import type { ListedEvent, StoredEvent } from '../model/delivery.js';
import { notFound, SenderError } from '../model/errors.js';
import {
  eventFilter,
  id,
  type Moment,
  moment,
  name,
  type Reference,
  reference,
  type TenantInput,
} from '../model/fields.js';
import { type Page, type PageInput, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import { listEvents } from '../store/records/event-search.js';
import { findEventRow, toEventSummary } from '../store/records/events.js';
import {
  type LookUpInput,
  lookUp,
  lookUpInput,
  type Matches,
  type PayloadMatches,
  payloadSearch,
  previewsOf,
  type SearchEventsInput,
  searchPayloads,
} from './search.js';

const list = z.strictObject({
  tenant: name,
  type: eventFilter.optional(),
  channel: name.optional(),
  tag: name.optional(),
  uid: name.optional(),
  idempotencyKey: name.optional(),
  orderingKey: name.optional(),
  since: moment.optional(),
  until: moment.optional(),
  preview: z.boolean().optional(),
  partial: z.boolean().optional(),
  ...pageFields,
});
const anywhere = z.strictObject({ id });

export interface ListEventsInput extends TenantInput, PageInput {
  /** A type, or a prefix such as `order.*`. */
  type?: string | undefined;
  /** One of the event's `channels`. */
  channel?: string | undefined;
  /** One of the event's `tags`. */
  tag?: string | undefined;
  /** Lists only events that were sent with this `uid`. */
  uid?: string | undefined;
  /** Lists only events that were sent with this `idempotencyKey`. */
  idempotencyKey?: string | undefined;
  /** Lists only events that were sent with this `orderingKey`. */
  orderingKey?: string | undefined;
  /** Leaves out events that were sent before this time. */
  since?: Moment | undefined;
  /** Leaves out events that were sent from this time on. */
  until?: Moment | undefined;
  /** Adds the start of each payload. It is null for one that is erased, is not text, or is over 256 KiB. */
  preview?: boolean | undefined;
  /** Lets a page end short, even empty, after about 100 ms. Its `nextCursor` goes on from there. */
  partial?: boolean | undefined;
}

export interface FindEventInput {
  /** The event's id, in any tenant. */
  id: string;
}

true satisfies Describes<ListEventsInput, typeof list>;
true satisfies Describes<FindEventInput, typeof anywhere>;

/** One event of `events.list()`. */
export interface EventListItem extends ListedEvent {
  /**
   * The start of its payload, if `preview` was asked for. It is null for a payload that is erased, unreadable, not text,
   * or over 256 KiB.
   */
  preview?: string | null;
}

export interface EventsApi {
  /** An event, with the bytes that are sent. */
  get(input: Reference): Promise<StoredEvent>;
  /** The same in any tenant, for the operator. Never pass it an id that a tenant gave. */
  find(input: FindEventInput): Promise<StoredEvent>;
  /**
   * Newest first, without their bodies. Those that went to no endpoint are listed too.
   *
   * @example
   * const { items } = await sender.events.list({ tenant: 'acme', idempotencyKey: 'order-42' });
   */
  list(input: ListEventsInput): Promise<Page<EventListItem>>;
  /**
   * Finds text in payloads, newest first, whatever its letter case and JSON's escapes. One call covers up to 5,000
   * events, 16 MiB or one second, so a page may be empty and still have a `nextCursor`.
   *
   * @example
   * const { items, searched, nextCursor } = await sender.events.search({ tenant: 'acme', text: 'ORD-1042' });
   */
  search(input: SearchEventsInput): Promise<PayloadMatches>;
  /**
   * Finds the events, deliveries and endpoints that have a text as their id, uid, tag, idempotency key or ordering key.
   * With `allTenants`, which is for the operator, it also finds tenants by name.
   */
  lookUp(input: LookUpInput): Promise<Matches>;
}

export function createEventsApi(context: Context): EventsApi {
  const { store } = context;
  async function read(eventId: string, tenant?: string): Promise<StoredEvent | undefined> {
    const row = await store.database.read((sql) => findEventRow(sql, eventId));
    if (!row || row.tenant !== (tenant ?? row.tenant)) return undefined;
    const message = (await store.queue.messages([row.seq], true)).get(row.seq);
    return { ...toEventSummary(row), body: message?.body ?? Buffer.alloc(0) };
  }

  return {
    async get(input) {
      const given = parse(reference, input, 'invalid_input', 'events.get()');
      return (await read(given.id, given.tenant)) ?? Promise.reject(notFound('event'));
    },
    async find(input) {
      const given = parse(anywhere, input, 'invalid_input', 'events.find()');
      return (await read(given.id)) ?? Promise.reject(new SenderError('not_found', 'No event has that id.'));
    },
    async list(input) {
      const { type = '*', preview, partial, ...filter } = parse(list, input, 'invalid_input', 'events.list()');
      const byType = type.endsWith('*') ? { typePrefix: type.slice(0, -1) } : { types: [type] };
      const page = await listEvents(store.database, { ...filter, ...byType, partial });
      const previews = preview && (await previewsOf(context, page.items));
      const items = page.items.map((row) => ({
        ...toEventSummary(row),
        hasDeliveries: row.routed === 1,
        ...(previews && { preview: previews.get(row.seq) ?? null }),
      }));
      return { ...page, items };
    },
    search: async (input) => searchPayloads(context, parse(payloadSearch, input, 'invalid_input', 'events.search()')),
    lookUp: async (input) => lookUp(store.database, parse(lookUpInput, input, 'invalid_input', 'events.lookUp()')),
  };
}

import type { Context } from '../context.js';
import type { Delivery } from '../model/delivery.js';
import { notFound } from '../model/errors.js';
import { sentAtOf } from '../model/event-id.js';
import { DAY_SECONDS, recordIdIn } from '../model/fields.js';
import { newId } from '../model/ids.js';
import type { Page, Position } from '../model/page.js';
import { toDelivery } from '../store/records/deliveries.js';
import { countDeliveries, type EndpointCounts } from '../store/records/endpoint-counts.js';
import { findEndpoint } from '../store/records/endpoints.js';
import { type EventFilter, listEvents, toCursor } from '../store/records/event-search.js';
import { findOwnEvent } from '../store/records/events.js';
import { whileOpen } from '../store/records/open-record.js';
import { insertReplay, replayById } from '../store/records/replays.js';
import { type DeliveryFilter, searchWithin } from '../store/records/search.js';
import { replayMatching } from './bulk-replay.js';
import { eraseAll } from './erasure.js';
import {
  type AttemptReference,
  type AttemptSearch,
  type AttemptView,
  eraseResponse,
  getAttempt,
  searchAttempts,
} from './history/attempts.js';
import {
  fitting,
  type MessageView,
  PAGE_BOUNDS,
  type Paging,
  type Parties,
  positionOf,
  viewMessages,
  withParties,
} from './history/views.js';
import { perSecond, subscribedEndpoint } from './recovery.js';

type OfEndpoint = DeliveryFilter & { endpointId: string };

/** A bulk replay or an erasure, as Svix's routes report it once the call is over. Its id is that of a row among the replays. */
export interface Task {
  id: string;
  /** How many deliveries it queued, or events it erased. */
  total: number;
  createdAt: Date;
}

/**
 * The views of a tenant's history that Svix's routes need. The routes check their input. A page may be short, or even
 * empty, before the last.
 */
export interface HistoryInternals {
  /** When an event was sent, by the id that `send()` has just made for it. */
  sentAt(id: string): Date;
  /** The shorter of the retention and the payloads' maximum age. */
  readonly contentKeptSeconds: number;
  /** By its id or its uid. */
  message(input: { tenant: string; id: string; withContent?: boolean }): Promise<MessageView>;
  messages(input: EventFilter & Paging): Promise<Page<MessageView>>;
  deliveries(input: DeliveryFilter & Paging): Promise<Page<Parties & { delivery: Delivery }>>;
  attempts(input: AttemptSearch): Promise<Page<AttemptView>>;
  attempt(input: AttemptReference): Promise<AttemptView>;
  eraseResponse(input: AttemptReference): Promise<void>;
  counts(input: Pick<OfEndpoint, 'tenant' | 'endpointId' | 'since' | 'until'>): Promise<EndpointCounts>;
  /** `deliveries.replayMany()`, with more filters. */
  replay(input: OfEndpoint): Promise<Task>;
  /** `events.eraseAll()`, with a record that `task()` finds. */
  eraseAll(input: { tenant: string }): Promise<Task>;
  /** In any tenant. */
  task(id: string): Promise<(Task & { tenant: string }) | undefined>;
}

export function createHistory(context: Context): HistoryInternals {
  const { settings } = context;
  const { database } = context.store;

  return {
    sentAt: sentAtOf,
    contentKeptSeconds: Math.min(settings.retentionDays * DAY_SECONDS, settings.payloadMaxAgeSeconds ?? Infinity),

    async message({ tenant, id, withContent }) {
      const row = await database.read((sql) => findOwnEvent(sql, tenant, id));
      if (!row) throw notFound('message');
      return (await viewMessages(context, [row], withContent)).get(row.seq) as MessageView;
    },

    async messages({ cursor, withContent, ...search }) {
      const page = await listEvents(
        database,
        { ...search, cursor: positionOf<Position>(cursor, 2) },
        PAGE_BOUNDS.steps,
      );
      const shown = fitting(page.items, ({ size }) => (withContent ? size : 0));
      const last = shown.length < page.items.length ? shown.at(-1) : undefined;
      const items = [...(await viewMessages(context, shown, withContent)).values()];
      return { items, nextCursor: last ? toCursor([last.seq, 0]) : page.nextCursor };
    },

    async deliveries({ cursor, limit, withContent, ...filter }) {
      const page = { cursor: positionOf<Position>(cursor, 2), limit: limit + 1 };
      const { rows, next } = await searchWithin(PAGE_BOUNDS.steps, database, filter, page, 'desc');
      const shown = fitting(rows.slice(0, limit), ({ size }) => (withContent ? size : 0));
      const last = shown.length < rows.length ? shown.at(-1) : undefined;
      const position = last ? [last.event, last.endpoint] : next;
      const items = (await withParties(context, shown, withContent)).map(({ row, ...parties }) => ({
        ...parties,
        delivery: toDelivery(row),
      }));
      return { items, nextCursor: position ? toCursor(position) : null };
    },

    attempts: (search) => searchAttempts(context, search),
    attempt: (reference) => getAttempt(context, reference),
    eraseResponse: (reference) => eraseResponse(context, reference),

    async counts({ tenant, endpointId: id, ...span }) {
      return countDeliveries(database, await database.read((sql) => findEndpoint(sql, { tenant, id })), span);
    },

    async replay(filter) {
      await subscribedEndpoint(context, filter.tenant, filter.endpointId);
      return replayMatching(context, filter, perSecond.parse(undefined), { recordId: recordIdIn(filter) });
    },

    async eraseAll(input) {
      const [{ tenant }, recordId] = [input, recordIdIn(input)];
      const { events: total } = await eraseAll(context, tenant, recordId);
      const [id, now] = [newId('rpl'), settings.now()];
      await database.write(whileOpen(recordId, (sql) => insertReplay(sql, { tenant, id }, null, now, total)));
      return { id, total, createdAt: new Date(now) };
    },

    async task(id) {
      const row = await database.read((sql) => replayById(sql, id));
      return row && { id, tenant: row.tenant, total: row.total, createdAt: new Date(row.created_at) };
    },
  };
}

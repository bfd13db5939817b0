import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Replay } from '../model/delivery.js';
import { STORED_AS } from '../model/features.js';
import { newId } from '../model/ids.js';
import type { PassedOver, ReplayKind } from '../model/replay.js';
import { Selection } from '../policy/selection.js';
import type { Program, Sql } from '../store/database.js';
import { readLabels } from '../store/labels.js';
import { type DeliveryRow, deliveriesByKey, keyOf } from '../store/records/deliveries.js';
import type { EndpointRow } from '../store/records/endpoints.js';
import { eventsBetween, eventsOf } from '../store/records/events.js';
import { expandFanOut } from '../store/records/fan-outs.js';
import { whileOpen } from '../store/records/open-record.js';
import {
  extendReplay,
  extendWithMissing,
  fanOutsWaiting,
  findReplay,
  insertReplay,
  progressOf,
  type ReplayPlan,
  type ReplayRow,
  type StoredFilters,
  wasNeverTried,
} from '../store/records/replays.js';
import { readSubscriptions } from '../store/records/routes.js';
import type { DeliveryFilter } from '../store/records/search.js';
import { BATCH, batchesOf, type Mark, type Walk, walkDeliveries } from './bulk-walk.js';

const BYTES_PER_READ = 1024 * 1024;
const NO_BODY = new Uint8Array();

type Span = Pick<StoredFilters, 'since' | 'until'>;

/** A replay grows one small commit at a time, so that a crash loses none of what it has queued. */
async function grow<Row extends Candidate>(
  { store: { database }, settings, link }: Context,
  { tenant, recordId }: { tenant: string; recordId: string | undefined },
  plan: ReplayPlan,
  batches: AsyncIterable<Row[]>,
  extend: (sql: Sql, replay: ReplayRow, rows: Row[], now: number) => Program<ReplayRow>,
): Promise<Replay> {
  const named = { tenant, id: newId('rpl') };
  let replay = await database.write(whileOpen(recordId, (sql) => insertReplay(sql, named, plan, settings.now())));
  for await (const rows of batches) {
    replay = await database.write(function* (sql) {
      const stored = yield* findReplay(sql, named);
      return stored.cancelled_at === null ? yield* extend(sql, stored, rows, settings.now()) : stored;
    });
    if (replay.cancelled_at !== null) break;
    for (const endpoint of new Set(rows.map((row) => row.endpoint))) link.changed(endpoint);
  }
  return database.read((sql) => progressOf(sql, replay));
}

export function walkMatching(context: Context, filter: DeliveryFilter, isWanted = (_row: DeliveryRow) => true) {
  return walkDeliveries(context, filter, async (found, bounds) => {
    const rows = found.filter(isWanted).map((row): DeliveryRow => {
      const wasDisabled = row.endpoint_status !== 'deleted' && bounds.disabled?.includes(row.endpoint);
      return wasDisabled ? { ...row, endpoint_status: 'disabled' } : row;
    });
    const disabled = rows.filter((row) => row.endpoint_status === 'disabled').map((row) => row.endpoint);
    return { ...(await sortOut(context, rows)), disabled };
  });
}

interface Guards {
  seen?: Mark;
  /** No replay is made unless the tenant's record with this id is open. */
  recordId?: string;
}

interface Narrowing extends Guards {
  kind?: ReplayKind;
  isWanted?: (row: DeliveryRow) => boolean;
}

export function replayMatching(
  context: Context,
  filter: DeliveryFilter,
  perSecond: number,
  { kind = 'range', isWanted, seen, recordId }: Narrowing = {},
): Promise<Replay> {
  const { tenant, statuses, endpointId, eventType, since, until, ...others } = filter;
  const status = statuses?.length === 1 ? (statuses[0] as StoredFilters['status']) : undefined;
  // A replay's filters are stored only if all of them can be. Showing some of them would make the replay look wider than
  // it was.
  const isDescribable = Object.values(others).every((value) => value === undefined);
  const filters = isDescribable ? { status, endpointId, eventType, since, until } : undefined;
  const batches = batchesOf(context, walkMatching(context, filter, isWanted), seen);
  return grow(context, { tenant, recordId }, { kind, filters, perSecond }, batches, extendReplay);
}

/** The events of a span of time that an endpoint selects today and has never been sent. */
export function walkUnsent(context: Context, endpoint: EndpointRow, span: Span): Walk<Candidate> {
  const { database } = context.store;
  const { tenant } = endpoint;
  const { since = 0, until = Number.MAX_SAFE_INTEGER } = span;

  return async function* ({ lastEvent, after, through }) {
    const [start, end] = await database.read((sql) => eventsBetween(sql, since, until));
    const to = Math.min(end, lastEvent, through?.position[0] ?? end);
    for (let from = Math.max(start, (after?.position[0] ?? -1) + 1); from <= to; await nextTurn()) {
      const { events, deliveries } = await database.read(function* (sql) {
        const events = yield* eventsOf(sql, tenant, [from, to], BATCH);
        const keys = events.map(({ seq }) => ({ event: seq, endpoint: endpoint.seq }));
        return { events, deliveries: yield* deliveriesByKey(sql, keys) };
      });
      const unsent = events
        .map((row) => ({ ...row, event: row.seq, endpoint: endpoint.seq }))
        .filter((row) => {
          const delivery = deliveries.get(keyOf(row));
          return row.created_at >= since && row.created_at < until && (!delivery || wasNeverTried(delivery));
        });
      const last = events[BATCH - 1]?.seq ?? to;
      yield { ...(await sortOut(context, unsent)), place: { tenant, position: [last, 0] } };
      from = last + 1;
    }
  };
}

export async function replayUnsent(
  context: Context,
  endpoint: EndpointRow,
  span: Span,
  perSecond: number,
  { seen, recordId }: Guards,
): Promise<Replay> {
  const walk = walkUnsent(context, endpoint, span);
  async function* expandedFirst(...[bounds]: Parameters<typeof walk>) {
    await expandFanOuts(context, endpoint.tenant);
    yield* walk(bounds);
  }
  const plan = { kind: 'missing', filters: { endpointId: endpoint.id, ...span }, perSecond } as const;
  const owner = { tenant: endpoint.tenant, recordId };
  return grow(context, owner, plan, batchesOf(context, expandedFirst, seen), (sql, replay, rows, now) => {
    const events = rows.map(({ event }) => event);
    return extendWithMissing(sql, replay, endpoint, events, now);
  });
}

/** Expands the fan-outs that a tenant has waiting now. Until then, their events look as if they had gone to no one. */
async function expandFanOuts({ store, link }: Context, tenant: string): Promise<void> {
  const waiting = () => store.database.read((sql) => fanOutsWaiting(sql, tenant));
  const { last } = await waiting();
  for (; last !== null && ((await waiting()).first ?? Infinity) <= last; await nextTurn()) {
    link.wake((await store.database.write((sql) => expandFanOut(sql, tenant), 'fan-out')) ?? []);
  }
}

type Candidate = Pick<DeliveryRow, 'event' | 'endpoint' | 'size' | 'type' | 'labels' | 'is_test' | 'stored_as'> &
  Partial<Pick<DeliveryRow, 'reason' | 'endpoint_status'>>;

function obstacleTo(row: Candidate): PassedOver | undefined {
  if (row.is_test) return 'test';
  if (row.stored_as === STORED_AS.erased) return 'erased';
  if (row.reason === 'discarded') return 'discarded';
  if (row.endpoint_status === 'deleted') return 'endpointDeleted';
  return row.endpoint_status === 'disabled' ? 'endpointDisabled' : undefined;
}

/** Sorts deliveries into those that a replay takes and those that it leaves out, each with its reason. */
async function sortOut<Row extends Candidate>(context: Context, rows: Row[]) {
  const possible = rows.filter((row) => !obstacleTo(row));
  const wanted = await stillSelected(context, possible);
  const unselected = Array<PassedOver>(possible.length - wanted.length).fill('unselected');
  return { wanted, passedOver: [...rows.flatMap((row) => obstacleTo(row) ?? []), ...unselected] };
}

/** The deliveries whose endpoints would get their events today. Bodies are read only for filters, a few at a time. */
async function stillSelected<Row extends Candidate>({ store }: Context, rows: Row[]): Promise<Row[]> {
  if (rows.length === 0) return [];
  const subscriptions = await store.database.read((sql) =>
    readSubscriptions(sql, [...new Set(rows.map(({ endpoint }) => endpoint))]),
  );
  const selections = new Map(subscriptions.map((each) => [each.seq, new Selection<true>().add(true, each)]));
  const filtered = new Set(subscriptions.flatMap(({ seq, filter }) => (filter === null ? [] : seq)));
  const selected: Row[] = [];
  for (const left = [...rows]; left.length > 0; await nextTurn()) {
    let room = BYTES_PER_READ;
    const count = left.findIndex(({ endpoint, size }) => {
      const isFull = room <= 0;
      room -= filtered.has(endpoint) ? size : 0;
      return isFull;
    });
    const some = left.splice(0, count === -1 ? left.length : count);
    const events = [...new Set(some.flatMap(({ event, endpoint }) => (filtered.has(endpoint) ? event : [])))];
    const messages = events.length > 0 ? await store.queue.messages(events, true) : undefined;
    for (const row of some) {
      const body = messages?.get(row.event)?.body ?? NO_BODY;
      const event = { type: row.type, channels: readLabels(row.labels).channels, body };
      if (selections.get(row.endpoint)?.matching(event).length) selected.push(row);
    }
  }
  return selected;
}

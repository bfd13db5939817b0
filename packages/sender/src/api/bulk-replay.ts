import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Replay } from '../model/delivery.js';
import { STORED_AS } from '../model/features.js';
import { newId } from '../model/ids.js';
import type { Position } from '../model/page.js';
import { Selection } from '../policy/selection.js';
import { type DeliveryRow, deliveriesByKey, keyOf } from '../store/catalog/deliveries.js';
import type { EndpointRow } from '../store/catalog/endpoints.js';
import { eventsBetween, eventsOf, lastEvent } from '../store/catalog/events.js';
import { expandFanOut } from '../store/catalog/fan-outs.js';
import {
  extendReplay,
  extendWithMissing,
  fanOutsWaiting,
  insertReplay,
  replayProgress,
  wasNeverTried,
} from '../store/catalog/replays.js';
import { readSubscriptions, tenantAfter } from '../store/catalog/routes.js';
import { type DeliveryFilter, searchDeliveries } from '../store/catalog/search.js';
import { readLabels } from '../store/labels.js';

const BATCH = 250;
const BYTES_PER_READ = 1024 * 1024;
const NO_BODY = new Uint8Array();

/** Stands for the tenant of a replay that spans them all. No tenant has an empty name. */
export const EVERY_TENANT = '';

/** A replay that grows one small commit at a time, so that a crash loses none of what it has queued. */
export async function replayMatching(
  context: Context,
  filter: DeliveryFilter,
  perSecond: number,
  isWanted: (row: DeliveryRow) => boolean = () => true,
): Promise<Replay> {
  const { store, settings, link } = context;
  const { database } = store;
  const named = { tenant: filter.tenant, id: newId('rpl') };
  let replay = await database.write((sql) => insertReplay(sql, named, perSecond, settings.now()));
  // Bounded, or on a busy tenant it would chase new deliveries for ever.
  const bounded = { ...filter, lastEvent: await database.read(lastEvent) };

  async function replayTenant(tenant: string): Promise<void> {
    let cursor: Position | undefined;
    do {
      const found = await searchDeliveries(database, { ...bounded, tenant }, { cursor, limit: BATCH }, 'asc');
      const whole = found.filter((row) => isWhole(row) && isWanted(row));
      const wanted = await stillSelected(context, whole);
      if (wanted.length > 0) replay = await database.write((sql) => extendReplay(sql, replay, wanted, settings.now()));
      for (const endpoint of new Set(wanted.map((row) => row.endpoint))) link.changed(endpoint);
      await nextTurn();
      const last = found[BATCH - 1];
      cursor = last && [last.event, last.endpoint];
    } while (cursor);
  }

  if (filter.tenant !== EVERY_TENANT) await replayTenant(filter.tenant);
  else {
    const after = (tenant: string) => database.read((sql) => tenantAfter(sql, tenant));
    for (let tenant = await after(EVERY_TENANT); tenant; tenant = await after(tenant)) await replayTenant(tenant);
  }
  return database.read((sql) => replayProgress(sql, named));
}

/** Queues the events of a span of time that an endpoint selects today and has never been sent. It grows in the same way. */
export async function replayUnsent(
  context: Context,
  endpoint: EndpointRow,
  { since = 0, until = Number.MAX_SAFE_INTEGER }: { since?: number; until?: number },
  perSecond: number,
): Promise<Replay> {
  const { store, settings, link } = context;
  const { database } = store;
  const { tenant } = endpoint;
  const named = { tenant, id: newId('rpl') };
  let replay = await database.write((sql) => insertReplay(sql, named, perSecond, settings.now()));
  const [start, end] = await database.read((sql) => eventsBetween(sql, since, until));
  const to = Math.min(end, await database.read(lastEvent));
  await expandFanOuts(context, tenant);

  for (let from = start; from <= to; await nextTurn()) {
    const { events, deliveries } = await database.read(function* (sql) {
      const events = yield* eventsOf(sql, tenant, [from, to], BATCH);
      const keys = events.map(({ seq }) => ({ event: seq, endpoint: endpoint.seq }));
      return { events, deliveries: yield* deliveriesByKey(sql, keys) };
    });
    const unsent = events
      .map((row) => ({ ...row, event: row.seq, endpoint: endpoint.seq }))
      .filter((row) => {
        const delivery = deliveries.get(keyOf(row));
        return (
          isWhole(row) && row.created_at >= since && row.created_at < until && (!delivery || wasNeverTried(delivery))
        );
      });
    const wanted = (await stillSelected(context, unsent)).map(({ event }) => event);
    if (wanted.length > 0) {
      replay = await database.write((sql) => extendWithMissing(sql, replay, endpoint, wanted, settings.now()));
      link.changed(endpoint.seq);
    }
    from = (events[BATCH - 1]?.seq ?? to) + 1;
  }
  return database.read((sql) => replayProgress(sql, named));
}

/** Expands the fan-outs that a tenant has waiting now. Until then, their events look as if they had gone to no one. */
async function expandFanOuts({ store, link }: Context, tenant: string): Promise<void> {
  const waiting = () => store.database.read((sql) => fanOutsWaiting(sql, tenant));
  const { last } = await waiting();
  for (; last !== null && ((await waiting()).first ?? Infinity) <= last; await nextTurn()) {
    link.wake((await store.database.write((sql) => expandFanOut(sql, tenant), 'fan-out')) ?? []);
  }
}

const isWhole = (row: Pick<DeliveryRow, 'is_test' | 'stored_as'>) => !row.is_test && row.stored_as !== STORED_AS.erased;

type Candidate = Pick<DeliveryRow, 'event' | 'endpoint' | 'size' | 'type' | 'labels'>;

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

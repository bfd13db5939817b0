import { setImmediate as nextTurn } from 'node:timers/promises';
import { type RawBuilder, sql as raw } from 'kysely';
import { type Page, type PageRequest, type Position, toPage } from '../../model/page.js';
import { all, type Database, first, type Program, type Sql } from '../database.js';
import { type Alias, type DeliveryRow, type DeliveryTable, QUEUED_STATUS, selectDeliveries } from './deliveries.js';
import { findEndpoint } from './endpoints.js';
import { eventChecks, PARTIAL_PAGE_MS, toCursor } from './event-search.js';
import { eventsBetween } from './events.js';

/** How many entries of an index one step may pass. The first is short, since most searches end in it. */
const STRIDES = { first: 500, later: 4000 };

export interface DeliveryFilter {
  tenant: string;
  endpointId?: string;
  eventId?: string;
  /** A type, a prefix such as `order.*`, or `*`. */
  eventType?: string;
  /** Any of these, where there is no `eventType`. */
  types?: string[];
  channel?: string;
  tag?: string;
  wasAttempted?: boolean;
  /** The range of the HTTP status of its last attempt, in which 0 is no answer. */
  lastStatus?: [from: number, to: number];
  /** Default: all that a list shows. */
  statuses?: DeliveryRow['status'][];
  /** By when the event was sent: from `since`, and before `until`. */
  since?: number;
  until?: number;
  /** The highest row number of an event to take. */
  lastEvent?: number;
}

/** What is left to search: events from `near` to `far`, which is backwards for newest first. */
interface Search extends DeliveryFilter {
  endpoint: number | undefined;
  typePrefix: string | undefined;
  near: number;
  far: number;
  direction: 'asc' | 'desc';
  cursor: Position | undefined;
}

type Condition = RawBuilder<boolean>;

/** An index that yields candidates. The rest of the filter is checked row by row. */
interface Path {
  order: [Alias, Alias, Alias];
  seek: Condition;
  /**
   * The event number as SQL, written so that the index can sort by it. A path with `sorts` writes it so that the index
   * cannot.
   */
  event: string;
  sorts?: boolean;
}

export interface SearchedPage<Item> extends Page<Item> {
  /** Only on a page that ends short because its time ran out: events sent before this have yet to be looked at. */
  searchedTo?: Date;
}

/** A page of deliveries, newest first. If it may be `partial`, it ends when its time is up, and its cursor goes on from there. */
export async function listDeliveries<Item>(
  database: Database,
  filter: DeliveryFilter,
  { cursor, limit, partial }: PageRequest & { partial?: boolean },
  toItem: (row: DeliveryRow) => Item,
): Promise<SearchedPage<Item>> {
  const deadline = partial ? performance.now() + PARTIAL_PAGE_MS : undefined;
  const { rows, next } = await searchWithin(Infinity, database, filter, { cursor, limit: limit + 1, deadline }, 'desc');
  const page = toPage(rows, limit, (row) => [row.event, row.endpoint], toItem);
  if (page.nextCursor || !next) return page;
  const unseen = await database.read((sql) => {
    const own = sql.selectFrom('hookseal_events').select('created_at').where('tenant', '=', filter.tenant);
    return first(own.where('seq', '<', raw.lit(next[0])).orderBy('seq', 'desc').limit(1));
  });
  return unseen ? { ...page, nextCursor: toCursor(next), searchedTo: new Date(unseen.created_at) } : page;
}

/**
 * Finds up to `limit` deliveries past the cursor, in at most `maxSteps`. No one index serves every mix of filters, so each
 * step does bounded work along whichever index gets furthest, and other work runs between steps. `next` is the cursor to
 * go on from, unless the search reached the end.
 */
export async function searchWithin(
  maxSteps: number,
  database: Database,
  filter: DeliveryFilter,
  { cursor, limit, deadline = Infinity }: PageRequest & { deadline?: number },
  direction: 'asc' | 'desc',
): Promise<{ rows: DeliveryRow[]; next: Position | undefined; steps: number }> {
  const rows: DeliveryRow[] = [];
  let search: Search | undefined;
  let steps = 0;
  do {
    if (search) await nextTurn();
    const step = await database.read(function* (sql) {
      const stride = search ? STRIDES.later : STRIDES.first;
      return yield* takeStep(
        sql,
        search ?? (yield* begin(sql, filter, cursor, direction)),
        stride,
        limit - rows.length,
      );
    });
    rows.push(...step.rows);
    search = step.rest;
  } while (++steps < maxSteps && search && rows.length < limit && performance.now() < deadline);
  const last = rows[limit - 1];
  if (last) return { rows, next: [last.event, last.endpoint], steps };
  return { rows, next: search && [direction === 'asc' ? search.near : search.near + 1, 0], steps };
}

function* begin(sql: Sql, filter: DeliveryFilter, cursor: Position | undefined, direction: Search['direction']) {
  const { tenant, endpointId: id, eventId } = filter;
  const endpoint = id === undefined ? undefined : (yield* findEndpoint(sql, { tenant, id })).seq;
  let [from, to] = yield* eventsBetween(sql, filter.since, filter.until);
  if (eventId !== undefined) {
    const { seq = 0 } = (yield* first(sql.selectFrom('hookseal_events').select('seq').where('id', '=', eventId))) ?? {};
    [from, to] = [Math.max(from, seq), Math.min(to, seq)];
  }
  // A cursor whose second number is 0 has passed all the deliveries of its event.
  const newest = direction === 'desc' && cursor ? cursor[0] - (cursor[1] === 0 ? 1 : 0) : to;
  to = Math.min(to, filter.lastEvent ?? to, newest);
  from = Math.max(from, (direction === 'asc' ? cursor?.[0] : undefined) ?? from);
  const [near, far] = direction === 'asc' ? [from, to] : [to, from];
  const typePrefix = filter.eventType?.endsWith('*') ? filter.eventType.slice(0, -1).toLowerCase() : undefined;
  const eventType = typePrefix === undefined ? filter.eventType : undefined;
  return { ...filter, eventType, typePrefix, endpoint, near, far, direction, cursor } satisfies Search;
}

function* takeStep(sql: Sql, search: Search, stride: number, limit: number) {
  const sign = search.direction === 'asc' ? 1 : -1;
  // Filters that exclude one another leave a range that ends before it begins, and no step would reach its end.
  if (search.far * sign < search.near * sign) return { rows: [], rest: undefined };
  const chosen = [];
  for (const { table, status, paths } of sourcesOf(search)) {
    let best = { path: paths[0] as Path, edge: search.near - sign };
    for (const path of paths) {
      const edge = search.eventId === undefined ? yield* edgeOf(sql, table, path, search, stride) : search.far;
      if (edge !== undefined && edge * sign > best.edge * sign) best = { path, edge };
      if (edge === search.far) break;
    }
    chosen.push({ table, status, ...best });
  }
  const far = sign * Math.min(...chosen.map(({ edge }) => edge * sign));
  const rows: DeliveryRow[] = [];
  for (const { table, status, path } of chosen) {
    const query = selectDeliveries(sql, table, path.order)
      .where(path.seek)
      .where(within(path.event, { ...search, far }))
      .where(raw<boolean>`${raw.join([status, ...checksOf(sql, table, search)], raw` and `)}`);
    rows.push(
      ...(yield* all(
        query.orderBy(raw.raw(path.event), search.direction).orderBy(raw`d.endpoint`, search.direction).limit(limit),
      )),
    );
  }
  rows.sort((left, right) => sign * (left.event - right.event || left.endpoint - right.endpoint));
  return { rows: rows.slice(0, limit), rest: far === search.far ? undefined : { ...search, near: far + sign } };
}

function within(column: string, { near, far, direction }: Search): Condition {
  const [from, to] = direction === 'asc' ? [near, far] : [far, near];
  return raw.raw(`${column} between ${from} and ${to}`);
}

/** The event at which a path has passed `stride` entries. Nothing if it has too many to sort. */
function* edgeOf(
  sql: Sql,
  table: DeliveryTable,
  path: Path,
  search: Search,
  stride: number,
): Program<number | undefined> {
  // Both tables have the columns that are used here.
  const aliased = `${table} as d` as 'hookseal_queue as d';
  const rows = sql.selectFrom(aliased);
  const from = {
    d: rows,
    // In the stride, an event counts as one entry even if it has no delivery, and as several if it has several.
    ev: sql.selectFrom('hookseal_events as ev').leftJoin(aliased, 'd.event', 'ev.seq'),
    ep: sql.selectFrom('hookseal_endpoints as ep').crossJoin(aliased).whereRef('d.endpoint', '=', 'ep.seq'),
  }[path.order[0]] as typeof rows;
  const query = from.select(raw.raw<number>(path.event).as('event')).where(path.seek).limit(1);
  if (path.sorts) return (yield* first(query.offset(STRIDES.later))) ? undefined : search.far;
  const ordered = query.where(within(path.event, search)).orderBy(raw.raw(path.event), search.direction);
  return (yield* first(ordered.offset(stride)))?.event ?? search.far;
}

/**
 * The tables to search, and the paths into each. The checks are written so that no index can serve them, so only a path
 * chooses the index.
 */
function sourcesOf({ tenant, endpoint, eventId, eventType, statuses }: Search) {
  const ofType = eventType === undefined ? raw`` : raw`and lower(ev.type) = ${eventType.toLowerCase()}`;
  const byEvents: Path = { order: ['ev', 'd', 'ep'], seek: raw`ev.tenant = ${tenant} ${ofType}`, event: 'ev.seq' };
  const byRows = (seek: Condition): Path => ({ order: ['d', 'ev', 'ep'], seek, event: 'd.event' });
  const byKey = byRows(raw`1 = 1`);
  const byLanes: Path = {
    order: ['ep', 'd', 'ev'],
    seek: endpoint === undefined ? raw`ep.tenant = ${tenant}` : raw`ep.seq = ${endpoint}`,
    event: 'd.event + 0',
    sorts: true,
  };
  const finished = (status: Condition, ...own: Path[]) => {
    const narrow = [...own, ...(endpoint === undefined ? [] : [byRows(raw`d.endpoint = ${endpoint}`)])];
    const paths = narrow.length === 0 || eventType !== undefined ? [...narrow, byEvents] : narrow;
    return { table: 'hookseal_finished' as const, status, paths };
  };

  const sources = (statuses ?? (['pending', undefined] as const)).map((status) => {
    if (status === 'pending') {
      const isShown: Condition = raw`${QUEUED_STATUS} = 'pending'`;
      return { table: 'hookseal_queue' as const, status: isShown, paths: [byLanes, byKey, byEvents] };
    }
    if (status === undefined) return finished(raw`d.status <> 'missed'`);
    const has: Condition = raw`d.status || '' = ${status}`;
    if (status === 'succeeded') return finished(has);
    return finished(has, byRows(raw`d.status = ${status} and d.status <> 'succeeded' and d.tenant = ${tenant}`));
  });
  return eventId === undefined ? sources : sources.map((source) => ({ ...source, paths: [byKey] }));
}

function checksOf(sql: Sql, table: DeliveryTable, search: Search): Condition[] {
  const { tenant, endpoint, eventType, wasAttempted, lastStatus, cursor, direction } = search;
  const beyond = raw.raw(direction === 'asc' ? '>' : '<');
  return [
    raw<boolean>`ev.tenant || '' = ${tenant}`,
    endpoint !== undefined && raw<boolean>`d.endpoint + 0 = ${endpoint}`,
    ...eventChecks(sql, { ...search, types: eventType === undefined ? search.types : [eventType] }),
    wasAttempted !== undefined && raw.raw<boolean>(wasAttempted ? 'd.attempts > 0' : 'd.attempts = 0'),
    lastStatus !== undefined && raw<boolean>`${lastStatusOf(sql, table)} between ${lastStatus[0]} and ${lastStatus[1]}`,
    cursor !== undefined && raw<boolean>`(d.event <> ${cursor[0]} or d.endpoint + 0 ${beyond} ${cursor[1]})`,
  ].filter((check) => check !== false);
}

function lastStatusOf(sql: Sql, table: DeliveryTable) {
  const logged = sql
    .selectFrom('hookseal_attempts as a')
    .select('a.http_status')
    .where(raw<boolean>`a.event = d.event and a.endpoint = d.endpoint and a.number = d.attempts`);
  return raw`coalesce(${raw.raw(table === 'hookseal_finished' ? 'd.http_status' : 'null')}, ${logged}, 0)`;
}

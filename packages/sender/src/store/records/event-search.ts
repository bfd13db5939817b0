import { setImmediate as nextTurn } from 'node:timers/promises';
import { type RawBuilder, sql as raw } from 'kysely';
import type { Page, PageRequest } from '../../model/page.js';
import { all, type Database, first, numberList, type Program, type Sql } from '../database.js';
import { labelsWanted } from '../labels.js';
import { type EventRow, eventsBetween, selectEvents } from './events.js';

/** How many entries of an index one step may pass. The first is short, since most searches end in it. */
const STRIDES = { first: 250, later: 2000 };
/** How long a partial page is looked for. The step that is under way then ends. */
export const PARTIAL_PAGE_MS = 100;

export interface EventFilter {
  tenant: string;
  /** Any of these. */
  types?: string[];
  /** The start of the type, in lower case. */
  typePrefix?: string;
  channel?: string;
  tag?: string;
  uid?: string;
  idempotencyKey?: string;
  orderingKey?: string;
  since?: number;
  until?: number;
}

type Span = [from: number, to: number];

/**
 * Newest first. Each step follows whichever index gets furthest, and other work has its turn between steps. After
 * `maxSteps`, or when a `partial` page's time is up, the page ends short, and its cursor goes on from there.
 */
export async function listEvents(
  database: Database,
  { cursor, limit, partial, ...filter }: EventFilter & PageRequest & { partial?: boolean },
  maxSteps = Number.POSITIVE_INFINITY,
): Promise<Page<EventRow & { routed: number }>> {
  const deadline = partial ? performance.now() + PARTIAL_PAGE_MS : Infinity;
  const found: number[] = [];
  const [from, latest] = await database.read((sql) => spanOf(sql, filter));
  let to = Math.min(latest, (cursor?.[0] ?? Number.POSITIVE_INFINITY) - 1);
  for (let steps = 0; to >= from && found.length <= limit && steps < maxSteps; steps++) {
    if (steps > 0) await nextTurn();
    const stride = steps > 0 ? STRIDES.later : STRIDES.first;
    const step = await database.read((sql) => takeStep(sql, filter, [from, to], stride, limit + 1 - found.length));
    found.push(...step.events);
    to = step.edge - 1;
    if (performance.now() >= deadline) break;
  }
  const shown = found.slice(0, limit);
  const items = shown.length === 0 ? [] : await database.read((sql) => describe(sql, shown));
  const before = found.length > limit ? shown.at(-1) : to >= from ? to + 1 : undefined;
  return { items, nextCursor: before === undefined ? null : toCursor([before, 0]) };
}

/** As `pageFields` reads it. */
export const toCursor = (position: number[]) => position.map((part) => part.toString(36)).join('-');

/** Conditions on the event `ev`, written so that no index but its primary key can serve them. */
export function eventChecks(sql: Sql, filter: EventFilter): RawBuilder<boolean>[] {
  const { tenant, types, typePrefix, since, until } = filter;
  return [
    types && raw<boolean>`lower(ev.type || '') in (${raw.join(types.map((type) => type.toLowerCase()))})`,
    typePrefix && raw<boolean>`substr(lower(ev.type), 1, ${raw.lit(typePrefix.length)}) = ${typePrefix}`,
    ...labelsWanted(filter).map(
      (label) => raw<boolean>`${labelled(sql, tenant, label).where(raw<boolean>`event = ev.seq`)} is not null`,
    ),
    since !== undefined && raw<boolean>`ev.created_at >= ${since}`,
    until !== undefined && raw<boolean>`ev.created_at < ${until}`,
  ].flatMap((check) => check || []);
}

const labelled = (sql: Sql, tenant: string, label: string) =>
  sql
    .selectFrom('hookseal_labels')
    .select('event as seq')
    .where((eb) => eb.and({ tenant, label }));

function* spanOf(sql: Sql, { tenant, idempotencyKey, since, until }: EventFilter): Program<Span> {
  const [from, to] = yield* eventsBetween(sql, since, until);
  if (idempotencyKey === undefined) return [from, to];
  const keyed = sql.selectFrom('hookseal_events').select('seq').where('tenant', '=', tenant);
  const row = yield* first(keyed.where('idempotency_key', '=', idempotencyKey));
  return row ? [row.seq, row.seq] : [1, 0];
}

function* takeStep(sql: Sql, filter: EventFilter, [from, to]: Span, stride: number, limit: number) {
  const { tenant, types } = filter;
  const labels = labelsWanted(filter);
  const own = sql.selectFrom('hookseal_events').select('seq').where('tenant', '=', tenant);
  const newest = (rows: typeof own, key: string) =>
    rows.where(raw.raw<boolean>(`${key} between ${Math.max(from, 1)} and ${to}`)).orderBy(raw.raw(key), 'desc');
  const byEvents = types?.map((type) => own.where(raw<boolean>`lower(type) = ${type.toLowerCase()}`)) ?? [own];
  // A path is one or more runs of an index, each of which gives row numbers as `seq`.
  const paths = [
    ...labels.map((label) => [newest(labelled(sql, tenant, label) as unknown as typeof own, 'event')]),
    ...(labels.length === 0 || types ? [byEvents.map((rows) => newest(rows, 'seq'))] : []),
  ];

  let best = { candidates: [] as number[], edge: to + 1 };
  for (const runs of paths) {
    const share = Math.ceil(stride / runs.length);
    const [passed, ends] = [new Set<number>(), [from]];
    for (const run of runs) {
      const rows = yield* all(run.limit(share));
      for (const { seq } of rows) passed.add(seq);
      ends.push(rows[share - 1]?.seq ?? from);
    }
    const edge = Math.max(...ends);
    if (edge < best.edge) best = { candidates: [...passed].filter((seq) => seq >= edge), edge };
    if (edge === from) break;
  }
  if (best.candidates.length === 0) return { events: [], edge: best.edge };

  const rows = yield* all(
    sql
      .selectFrom('hookseal_events as ev')
      .select('seq')
      .where('seq', 'in', numberList(best.candidates))
      .where((eb) => eb.and(eventChecks(sql, filter)))
      .orderBy(raw`ev.seq + 0`, 'desc')
      .limit(limit),
  );
  return { events: rows.map(({ seq }) => seq), edge: best.edge };
}

function describe(sql: Sql, events: number[]) {
  const isShown = { hookseal_queue: `coalesce(reason, '') <> 'missed'`, hookseal_finished: `status <> 'missed'` };
  const [queued, finished] = (['hookseal_queue', 'hookseal_finished'] as const).map((table) =>
    sql
      .selectFrom(table)
      .select('event')
      .where(raw.raw<boolean>(`event = ev.seq and ${isShown[table]}`))
      .limit(1),
  );
  return all(
    selectEvents(sql)
      .select(raw<number>`case when coalesce(${queued}, ${finished}) is null then 0 else 1 end`.as('routed'))
      .where('seq', 'in', numberList(events))
      .orderBy('seq', 'desc'),
  );
}

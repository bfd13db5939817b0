import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Page, type PageRequest, toDate } from '../../model/page.js';
import type { ListedReplay, ReplayKind } from '../../model/replay.js';
import { all, type Database } from '../database.js';
import { toCursor } from './event-search.js';
import { progressOf, type ReplayRow, type StoredFilters } from './replays.js';

/** Progress is counted from the deliveries, so a page ends short once it has covered this many. */
const DELIVERIES_PER_PAGE = 200_000;

/** Newest first. With no tenant, those of all tenants. */
export async function listReplays(
  database: Database,
  { tenant, cursor, limit }: PageRequest & { tenant?: string },
): Promise<Page<ListedReplay>> {
  const rows = await database.read((sql) => {
    let query = sql.selectFrom('hookseal_replays').selectAll().where('kind', '<>', 'erasure');
    if (tenant !== undefined) query = query.where('tenant', '=', tenant);
    if (cursor) query = query.where('seq', '<', cursor[0]);
    return all(query.orderBy('seq', 'desc').limit(limit + 1));
  });
  const items: ListedReplay[] = [];
  let covered = 0;
  for (const row of rows) {
    covered += row.total;
    const last = rows[items.length - 1];
    if (last && (items.length === limit || covered > DELIVERIES_PER_PAGE)) {
      return { items, nextCursor: toCursor([last.seq, 0]) };
    }
    items.push({ ...(await database.read((sql) => progressOf(sql, row))), ...describe(row) });
    await nextTurn();
  }
  return { items, nextCursor: null };
}

function describe(row: ReplayRow) {
  const filters: StoredFilters | null = JSON.parse(row.filters ?? 'null');
  return {
    tenant: row.tenant || null,
    kind: row.kind as ReplayKind,
    filters: filters && {
      status: filters.status ?? null,
      endpointId: filters.endpointId ?? null,
      eventType: filters.eventType ?? null,
      since: toDate(filters.since ?? null),
      until: toDate(filters.until ?? null),
    },
    perSecond: row.per_second,
    cancelledAt: toDate(row.cancelled_at),
  };
}

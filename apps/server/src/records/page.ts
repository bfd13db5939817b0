import type { Page } from '@hookseal/sender';
import type { SelectQueryBuilder } from 'kysely';
import { type Tables, unavailable } from './database.js';

export interface PageRequest {
  cursor?: string;
  limit?: number;
}

type Numbered = 'hookseal_server_api_keys' | 'hookseal_server_audit';

/** One page of a query's rows, newest first. */
export async function readPage<Row extends { seq: number | string }, Item>(
  rows: SelectQueryBuilder<Tables, Numbered, Row>,
  { cursor, limit = 50 }: PageRequest,
  toItem: (row: Row) => Item,
): Promise<Page<Item>> {
  const found = await (cursor ? rows.where('seq', '<', Number(cursor)) : rows)
    .orderBy('seq', 'desc')
    .limit(limit + 1)
    .execute()
    .catch(unavailable);
  const nextCursor = found.length > limit ? String(found[limit - 1]?.seq) : null;
  return { items: found.slice(0, limit).map(toItem), nextCursor };
}

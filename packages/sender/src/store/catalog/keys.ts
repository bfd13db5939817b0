import type { Selectable } from 'kysely';
import { all, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import type { EndpointRow } from './endpoints.js';

export type KeyRow = Selectable<Tables['hookseal_keys']>;

export function* insertKey(sql: Sql, row: KeyRow): Program<void> {
  yield* all(sql.insertInto('hookseal_keys').values(row));
}

export function* endpointsWithKeys(sql: Sql, endpoints: number[]): Program<{ row: EndpointRow; keys: KeyRow[] }[]> {
  // Endpoints first: keys that are newer than the version read are reloaded once more, but older ones would stay.
  const rows = yield* all(sql.selectFrom('hookseal_endpoints').selectAll().where('seq', 'in', endpoints));
  const keys = yield* all(sql.selectFrom('hookseal_keys').selectAll().where('endpoint', 'in', endpoints));
  return rows.map((row) => ({ row, keys: keys.filter((key) => key.endpoint === row.seq) }));
}

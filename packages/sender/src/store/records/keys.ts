import { MAX_KEYS } from '@hookseal/protocol';
import { sql as raw } from 'kysely';
import { notFound, SenderError } from '../../model/errors.js';
import type { SigningKey } from '../../model/key.js';
import { toDate } from '../../model/page.js';
import type { SenderEvents } from '../../model/signals.js';
import { stateAt } from '../../policy/rotation.js';
import { all, first, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import type { EndpointRow } from './endpoints.js';

export type KeyRow = Tables['hookseal_keys'];

const retired = (now: number) => ({ state: 'retired', secret: null, retire_at: now }) as const;
const keysOf = (sql: Sql, endpoint: number) =>
  sql.selectFrom('hookseal_keys').selectAll().where('endpoint', '=', endpoint);
const updateKeysOf = (sql: Sql, endpoint: number) =>
  sql.updateTable('hookseal_keys').where('endpoint', '=', endpoint).returningAll();

export function toKey(row: KeyRow, now: number): SigningKey {
  return {
    id: row.id,
    name: row.name ?? null,
    lastFour: row.last_four ?? null,
    state: stateAt(row, now),
    algorithm: row.algorithm,
    publicKey: row.public_key,
    createdAt: new Date(row.created_at),
    createdBy: JSON.parse(row.created_by ?? 'null'),
    activatedAt: toDate(row.activated_at),
    retiresAt: toDate(row.retire_at),
  };
}

export function* findKey(sql: Sql, endpoint: number, id: string): Program<KeyRow> {
  const row = yield* first(keysOf(sql, endpoint).where('id', '=', id));
  if (!row) throw notFound('key');
  return row;
}

/** Those in use and then the latest retired ones, each newest first. */
export function* listKeys(sql: Sql, endpoint: number): Program<KeyRow[]> {
  const inUseFirst = raw`case when state = 'retired' then 1 else 0 end`;
  return yield* all(
    keysOf(sql, endpoint).orderBy(inUseFirst).orderBy('created_at', 'desc').orderBy('id', 'desc').limit(100),
  );
}

/** Adds a key. `replacesAll` is for a leaked key, whose replacement must not be refused because there are too many keys. */
export function* insertKey(sql: Sql, row: KeyRow, replacesAll = false): Program<void> {
  const inUse = (yield* listKeys(sql, row.endpoint)).filter((key) => stateAt(key, row.created_at) !== 'retired');
  if (inUse.length >= MAX_KEYS && !replacesAll) {
    throw new SenderError('conflict', `An endpoint can have ${MAX_KEYS} keys that are not retired. Retire some first.`);
  }
  yield* all(sql.insertInto('hookseal_keys').values(row));
}

/** Makes a pending key the active one, which is returned first. No older key signs for longer than `overlapMs`. */
export function* activateKey(sql: Sql, key: KeyRow, overlapMs: number, now: number): Program<KeyRow[]> {
  const retireAt = now + overlapMs;
  const older = yield* all(
    updateKeysOf(sql, key.endpoint)
      .set(overlapMs === 0 ? retired(now) : { state: 'retiring', retire_at: retireAt })
      .where((eb) => eb('state', '=', 'active').or(eb('state', '=', 'retiring').and('retire_at', '>', retireAt))),
  );
  const active = yield* all(
    updateKeysOf(sql, key.endpoint).set({ state: 'active', activated_at: now }).where('id', '=', key.id),
  );
  return [...active, ...older];
}

/** Retires one key, or all of an endpoint's, and erases their secrets. */
export function* retireKeys(sql: Sql, endpoint: number, now: number, id?: string): Program<KeyRow[]> {
  const query = updateKeysOf(sql, endpoint).set(retired(now)).where('state', '<>', 'retired');
  return yield* all(id === undefined ? query : query.where('id', '=', id));
}

/** Retires the keys beside an endpoint's active one, and erases their secrets. Lapsed keys are left to the purge. */
export function* retireOtherKeys(sql: Sql, active: KeyRow, now: number): Program<KeyRow[]> {
  return yield* all(
    updateKeysOf(sql, active.endpoint)
      .set(retired(now))
      .where((eb) => eb('state', '=', 'pending').or(eb('state', '=', 'retiring').and('retire_at', '>', now))),
  );
}

/** Retiring keys whose overlap is over. */
export function* lapsedKeys(sql: Sql, now: number): Program<SenderEvents['keyChanged'][]> {
  const rows = yield* all(
    sql
      .selectFrom('hookseal_keys as k')
      .innerJoin('hookseal_endpoints as ep', 'ep.seq', 'k.endpoint')
      .select(['ep.tenant', 'ep.id as endpointId', 'k.id as keyId'])
      .where('k.state', '=', raw.lit('retiring'))
      .where('k.retire_at', '<=', now)
      .limit(500),
  );
  return rows.map((row) => ({ ...row, state: 'retired' }));
}

export function* purgeLapsedKeys(sql: Sql, now: number): Program<SenderEvents['keyChanged'][]> {
  const lapsed = yield* lapsedKeys(sql, now);
  const ids = lapsed.map(({ keyId }) => keyId);
  if (ids.length > 0)
    yield* all(sql.updateTable('hookseal_keys').set({ state: 'retired', secret: null }).where('id', 'in', ids));
  return lapsed;
}

export interface EndpointWithKeys {
  row: EndpointRow;
  /** Those that still have their secret. */
  keys: KeyRow[];
}

export function* endpointsWithKeys(sql: Sql, endpoints: number[]): Program<EndpointWithKeys[]> {
  if (endpoints.length === 0) return [];
  const rows = yield* all(sql.selectFrom('hookseal_endpoints').selectAll().where('seq', 'in', endpoints));
  const keys = yield* all(
    sql.selectFrom('hookseal_keys').selectAll().where('endpoint', 'in', endpoints).where('secret', 'is not', null),
  );
  return withKeys(rows, keys);
}

export function withKeys(rows: EndpointRow[], keys: KeyRow[]): EndpointWithKeys[] {
  const byEndpoint = new Map(rows.map((row) => [row.seq, { row, keys: [] as KeyRow[] }]));
  for (const key of keys) byEndpoint.get(key.endpoint)?.keys.push(key);
  return [...byEndpoint.values()];
}

import { sql as raw } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { name as tenantName } from '../../model/fields.js';
import { newId } from '../../model/ids.js';
import { all, one, type Program, type Sql } from '../database.js';
import { changeRoutes } from './endpoints.js';
import { hasHistory, recordIfUsed, requireUsableName } from './first-use.js';
import { lockTenant } from './tenant-lock.js';
import { findRecord, holdersOf, makeRecords, nameColumns, requireFreeAlias, type TenantRow } from './tenant-records.js';

export type TenantChange = Partial<Pick<TenantRow, 'name' | 'uid' | 'metadata' | 'rate_limit'>>;

export interface ChangedTenant {
  row: TenantRow;
  /** The endpoints whose copy of the rate limit has changed. */
  revised: number[];
}

const given = (names: (string | null | undefined)[]) => names.filter((name) => typeof name === 'string');

function* isUnused(sql: Sql, tenant: string): Program<boolean> {
  return !(yield* findRecord(sql, tenant)) && !(yield* hasHistory(sql, tenant));
}

export function* insertTenant(
  sql: Sql,
  { id = newId('app'), ...input }: TenantChange & { tenant?: string; id?: string },
  now: number,
): Program<ChangedTenant> {
  // A tenant that has only been used so far has the first claim to its own name.
  yield* recordIfUsed(sql, given([input.tenant, input.uid, id]));
  const { uid: asked } = input;
  const fitsAsTenant = asked && tenantName.safeParse(asked).success;
  const tenant = input.tenant ?? (fitsAsTenant && (yield* isUnused(sql, asked)) ? asked : id);
  yield* requireFreeAlias(sql, 'id', id);
  if (asked) yield* requireFreeAlias(sql, 'uid', asked);
  if (!(yield* isUnused(sql, tenant))) {
    throw new SenderError('conflict', 'That tenant exists already. Update it, or choose another name.');
  }
  yield* requireUsableName(sql, tenant);
  const takesOwnName = asked === undefined && input.tenant && !(yield* holdersOf(sql, [tenant])).has(tenant);
  const values = {
    ...input,
    ...nameColumns(tenant, input.name ?? tenant),
    tenant,
    id,
    uid: takesOwnName ? tenant : asked,
    created_at: now,
    updated_at: now,
  };
  const row = yield* one(sql.insertInto('hookseal_tenant_records').values(values).returningAll());
  return { row, revised: row.rate_limit ? yield* spreadRateLimit(sql, row) : [] };
}

export function* updateTenant(sql: Sql, tenant: string, change: TenantChange, now: number): Program<ChangedTenant> {
  yield* requireUsableName(sql, tenant);
  yield* recordIfUsed(sql, given([tenant, change.uid]));
  yield* makeRecords(sql, [{ tenant, used_at: now }]);
  if (change.uid) yield* requireFreeAlias(sql, 'uid', change.uid, tenant);
  const before = (yield* findRecord(sql, tenant)) as TenantRow;
  const row = yield* one(
    sql
      .updateTable('hookseal_tenant_records')
      .set({ ...change, ...nameColumns(tenant, change.name ?? before.name), updated_at: now })
      .where('seq', '=', before.seq)
      .returningAll(),
  );
  return { row, revised: row.rate_limit === before.rate_limit ? [] : yield* spreadRateLimit(sql, row) };
}

/** Owners watch their endpoints' revisions, so a copy on each endpoint reaches every process with no further read. */
function* spreadRateLimit(sql: Sql, { tenant, rate_limit }: TenantRow): Program<number[]> {
  yield* lockTenant(sql, tenant);
  const revised = yield* all(
    sql
      .updateTable('hookseal_endpoints')
      .set({ tenant_rate_limit: rate_limit, revision: raw`revision + 1` })
      .where('tenant', '=', tenant)
      .where('status', '<>', 'deleted')
      .returning('seq'),
  );
  yield* changeRoutes(sql, tenant);
  return revised.map(({ seq }) => seq);
}

// A tenant's first use is noted in the commit that uses it, and becomes a record later, under the `queue` lock. A record has
// unique keys, so an open transaction that had written one would make every other wait.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { isDots, NO_DOTS } from '../../model/tenant.js';
import { all, type Database, first, numberList, type Program, type Sql } from '../database.js';
import { makeRecords, recordOf } from './tenant-records.js';

const USES_PER_COMMIT = 250;

const usesOf = (sql: Sql, tenant: string) => sql.selectFrom('hookseal_first_uses').where('tenant', '=', tenant);

/** Refuses a name that no new tenant may have. It reads nothing for any other name. */
export function* requireUsableName(sql: Sql, tenant: string): Program<void> {
  if (!isDots(tenant)) return;
  if (yield* first(recordOf(sql, tenant).select('tenant').unionAll(usesOf(sql, tenant).select('tenant')))) return;
  throw new SenderError('invalid_input', `tenant: ${NO_DOTS}. Choose another name.`, {
    issues: [{ path: ['tenant'], message: NO_DOTS }],
  });
}

/** Sees to it that a tenant gets a record. Run it in any write, under any lock. */
export function notingTenant(sql: Sql, tenant: string, now: number) {
  const isNew = raw`not exists ${recordOf(sql, tenant).select('seq')} and not exists ${usesOf(sql, tenant).select('seq')}`;
  return sql
    .insertInto('hookseal_first_uses')
    .columns(['tenant', 'used_at'])
    .expression(raw`select cast(${tenant} as text), ${raw.lit(now)} where ${isNew}`);
}

/** The noted uses of those of these tenants that have no record. One statement, so that it needs no transaction. */
export function unrecorded(sql: Sql, tenants: string[]) {
  const record = sql.selectFrom('hookseal_tenant_records as r').select('seq').where(raw<boolean>`r.tenant = u.tenant`);
  return all(
    sql
      .selectFrom('hookseal_first_uses as u')
      .select(({ fn }) => ['tenant', fn.min<number>('used_at').as('used_at')])
      .where('tenant', 'in', tenants)
      .where(({ not, exists }) => not(exists(record)))
      .groupBy('tenant'),
  );
}

/** Makes the records of those of these tenants that have been used. It needs the `queue` lock. */
export function* recordIfUsed(sql: Sql, tenants: string[]): Program<void> {
  if (tenants.length > 0) yield* makeRecords(sql, yield* unrecorded(sql, tenants));
}

/** Makes the records of all tenants whose use had been noted at the call, a few in each commit. */
export async function recordFirstUses(database: Database, signal?: AbortSignal): Promise<void> {
  const last = await database.read((sql) =>
    first(sql.selectFrom('hookseal_first_uses').select('seq').orderBy('seq', 'desc').limit(1)),
  );
  while (last && !signal?.aborted && (await database.write((sql) => recordSome(sql, last.seq)))) await nextTurn();
}

/** Returns whether there may be more. */
function* recordSome(sql: Sql, last: number): Program<boolean> {
  const uses = yield* all(
    sql.selectFrom('hookseal_first_uses').selectAll().where('seq', '<=', last).orderBy('seq').limit(USES_PER_COMMIT),
  );
  if (uses.length === 0) return false;
  yield* makeRecords(sql, uses);
  yield* all(sql.deleteFrom('hookseal_first_uses').where('seq', 'in', numberList(uses.map(({ seq }) => seq))));
  return uses.length === USES_PER_COMMIT;
}

/** Whether the tenant has any endpoint or event, with or without a record. */
export function* hasHistory(sql: Sql, tenant: string): Program<boolean> {
  for (const table of ['hookseal_endpoints', 'hookseal_events'] as const) {
    if (yield* first(sql.selectFrom(table).select('seq').where('tenant', '=', tenant).limit(1))) return true;
  }
  return false;
}

/** The last step of an erasure. If the tenant was used meanwhile, it starts again with a new record. */
export function* forgetTenant(sql: Sql, tenant: string, now: number): Program<void> {
  yield* all(sql.deleteFrom('hookseal_first_uses').where('tenant', '=', tenant));
  yield* all(sql.deleteFrom('hookseal_tenant_records').where('tenant', '=', tenant));
  if (!(yield* hasHistory(sql, tenant))) return;
  yield* all(notingTenant(sql, tenant, now));
  const limited = sql
    .updateTable('hookseal_endpoints')
    .where('tenant', '=', tenant)
    .where('tenant_rate_limit', 'is not', null);
  yield* all(limited.set({ tenant_rate_limit: null, revision: raw`revision + 1` }));
}

import { type Expression, sql as raw } from 'kysely';
import { ROW_COUNT_CAP } from '../../model/rules.js';
import { all, one, type Program, type Sql } from '../database.js';
import { ALL_TENANTS } from './activity.js';
import { backlogOf } from './stats.js';

/** A tenant's backlog now, and as it was last noted. */
export interface BacklogCount {
  tenant: string;
  backlog: number;
  noted: number | null;
  noted_in: number | null;
}

function lastNoted(sql: Sql, tenant: string | Expression<string>) {
  const last = sql.selectFrom('hookseal_activity as a').where('a.tenant', '=', tenant).orderBy('minute', 'desc');
  return [
    last.select('backlog').limit(raw.lit(1)).as('noted'),
    last.select('minute').limit(raw.lit(1)).as('noted_in'),
  ] as const;
}

export function* countOverall(sql: Sql): Program<BacklogCount> {
  const counted = sql.selectNoFrom([backlogOf(sql, undefined).as('backlog'), ...lastNoted(sql, ALL_TENANTS)]);
  return { tenant: ALL_TENANTS, ...(yield* one(counted)) };
}

/** For the tenants whose records have these row numbers. Each count stops at `ROW_COUNT_CAP`. */
export function countSome(sql: Sql, after: number, upTo: number): Program<BacklogCount[]> {
  const tenant = raw.ref<string>('r.tenant');
  return all(
    sql
      .selectFrom('hookseal_tenant_records as r')
      .select(['r.tenant', backlogOf(sql, tenant, ROW_COUNT_CAP).as('backlog'), ...lastNoted(sql, tenant)])
      .where('r.seq', '>', after)
      .where('r.seq', '<=', upTo),
  );
}

export function* lastTenantNumber(sql: Sql): Program<number> {
  const last = sql.selectFrom('hookseal_tenant_records').select(raw<number>`coalesce(max(seq), 0)`.as('seq'));
  return (yield* one(last)).seq;
}

import { type Expression, sql as raw } from 'kysely';
import type { EndpointStatus } from '../../model/endpoint.js';
import { COUNT_CAP } from '../../model/rules.js';
import { all, one, type Program, type Sql } from '../database.js';

export interface Stats {
  /** Deliveries that have not ended, those in flight included. */
  pending: number;
  /** Other processes' requests are as they last reported them, about a quarter of a second ago. */
  inFlight: number;
  dead: number;
  /** Whether `pending` or `dead` stopped at 100,000. */
  capped: boolean;
  endpoints: Record<Exclude<EndpointStatus, 'deleted'>, number>;
}

/** One tenant, by name or as a column, or all. */
type Whose = string | Expression<string> | undefined;

/** The pending deliveries, with those that a fan-out has yet to queue. It can come out above `cap`. */
export function backlogOf(sql: Sql, tenant: Whose, cap = COUNT_CAP) {
  const fanOuts = sql
    .selectFrom('hookseal_fan_outs')
    .select(raw<number>`coalesce(sum(remaining), 0)`.as('count'))
    .$if(tenant !== undefined, (query) => query.where('hookseal_fan_outs.tenant', '=', tenant ?? ''));
  return raw<number>`${countQueued(sql, tenant, cap)} + ${fanOuts}`;
}

export function* countBacklog(sql: Sql, tenant: string | undefined): Program<number> {
  return Math.min((yield* one(sql.selectNoFrom(backlogOf(sql, tenant).as('count')))).count, COUNT_CAP);
}

function countQueued(sql: Sql, tenant: Whose, cap: number) {
  const lanes = sql
    .selectFrom('hookseal_endpoints as ep')
    .crossJoin('hookseal_queue as q')
    .whereRef('q.endpoint', '=', 'ep.seq');
  // For one tenant, only the rows of its disabled endpoints have to be read. The index counts the rest.
  const own = lanes.select('q.event').where('ep.tenant', '=', tenant ?? '');
  const isNotMissed = raw<boolean>`coalesce(q.reason, '') <> 'missed'`;
  const rows =
    tenant === undefined
      ? sql.selectFrom('hookseal_queue as q').select('q.event').where(isNotMissed)
      : own.where('ep.status', '<>', 'disabled').unionAll(own.where('ep.status', '=', 'disabled').where(isNotMissed));
  return sql.selectFrom(rows.limit(cap).as('capped')).select(({ fn }) => fn.countAll<number>().as('count'));
}

/** All but `inFlight`, which the store does not know. */
export function* readStats(sql: Sql, tenant: string | undefined): Program<Omit<Stats, 'inFlight'>> {
  let dead = sql
    .selectFrom('hookseal_finished')
    .select('event')
    .where('status', '=', 'dead')
    .where('status', '<>', raw.lit('succeeded'));
  let endpoints = sql
    .selectFrom('hookseal_endpoints')
    .select(({ fn }) => ['status', fn.countAll<number>().as('count')]);
  if (tenant !== undefined) {
    dead = dead.where('tenant', '=', tenant);
    endpoints = endpoints.where('tenant', '=', tenant);
  }
  const byStatus = yield* all(endpoints.where('status', '<>', 'deleted').groupBy('status'));
  const pending = yield* countBacklog(sql, tenant);
  const { count } = yield* one(
    sql.selectFrom(dead.limit(COUNT_CAP).as('capped')).select(({ fn }) => fn.countAll<number>().as('count')),
  );
  return {
    pending,
    dead: count,
    capped: Math.max(pending, count) >= COUNT_CAP,
    endpoints: {
      active: 0,
      paused: 0,
      disabled: 0,
      ...Object.fromEntries(byStatus.map((row) => [row.status, row.count])),
    },
  };
}

/** Changes a row that means nothing, so that the commit really writes. Retention removes it. */
export function* probeWrite(sql: Sql): Program<void> {
  const row = { name: '', permits: '[]', expires_at: Math.floor(Math.random() * 1e9) };
  yield* all(
    sql
      .insertInto('hookseal_limits')
      .values(row)
      .onConflict((conflict) => conflict.column('name').doUpdateSet(row)),
  );
}

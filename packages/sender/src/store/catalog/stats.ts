import { type Expression, sql as raw } from 'kysely';
import type { EndpointStatus } from '../../model/endpoint.js';
import { all, one, type Program, type Sql } from '../database.js';

/** Counting stops here, so that asking costs the same however large the backlog. */
const COUNT_CAP = 100_000;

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

/** The deliveries that one tenant, or all, have in the queue. */
export function countPending(sql: Sql, tenant: string | Expression<string> | undefined, cap = COUNT_CAP) {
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
  let fanOuts = sql.selectFrom('hookseal_fan_outs').select(raw<number>`coalesce(sum(remaining), 0)`.as('count'));
  if (tenant !== undefined) {
    dead = dead.where('tenant', '=', tenant);
    endpoints = endpoints.where('tenant', '=', tenant);
    fanOuts = fanOuts.where('tenant', '=', tenant);
  }
  const byStatus = yield* all(endpoints.where('status', '<>', 'deleted').groupBy('status'));
  const queued = (yield* one(countPending(sql, tenant))).count + (yield* one(fanOuts)).count;
  const { count } = yield* one(
    sql.selectFrom(dead.limit(COUNT_CAP).as('capped')).select(({ fn }) => fn.countAll<number>().as('count')),
  );
  return {
    pending: Math.min(queued, COUNT_CAP),
    dead: count,
    capped: Math.max(queued, count) >= COUNT_CAP,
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

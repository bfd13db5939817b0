import { sql as raw } from 'kysely';
import type { EndpointStatus } from '../../model/endpoint.js';
import { all, one, type Program, type Sql } from '../database.js';

/** Counting stops here, so that asking costs the same however large the backlog. */
export const COUNT_CAP = 100_000;

export interface Stats {
  /** Deliveries that have not ended, those in flight included. */
  pending: number;
  inFlight: number;
  dead: number;
  /** Whether `pending` or `dead` stopped at 100,000. */
  capped: boolean;
  endpoints: Record<Exclude<EndpointStatus, 'deleted'>, number>;
}

export function* readStats(sql: Sql, tenant: string | undefined): Program<Stats> {
  function* count(status: 'pending' | 'dead'): Program<number> {
    let rows = sql.selectFrom('hookseal_deliveries').select('event').where('status', '=', status);
    if (tenant !== undefined) rows = rows.where('tenant', '=', tenant);
    const capped = rows.where('status', '<>', raw.lit('succeeded')).limit(COUNT_CAP).as('capped');
    return (yield* one(sql.selectFrom(capped).select(({ fn }) => fn.countAll<number>().as('count')))).count;
  }

  let endpoints = sql.selectFrom('hookseal_endpoints').select(({ fn }) => fn.countAll<number>().as('count'));
  if (tenant !== undefined) endpoints = endpoints.where('tenant', '=', tenant);
  const byStatus = yield* all(endpoints.select('status').where('status', '<>', 'deleted').groupBy('status'));
  const inFlight = yield* one(endpoints.innerJoin('hookseal_leases', 'endpoint', 'seq'));
  const [pending, dead] = [yield* count('pending'), yield* count('dead')];
  return {
    pending,
    inFlight: inFlight.count,
    dead,
    capped: Math.max(pending, dead) === COUNT_CAP,
    endpoints: {
      active: 0,
      paused: 0,
      disabled: 0,
      ...Object.fromEntries(byStatus.map((row) => [row.status, row.count])),
    },
  };
}

import { type Compilable, sql as raw } from 'kysely';
import { COUNT_CAP } from '../../model/rules.js';
import { all, first, type Program, type Sql } from '../database.js';
import { backlogOf, countBacklog } from './stats.js';

/** The row that sums every tenant. No tenant can have this name. */
export const ALL_TENANTS = '';

/** Converts a row's tenant to the form that the backlog counts take, in which `undefined` means all tenants. */
export const whose = (tenant: string) => (tenant === ALL_TENANTS ? undefined : tenant);

/** A tenant's attempts in one minute. */
export interface Tally {
  tenant: string;
  minute: number;
  succeeded: number;
  failed: number;
  total_ms: number;
  max_ms: number;
  /** If it has been counted already. */
  backlog?: number;
}

export const NO_ATTEMPTS = { succeeded: 0, failed: 0, total_ms: 0, max_ms: 0 };

/** One step of a chart. */
export interface Activity {
  at: Date;
  /** Attempts. */
  succeeded: number;
  failed: number;
  meanMs: number | null;
  maxMs: number | null;
  /** Pending deliveries, up to 100,000, as last counted by the end of this step. Null before the first count. */
  backlog: number | null;
}

/** Adds to the minutes' rows, and notes each tenant's backlog now. */
export function addTallies(sql: Sql, tallies: Tally[]): Compilable {
  const sum = (column: string) => raw<number>`hookseal_activity.${raw.ref(column)} + excluded.${raw.ref(column)}`;
  return sql
    .insertInto('hookseal_activity')
    .values(tallies.map((tally) => ({ ...tally, backlog: tally.backlog ?? backlogOf(sql, whose(tally.tenant)) })))
    .onConflict((conflict) =>
      conflict.columns(['tenant', 'minute']).doUpdateSet({
        succeeded: sum('succeeded'),
        failed: sum('failed'),
        total_ms: sum('total_ms'),
        max_ms: raw`case when excluded.max_ms > hookseal_activity.max_ms then excluded.max_ms else hookseal_activity.max_ms end`,
        backlog: raw`excluded.backlog`,
      }),
    );
}

/** `steps` steps of `stepMinutes`, of which the last holds `now`. A backlog stands until another is noted. */
export function* readActivity(
  sql: Sql,
  tenant: string,
  steps: number,
  stepMinutes: number,
  now: number,
): Program<Activity[]> {
  const firstStep = Math.floor(now / 60_000 / stepMinutes) - steps + 1;
  const summed = sql
    .selectFrom('hookseal_activity')
    .select(({ fn }) => [
      fn.max('minute').as('last'),
      fn.sum<number>('succeeded').as('succeeded'),
      fn.sum<number>('failed').as('failed'),
      fn.sum<number>('total_ms').as('total_ms'),
      fn.max('max_ms').as('max_ms'),
    ])
    .where('tenant', '=', tenant)
    .where('minute', '>=', firstStep * stepMinutes)
    .groupBy(raw`minute / ${raw.lit(stepMinutes)}`);
  const rows = yield* all(
    sql
      .selectFrom(summed.as('step'))
      .selectAll('step')
      .select((eb) =>
        eb
          .selectFrom('hookseal_activity')
          .select('backlog')
          .where('tenant', '=', tenant)
          .whereRef('minute', '=', 'step.last')
          .as('backlog'),
      ),
  );
  const byStep = new Map(rows.map((row) => [Math.floor(row.last / stepMinutes), row]));
  const before = yield* first(
    sql
      .selectFrom('hookseal_activity')
      .select('backlog')
      .where('tenant', '=', tenant)
      .where('minute', '<', firstStep * stepMinutes)
      .orderBy('minute', 'desc')
      .limit(1),
  );
  const current = yield* countBacklog(sql, whose(tenant));
  let backlog = before?.backlog;
  return Array.from({ length: steps }, (_, index) => {
    const row = byStep.get(firstStep + index);
    const { succeeded, failed, total_ms, max_ms } = row ?? NO_ATTEMPTS;
    const attempts = succeeded + failed;
    backlog = index === steps - 1 ? current : (row?.backlog ?? backlog);
    return {
      at: new Date((firstStep + index) * stepMinutes * 60_000),
      succeeded,
      failed,
      meanMs: attempts > 0 ? Math.round(total_ms / attempts) : null,
      maxMs: attempts > 0 ? max_ms : null,
      backlog: backlog === undefined ? null : Math.min(backlog, COUNT_CAP),
    };
  });
}

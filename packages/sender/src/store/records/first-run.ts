import { sql as raw } from 'kysely';
import type { FirstRun } from '../../model/overview.js';
import { all, first, numberList, type Program, type Sql } from '../database.js';

/** After this many events the first-run guide is no longer needed, whatever became of them. */
const FIRST_EVENTS = 20;
const DELIVERIES_READ = 1000;

export function* readFirstRun(sql: Sql, tenant: string | undefined): Program<FirstRun | null> {
  const isOwn = tenant === undefined ? raw<boolean>`1 = 1` : raw<boolean>`tenant = ${tenant}`;
  const events = yield* all(
    sql.selectFrom('hookseal_events').select(['seq', 'is_test']).where(isOwn).orderBy('seq').limit(FIRST_EVENTS),
  );
  if (events.length === FIRST_EVENTS) return null;
  const endpoints = sql.selectFrom('hookseal_endpoints').select(['id', 'tenant']).where('status', '<>', 'deleted');
  const endpoint = yield* first(endpoints.where(isOwn).orderBy('seq', 'desc').limit(1));
  const newest = sql.selectFrom('hookseal_tenant_records').select('tenant').orderBy('seq', 'desc').limit(1);
  const numbers = (isTest: number) => events.filter(({ is_test }) => is_test === isTest).map(({ seq }) => seq);
  return {
    tenant: tenant ?? endpoint?.tenant ?? (yield* first(newest))?.tenant ?? null,
    endpointId: endpoint?.id ?? null,
    event: yield* furthestOf(sql, numbers(0)),
    test: yield* furthestOf(sql, numbers(1)),
  };
}

function* furthestOf(sql: Sql, events: number[]): Program<FirstRun['event']> {
  if (events.length === 0) return 'none';
  const isOfThem = raw<boolean>`event in ${numberList(events)}`;
  // The queue first, so that a delivery which ends meanwhile is seen in one of the two.
  const queued = yield* first(sql.selectFrom('hookseal_queue').select('event').where(isOfThem).limit(1));
  const ended = yield* all(sql.selectFrom('hookseal_finished').select('status').where(isOfThem).limit(DELIVERIES_READ));
  if (ended.some(({ status }) => status === 'succeeded')) return 'delivered';
  return queued || ended.length > 0 ? 'queued' : 'sent';
}

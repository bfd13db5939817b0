import { sql as raw } from 'kysely';
import { FRESH, type Hint } from '../../model/job.js';
import { DELIVERIES_PER_CHUNK, expandSome, type FanOutPlan } from '../../policy/routing.js';
import { all, first, numberList, type Program, type Sql } from '../database.js';

/** About how much is read for one chunk. */
const PLANS = { count: 250, bytes: 64 * 1024 };

/** The tenants that have fan-outs waiting. */
export function* fanningOut(sql: Sql): Program<string[]> {
  return (yield* all(sql.selectFrom('hookseal_fan_outs').select('tenant').distinct())).map(({ tenant }) => tenant);
}

/**
 * Queues a chunk of a tenant's oldest fan-outs. Returns nothing if it has none.
 *
 * While one waits, each commit with an ordered event adds another. So small ones share a chunk, or they would come
 * faster than they go.
 */
export function* expandFanOut(sql: Sql, tenant: string): Program<Hint[] | undefined> {
  const rows = yield* oldestFanOuts(sql, tenant);
  if (rows.length === 0) return undefined;
  const deliveries: ReturnType<typeof expandSome>['deliveries'] = [];
  const expanded: number[] = [];
  for (const row of rows) {
    const plan: FanOutPlan = JSON.parse(row.plan);
    const { deliveries: own, next } = expandSome(plan, row.position);
    deliveries.push(...own);
    if (next === undefined) expanded.push(row.seq);
    else {
      const remaining = row.remaining - own.filter(({ isMissed }) => !isMissed).length;
      yield* all(sql.updateTable('hookseal_fan_outs').set({ position: next, remaining }).where('seq', '=', row.seq));
    }
    // Only a full chunk leaves a plan unfinished, so stopping here never starts a later plan before an earlier one is done.
    if (deliveries.length >= DELIVERIES_PER_CHUNK) break;
  }
  if (expanded.length > 0) yield* all(sql.deleteFrom('hookseal_fan_outs').where('seq', 'in', numberList(expanded)));

  const events = yield* eventsById(sql, [...new Set(deliveries.map(({ id }) => id))]);
  // An event whose idempotency key was taken is in the plan, and was not stored.
  const jobs = deliveries.flatMap(({ id, endpoint, isMissed }) => {
    const event = events.get(id);
    if (!event) return [];
    const { seq, ordering_key, size, created_at, deliver_at } = event;
    return {
      event: seq,
      endpoint,
      due_at: deliver_at ?? FRESH,
      queued_at: deliver_at ?? created_at,
      size,
      ordering_key,
      reason: isMissed ? ('missed' as const) : null,
    };
  });
  if (jobs.length > 0) yield* all(sql.insertInto('hookseal_queue').values(jobs));
  return [...new Map(jobs.toReversed().map(({ endpoint, event }) => [endpoint, event]))];
}

function* oldestFanOuts(sql: Sql, tenant: string) {
  const oldest = sql.selectFrom('hookseal_fan_outs').where('tenant', '=', tenant).orderBy('seq').limit(PLANS.count);
  const sizes = yield* all(oldest.select(['seq', raw<number>`octet_length(plan)`.as('bytes')]));
  const chosen: number[] = [];
  let room = PLANS.bytes;
  for (const { seq, bytes } of sizes) {
    if (room <= 0) break;
    room -= bytes;
    chosen.push(seq);
  }
  if (chosen.length === 0) return [];
  return yield* all(
    sql.selectFrom('hookseal_fan_outs').selectAll().where('seq', 'in', numberList(chosen)).orderBy('seq'),
  );
}

function* eventsById(sql: Sql, ids: string[]) {
  const events = sql
    .selectFrom('hookseal_events')
    .select(['id', 'seq', 'ordering_key', 'created_at', 'deliver_at', raw<number>`length(body)`.as('size')]);
  // A plan may have no deliveries, and PostgreSQL refuses an empty list.
  const stored = ids.length === 0 ? [] : yield* all(events.where('id', 'in', ids));
  return new Map(stored.map((event) => [event.id, event]));
}

/** When the earliest event was sent that has yet to get its deliveries. */
export function* oldestFanOut(sql: Sql): Program<number | null> {
  const oldest = sql.selectFrom('hookseal_fan_outs').select(({ fn }) => fn.min<number | null>('created_at').as('at'));
  return (yield* first(oldest))?.at ?? null;
}

import { sql as raw } from 'kysely';
import { CHOSEN } from '../../model/job.js';
import { type Overview, TROUBLE_KINDS, type Trouble, type TroubleKind } from '../../model/overview.js';
import { ROW_COUNT_CAP } from '../../model/rules.js';
import { all, first, numberList, one, type Program, type Sql } from '../database.js';
import { MAY_BE_IN_TROUBLE } from '../migrations/v2/1-tables.js';
import { type EndpointRow, toEndpoint } from './endpoints.js';
import { recentFailureOf } from './recent-failure.js';

const endpointsOf = (sql: Sql, tenant: string | undefined) =>
  sql.selectFrom('hookseal_endpoints as ep').$if(tenant !== undefined, (own) => own.where('tenant', '=', tenant ?? ''));

/** A column of the delivery that is first in the queue of `ep`. */
const firstQueued = (sql: Sql, column: 'due_at' | 'queued_at') =>
  sql
    .selectFrom('hookseal_queue')
    .select(column)
    .where(raw<boolean>`endpoint = ep.seq`)
    .orderBy('due_at')
    .orderBy('event')
    .limit(raw.lit(1));

/** A suspension goes before the rest, since nothing else can be mended under one. */
const kindOf = (sql: Sql) => raw<TroubleKind | null>`case
  when status = 'active' then 'failing'
  when coalesce(tenant_suspension, suspension) is not null then 'suspended'
  when status = 'disabled' then 'disabled'
  when verification = 'pending' then 'unverified'
  when ${firstQueued(sql, 'due_at')} is not null then 'paused' end`;

const suspectsOf = (sql: Sql, tenant: string | undefined) =>
  endpointsOf(sql, tenant).where(raw.raw<boolean>(MAY_BE_IN_TROUBLE));

export function* countTroubles(sql: Sql, tenant: string | undefined): Program<Overview['counts']> {
  const rows = yield* all(
    suspectsOf(sql, tenant)
      .select(({ fn }) => [kindOf(sql).as('kind'), fn.countAll<number>().as('count')])
      .groupBy('kind'),
  );
  const counts = TROUBLE_KINDS.map((kind) => [kind, rows.find((row) => row.kind === kind)?.count ?? 0]);
  return Object.fromEntries(counts);
}

export function* listTroubles(
  sql: Sql,
  { tenant, kind, limit }: { tenant?: string; kind?: TroubleKind; limit: number },
  now: number,
): Program<Trouble[]> {
  const ranks = raw.raw(TROUBLE_KINDS.map((each, rank) => `when '${each}' then ${rank}`).join(' '));
  const suspects = suspectsOf(sql, tenant).select([
    'seq',
    kindOf(sql).as('kind'),
    raw<number>`case when disabled_reason = 'manual' then 1 else 0 end`.as('is_meant'),
    raw<number>`coalesce(case
      when status = 'active' then failing_since
      when status = 'disabled' then missed_since
      when is_held = 0 then ${firstQueued(sql, 'queued_at')} end, updated_at)`.as('since'),
  ]);
  const worst = yield* all(
    sql
      .selectFrom(suspects.as('suspect'))
      .selectAll()
      .where('kind', kind ? '=' : 'is not', kind ?? null)
      .orderBy('is_meant')
      .orderBy(raw`case kind ${ranks} end`)
      .orderBy('since')
      .orderBy('seq')
      .limit(limit)
      .$narrowType<{ kind: TroubleKind }>(),
  );
  if (worst.length === 0) return [];
  const chosen = numberList(worst.map(({ seq }) => seq));
  const rows = yield* all(sql.selectFrom('hookseal_endpoints').selectAll().where('seq', 'in', chosen));
  const troubles: Trouble[] = [];
  for (const { seq, kind, since } of worst) {
    const row = rows.find((each) => each.seq === seq);
    if (!row) continue;
    const endpoint = toEndpoint(row, now);
    const hasFailed = kind === 'failing' || (kind === 'disabled' && row.disabled_reason !== 'manual');
    troubles.push({
      kind,
      tenant: row.tenant,
      endpointId: row.id,
      endpoint,
      since: endpoint.suspension?.since ?? new Date(since),
      waiting: yield* countWaiting(sql, row),
      recentFailure: hasFailed ? yield* recentFailureOf(sql, row) : null,
    });
  }
  return troubles;
}

function* countWaiting(sql: Sql, { seq, status, missed_since }: EndpointRow): Program<number> {
  const queued = sql.selectFrom('hookseal_queue').select('event').where('endpoint', '=', seq).limit(ROW_COUNT_CAP);
  const inQueue = yield* one(sql.selectFrom(queued.as('capped')).select(raw<number>`count(*)`.as('count')));
  if (status !== 'disabled') return inQueue.count;
  const latest = sql
    .selectFrom('hookseal_finished')
    .select(['status', 'finished_at'])
    .where('endpoint', '=', seq)
    .orderBy('event', 'desc')
    .limit(ROW_COUNT_CAP);
  const missed = yield* one(
    sql
      .selectFrom(latest.as('capped'))
      .select(raw<number>`count(*)`.as('count'))
      .where(raw<boolean>`status = 'missed' or (status = 'dead' and finished_at >= ${raw.lit(missed_since ?? 0)})`),
  );
  return Math.min(inQueue.count + missed.count, ROW_COUNT_CAP);
}

/** Whether a process that delivers would have anything to do. */
export function* isAnyDue(sql: Sql, tenant: string | undefined, now: number): Program<boolean> {
  const fanOuts = sql.selectFrom('hookseal_fan_outs').select('seq').limit(1);
  if (yield* first(tenant === undefined ? fanOuts : fanOuts.where('tenant', '=', tenant))) return true;
  const due = endpointsOf(sql, tenant)
    .select('seq')
    .where('status', '=', 'active')
    .where('is_pull', '=', 0)
    .where(firstQueued(sql, 'due_at'), '<=', Math.max(now, CHOSEN));
  return (yield* first(due.limit(1))) !== undefined;
}

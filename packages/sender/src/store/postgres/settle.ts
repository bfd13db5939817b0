import { attemptColumns, attemptValues } from '../attempt-row.js';
import { PARKED, type Settlement } from '../queue.js';
import { headOfLine } from './claim.js';
import type { Query } from './connections.js';
import type { Routine, Schema } from './schema.js';
import { column, literal } from './text.js';

/** The arrays of a call: a settlement's own fields, then those of `attemptColumns`. */
const FIELDS = [
  ...['token bigint', 'next_status text', 'next_reason text', 'next_due_at bigint', 'in_doubt integer'],
  ...attemptColumns.map((name) => {
    if (['event', 'endpoint', 'started_at'].includes(name)) return `${name} bigint`;
    return ['number', 'duration_ms', 'status'].includes(name) ? `${name} integer` : `${name} text`;
  }),
];
const NAMES = FIELDS.map((field) => field.split(' ')[0]);
const GIVEN = `unnest(${NAMES.map((name) => `all_${name}`)}) with ordinality as given (${NAMES}, place)`;

/**
 * Answers the positions of the settlements that were not recorded. No table is joined, so there is no join order to get
 * wrong: leases go by their address, and deliveries by an upsert that always finds its row.
 */
export const settleRoutine = (schema: Schema): Routine =>
  schema.routine(
    'settle',
    `(${FIELDS.map((field) => `all_${field}[]`)}, now_ms bigint) returns setof bigint`,
    `declare line_endpoints bigint[]; line_keys text[]; lost bigint[];
    begin
      with matched as materialized (
        select given.*, lease.* from ${GIVEN} left join lateral (
          select ctid as address, ordering_key, attempts, tries, queued_at from ${schema.in}hookseal_leases
          where endpoint = given.endpoint and event = given.event and token = given.token for update) as lease on true
      ), kept as (
        select *, (number is not null)::integer as charged from matched where address is not null
      ), ended as (
        delete from ${schema.in}hookseal_leases where ctid = any (array(select address from kept))
      ), logged as (
        insert into ${schema.in}hookseal_attempts (${attemptColumns}) select ${attemptColumns} from kept where charged = 1
      ), updated as (
        insert into ${schema.in}hookseal_deliveries as d
          (event, endpoint, tenant, status, reason, attempts, next_attempt_at, finished_at)
        select event, endpoint, '', next_status, next_reason, attempts + charged, next_due_at,
          case when next_status <> 'pending' then now_ms end
        from kept
        on conflict (event, endpoint) do update set
          attempts = excluded.attempts,
          status = case when d.owed = 0 then excluded.status else 'pending' end,
          reason = case when d.owed = 0 or excluded.status = 'pending' then excluded.reason end,
          next_attempt_at = coalesce(excluded.next_attempt_at, case when d.owed > 0 then now_ms end),
          finished_at = case when d.owed = 0 then excluded.finished_at end,
          owed = case when d.owed = 0 or excluded.status = 'pending' then d.owed else d.owed - 1 end
        returning event, endpoint, status
      ), queued as (
        insert into ${schema.in}hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
        select endpoint, coalesce(next_due_at, now_ms), event, ordering_key, attempts + charged,
          case when next_status = 'pending' then tries + charged else 0 end,
          case when next_status = 'pending' then queued_at else now_ms end
        from kept
        where next_status = 'pending' or (event, endpoint) in (select event, endpoint from updated where status = 'pending')
      )
      select
        array_agg(endpoint) filter (where ordering_key is not null),
        array_agg(ordering_key) filter (where ordering_key is not null),
        array_agg(place) filter (where address is null and not (in_doubt = 1 and exists (
          select from ${schema.in}hookseal_attempts
          where (event, endpoint, number, started_at) = (matched.event, matched.endpoint, matched.number, matched.started_at)
          offset 0)))
      into line_endpoints, line_keys, lost from matched;

      if line_keys is not null then
        update ${schema.in}hookseal_pending set due_at = queued_at where ctid = any (array(
          select head.ctid from unnest(line_endpoints, line_keys) as line (endpoint, ordering_key),
            lateral (${headOfLine(schema.in, 'ctid, due_at', 'line')}) as head
          where head.due_at = ${PARKED}));
      end if;
      return query select unnest(lost);
    end`,
  );

/** Settlements whose commit got no answer. If one's attempt turns out to be in the log, it was recorded then. */
const inDoubt = new WeakSet<Settlement>();

function rowOf(settlement: Settlement) {
  const { lease, next, attempt } = settlement;
  const dueAt = next.status === 'pending' ? Math.ceil(next.dueAt) : null;
  const own = [lease.token, next.status, next.reason, dueAt, Number(inDoubt.has(settlement))];
  if (!attempt) return [...own, lease.event, lease.endpoint];
  return [...own, ...attemptValues(lease, { ...attempt, startedAt: Math.floor(attempt.startedAt) })];
}

/** One round trip, so the lock is never held while the server waits for this process. */
export async function settle<Each extends Settlement>(
  query: Query,
  schema: Schema,
  routine: Routine,
  settlements: Each[],
  now: number,
): Promise<Each[]> {
  // In one order everywhere, so that two processes that put back the same leases cannot deadlock.
  const sorted = settlements.toSorted(({ lease: a }, { lease: b }) => a.endpoint - b.endpoint || a.event - b.event);
  const rows = sorted.map(rowOf);
  const arrays = FIELDS.map((_, index) => literal(column(rows, (row) => row[index])));
  // A claim that parks a delivery behind a lease must not cross with the end of that lease.
  const lock = settlements.some(({ lease }) => lease.orderingKey !== null) ? 'queue' : undefined;
  try {
    const results = await query(
      `${schema.beginWrite(lock)}; select place from ${routine.name}(${arrays}, ${Math.floor(now)}) as place; commit`,
    );
    const lost = new Set((results.at(-2) as { place: number }[]).map(({ place }) => sorted[place - 1]));
    return settlements.filter((settlement) => !lost.has(settlement));
  } catch (error) {
    for (const settlement of settlements) inDoubt.add(settlement);
    throw error;
  }
}

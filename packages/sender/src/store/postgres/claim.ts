import type { Grant, LaneLoad, LaneState } from '../../model/lane.js';
import { LEASE_COLUMNS } from '../poll-sql.js';
import { type Claim, type Job, type Lease, type Message, PARKED } from '../queue.js';
import type { Query } from './connections.js';
import type { Schema } from './schema.js';
import { column, DATABASE_NOW } from './text.js';

/** The first pending delivery of an ordering key, read from the index of lines. */
export const headOfLine = (in_: string, columns: string, of: string) => `
  select ${columns} from ${in_}hookseal_pending
  where endpoint = ${of}.endpoint and ordering_key = ${of}.ordering_key order by event limit 1`;

const bySeq = (table: string, seq: string) =>
  `lateral (select * from ${table} where seq between ${seq} and ${seq} order by seq limit 1)`;

export function claimRoutines(schema: Schema) {
  const { in: in_ } = schema;
  const dueRows = (endpoint: string) =>
    `from ${in_}hookseal_pending where endpoint = ${endpoint} and due_at <= now_ms order by due_at, event`;
  return {
    lanes: schema.routine(
      'lanes',
      `(wanted bigint[], default_cap integer, now_ms bigint) returns table (endpoint bigint, tenant text, host text,
        status text, version bigint, failures bigint, "failingSince" bigint, "openUntil" bigint,
        "maxConcurrency" integer, due bigint)`,
      `begin return query
        select seq, tenant, host, status, version, failures, failing_since, open_until,
          coalesce(max_concurrency, default_cap),
          (select count(*) from (select ${dueRows('e.seq')} limit coalesce(e.max_concurrency, default_cap) + 1) as due)
        from unnest(wanted) as lane, ${bySeq(`${in_}hookseal_endpoints`, 'lane')} as e;
      end`,
    ),
    loads: schema.routine(
      'loads',
      '() returns table (endpoint bigint, tenant text, host text, failures bigint, "inFlight" bigint)',
      `begin return query
        select seq, tenant, host, failures, held
        from (select endpoint, count(*) as held from ${in_}hookseal_leases group by endpoint) as busy,
          ${bySeq(`${in_}hookseal_endpoints`, 'busy.endpoint')} as e;
      end`,
    ),
    // The lease is checked as well as the position, because an earlier event can be queued while a later is in flight.
    lease: schema.routine(
      'lease',
      `(lanes bigint[], counts integer[], now_ms bigint, new_token bigint, lease_ms bigint)
        returns setof ${in_}hookseal_leases`,
      `declare ends_at bigint := ${DATABASE_NOW} + lease_ms;
      begin return query
        with due as materialized (
          select place, ordering_key is not null and (
            event > (${headOfLine(in_, 'event', 'p')}) or exists (
              select from ${in_}hookseal_leases where endpoint = p.endpoint and ordering_key = p.ordering_key offset 0)
          ) as waits
          from unnest(lanes, counts) as granted (lane, count),
            lateral (select ctid as place, endpoint, event, ordering_key ${dueRows('lane')} limit granted.count) as p
        ), parked as (
          update ${in_}hookseal_pending set due_at = ${PARKED} where ctid = any (array(select place from due where waits))
        ), taken as (
          delete from ${in_}hookseal_pending where ctid = any (array(select place from due where not waits)) returning *
        )
        insert into ${in_}hookseal_leases
          (endpoint, event, due_at, ordering_key, attempts, tries, queued_at, token, expires_at)
        select endpoint, event, due_at, ordering_key, attempts, tries, queued_at, new_token, ends_at from taken
        returning *;
      end`,
    ),
    messages: schema.routine(
      'messages',
      `(lanes bigint[], held_token bigint)
        returns table (event bigint, id text, type text, "contentType" text, body bytea)`,
      `begin return query
        select seq, id, type, content_type, body
        from (select distinct event from ${in_}hookseal_leases where endpoint = any (lanes) and token = held_token) as held,
          ${bySeq(`${in_}hookseal_events`, 'held.event')} as e;
      end`,
    ),
  };
}

/** Two round trips: lock and look, then lease and commit. The bodies follow the commit, when the lock is free. */
export async function claim(
  query: Query,
  schema: Schema,
  routines: ReturnType<typeof claimRoutines>,
  { endpoints, maxConcurrency, allot, token, leaseMs, now }: Claim,
): Promise<{ grants: Grant[]; jobs: Job[] }> {
  const nowMs = Math.floor(now);
  const seen = await query(`${schema.beginWrite('queue')};
    select * from ${routines.lanes.name}('{${endpoints}}', ${maxConcurrency}, ${nowMs});
    select * from ${routines.loads.name}()`);
  const grants = allot(...(seen.slice(-2) as [LaneState[], LaneLoad[]]));
  const granted = grants.filter(({ count }) => count > 0);
  if (granted.length === 0) {
    await query('commit');
    return { grants, jobs: [] };
  }

  const [lanes, counts] = [column(granted, ({ lane }) => lane.endpoint), column(granted, ({ count }) => count)];
  const [leases, , bodies] = (await query(`
    select ${LEASE_COLUMNS} from ${routines.lease.name}('${lanes}', '${counts}', ${nowMs}, ${token}, ${leaseMs});
    commit;
    select * from ${routines.messages.name}('${lanes}', ${token})`)) as [Lease[], [], (Message & { event: number })[]];

  const messages = new Map(bodies.map(({ event, ...message }) => [event, message]));
  const jobsOf = new Map(granted.map(({ lane }) => [lane.endpoint, { lane, jobs: [] as Job[] }]));
  for (const lease of leases.sort((left, right) => left.dueAt - right.dueAt || left.event - right.event)) {
    const { event, endpoint, orderingKey, attempts, tries, queuedAt, dueAt } = lease;
    const [message, own] = [messages.get(event), jobsOf.get(endpoint)];
    // Without a message, the lease has run out already and another process has put it back.
    if (!message || !own) continue;
    own.jobs.push({ event, endpoint, token, orderingKey, attempts, tries, queuedAt, dueAt, lane: own.lane, message });
  }
  return { grants, jobs: [...jobsOf.values()].flatMap(({ jobs }) => jobs) };
}

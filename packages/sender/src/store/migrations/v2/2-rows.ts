// Format 2, part 2: converts the rows of format 1, a batch at a time.
import { filtersFor } from '@hookseal/protocol';
import { sql as raw } from 'kysely';
import { CHOSEN, FRESH, PARKED } from '../../../model/job.js';
import type { Program } from '../../database.js';
import { lineLabel } from '../../labels.js';
import { BLOCK_EVENTS } from '../../queue.js';
import { makeRecords } from '../../records/tenant-records.js';
import { execute, type Step } from '../step.js';

const BATCH_ROWS = 2000;
const TENANTS_PER_BATCH = 500;
/** Format 1 took an event to have been missed if it was sent up to this long after the resume. */
const RESUME_MARGIN_MS = 60_000;

function* number(text: string): Program<number> {
  const [row] = yield* execute<{ value: number | null }>(`select (${text}) as value`);
  return row?.value ?? 0;
}

/** How many event numbers a table spans. It stands in for a count, which would read the whole history in one go. */
const eventsIn = (table: string, column: string) =>
  number(`(select max(${column}) from ${table}) - (select min(${column}) from ${table}) + 1`);

/** The next batch of a table in the order of its key, and where that batch ends. */
function* batchOf(table: string, key: [string, ...string[]], position: number[]) {
  const after = position.length > 0 ? `(${key}) > (${position})` : '1 = 1';
  const from = `from ${table} where ${after} order by ${key} limit ${BATCH_ROWS}`;
  const rows = yield* execute<Record<string, number>>(`select ${key} ${from}`);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return undefined;
  const end = key.map((column) => last[column] as number);
  return {
    from,
    within: `${after} and (${key}) <= (${end})`,
    position: end,
    rows: rows.length,
    /** How far the key's first column has moved. */
    advance: (last[key[0]] as number) - (position[0] ?? (first[key[0]] as number) - 1),
  };
}

const queue: Step = {
  name: 'pending deliveries',
  total: (ddl) => number(`select count(*) from ${ddl.in}hookseal_old_pending`),
  *batch(_, { in: in_ }, position) {
    const batch = yield* batchOf(`${in_}hookseal_old_pending`, ['endpoint', 'due_at', 'event'], position);
    if (!batch) return undefined;
    // A replay that was owed merges with the attempt that is still to come.
    yield* execute(`insert into ${in_}hookseal_queue
        (event, endpoint, due_at, queued_at, size, attempts, tries, replay, ordering_key, reason)
      select p.event, p.endpoint,
        case when due_at = ${PARKED} then ${PARKED} when p.attempts = 0 and replay is null then ${FRESH}
          when due_at > ${CHOSEN} then due_at else ${FRESH} end,
        queued_at, (select length(body) from ${in_}hookseal_events where seq = p.event),
        p.attempts, tries, replay, ordering_key, reason
      from (select * ${batch.from}) as p
      left join ${in_}hookseal_finished as d on d.event = p.event and d.endpoint = p.endpoint`);
    // Format 1 parked a replay behind a later event that was in flight. That replay is now first for its ordering key,
    // and nothing else would unpark it. An endpoint's parked rows are converted last and in order, so every row that is
    // ahead of one is in the queue by now.
    yield* execute(`update ${in_}hookseal_queue set due_at = ${FRESH} where (event, endpoint) in (
      select event, endpoint from (select * ${batch.from}) as p where due_at = ${PARKED} and event = (
        select event from ${in_}hookseal_queue
        where endpoint = p.endpoint and ordering_key between p.ordering_key and p.ordering_key
          and ordering_key is not null
        order by ordering_key, event limit 1))`);
    // SQLite uses the pages again, and dropping a full table would be one long step there.
    yield* execute(`delete from ${in_}hookseal_old_pending where ${batch.within}`);
    return batch;
  },
};

const finished: Step = {
  name: 'finished deliveries',
  total: (ddl) => eventsIn(`${ddl.in}hookseal_finished`, 'event'),
  *batch(_, { in: in_ }, position) {
    const batch = yield* batchOf(`${in_}hookseal_finished`, ['event', 'endpoint'], position);
    if (!batch) return undefined;
    // The concatenation keeps the index on status from being chosen over the primary key.
    const withStatus = `${batch.within} and status || '' =`;
    yield* execute(`delete from ${in_}hookseal_finished where ${withStatus} 'pending'`);
    yield* execute(`update ${in_}hookseal_finished set outage = 1 where ${withStatus} 'dead'
      and finished_at >= (select failing_since from ${in_}hookseal_endpoints where seq = endpoint)`);
    return { position: batch.position, rows: batch.advance };
  },
};

const spans: Step = {
  name: 'event times',
  total: (ddl) => eventsIn(`${ddl.in}hookseal_events`, 'seq'),
  *batch(_, { in: in_ }, position) {
    const batch = yield* batchOf(`${in_}hookseal_events`, ['seq'], position);
    if (!batch) return undefined;
    yield* execute(`insert into ${in_}hookseal_spans (minute, block)
      select distinct created_at / 60000, seq / ${BLOCK_EVENTS}
      from (select created_at, seq ${batch.from}) as events`);
    yield* execute(`insert into ${in_}hookseal_labels (tenant, label, event)
      select tenant, '${lineLabel('')}' || ordering_key, seq
      from (select tenant, ordering_key, seq ${batch.from}) as events where ordering_key is not null`);
    return { position: batch.position, rows: batch.advance };
  },
};

interface Unrecovered {
  seq: number;
  tenant: string;
  events: string;
  missed_after: number;
  missed_until: number | null;
  updated_at: number;
  last_event: number;
}

const unrecovered = (in_: string) => `
  from ${in_}hookseal_endpoints, (select max(seq) as last_event from ${in_}hookseal_events) as latest
  where missed_after < last_event and status <> 'deleted'`;

/** Format 1 did not record what a disabled endpoint missed: it is each later event of its tenant with no delivery. */
const missed: Step = {
  name: 'missed events',
  total: (ddl) => number(`select sum(last_event - missed_after) ${unrecovered(ddl.in)}`),
  *batch(sql, { in: in_ }, [from = 0, done = 0]) {
    const [endpoint] = yield* execute<Unrecovered>(
      `select seq, tenant, events, missed_after, missed_until, updated_at, last_event ${unrecovered(in_)}
        and seq >= ${from} order by seq limit 1`,
    );
    if (!endpoint) return undefined;
    const { seq, tenant, missed_until: until } = endpoint;
    const after = Math.max(done, endpoint.missed_after);
    const events = raw`(select seq, tenant, type, is_test, created_at from ${raw.raw(`${in_}hookseal_events`)}
      where tenant = ${tenant} and seq > ${raw.lit(after)} order by seq limit ${raw.lit(BATCH_ROWS)}) as ev`;
    const types = (yield raw`select type, count(*) as size, max(seq) as last from ${events} group by type`.compile(
      sql,
    )) as { type: string; size: number; last: number }[];

    const filters = new Set<string>(JSON.parse(endpoint.events));
    const wanted = types.map(({ type }) => type).filter((type) => filtersFor(type).some((each) => filters.has(each)));
    // If the endpoint was changed after its resume, its filters may have been widened. Later events may then lack a
    // delivery for that reason, so they are left out.
    const isInTime =
      until !== null && endpoint.updated_at > until ? `created_at <= ${until + RESUME_MARGIN_MS}` : '1 = 1';
    if (wanted.length > 0) {
      const isNotQueued = `(select 1 from ${in_}hookseal_queue where event = ev.seq and endpoint = ${seq}) is null`;
      yield raw`insert into ${raw.raw(`${in_}hookseal_finished`)} (event, endpoint, tenant, status, finished_at)
        select seq, ${raw.lit(seq)}, tenant, 'missed', created_at from ${events}
        where type in (${raw.join(wanted)}) and is_test = 0 and ${raw.raw(`${isInTime} and ${isNotQueued}`)}
        on conflict do nothing`.compile(sql);
    }

    const isFull = types.reduce((sum, { size }) => sum + size, 0) === BATCH_ROWS;
    const last = isFull ? Math.max(...types.map((each) => each.last)) : endpoint.last_event;
    return { position: last < endpoint.last_event ? [seq, last] : [seq + 1, 0], rows: last - after };
  },
};

/**
 * Gives a record to each tenant that has a row in `table`. It hops along the index from each tenant's first row to the
 * next tenant's, so the length of a history costs nothing.
 */
const tenantsOf = (table: 'endpoints' | 'events'): Step => ({
  name: `tenants of ${table}`,
  // An estimate, since to count the tenants of the events would read them all.
  *total(ddl) {
    const [row] = yield* execute<{ size: number }>(
      `select count(distinct tenant) as size from ${ddl.in}hookseal_endpoints`,
    );
    return row?.size || 1;
  },
  *batch(sql, ddl, [last]) {
    const rows = `${ddl.in}hookseal_${table}`;
    const after = (seq: string) => `(select seq from ${rows}
      where tenant > coalesce((select tenant from ${rows} where seq = ${seq}), '') order by tenant, seq limit 1)`;
    const found = yield* execute<{ seq: number; tenant: string; used_at: number }>(
      `with recursive hops (head, place) as (
        select ${after(`${last ?? 0}`)}, 1
        union all select ${after('head')}, place + 1 from hops where head is not null and place < ${TENANTS_PER_BATCH})
      select seq, tenant, created_at as used_at from hops join ${rows} on seq = head order by place`,
    );
    const end = found.at(-1);
    if (!end) return undefined;
    yield* makeRecords(sql, found);
    return { position: [end.seq], rows: found.length };
  },
});

/** A migration that is under way stores its place in this list, so the order must not change. */
export const format2Steps = [queue, finished, spans, missed, tenantsOf('endpoints'), tenantsOf('events')];

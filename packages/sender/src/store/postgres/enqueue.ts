import { hasCode, SenderError } from '../../model/errors.js';
import { FRESH } from '../../model/job.js';
import { CLAIM, isUnique, labelsOf, uidTaken, writeLabels } from '../labels.js';
import { BLOCK_EVENTS, type Commit, type Enqueued, earlierId, type NewEvent, recordIdsOf } from '../queue.js';
import { recordClosed } from '../records/open-record.js';
import type { Connections, Query } from './connections.js';
import { codeOf, refusal } from './errors.js';
import { lockingRecords } from './record-locks.js';
import { DURABLY, type Routine, type Schema } from './schema.js';
import { column, TRANSACTION_START } from './text.js';

/** How long a shared commit waits for a transaction that holds one of its idempotency keys. */
const KEY_WAIT_MS = 25;
const [LOCK_TIMEOUT, UNIQUE_VIOLATION] = ['55P03', '23505'];

interface Answer {
  isClosed?: true;
  stale: string[] | null;
  fanningOut: string[] | null;
  numbers: number[] | null;
  /** For each event whose key was taken: its position from 1, and the id and fingerprint of the one that took it. */
  earlier: [position: number, id: string, fingerprint: string | null][] | null;
  failure: [code: string, message: string] | null;
}

/** The arrays of a call: of its events, its deliveries, its fan-outs and its checks. */
const ARRAYS = {
  ids: 'text',
  tenants: 'text',
  types: 'text',
  lines: 'text',
  keys: 'text',
  fingerprints: 'text',
  content_types: 'text',
  times: 'bigint',
  starts: 'integer',
  sizes: 'integer',
  label_lists: 'text',
  dues: 'bigint',
  forms: 'integer',
  label_places: 'integer',
  label_names: 'text',
  label_claims: 'integer',
  job_places: 'integer',
  job_endpoints: 'bigint',
  job_lines: 'text',
  job_reasons: 'text',
  fan_tenants: 'text',
  fan_times: 'bigint',
  fan_sizes: 'bigint',
  fan_plans: 'text',
  check_tenants: 'text',
  check_routes: 'bigint',
  check_fan_outs: 'integer',
  check_records: 'text',
};
const NAMES = Object.keys(ARRAYS) as (keyof typeof ARRAYS)[];

const insertEvents = (in_: string, onConflict: string) => `
  with stored as (
    insert into ${in_}hookseal_events
      (id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, created_at, body,
        labels, deliver_at, stored_as)
    select id, tenant, type, line, key, fingerprint, content_type, at, substring(bodies from start for size),
      label_list, due, coalesce(form, 0)
    from unnest(ids, tenants, types, lines, keys, fingerprints, content_types, times, starts, sizes, label_lists, dues, forms)
      as given (id, tenant, type, line, key, fingerprint, content_type, at, start, size, label_list, due, form)
    ${onConflict}
    returning seq, id
  )`;

/** Returns a failure instead of raising it, so the inner block is undone and a caller's transaction stays usable. */
export function enqueueRoutine(schema: Schema): Routine {
  const { in: in_ } = schema;
  return schema.routine(
    'enqueue',
    `(${NAMES.map((name) => `${name} ${ARRAYS[name]}[]`)}, bodies bytea, may_exist boolean, own_commit boolean) returns text`,
    `declare stale text[]; unrouted text[]; fanning_out text[]; numbers bigint[]; by_id jsonb;
      earlier json; differs boolean; vanished boolean; failure text[];
    begin
      begin
        if cardinality(check_records) > 0 then
          perform ${lockingRecords(schema, 'check_records')};
          if exists (select from unnest(check_records) as given (id) where not exists (
            select from ${in_}hookseal_tenant_records r where r.id = given.id and r.closed_at is null offset 0))
          then return json_build_object('isClosed', true); end if;
        end if;

        select
          array_agg(tenant) filter (where given.routes <> coalesce(version, 0)),
          array_agg(tenant) filter (where version is null),
          array_agg(tenant) filter (where no_fan_outs = 1 and exists (
            select from ${in_}hookseal_fan_outs f where f.tenant = given.tenant offset 0))
        into stale, unrouted, fanning_out
        from unnest(check_tenants, check_routes, check_fan_outs) as given (tenant, routes, no_fan_outs)
        left join lateral (
          select t.routes as version from ${in_}hookseal_tenants t where t.name = given.tenant offset 0) as known on true;
        if stale is not null or fanning_out is not null then
          return json_build_object('stale', stale, 'fanningOut', fanning_out);
        end if;

        if own_commit then perform ${DURABLY}; end if;
        if own_commit and may_exist then perform set_config('lock_timeout', '${KEY_WAIT_MS}', true); end if;
        if not may_exist then ${insertEvents(in_, '')} select array_agg(seq) into numbers from stored;
        else ${insertEvents(in_, 'on conflict do nothing')} select jsonb_object_agg(id, seq) into by_id from stored;
          numbers := array(select (by_id -> id)::bigint from unnest(ids) as id);
          -- A statement of its own, whose snapshot has the rows that the insert waited for.
          select json_agg(json_build_array(place, holder.id, holder.fingerprint)),
            bool_or(holder.fingerprint <> given.fingerprint), bool_or(holder.id is null)
          into earlier, differs, vanished
          from unnest(ids, tenants, keys, fingerprints) with ordinality as given (id, tenant, key, fingerprint, place)
          left join lateral (
            select id, fingerprint from ${in_}hookseal_events
            where tenant = given.tenant and idempotency_key between given.key and given.key
            order by idempotency_key limit 1) as holder on true
          where given.key is not null and numbers[place] is null and holder.id is distinct from given.id;
          if vanished then raise serialization_failure using message = 'retention removed an earlier event'; end if;
          if differs then raise 'an idempotency key has other content'; end if;
        end if;

        -- An array with nulls in it is slow to index.
        numbers := array_replace(numbers, null, 0);
        with spanned as (
          insert into ${in_}hookseal_spans (minute, block)
          select minute, block from (
            select distinct at / 60000 as minute, seq / ${BLOCK_EVENTS} as block
            from unnest(numbers, times) as given (seq, at) where seq > 0) as given
          where not exists (select from ${in_}hookseal_spans s where s.minute = given.minute and s.block = given.block offset 0)
        )
        insert into ${in_}hookseal_queue (event, endpoint, due_at, queued_at, size, ordering_key, reason)
        select numbers[place], endpoint, coalesce(dues[place], ${FRESH}), coalesce(dues[place], times[place]),
          sizes[place], line, reason
        from unnest(job_places, job_endpoints, job_lines, job_reasons) as given (place, endpoint, line, reason)
        where numbers[place] > 0;

        -- A tenant whose routes have a version has been used before. A caller's transaction does not read the first uses,
        -- since two serializable ones that each read them and added one could not both commit.
        if unrouted is not null then
          insert into ${in_}hookseal_first_uses (tenant, used_at)
          select tenant, coalesce(times[1], 0) from unnest(unrouted) as given (tenant)
          where case
            when exists (select from ${in_}hookseal_tenant_records r where r.tenant = given.tenant offset 0) then false
            when own_commit then not exists (select from ${in_}hookseal_first_uses u where u.tenant = given.tenant offset 0)
            else true end;
        end if;
        if cardinality(label_places) > 0 then
          insert into ${in_}hookseal_labels (tenant, label, event)
          select tenant, label, coalesce(claim, seq)
          from unnest(label_places, label_names, label_claims) as given (place, label, claim)
          join unnest(tenants, numbers) with ordinality as each (tenant, seq, place) using (place) where seq > 0;
        end if;
        if cardinality(fan_tenants) > 0 then
          insert into ${in_}hookseal_fan_outs (tenant, created_at, remaining, plan)
          select * from unnest(fan_tenants, fan_times, fan_sizes, fan_plans) as given (tenant)
          where tenant = any (array(select distinct tenant from unnest(tenants, numbers) as each (tenant, seq) where seq > 0));
        end if;
      exception when others then
        if vanished or differs is not true then failure := array[sqlstate, sqlerrm]; end if;
      end;
      return json_build_object('numbers', numbers, 'earlier', earlier, 'failure', failure);
    end`,
  );
}

const hasKey = (event: NewEvent) => event.idempotencyKey !== null || Boolean(event.uid);
// Only text and bytes go in and only text comes out, which every query builder passes on unchanged.
const PARAMETERS = `${NAMES.map((name, index) => `$${index + 1}::text::${ARRAYS[name]}[]`)}, $${NAMES.length + 1}::bytea`;
const SAME_TRANSACTION = `$${NAMES.length + 2}::text in ('', ${TRANSACTION_START})`;

function arraysOf({ events, audiences, fanOuts, checks }: Commit): Record<keyof typeof ARRAYS, string> {
  const jobs: { place: number; endpoint: number; line: string | null; reason: string | null }[] = [];
  events.forEach(({ orderingKey: line }, index) => {
    for (const { endpoint, status } of audiences[index] ?? []) {
      jobs.push({ place: index + 1, endpoint, line, reason: status === 'disabled' ? 'missed' : null });
    }
  });
  const labels = events.flatMap((event, index) =>
    labelsOf(event).flatMap((name) =>
      (isUnique(name) ? [CLAIM, null] : [null]).map((claim) => ({ place: index + 1, name, claim })),
    ),
  );
  let end = 1;
  return {
    ids: column(events, (event) => event.id),
    tenants: column(events, (event) => event.tenant),
    types: column(events, (event) => event.type),
    lines: column(events, (event) => event.orderingKey),
    keys: column(events, (event) => event.idempotencyKey),
    fingerprints: column(events, (event) => event.fingerprint),
    content_types: column(events, (event) => event.contentType),
    times: column(events, (event) => event.createdAt),
    starts: column(events, ({ body }) => {
      end += body.length;
      return end - body.length;
    }),
    sizes: column(events, (event) => event.body.length),
    label_lists: column(events, writeLabels),
    dues: column(events, (event) => event.deliverAt),
    forms: column(events, (event) => event.storedAs || null),
    label_places: column(labels, (label) => label.place),
    label_names: column(labels, (label) => label.name),
    label_claims: column(labels, (label) => label.claim),
    job_places: column(jobs, (job) => job.place),
    job_endpoints: column(jobs, (job) => job.endpoint),
    job_lines: column(jobs, (job) => job.line),
    job_reasons: column(jobs, (job) => job.reason),
    fan_tenants: column(fanOuts, (fanOut) => fanOut.tenant),
    fan_times: column(fanOuts, (fanOut) => fanOut.createdAt),
    fan_sizes: column(fanOuts, (fanOut) => fanOut.remaining),
    fan_plans: column(fanOuts, (fanOut) => fanOut.plan),
    check_tenants: column(checks, (check) => check.tenant),
    check_routes: column(checks, (check) => check.routes),
    check_fan_outs: column(checks, (check) => (check.noFanOuts ? 1 : null)),
    check_records: column(recordIdsOf(events), (id) => id),
  };
}

/** One statement, whatever the number of events. Given a `transactionStart`, it runs in that transaction or not at all. */
export async function enqueueOn(
  query: Query,
  routine: Routine,
  commit: Commit,
  options: { ownCommit?: boolean; repeated?: boolean; transactionStart?: string } = {},
): Promise<Enqueued> {
  const { ownCommit = false, repeated = false, transactionStart = '' } = options;
  const { events } = commit;
  const text = `select ${routine.name}(${PARAMETERS}, ${repeated || events.some(hasKey)}, ${ownCommit}) as answer
    where ${SAME_TRANSACTION}`;
  const arrays = arraysOf(commit);
  const bodies = Buffer.concat(events.map((event) => event.body));
  const [rows] = await query(text, [...NAMES.map((name) => arrays[name]), bodies, transactionStart]);
  const [row] = rows as { answer: string }[];
  if (!row) {
    throw new SenderError(
      'invalid_input',
      'Nothing was stored: tx is not in a transaction, or it ended during the call. Run BEGIN first, and await the call before COMMIT.',
    );
  }
  const answer: Answer = JSON.parse(row.answer);
  const enqueued = readAnswer(answer, commit);
  const restated = inStoredForms(answer, events);
  return restated ? enqueueOn(query, routine, { ...commit, events: restated }, options) : enqueued;
}

/**
 * The routine stores nothing if a repeated event's fingerprint differs from the stored one, as happens when one digest
 * was sealed in two ways. In that case this returns the events with the stored fingerprints.
 */
function inStoredForms({ earlier }: Answer, events: NewEvent[]): NewEvent[] | undefined {
  const others = earlier?.filter(([place, , stored]) => stored !== null && stored !== events[place - 1]?.fingerprint);
  if (!others?.length) return undefined;
  const restated = [...events];
  for (const [place, , fingerprint] of others)
    restated[place - 1] = { ...(events[place - 1] as NewEvent), fingerprint };
  return restated;
}

function readAnswer({ isClosed, stale, fanningOut, numbers, earlier, failure }: Answer, commit: Commit): Enqueued {
  const { events } = commit;
  if (isClosed) throw recordClosed();
  if (failure?.[0] === LOCK_TIMEOUT && events.some(hasKey)) {
    throw new SenderError(
      'conflict',
      'A transaction that is still open has used this idempotencyKey or uid. Send again once it has ended.',
    );
  }
  if (failure?.[0] === UNIQUE_VIOLATION && failure[1].includes('hookseal_labels_pkey')) throw uidTaken();
  if (failure) throw refusal(...failure);
  const earlierIds = new Map<string, string>();
  for (const [position, id, fingerprint] of earlier ?? []) {
    const event = events[position - 1] as NewEvent;
    earlierIds.set(event.id, earlierId(commit, event, { id, fingerprint }));
  }
  return { stale: stale ?? [], fanningOut: fanningOut ?? [], numbers: numbers ?? [], earlierIds };
}

/** Enqueues in one round trip. If that fails in a way that may pass, or may even have committed, it repeats it once. */
export async function enqueue(connections: Connections, schema: Schema, routine: Routine, commit: Commit) {
  try {
    return await connections.use('sending', (query) => enqueueOn(query, routine, commit, { ownCommit: true }));
  } catch (error) {
    const mayPass = hasCode(error, 'store_unavailable') && codeOf(error) !== 'ETIMEDOUT';
    const sameIds = codeOf(error) === UNIQUE_VIOLATION && String(error).includes('hookseal_events_id_key');
    if (!mayPass && !sameIds) throw error;
  }
  return connections.use('sending', async (query) => {
    await query(schema.beginWrite());
    const enqueued = await enqueueOn(query, routine, commit, { ownCommit: commit.events.some(hasKey), repeated: true });
    await query('commit');
    return enqueued;
  });
}

import { filtersFor } from '@hookseal/protocol';
import { hasCode, SenderError } from '../../model/errors.js';
import type { Lane } from '../../model/lane.js';
import { type Enqueued, earlierId, type NewEvent } from '../queue.js';
import type { Connections, Query } from './connections.js';
import { codeOf, refusal } from './errors.js';
import { DURABLY, type Routine, type Schema } from './schema.js';
import { column, TRANSACTION_START } from './text.js';

/** How long a shared commit waits for a transaction that holds one of its idempotency keys. */
const KEY_WAIT_MS = 25;
const [LOCK_TIMEOUT, UNIQUE_VIOLATION] = ['55P03', '23505'];

interface Answer {
  /** The endpoints of each route. */
  targets: Record<string, number[]> | null;
  /** For each event whose key was taken: its position from 1, and the id and fingerprint of the one that took it. */
  earlier: [position: number, id: string, fingerprint: string][] | null;
  failure: [code: string, message: string] | null;
}

const insertAll = (in_: string, onConflict: string) => `
  with stored as (
    insert into ${in_}hookseal_events
      (id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, created_at, body)
    select id, tenant, type, line, key, fingerprint, content_type, at, substring(bodies from start for size)
    from unnest(ids, tenants, types, lines, keys, fingerprints, content_types, times, starts, sizes)
      as given (id, tenant, type, line, key, fingerprint, content_type, at, start, size)
    ${onConflict}
    returning seq, tenant, type, ordering_key, created_at
  ), fanned as (
    select *, jsonb_array_elements(targets -> (type || ' ' || tenant))::bigint as endpoint from stored
  ), listed as (
    insert into ${in_}hookseal_deliveries (event, endpoint, tenant, status, next_attempt_at)
    select seq, endpoint, tenant, 'pending', created_at from fanned
  )
  insert into ${in_}hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
  select endpoint, created_at, seq, ordering_key, 0, 0, created_at from fanned`;

/** Answers a failure instead of raising it: the inner block is undone, and a caller's transaction lives on. */
export const enqueueRoutine = (schema: Schema): Routine =>
  schema.routine(
    'enqueue',
    `(ids text[], tenants text[], types text[], lines text[], keys text[], fingerprints text[], content_types text[],
      times bigint[], starts integer[], sizes integer[], route_tenants text[], route_types text[], route_filters text[],
      bodies bytea, may_exist boolean, own_commit boolean) returns text`,
    `declare targets jsonb; earlier json; differs boolean; vanished boolean; failure text[];
    begin
      begin
        if own_commit then perform ${DURABLY}; end if;
        if own_commit and may_exist then perform set_config('lock_timeout', '${KEY_WAIT_MS}', true); end if;
        select jsonb_object_agg(route.type || ' ' || route.tenant, array(
          select distinct endpoint from unnest(route.filters::text[]) as filter, lateral (
            select endpoint from ${schema.in}hookseal_subscriptions
            where tenant = route.tenant and pattern = filter offset 0) as subscribed))
        into targets from unnest(route_tenants, route_types, route_filters) as route (tenant, type, filters);

        if not may_exist then ${insertAll(schema.in, '')};
        else ${insertAll(schema.in, 'on conflict do nothing')};
          -- A statement of its own, whose snapshot has the rows that the insert waited for.
          select json_agg(json_build_array(place, holder.id, holder.fingerprint)),
            bool_or(holder.fingerprint <> given.fingerprint), bool_or(holder.id is null)
          into earlier, differs, vanished
          from unnest(ids, tenants, keys, fingerprints) with ordinality as given (id, tenant, key, fingerprint, place)
          left join lateral (
            select id, fingerprint from ${schema.in}hookseal_events
            where tenant = given.tenant and idempotency_key between given.key and given.key
            order by idempotency_key limit 1) as holder on true
          where given.key is not null and holder.id is distinct from given.id;
          if vanished then raise serialization_failure using message = 'retention removed an earlier event'; end if;
          if differs then raise 'an idempotency key has other content'; end if;
        end if;
      exception when others then
        if vanished or differs is not true then failure := array[sqlstate, sqlerrm]; end if;
      end;
      return json_build_object('targets', targets, 'earlier', earlier, 'failure', failure);
    end`,
  );

const routeOf = ({ type, tenant }: NewEvent) => `${type} ${tenant}`;
const hasKey = (event: NewEvent) => event.idempotencyKey !== null;
const ARRAYS = [...Array(7).fill('text'), 'bigint', 'integer', 'integer', 'text', 'text', 'text'];
// Only text and bytes go in and only text comes out, which every query builder passes on unchanged.
const PARAMETERS = `${ARRAYS.map((type, index) => `$${index + 1}::text::${type}[]`)}, $${ARRAYS.length + 1}::bytea`;

const SAME_TRANSACTION = `$${ARRAYS.length + 2}::text in ('', ${TRANSACTION_START})`;

/** One statement, whatever the number of events. Given a `transactionStart`, it runs in that transaction or not at all. */
export async function enqueueOn(
  query: Query,
  routine: Routine,
  events: NewEvent[],
  { ownCommit = false, repeated = false, transactionStart = '' } = {},
): Promise<Enqueued> {
  const routes = [...new Map(events.map((event) => [routeOf(event), event])).values()];
  let end = 1;
  const text = `select ${routine.name}(${PARAMETERS}, ${repeated || events.some(hasKey)}, ${ownCommit}) as answer
    where ${SAME_TRANSACTION}`;
  const [rows] = await query(text, [
    column(events, (event) => event.id),
    column(events, (event) => event.tenant),
    column(events, (event) => event.type),
    column(events, (event) => event.orderingKey),
    column(events, (event) => event.idempotencyKey),
    column(events, (event) => event.fingerprint),
    column(events, (event) => event.contentType),
    column(events, (event) => Math.floor(event.createdAt)),
    column(events, ({ body }) => {
      end += body.length;
      return end - body.length;
    }),
    column(events, (event) => event.body.length),
    column(routes, (route) => route.tenant),
    column(routes, (route) => route.type),
    column(routes, (route) => column(filtersFor(route.type), String)),
    Buffer.concat(events.map((event) => event.body)),
    transactionStart,
  ]);
  const [row] = rows as { answer: string }[];
  if (row) return readAnswer(JSON.parse(row.answer), events, routes);
  throw new SenderError(
    'invalid_input',
    'Nothing was stored: tx is not in a transaction, or it ended during the call. Run BEGIN first, and await the call before COMMIT.',
  );
}

function readAnswer({ targets, earlier, failure }: Answer, events: NewEvent[], routes: NewEvent[]): Enqueued {
  if (failure?.[0] === LOCK_TIMEOUT && events.some(hasKey)) {
    throw new SenderError(
      'conflict',
      'A transaction that is still open has used this idempotencyKey. Send again once it has ended.',
    );
  }
  if (failure) throw refusal(...failure);
  const earlierIds = new Map<string, string>();
  for (const [position, id, fingerprint] of earlier ?? []) {
    const event = events[position - 1] as NewEvent;
    earlierIds.set(event.id, earlierId(event, { id, fingerprint }));
  }
  const lanes = new Map<number, Lane>();
  for (const route of earlier ? events.filter(({ id }) => !earlierIds.has(id)) : routes) {
    for (const endpoint of targets?.[routeOf(route)] ?? []) lanes.set(endpoint, { endpoint, tenant: route.tenant });
  }
  return { lanes: [...lanes.values()], earlierIds };
}

/** Enqueues in one round trip. If that fails in a way that may pass, or may even have committed, it repeats it once. */
export async function enqueue(connections: Connections, schema: Schema, routine: Routine, events: NewEvent[]) {
  try {
    return await connections.use((query) => enqueueOn(query, routine, events, { ownCommit: true }));
  } catch (error) {
    const mayPass = hasCode(error, 'store_unavailable') && codeOf(error) !== 'ETIMEDOUT';
    const sameIds = codeOf(error) === UNIQUE_VIOLATION && String(error).includes('hookseal_events_id_key');
    if (!mayPass && !sameIds) throw error;
  }
  return connections.use(async (query) => {
    await query(schema.beginWrite());
    const enqueued = await enqueueOn(query, routine, events, { ownCommit: events.some(hasKey), repeated: true });
    await query('commit');
    return enqueued;
  });
}

import { sql as raw } from 'kysely';
import type { Context } from '../context.js';
import { all, numberList, type Program, type Sql } from '../store/database.js';
import { listProcesses } from '../store/ownership.js';
import { ANSWERS_PER_STEP } from '../store/records/answers.js';
import { deleteEvents, lastEvent } from '../store/records/events.js';
import { forgetTenant } from '../store/records/first-use.js';
import { lockTenant } from '../store/records/tenant-lock.js';
import { ownersOf, stepsOn, untilHeard } from './steps.js';

/** What one commit removes. */
const STEP = { endpoints: 100, events: 100, bytes: 2 * 1024 * 1024, rows: 1000, fanOuts: 25 };
/** The tenant of an erased endpoint. No tenant has an empty name. */
const NO_TENANT = '';

/**
 * The tables that hold counts about a tenant, in the order in which a notice passes through them. Each comes with a
 * column that tells its rows apart.
 */
const COUNTS = [
  ['hookseal_activity', 'minute'],
  ['hookseal_facts', 'seq'],
  ['hookseal_tallies', 'endpoint'],
  ['hookseal_notice_turns', 'type'],
  ['hookseal_notices', 'seq'],
] as const;
type Counts = (typeof COUNTS)[number];

export interface ErasedTenant {
  /** How many this call removed. */
  endpoints: number;
  events: number;
}

/** Each stage finds its own work in the store, so a repeat goes on from wherever a crash left off. */
export async function eraseTenant(context: Context, tenant: string, recordId?: string): Promise<ErasedTenant> {
  const { store, link, activityLog } = context;
  const { database } = store;
  const step = stepsOn(context, database, recordId);
  const [erased, owners] = [{ endpoints: 0, events: 0 }, new Set<number>()];

  // Tokens are removed first, so that their holders cannot add data while the erasure runs.
  for (const table of ['hookseal_api_keys', 'hookseal_portal_links'] as const) {
    while (await step((sql) => deleteSome(sql, table, 'seq', tenant, STEP.rows)));
  }
  // Then endpoints, so that nothing more is sent, queued or replayed.
  for (let more = true; more; ) {
    const some = await step((sql) => blankEndpoints(sql, tenant, store.kind === 'postgres'));
    for (const endpoint of some.endpoints) link.changed(endpoint);
    for (const owner of some.owners) owners.add(owner);
    erased.endpoints += some.endpoints.length;
    more = some.endpoints.length === STEP.endpoints;
  }
  while (await step((sql) => deleteSome(sql, 'hookseal_fan_outs', 'seq', tenant, STEP.fanOuts), 'fan-out'));

  // The erasure stops at the last event that exists now. Otherwise it would never end while the application goes on sending.
  const last = await database.read(lastEvent);
  for (let after: number | undefined = 0; after !== undefined; ) {
    const from: number = after;
    const some = await step((sql) => deleteSomeEvents(sql, tenant, from, last));
    erased.events += some?.length ?? 0;
    after = some && (some.at(-1) ?? after);
  }
  while (await step((sql) => deleteSome(sql, 'hookseal_replays', 'seq', tenant, STEP.rows)));

  await untilHeard(context, owners);
  await activityLog.flush(database);
  for (const [table, key] of COUNTS) {
    while (await step((sql) => deleteSome(sql, table, key, tenant, STEP.rows), 'activity'));
  }
  for (let after: string | undefined = ''; after !== undefined; ) {
    const from: string = after;
    after = await step((sql) => deleteSomeLimits(sql, tenant, from), 'limits');
  }
  // Only the records of stopped processes are cleaned here. A running process removes the tenant from its own record.
  const stopped = (await listProcesses(database)).filter(({ ended, expires_at, now }) => ended || expires_at < now);
  const ids = stopped.map(({ id }) => id);
  if (ids.length > 0) await step((sql) => forgetInProcesses(sql, tenant, ids), 'ownership');
  while (await step((sql) => deleteSome(sql, 'hookseal_audit', 'seq', tenant, STEP.rows)));
  while (await step((sql) => deleteSome(sql, 'hookseal_answers', 'seq', tenant, ANSWERS_PER_STEP)));
  await step((sql) => deleteTenantRows(sql, tenant, Math.floor(context.settings.now())));
  return erased;
}

/**
 * Replaces endpoints by deleted ones that have only their numbers and their random ids. An owner, or a transaction that is
 * still open, may yet refer to a number. A new row, since an update would keep any column that it did not name.
 */
function* blankEndpoints(sql: Sql, tenant: string, isPostgres: boolean) {
  yield* lockTenant(sql, tenant);
  const own = sql.selectFrom('hookseal_endpoints').select('seq').where('tenant', '=', tenant);
  const rows = yield* all(
    sql
      .deleteFrom('hookseal_endpoints')
      .where('seq', 'in', own.orderBy('seq').limit(STEP.endpoints))
      .returning(['seq', 'id', 'revision', 'scheme']),
  );
  const endpoints = rows.map(({ seq }) => seq);
  if (rows.length === 0) return { endpoints, owners: [] };
  const blank = { tenant: NO_TENANT, url: '', host: '', allowlist: '[]', description: '', events: '[]' };
  const values = rows.map(({ revision, ...kept }) => {
    return { ...kept, ...blank, revision: revision + 1, status: 'deleted', created_at: 0, updated_at: 0 };
  });
  const tuples = raw.join(values.map((row) => raw`(${raw.join(Object.values(row))})`));
  yield* all(
    sql
      .insertInto('hookseal_endpoints')
      .columns(Object.keys(values[0] as object) as 'seq'[])
      .expression(raw`${raw.raw(isPostgres ? 'overriding system value' : '')} values ${tuples}`),
  );
  yield* all(sql.deleteFrom('hookseal_keys').where('endpoint', 'in', numberList(endpoints)));
  yield* all(sql.updateTable('hookseal_tenants').set({ routes: raw`routes + 1` }).where('name', '=', tenant));
  return { endpoints, owners: yield* ownersOf(sql, endpoints) };
}

/** Returns whether there may be more. */
function* deleteSome(
  sql: Sql,
  table: `hookseal_${'fan_outs' | 'replays' | 'api_keys' | 'portal_links' | 'audit' | 'answers'}` | Counts[0],
  key: Counts[1],
  tenant: string,
  limit: number,
): Program<boolean> {
  const some = sql.selectFrom(table).select(key).where('tenant', '=', tenant).limit(limit);
  const deleted = sql.deleteFrom(table).where('tenant', '=', tenant).where(key, 'in', some);
  return (yield* all(deleted.returning(key))).length >= limit;
}

/**
 * Deletes some events and returns their numbers. The list is empty while their deliveries need further steps, and
 * undefined once no events are left.
 */
function* deleteSomeEvents(sql: Sql, tenant: string, after: number, last: number): Program<number[] | undefined> {
  const found = yield* all(
    sql
      .selectFrom('hookseal_events')
      .select(['seq', raw<number>`length(body)`.as('size')])
      .where((eb) => eb('tenant', '=', tenant).and('seq', '>', after).and('seq', '<=', last))
      .orderBy('seq')
      .limit(STEP.events),
  );
  if (found.length === 0) return undefined;
  let room = STEP.bytes;
  const events = found.flatMap(({ seq, size }) => {
    const fits = room > 0;
    room -= size;
    return fits ? seq : [];
  });
  // The queue is cleared first. Once a row has left it, no outcome can add a row to the other two tables.
  for (const [table, key] of [
    ['hookseal_queue', raw`event, endpoint`],
    ['hookseal_attempts', raw`event, endpoint, number`],
    ['hookseal_finished', raw`event, endpoint`],
  ] as const) {
    const some = sql
      .selectFrom(table)
      .where('event', 'in', numberList(events))
      .limit(STEP.rows)
      .selectAll()
      .as('some_rows');
    const deleted = sql.deleteFrom(table).where(raw<boolean>`(${key}) in (select ${key} from ${some})`);
    yield* all(deleted);
    const left = sql.selectFrom(table).select('event').where('event', 'in', numberList(events));
    if ((yield* all(left.limit(1))).length > 0) return [];
  }
  yield* deleteEvents(sql, events);
  return events;
}

/**
 * A limit's name starts with its window and not its tenant, so all limits are looked through, a page at a time. Returns
 * where to go on.
 */
function* deleteSomeLimits(sql: Sql, tenant: string, after: string): Program<string | undefined> {
  const page = sql.selectFrom('hookseal_limits').select('name').where('name', '>', after);
  const names = (yield* all(page.orderBy('name').limit(STEP.rows))).map(({ name }) => name);
  const endpointOf = (name: string) => /^\S+ (?:endpoint|challenge) (\S+)/.exec(name)?.[1] ?? '';
  const blanked = sql.selectFrom('hookseal_endpoints').select(['id', 'tenant']);
  const endpoints = yield* all(blanked.where('id', 'in', ['', ...names.map(endpointOf)]));
  const erased = new Set(endpoints.flatMap(({ id, tenant }) => (tenant === NO_TENANT ? id : [])));
  const own = names.filter(
    (name) =>
      erased.has(endpointOf(name)) || /^\S+ (?:tenant|record|ingress|challenges) (.*)$/s.exec(name)?.[1] === tenant,
  );
  if (own.length > 0) yield* all(sql.deleteFrom('hookseal_limits').where('name', 'in', own));
  return names[STEP.rows - 1];
}

function* deleteTenantRows(sql: Sql, tenant: string, now: number): Program<void> {
  yield* lockTenant(sql, tenant);
  yield* forgetTenant(sql, tenant, now);
  yield* all(sql.deleteFrom('hookseal_suspensions').where('tenant', '=', tenant));
  // The tenant's row stays if an endpoint was created meanwhile, because the row holds the version of the tenant's routes.
  const endpoints = sql.selectFrom('hookseal_endpoints').select('seq').where('tenant', '=', tenant);
  const row = sql.deleteFrom('hookseal_tenants').where('name', '=', tenant);
  yield* all(row.where(({ not, exists }) => not(exists(endpoints))));
}

function* forgetInProcesses(sql: Sql, tenant: string, processes: number[]): Program<void> {
  yield* all(sql.updateTable('hookseal_processes').set({ sending: '[]' }).where('id', 'in', processes));
  yield* all(
    sql.deleteFrom('hookseal_shares').where('pool', '=', `tenant ${tenant}`).where('process', 'in', processes),
  );
}

/** Removes the tallies that a process had in memory while their tenant was erased. */
export const deleteStrayActivity = (sql: Sql, tallies: { tenant: string; minute: number }[]) =>
  sql
    .deleteFrom('hookseal_activity')
    .where(({ or, and }) => or(tallies.map(({ tenant, minute }) => and({ tenant, minute }))))
    .where('tenant', '<>', NO_TENANT)
    .where(({ not, exists }) =>
      not(
        exists(
          sql.selectFrom('hookseal_endpoints').select('seq').where(raw<boolean>`tenant = hookseal_activity.tenant`),
        ),
      ),
    );

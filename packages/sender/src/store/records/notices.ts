// A fact's way to its notice: facts ─▶ tallies ─▶ notices ─▶ events. Each of the first two steps is one commit.
import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { NOTICE_PREFIX } from '../../model/notice.js';
import type { NotificationSettings } from '../../model/options.js';
import { noticesOf, type Subject } from '../../policy/notices.js';
import { all, first, numberList, type Program, type Sql } from '../database.js';
import { execute } from '../migrations/step.js';
import { SQLITE_TRIGGERS } from '../notice-triggers.js';
import type { Store } from '../store.js';
import type { Tables } from '../tables.js';

const ROWS_PER_COMMIT = 1000;
const TENANTS_PER_NOTICE = 50;
const NOTICES_PER_COMMIT = 50;
/**
 * Processes' clocks may differ by this much. If a notice's turn is further ahead than that can explain, the clock was
 * put back.
 */
const SKEW_MS = 60_000;

/** Switches on the recording of facts. */
export function* switchOn(sql: Sql, kind: Store['kind'], failures: number, now: number): Program<void> {
  const row = { failures, seen_at: now };
  const insert = sql.insertInto('hookseal_notifying').values({ id: 1, ...row });
  yield* all(insert.onConflict((conflict) => conflict.column('id').doUpdateSet(row)));
  if (kind === 'sqlite') for (const text of SQLITE_TRIGGERS.create) yield* execute(text);
}

export function* isAbandoned(sql: Sql, before: number): Program<boolean> {
  return (yield* first(sql.selectFrom('hookseal_notifying').select('id').where('seen_at', '<', before))) !== undefined;
}

/**
 * If no process has sent notices since `before`, deletes some of the waiting rows, and finally turns notices off.
 * Returns whether more is left.
 */
export function* switchOffSome(sql: Sql, kind: Store['kind'], before: number): Program<boolean> {
  if (!(yield* isAbandoned(sql, before))) return false;
  if ((yield* takeFacts(sql)).length === ROWS_PER_COMMIT) return true;
  const tables = ['hookseal_notifying', 'hookseal_tallies', 'hookseal_notice_turns', 'hookseal_notices'] as const;
  for (const table of tables) yield* all(sql.deleteFrom(table));
  if (kind === 'sqlite') for (const text of SQLITE_TRIGGERS.drop) yield* execute(text);
  return false;
}

function dueTurns(sql: Sql, { intervalSeconds }: NotificationSettings, now: number) {
  const latest = now + Math.ceil(intervalSeconds * 1000) + SKEW_MS;
  const turns = sql.selectFrom('hookseal_notice_turns').select(['type', 'tenant']);
  return turns.where((eb) => eb('due_at', '<=', now).or('due_at', '>', latest));
}

/** Whether any step has something to do. It needs no lock. */
export function* hasNoticeWork(sql: Sql, settings: NotificationSettings, now: number): Program<boolean> {
  const waiting = [
    sql.selectFrom('hookseal_facts').select('seq'),
    sql.selectFrom('hookseal_notices').select('seq'),
    dueTurns(sql, settings, now),
  ].map((query) => raw`exists ${query}`);
  return (yield raw`select 1 as found where ${raw.join(waiting, raw` or `)}`.compile(sql)).length > 0;
}

/** Deleted by their numbers, since one with a lower number may commit between the two statements. */
function* takeFacts(sql: Sql) {
  const rows = yield* all(sql.selectFrom('hookseal_facts').selectAll().orderBy('seq').limit(ROWS_PER_COMMIT));
  const taken = numberList(rows.map(({ seq }) => seq));
  if (rows.length > 0) yield* all(sql.deleteFrom('hookseal_facts').where('seq', 'in', taken));
  return rows.map(({ seq, ...fact }) => fact);
}

/** Moves a batch of facts into the tallies. Returns whether there may be more. */
export function* tallyFacts(sql: Sql): Program<boolean> {
  const facts = yield* takeFacts(sql);
  if (facts.length === 0) return false;
  const tallies = new Map<string, Tables['hookseal_tallies']>();
  const turns = new Map<string, Tables['hookseal_notice_turns']>();
  for (const fact of facts) {
    const { type, tenant, endpoint, reason } = fact;
    const key = `${type} ${endpoint} ${reason}`;
    tallies.set(key, { ...fact, count: (tallies.get(key)?.count ?? 0) + 1 });
    turns.set(`${type} ${tenant}`, { type, tenant, due_at: 0 });
  }
  yield* all(
    sql
      .insertInto('hookseal_tallies')
      .values([...tallies.values()])
      .onConflict((conflict) =>
        conflict
          .columns(['type', 'tenant', 'endpoint', 'reason'])
          .doUpdateSet({ count: raw`hookseal_tallies.count + excluded.count`, event_id: raw`excluded.event_id` }),
      ),
  );
  const insertTurns = sql.insertInto('hookseal_notice_turns').values([...turns.values()]);
  yield* all(insertTurns.onConflict((conflict) => conflict.doNothing()));
  return facts.length === ROWS_PER_COMMIT;
}

/** Turns the tallies of some tenants whose turn has come into notices. Returns whether there may be more. */
export function* composeNotices(sql: Sql, settings: NotificationSettings, now: number): Program<boolean> {
  const due = yield* all(dueTurns(sql, settings, now).orderBy('type').orderBy('tenant').limit(TENANTS_PER_NOTICE));
  const next = { due_at: now + Math.ceil(settings.intervalSeconds * 1000) };
  const subjects: Subject[] = [];
  let room = ROWS_PER_COMMIT;
  for (const { type, tenant } of due) {
    if (room <= 0) break;
    const isIts = raw<boolean>`type = ${type} and tenant = ${tenant}`;
    const tallies = yield* all(
      sql
        .selectFrom(sql.selectFrom('hookseal_tallies').selectAll().where(isIts).as('own'))
        .innerJoin('hookseal_endpoints as ep', 'seq', 'endpoint')
        // An erased tenant's endpoints no longer have its name, and nothing more is said of it.
        .whereRef('ep.tenant', '=', 'own.tenant')
        .select(['endpoint', 'reason', 'count', 'event_id', 'id', 'status', 'failing_since', 'events'])
        .orderBy('endpoint'),
    );
    yield* all(sql.deleteFrom('hookseal_tallies').where(isIts));
    if (tallies.length === 0) yield* all(sql.deleteFrom('hookseal_notice_turns').where(isIts));
    else yield* all(sql.updateTable('hookseal_notice_turns').set(next).where(isIts));
    subjects.push({ type, tenant, tallies });
    room -= tallies.length;
  }
  // The idempotency key is random. If it could be guessed, an event could use it first, and would then take the notice's
  // place.
  const rows = noticesOf(subjects, settings.operatorTenant).map(({ data, ...notice }) => ({
    ...notice,
    data: JSON.stringify(data),
    idempotency_key: `${NOTICE_PREFIX}${randomUUID()}`,
  }));
  if (rows.length > 0) yield* all(sql.insertInto('hookseal_notices').values(rows));
  return due.length === TENANTS_PER_NOTICE || subjects.length < due.length;
}

/** The oldest notices that wait. One has an `event` already if a process stopped before it could forget it. */
export function waitingNotices(sql: Sql) {
  const event = sql
    .selectFrom('hookseal_events as ev')
    .select('ev.seq')
    .where(raw<boolean>`ev.tenant = notice.tenant and ev.idempotency_key = notice.idempotency_key`);
  const notices = sql.selectFrom('hookseal_notices as notice').selectAll().select(event.as('event'));
  return all(notices.orderBy('seq').limit(NOTICES_PER_COMMIT));
}

export function forgetNotices(sql: Sql, notices: number[]) {
  return all(sql.deleteFrom('hookseal_notices').where('seq', 'in', numberList(notices)));
}

/** The endpoints of a tenant whose `events` name a notice. */
export function askingEndpoints(sql: Sql, tenant: string) {
  const live = sql.selectFrom('hookseal_endpoints').where('tenant', '=', tenant).where('status', '<>', 'deleted');
  return all(live.select(['seq', 'events']).where('events', 'like', `%"${NOTICE_PREFIX}%`));
}

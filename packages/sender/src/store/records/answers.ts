// The answers to requests that came with an `Idempotency-Key`.
import { type Insertable, sql as raw } from 'kysely';
import { STORED_AS } from '../../model/features.js';
import { DAY_SECONDS } from '../../model/fields.js';
import { all, first, numberList, type Program, type Sql } from '../database.js';
import type { AnswerState, Sealed, Tables } from '../tables.js';
import { ofTenant } from './access.js';
import { openRecord } from './open-record.js';

export const ANSWER_LIFE_MS = DAY_SECONDS * 1000;
/** How many answers one commit removes. Each can be large. */
export const ANSWERS_PER_STEP = 50;
const MAX_ANSWERS_PER_TENANT = 1000;

export interface Outcome {
  state: AnswerState;
  tenant?: string | null;
  answer?: Sealed;
}

/** Statements for one batch. The second gives a row if the key was free, and the third gives whichever row has it. */
export function claimKey(sql: Sql, row: Insertable<Tables['hookseal_answers']>, expiredAt: number) {
  return [
    sql.deleteFrom('hookseal_answers').where('id', '=', row.id).where('created_at', '<=', expiredAt),
    sql
      .insertInto('hookseal_answers')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('seq'),
    sql.selectFrom('hookseal_answers').selectAll().where('id', '=', row.id),
  ];
}

export const releaseKey = (sql: Sql, seq: number) => sql.deleteFrom('hookseal_answers').where('seq', '=', seq);

/** Does what the tenant's erasure would have done to the answer, if that erasure has begun. */
export const releaseKeyIfClosed = (sql: Sql, seq: number, recordId: string) =>
  releaseKey(sql, seq).where(({ not, exists }) => not(exists(openRecord(sql, recordId))));

export const noteOutcome = (sql: Sql, seq: number, outcome: Outcome) =>
  sql.updateTable('hookseal_answers').set(outcome).where('seq', '=', seq);

/** Run it under the lock that an erasure takes: then either the erasure finds the answer, or this finds the erasure. */
export function* noteAnswerOfEvents(sql: Sql, seq: number, outcome: Outcome, eventIds: string[]): Program<void> {
  const events = yield* all(
    sql
      .selectFrom('hookseal_events')
      .select('seq')
      .where('id', 'in', eventIds)
      .where('stored_as', '<>', STORED_AS.erased),
  );
  const isWhole = events.length === eventIds.length;
  yield* all(noteOutcome(sql, seq, isWhole ? outcome : { state: 'erased', tenant: outcome.tenant }));
  if (!isWhole) return;
  yield* all(
    sql.insertInto('hookseal_answer_events').values(events.map((event) => ({ event: event.seq, answer: seq }))),
  );
}

/** Erases some of the answers that hold these events' payloads. Their keys stay taken. Returns whether any may be left. */
export function* eraseSomeAnswers(sql: Sql, events: number[]): Program<boolean> {
  const links = sql.selectFrom('hookseal_answer_events').select('answer').distinct();
  const found = yield* all(links.where('event', 'in', numberList(events)).limit(ANSWERS_PER_STEP));
  if (found.length === 0) return false;
  const answers = numberList(found.map(({ answer }) => answer));
  yield* all(sql.updateTable('hookseal_answers').set({ state: 'erased', answer: null }).where('seq', 'in', answers));
  yield* all(sql.deleteFrom('hookseal_answer_events').where('answer', 'in', answers));
  return found.length === ANSWERS_PER_STEP;
}

const kept = (sql: Sql) => sql.selectFrom('hookseal_answers').where('answer', 'is not', null);

/**
 * The next tenant, by name, that may have too many answers. The tenants that it skips have no more than the limit, all
 * counted together.
 */
export function* nextCrowdedTenant(sql: Sql, after: string): Program<string | undefined> {
  const later = kept(sql).select('tenant').where('tenant', '>', after).orderBy('tenant');
  return (yield* first(later.limit(1).offset(MAX_ANSWERS_PER_TENANT)))?.tenant ?? undefined;
}

/** Drops some of the answers beyond a tenant's newest. Their keys stay taken, so no repeat runs. Returns whether any may be left. */
export function* dropSomeAnswers(sql: Sql, tenant: string | null): Program<boolean> {
  const newest = kept(sql).select('seq').where(ofTenant(tenant)).orderBy('seq', 'desc');
  const dropped = sql
    .updateTable('hookseal_answers')
    .set({ state: 'too_large', answer: null })
    .where('seq', 'in', newest.limit(ANSWERS_PER_STEP).offset(MAX_ANSWERS_PER_TENANT));
  return (yield* all(dropped.returning('seq'))).length === ANSWERS_PER_STEP;
}

/** Each answer's number, with the start of its sealed values, which names their master key. */
export function answersAfter(sql: Sql, after: number, limit: number, startLength: number) {
  const start = (column: string) => raw<Sealed | null>`substr(${raw.ref(column)}, 1, ${raw.lit(startLength)})`;
  const answers = sql.selectFrom('hookseal_answers').where('seq', '>', after).orderBy('seq').limit(limit);
  return all(answers.select(['seq', start('request').as('request'), start('answer').as('answer')]));
}

export const readAnswers = (sql: Sql, numbers: number[]) =>
  all(sql.selectFrom('hookseal_answers').selectAll().where('seq', 'in', numberList(numbers)));

/**
 * Stores an answer's newly sealed values. It changes nothing if the answer's state has changed meanwhile, so it cannot
 * undo an erasure.
 */
export const resealAnswer = (
  sql: Sql,
  seq: number,
  state: AnswerState,
  sealed: { request: Sealed; answer: Sealed | null },
) => sql.updateTable('hookseal_answers').set(sealed).where('seq', '=', seq).where('state', '=', state);

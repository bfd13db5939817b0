// A write that was meant for one application must not make its tenant anew, or reach a later tenant with the same name.
// So it names the id of the tenant's record, and its own commit checks that the record is still there and not closed.
import { type Insertable, sql as raw } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { type Database, first, type Lock, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { closeRecord, type Holder } from './tenant-records.js';

export const recordClosed = () => new SenderError('not_found', 'The application was deleted while this request ran.');

export const recordWithId = (sql: Sql, recordId: string) =>
  sql.selectFrom('hookseal_tenant_records').select('seq').where('id', '=', recordId);

export const openRecord = (sql: Sql, recordId: string) => recordWithId(sql, recordId).where('closed_at', 'is', null);

/** For a write under the `queue` lock. With no `recordId`, it checks nothing. */
export function* requireOpenRecord(sql: Sql, recordId: string | undefined): Program<void> {
  if (recordId !== undefined && !(yield* first(openRecord(sql, recordId)))) throw recordClosed();
}

/** The same as a wrapper: the program runs only if the record is open. */
export function whileOpen<Result>(
  recordId: string | undefined,
  program: (sql: Sql) => Program<Result>,
): typeof program {
  return function* (sql) {
    yield* requireOpenRecord(sql, recordId);
    return yield* program(sql);
  };
}

/**
 * For a step of a deletion, which goes on after the record is closed. The step fails once another deletion has erased the
 * record, since the name may then be a later tenant's. With no `recordId`, it checks nothing.
 */
export function unlessErased<Result>(
  recordId: string | undefined,
  program: (sql: Sql) => Program<Result>,
  lock: Lock = 'queue',
): typeof program {
  if (recordId === undefined) return program;
  return function* (sql) {
    if (lock === 'queue' && !(yield* first(recordWithId(sql, recordId)))) throw recordClosed();
    const result = yield* program(sql);
    // Only the `queue` lock keeps the record in place. Under another, it must have outlasted the step's statements.
    if (lock !== 'queue' && !(yield* first(recordWithId(sql, recordId)))) throw recordClosed();
    return result;
  };
}

/** Inserts one row, without the `queue` lock. Resolves to the row, or to nothing if the record is closed or gone. */
export async function insertIfOpen<Table extends 'hookseal_audit' | 'hookseal_portal_links'>(
  database: Database,
  table: Table,
  row: Insertable<Tables[Table]>,
  recordId: string,
): Promise<unknown> {
  const insert = (sql: Sql) =>
    sql
      .insertInto(table)
      .columns(Object.keys(row) as never[])
      .expression(raw`select ${raw.join(Object.values(row))} where exists ${openRecord(sql, recordId)}`)
      .returningAll();
  return (await database.batch((sql) => [insert(sql)], { recordId }))[0]?.[0];
}

/** Closes a tenant's record. Resolves once every commit that found it open has ended, so an erasure then sees all that they wrote. */
export async function closeAndWait(database: Database, { tenant, recordId }: Holder, now: number): Promise<void> {
  await database.write(unlessErased(recordId, (sql) => closeRecord(sql, tenant, now)));
  await database.outlast({ recordId });
}

import { borrowing, hasBusyCode, type PreparedStatement } from './connection.js';
import type { Driver } from './driver.js';

/** The part of a `Database`, from `bun:sqlite`, that the inbox uses. */
export interface BunSqliteDatabase {
  readonly inTransaction: boolean;
  prepare(sql: string): object;
  run(sql: string): unknown;
}

export const isBunSqlite = (db: object): db is BunSqliteDatabase => 'run' in db && 'inTransaction' in db;

export function bunSqliteDriver(db: BunSqliteDatabase): Driver {
  return borrowing({
    // This avoids query(), whose small cache of statements belongs to the application.
    prepare: (text) => db.prepare(text) as PreparedStatement,
    exec: (text) => db.run(text),
    isInTransaction: () => db.inTransaction,
    isBusy: hasBusyCode,
  });
}

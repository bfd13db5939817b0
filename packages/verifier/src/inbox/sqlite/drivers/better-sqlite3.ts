import { borrowing, hasBusyCode, type PreparedStatement } from './connection.js';
import type { Driver } from './driver.js';

/** The part of a better-sqlite3 `Database` that the inbox uses. */
export interface BetterSqliteDatabase {
  readonly inTransaction: boolean;
  prepare(sql: string): object;
  exec(sql: string): unknown;
  pragma(sql: string): unknown;
}

export const isBetterSqlite = (db: object): db is BetterSqliteDatabase => 'pragma' in db && 'inTransaction' in db;

export function betterSqliteDriver(db: BetterSqliteDatabase): Driver {
  return borrowing({
    prepare: (text) => db.prepare(text) as PreparedStatement,
    exec: (text) => db.exec(text),
    isInTransaction: () => db.inTransaction,
    // better-sqlite3 has no error code for a connection that is part-way through an iterate(), so its message is
    // matched.
    isBusy: (error) => hasBusyCode(error) || error.message.includes('connection is busy'),
  });
}

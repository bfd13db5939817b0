import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SenderError } from '../../model/errors.js';
import type { Program } from '../database.js';
import { fencedName, OLD_RECORD_TABLES, type OldRecords, releasedName } from '../migrations/v2/3-server-records.js';

/** A program that has no statement for the store's own connection. */
function* atOnce<Result>(work: () => Result): Program<Result> {
  yield* [];
  return work();
}

const tablesOf = (db: Sqlite.Database) =>
  db.prepare<[], string>("select name from sqlite_master where type = 'table'").pluck().all();

/**
 * The server of format 1 kept its records in `server.db`, beside `hookseal.db`. No commit can span two files, so that one
 * is fenced first, then only read, and removed once the migration has committed.
 */
export function oldRecordsBeside(storePath: string): (OldRecords & { remove(): void }) | undefined {
  const path = join(dirname(resolve(storePath)), 'server.db');
  if (basename(storePath) !== 'hookseal.db' || !existsSync(path)) return undefined;

  function using<Result>(work: (db: Sqlite.Database) => Result): Result | undefined {
    let db: Sqlite.Database | undefined;
    try {
      db = new Sqlite(path, { timeout: 0, fileMustExist: true });
      db.pragma('synchronous = FULL');
      return work(db);
    } catch (cause) {
      // Another process has finished the migration.
      if (!existsSync(path)) return undefined;
      // The store's connection waits and tries again.
      if (cause instanceof Sqlite.SqliteError && cause.code.startsWith('SQLITE_BUSY')) throw cause;
      const message = `The server's earlier records in ${JSON.stringify(path)} cannot be read: ${(cause as Error).message}.`;
      throw new SenderError('store_unavailable', `${message} Restore that file, or move it away.`, { cause });
    } finally {
      db?.close();
    }
  }

  function fence(db: Sqlite.Database): boolean {
    const tables = tablesOf(db);
    if (!tables.includes(releasedName('api_keys'))) return tables.includes(fencedName('api_keys'));
    const renames = OLD_RECORD_TABLES.map(
      (table) => `alter table ${releasedName(table)} rename to ${fencedName(table)}`,
    );
    db.transaction(() => db.exec(renames.join(';'))).immediate();
    return true;
  }

  function isFenced(): boolean {
    try {
      return using((db) => tablesOf(db).includes(fencedName('api_keys'))) ?? false;
    } catch (error) {
      // The migration is over, so a file that cannot be read is no reason not to start.
      if (error instanceof SenderError) return false;
      throw error;
    }
  }

  return {
    fence: () => atOnce(() => using(fence) ?? false),
    select: <Row>(columns: string, table: (typeof OLD_RECORD_TABLES)[number], rest = '') =>
      atOnce(
        () => using((db) => db.prepare<[], Row>(`select ${columns} from ${fencedName(table)} ${rest}`).all()) ?? [],
      ),
    cleanup: [],
    /** A file that is not fenced was put there after the migration, or is someone else's. It is neither read nor removed. */
    remove() {
      if (!isFenced()) return;
      // Its log stays in place while an old server has the file open. Without the log, the file could look unfenced.
      using((db) => db.pragma('wal_checkpoint(truncate)'));
      for (const suffix of ['', '-wal', '-shm']) rmSync(`${path}${suffix}`, { force: true });
    },
  };
}

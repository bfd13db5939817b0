import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type SqliteDatabase, sqliteInbox } from '@hookseal/verifier/sqlite';
import { type Connection, noInbox, oldFormat, withDriver } from '../drivers.js';

interface Database {
  prepare(sql: string): { all(): { name: string }[] };
  exec(sql: string): unknown;
  close(): void;
}
type Opener = new (path: string) => Database;

export function connectSqlite(path: string): Connection {
  // The path is checked first, because both drivers would create a missing file.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw noInbox("no SQLite file has that path. Check it, or start a server's URL with its protocol.");
  }
  const using = (db: Database): Connection => ({
    async open() {
      db.exec('PRAGMA busy_timeout = 5000');
      const tables = db
        .prepare("SELECT name FROM sqlite_master WHERE name IN ('hookseal_inbox', 'hookseal_inbox_events')")
        .all();
      if (tables.some(({ name }) => name === 'hookseal_inbox_events'))
        return sqliteInbox(db as Database & SqliteDatabase);
      throw tables.length > 0 ? oldFormat() : noInbox('the SQLite file has no inbox tables. Check the path.');
    },
    close: () => db.close(),
  });
  return withDriver('better-sqlite3', {
    'better-sqlite3': (Database: Opener) => using(new Database(resolve(path))),
    'node:sqlite': ({ DatabaseSync }: { DatabaseSync: Opener }) => using(new DatabaseSync(resolve(path))),
  });
}

import { untilSuccess } from '@hookseal/protocol';
import { DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { z } from 'zod';
import { parse } from '../../model/parse.js';
import type { Sql } from '../database.js';
import { type Ddl, migrate } from '../migrations.js';
import { expiredSql, scanSql } from '../poll-sql.js';
import type { Lease, WaitingLane } from '../queue.js';
import type { Store } from '../store.js';
import { prepareClaim } from './claim.js';
import { Connection } from './connection.js';
import { prepareEnqueue } from './enqueue.js';
import { sqliteOutbox } from './outbox.js';
import { run } from './run.js';
import { prepareSettle } from './settle.js';
import { SharedCommit } from './shared-commit.js';

// Without `autoincrement`, row numbers come round again once retention has emptied a table.
const DDL: Ddl = { in: '', serial: 'integer primary key autoincrement', bytes: 'blob', clustered: 'without rowid' };

// An empty path would open a temporary database, and lose every event without a word.
const options = z.strictObject({ path: z.string().trim().min(1, 'must name a file') });

export interface SqliteStoreOptions {
  /** The database file, which is created if need be. It may hold your own tables too. */
  path: string;
}

/**
 * Keeps a sender's state in a SQLite file, for the processes of one machine.
 *
 * @example
 * const sender = createSender({ store: sqliteStore({ path: 'webhooks.db' }), masterKeys });
 */
export function sqliteStore(given: SqliteStoreOptions): Store {
  const connection = new Connection(parse(options, given, 'invalid_option', 'sqliteStore()').path);
  const { db } = connection;
  const sql: Sql = new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });

  let migrated = false;
  const ready = untilSuccess(async () => {
    await connection.configure();
    const prepared = await connection.write(() => {
      run(db, migrate(sql, DDL));
      return {
        enqueue: prepareEnqueue(db),
        claim: prepareClaim(db),
        settle: prepareSettle(db),
        scan: db.prepare<[number, number], WaitingLane>(scanSql('', '?', '?')),
        expired: db.prepare<[number, number], Lease>(expiredSql('', '?', '?')),
      };
    });
    migrated = true;
    return prepared;
  });

  type Work<Result> = (prepared: Awaited<ReturnType<typeof ready>>) => Result;
  const read = <Result>(work: Work<Result>) => ready().then((prepared) => connection.read(() => work(prepared)));
  const write = <Result>(work: Work<Result>) => ready().then((prepared) => connection.write(() => work(prepared)));

  const commits = new SharedCommit(connection);
  const queued = <Result>(work: Work<Result>) => ready().then((prepared) => commits.add(() => work(prepared)));

  return {
    kind: 'sqlite',
    outbox: sqliteOutbox(db, sql, () => migrated),
    queue: {
      enqueue: (events) => queued(({ enqueue }) => enqueue(events)),
      claim: (request) => queued(({ claim }) => claim(request)),
      settle: (settlements, now) => queued(({ settle }) => settle(settlements, now)),
      scan: (afterEndpoint, limit) => read(({ scan }) => scan.all(afterEndpoint, limit)),
      expired: (limit) => read(({ expired }) => expired.all(Date.now(), limit)),
    },
    database: {
      read: (program) => read(() => run(db, program(sql))),
      write: (program) => write(() => run(db, program(sql))),
    },
    migrate: () => read(() => {}),
    close: async () => void db.close(),
  };
}

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { batched, untilSuccess } from '@hookseal/protocol';
import { DummyDriver, Kysely, sql as raw, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { z } from 'zod';
import { hasCode } from '../../model/errors.js';
import { type Describes, parse } from '../../model/parse.js';
import { all, type Database, type Sql } from '../database.js';
import { migrateSome } from '../migrations/migrate.js';
import type { Ddl } from '../migrations/step.js';
import type { Store } from '../store.js';
import { Connection } from './connection.js';
import { prepareEnqueue } from './enqueue.js';
import { oldRecordsBeside } from './old-records.js';
import { sqliteOutbox } from './outbox.js';
import { prepareReads } from './read.js';
import { run } from './run.js';
import { prepareSettle } from './settle.js';

// Without `autoincrement`, row numbers come round again once retention has emptied a table.
const DDL: Ddl = {
  in: '',
  serial: 'integer primary key autoincrement',
  bytes: 'blob',
  clustered: 'without rowid',
  tuning: {},
};

/** Another process that waits for the file asks for it every 100 ms, so it needs a longer gap than that to get its turn. */
const MIGRATION_MS = { work: 1000, rest: 120 };

// An empty path would open a temporary database, and lose every event without a word.
const options = z.strictObject({ path: z.string().trim().min(1, 'must name a file') });

export interface SqliteStoreOptions {
  /** The database file, which is created if need be. It may hold your own tables too. */
  path: string;
}
true satisfies Describes<SqliteStoreOptions, typeof options>;

/** Users call it through src/sqlite.ts, which documents it and hides the members of its result. */
export function sqliteStore(given: SqliteStoreOptions): Store {
  const { path } = parse(options, given, 'invalid_option', 'sqliteStore()');
  const connection = new Connection(path);
  const { db, pulse } = connection;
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
    const oldRecords = oldRecordsBeside(path);
    for (let restAt = performance.now() + MIGRATION_MS.work; ; ) {
      const progress = await connection.write(() => run(db, migrateSome(sql, DDL, oldRecords)));
      pulse.migration = progress;
      if (!progress) break;
      store.onMigrating?.(progress);
      await nextTurn();
      if (performance.now() < restAt) continue;
      await sleep(MIGRATION_MS.rest);
      restAt = performance.now() + MIGRATION_MS.work;
    }
    if (oldRecords) await connection.read(oldRecords.remove);
    const prepared = await connection.read(() => ({
      enqueue: prepareEnqueue(db),
      settle: prepareSettle(db),
      ...prepareReads(db),
    }));
    migrated = true;
    return prepared;
  });

  type Work<Result> = (prepared: Awaited<ReturnType<typeof ready>>) => Result;
  const read = <Result>(work: Work<Result>) => ready().then((prepared) => connection.read(() => work(prepared)));
  const write = <Result>(work: Work<Result>) => ready().then((prepared) => connection.write(() => work(prepared)));

  // The writes of one turn share a commit, and so their pages and one sync to disk. If that commit fails, a write may be
  // run again by itself, so it must have no effects but its statements.
  const inSharedCommit = batched((writes: (() => unknown)[]) => connection.write(() => writes.map((work) => work())), {
    most: Number.POSITIVE_INFINITY,
    atOnce: Number.POSITIVE_INFINITY,
    schedule: (begin) => setImmediate(begin),
    mayBeOwn: (error) => !hasCode(error, 'store_unavailable'),
  });
  const shared = <Result>(work: Work<Result>) =>
    ready().then((prepared) => inSharedCommit(() => work(prepared)) as Promise<Result>);
  const inSnapshot = db.transaction((work: () => unknown) => work()) as <Result>(work: () => Result) => Result;

  const database: Database = {
    // SQLite has one writer at a time, so a write has outlasted all those before it.
    outlast: async () => {},
    read: (program) => read(() => inSnapshot(() => run(db, program(sql)))),
    write: (program) => write(() => run(db, program(sql))),
    batch: (statements) => shared(() => statements(sql, raw.lit(Date.now())).map((each) => run(db, all(each)))),
  };
  const store: Store = {
    kind: 'sqlite',
    outbox: sqliteOutbox(db, sql, () => migrated),
    publisher: {
      run: database.read,
      enqueue: (commit) =>
        pulse.watch(
          'events',
          shared(({ enqueue }) => enqueue(commit)),
        ),
    },
    queue: {
      read: (ranges) => read((prepared) => prepared.read(ranges)),
      messages: (events) => read(({ messages }) => messages(events)),
      settle: (...request) =>
        pulse.watch(
          'outcomes',
          shared(({ settle }) => settle(...request)),
        ),
      scan: (afterEndpoint, limit) => read(({ scan }) => scan(afterEndpoint, limit)),
    },
    database,
    dispatching: database,
    chores: database,
    pulse,
    migrate: () => read(() => {}),
    idle: () => nextTurn(),
    close: async () => void db.close(),
  };
  return store;
}

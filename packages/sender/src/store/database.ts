import { type Compilable, type CompiledQuery, type Kysely, type RawBuilder, sql as raw } from 'kysely';
import type { Tables } from './tables.js';

/**
 * A piece of work on the database: a generator that yields statements and is resumed with their rows. PostgreSQL
 * runs it with awaits. SQLite runs it in one go, because a transaction left open over an await would block any
 * other connection on this thread. So each operation is written once, for both.
 */
export type Program<Result> = Generator<CompiledQuery, Result, unknown[]>;

/** Builds statements; it is connected to nothing. */
export type Sql = Kysely<Tables>;

export function* all<Row>(query: Compilable<Row>): Program<Row[]> {
  return (yield query.compile()) as Row[];
}

export function* first<Row>(query: Compilable<Row>): Program<Row | undefined> {
  return (yield* all(query))[0];
}

/** The row of a statement that always has one. */
export function* one<Row>(query: Compilable<Row>): Program<Row> {
  return (yield* first(query)) as Row;
}

/** Numbers as a table, whose columns both dialects call `column1` and so on. They take up no parameters. */
export const numberTable = (rows: (number | null)[][]) =>
  raw.raw(`(values ${rows.map((row) => `(${row.map((value) => value ?? 'cast(null as bigint)')})`)})`);

export const numberList = (values: number[]) => raw.raw<number>(`(${values})`);

/** Writes under the same lock exclude one another. Changes to endpoints and their deliveries take `queue`, the default. */
export type Lock = 'queue' | 'limits' | 'activity' | 'fan-out' | 'ownership';

/** Held by a commit that checks whether this tenant's record is open. It excludes no one, but `outlast()` waits for it. */
export interface RecordLock {
  recordId: string;
}

export interface Database {
  read<Result>(program: (sql: Sql) => Program<Result>): Promise<Result>;
  /**
   * In one transaction, while no other process writes under the same lock. The program may be started again, so it has
   * no effects but its statements.
   */
  write<Result>(program: (sql: Sql) => Program<Result>, lock?: Lock): Promise<Result>;
  /**
   * Statements that need no answer from one another, in one transaction and one round trip. So a process that freezes
   * holds no lock. `now` is the store's own clock, which every process shares. Resolves to the rows of each.
   */
  batch(
    statements: (sql: Sql, now: RawBuilder<number>) => Compilable[],
    lock?: Lock | RecordLock,
  ): Promise<unknown[][]>;
  /** Resolves once the commits that now hold this lock have ended. Rejects with `store_unavailable` if they take too long. */
  outlast(lock: RecordLock): Promise<void>;
}

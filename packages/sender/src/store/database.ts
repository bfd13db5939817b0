import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type { Tables } from './tables.js';

/**
 * A piece of work on the database: a generator that yields statements and is resumed with their rows. PostgreSQL
 * runs it with awaits. SQLite runs it in one go, because a transaction left open over an await would block any
 * other connection on this thread. So the catalog is written once, for both.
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

export interface Database {
  read<Result>(program: (sql: Sql) => Program<Result>): Promise<Result>;
  /**
   * In one transaction, while no other process writes under the same lock. Claims take the `queue` lock too, which is
   * the default. The program may be started again, so it has no effects but its statements.
   */
  write<Result>(program: (sql: Sql) => Program<Result>, lock?: 'queue' | 'limits'): Promise<Result>;
}

import type { Database } from 'better-sqlite3';
import type { Program } from '../database.js';

/** Runs a program to its end without yielding the thread. */
export function run<Result>(db: Database, program: Program<Result>): Result {
  let step = program.next();
  while (!step.done) {
    const statement = db.prepare(step.value.sql);
    if (statement.reader) {
      step = program.next(statement.safeIntegers(false).all(step.value.parameters));
    } else {
      statement.run(step.value.parameters);
      step = program.next([]);
    }
  }
  return step.value;
}

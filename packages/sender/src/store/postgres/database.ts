import type { Database, Program } from '../database.js';
import type { Connections, Query } from './connections.js';
import { BY_INDEX, type Schema } from './schema.js';

export const USE_INDEXES = BY_INDEX.map((setting) => `set local ${setting}`).join('; ');

export async function run<Result>(query: Query, program: Program<Result>): Promise<Result> {
  let step = program.next();
  while (!step.done) step = program.next((await query(step.value.sql, step.value.parameters))[0] ?? []);
  return step.value;
}

/** Runs each program in a transaction of its own. */
export function openDatabase(schema: Schema, main: Connections, limits: Connections, ready: () => Promise<void>) {
  async function transact<Result>(connections: Connections, begin: string, start: () => Program<Result>) {
    await ready();
    return connections.use(async (query) => {
      await query(`${begin}; ${USE_INDEXES}`);
      const result = await run(query, start());
      await query('commit');
      return result;
    });
  }

  return {
    read: (program) => transact(main, schema.beginRead(), () => program(schema.sql)),
    write: (program, lock = 'queue') =>
      transact(lock === 'limits' ? limits : main, schema.beginWrite(lock), () => program(schema.sql)),
  } satisfies Database;
}

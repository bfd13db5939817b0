import { type CompiledQuery, sql as raw } from 'kysely';
import { runLater } from '../../model/steps.js';
import type { Database, Program } from '../database.js';
import type { Connections, Query, Work } from './connections.js';
import { lockingRecords, outlastHolders } from './record-locks.js';
import { BY_INDEX, type Schema } from './schema.js';
import { DATABASE_NOW, literal } from './text.js';

export const setLocal = (settings: string[]) => settings.map((setting) => `set local ${setting}`).join('; ');
const USE_INDEXES = setLocal(BY_INDEX);

export function run<Result>(query: Query, program: Program<Result>): Promise<Result> {
  return runLater(program, async ({ sql, parameters }) => (await query(sql, parameters))[0] ?? []);
}

/** A round trip of several statements can have no parameters. */
function withValues({ sql, parameters }: CompiledQuery): string {
  return sql.replace(/\$(\d+)/g, (_, place) => {
    const value = parameters[place - 1];
    return typeof value === 'number' || value === null ? `${value}` : literal(value as string);
  });
}

/** Runs each program in a transaction of its own. */
export function openDatabase(
  schema: Schema,
  connections: Connections,
  kind: Work,
  ready: () => Promise<void>,
): Database {
  async function transact<Result>(on: Work, begin: string, start: () => Program<Result>) {
    await ready();
    return connections.use(on, async (query) => {
      await query(`${begin}; ${USE_INDEXES}`);
      const result = await run(query, start());
      await query('commit');
      return result;
    });
  }

  return {
    read: (program) => transact(kind, schema.beginRead(), () => program(schema.sql)),
    write: (program, lock = 'queue') =>
      transact(lock === 'limits' ? 'limiting' : kind, schema.beginWrite(lock), () => program(schema.sql)),
    async batch(statements, lock) {
      await ready();
      const texts = statements(schema.sql, raw.raw(DATABASE_NOW)).map((each) => withValues(each.compile()));
      const begin =
        typeof lock === 'object'
          ? `${schema.beginWrite()}; select ${lockingRecords(schema, `array[${literal(lock.recordId)}]`)}`
          : schema.beginWrite(lock);
      const text = [begin, USE_INDEXES, ...texts, 'commit'].join('; ');
      return (await connections.use(kind, (query) => query(text))).slice(-texts.length - 1, -1);
    },
    outlast: ({ recordId }) => outlastHolders(schema, connections, kind, recordId),
  };
}

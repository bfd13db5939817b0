import { SenderError } from '../../model/errors.js';
import type { MigrationProgress } from '../../model/signals.js';
import { all, first, one, type Program, type Sql } from '../database.js';
import { type Ddl, execute, type Step } from './step.js';
import { format1 } from './v1.js';
import { format2, format2Cleanup } from './v2/1-tables.js';
import { format2Steps } from './v2/2-rows.js';
import { type OldRecords, recordSteps } from './v2/3-server-records.js';

interface Format {
  tables(ddl: Ddl): string[];
  steps(old?: OldRecords): Step[];
  cleanup(ddl: Ddl, old?: OldRecords): string[];
}

/** Format n is at n - 1. A released one never changes. */
const FORMATS: Format[] = [
  { tables: format1, steps: () => [], cleanup: () => [] },
  {
    tables: format2,
    steps: (old) => [...format2Steps, ...(old ? recordSteps(old) : [])],
    cleanup: (ddl, old) => [...format2Cleanup(ddl), ...(old?.cleanup ?? [])],
  },
];

/** Which format the tables have, and how far its rows have been converted, if that is not complete. Only reads. */
function* stateOf(sql: Sql) {
  const { latest } = yield* one(
    sql.selectFrom('hookseal_migrations').select((eb) => eb.fn.max<number | null>('version').as('latest')),
  );
  const version = latest ?? 0;
  if (version > FORMATS.length) {
    throw new SenderError(
      'store_too_new',
      `The database has format version ${version}, and this release knows only ${FORMATS.length}. ` +
        'Upgrade @hookseal/sender.',
    );
  }
  return { version, upgrade: version < 2 ? undefined : yield* first(sql.selectFrom('hookseal_upgrade').selectAll()) };
}

export function* isMigrated(sql: Sql): Program<boolean> {
  const { version, upgrade } = yield* stateOf(sql);
  return version === FORMATS.length && !upgrade;
}

/**
 * Does a bounded part of the migration, and returns its progress; or nothing, once the database is up to date. Run it
 * again and again, each time in a transaction of its own and under the lock. An empty database takes one run.
 */
export function* migrateSome(sql: Sql, ddl: Ddl, old?: OldRecords): Program<MigrationProgress | undefined> {
  yield* execute(`create table if not exists ${ddl.in}hookseal_migrations (version integer primary key)`);
  let { version, upgrade } = yield* stateOf(sql);
  if (upgrade) yield* all(sql.deleteFrom('hookseal_upgrade'));
  while (upgrade || version < FORMATS.length) {
    const format = FORMATS[upgrade ? version - 1 : version++] as Format;
    if (!upgrade) {
      for (const text of [...format.tables(ddl), ...(ddl.tuning[version] ?? [])]) yield* execute(text);
      yield* all(sql.insertInto('hookseal_migrations').values({ version }));
    }
    const steps = format.steps(old);
    for (let index = upgrade?.step ?? 0; index < steps.length; index++, upgrade = undefined) {
      const step = steps[index] as Step;
      const total = upgrade?.total ?? (yield* step.total(ddl));
      const batch = yield* step.batch(sql, ddl, JSON.parse(upgrade?.position ?? '[]'));
      if (!batch) continue;
      const done = Math.min(total, (upgrade?.done ?? 0) + batch.rows);
      const position = JSON.stringify(batch.position);
      yield* all(sql.insertInto('hookseal_upgrade').values({ step: index, position, done, total }));
      return { step: step.name, done, total };
    }
    upgrade = undefined;
    for (const text of format.cleanup(ddl, old)) yield* execute(text);
  }
  return undefined;
}

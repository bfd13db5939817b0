import { SenderError } from '../../model/errors.js';
import type { MigrationProgress } from '../../model/signals.js';
import { isMigrated, migrateSome } from '../migrations/migrate.js';
import type { Ddl } from '../migrations/step.js';
import type { Connections, Query } from './connections.js';
import { run, setLocal } from './database.js';
import { oldRecordsIn } from './old-records.js';
import { BY_INDEX, BY_ORDER, type Routine, type Schema } from './schema.js';

const MIGRATION_TIMEOUT_MS = 10 * 60_000;
/** The tables that are being filled have no statistics, and any other join would read all of one for each batch. */
const ROW_BY_ROW = setLocal([...BY_INDEX, ...BY_ORDER, 'enable_hashjoin = off', 'enable_mergejoin = off']);

/**
 * Vacuum settings for tables whose rows change fast. Truncation is off, since it would lock the table, and these tables
 * fill again at once.
 */
const CHURNING = `autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000,
  autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false`;
const bytewise = (...columns: string[]) => columns.map((name) => `alter ${name} type text collate "C"`).join();

const ddlOf = ({ in: in_, name }: Schema): Ddl => ({
  in: in_,
  serial: 'bigint generated always as identity primary key',
  bytes: 'bytea',
  clustered: '',
  tuning: {
    1: [
      `alter table ${in_}hookseal_events ${bytewise('id', 'tenant', 'idempotency_key')}`,
      `alter table ${in_}hookseal_deliveries ${bytewise('tenant', 'status')}`,
      `do $$ begin
        execute 'alter table ${in_}hookseal_events alter body set compression lz4';
      exception when feature_not_supported or syntax_error then null;
      end $$`,
    ],
    2: [
      `alter table ${in_}hookseal_queue ${bytewise('ordering_key')}`,
      ...['queue', 'owners', 'shares', 'processes'].map(
        (table) => `alter table ${in_}hookseal_${table} set (${CHURNING})`,
      ),
      // This table has no primary key, so logical replication would otherwise refuse every delete from it.
      `alter table ${in_}hookseal_spans replica identity full`,
      // Format 1's functions.
      `do $$ declare each regprocedure; begin
        for each in select oid from pg_proc where pronamespace = '"${name}"'::regnamespace
          and proname ~ '^hookseal_(lanes|loads|lease|messages|enqueue|settle)_[0-9a-f]{8}$'
        loop execute 'drop function ' || each; end loop;
      end $$`,
    ],
  },
});

/**
 * Whether the routines exist. They are made last, so the tables that they name then exist too. The query cannot fail,
 * even on an empty database.
 */
export async function hasRoutines(query: Query, routines: Routine[]): Promise<boolean> {
  const present = routines.map(({ name }) => `to_regproc('${name}') is not null`).join(' and ');
  const [found] = await query(`select 1 as found where ${present}`);
  return Boolean(found?.length);
}

/** In a narrower encoding, one emoji in a receiver's answer could not be recorded, and its delivery would never end. */
async function checkEncoding(query: Query): Promise<void> {
  const [rows] = await query('select getdatabaseencoding() as encoding');
  const [{ encoding }] = rows as [{ encoding: string }];
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new SenderError(
    'invalid_option',
    `The database's encoding is ${encoding}, which cannot hold all text. ` +
      "Give postgresStore() a database created with ENCODING 'UTF8'.",
  );
}

export async function migrateSchema(
  connections: Connections,
  schema: Schema,
  routines: Routine[],
  onProgress: (progress: MigrationProgress | undefined) => void,
): Promise<void> {
  const isCurrent = async (query: Query) => (await hasRoutines(query, routines)) && run(query, isMigrated(schema.sql));
  await connections.use('calling', checkEncoding);
  if (await connections.use('calling', isCurrent)) return;

  async function someMore(query: Query): Promise<MigrationProgress | undefined> {
    const patience = `set local statement_timeout = ${MIGRATION_TIMEOUT_MS}`;
    // The queue's lock is taken too. Otherwise a process of the old release could hold one table while it waits for another.
    await query([schema.beginWrite(), patience, ROW_BY_ROW, schema.lock('migrate'), schema.lock('queue')].join('; '));
    let progress: MigrationProgress | undefined;
    if (!(await isCurrent(query))) {
      const [noSchema] = await query(`select where to_regnamespace('"${schema.name}"') is null`);
      // Not `if not exists`, which needs the right to create schemas even when this one is there.
      if (noSchema?.length) await query(`create schema "${schema.name}"`);
      progress = await run(query, migrateSome(schema.sql, ddlOf(schema), oldRecordsIn(schema)));
      if (!progress) await query(routines.map(({ create }) => create).join(';'));
    }
    await query('commit');
    return progress;
  }

  for (;;) {
    const progress = await connections.use('calling', someMore, MIGRATION_TIMEOUT_MS);
    onProgress(progress);
    if (!progress) return;
  }
}

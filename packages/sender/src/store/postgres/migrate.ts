import { SenderError } from '../../model/errors.js';
import { type Ddl, migrate } from '../migrations.js';
import type { Connections, Query } from './connections.js';
import { run } from './database.js';
import type { Routine, Schema } from './schema.js';

const MIGRATION_TIMEOUT_MS = 10 * 60_000;

const ddlOf = (schema: Schema): Ddl => ({
  in: schema.in,
  serial: 'bigint generated always as identity primary key',
  bytes: 'bytea',
  clustered: '',
});

/** Whether there is nothing to migrate. It only reads, and no statement of it fails on an empty database. */
export async function isCurrent(query: Query, schema: Schema, routines: Routine[]): Promise<boolean> {
  const present = routines.map(({ name }) => `to_regproc('${name}') is not null`).join(' and ');
  const [found] = await query(`select 1 as found where ${present}`);
  if (!found?.length) return false;
  // A dry run: after the table of versions and the reading of it, any further statement is a change.
  const program = migrate(schema.sql, ddlOf(schema));
  program.next();
  const reading = program.next([]).value;
  const [latest = []] = reading ? await query(reading.sql, reading.parameters) : [];
  return program.next(latest).done === true;
}

/** In a narrower encoding, one emoji in a receiver's answer could not be recorded, and its delivery would never end. */
async function checkEncoding(query: Query): Promise<void> {
  const [rows] = await query('select getdatabaseencoding() as encoding');
  const [{ encoding }] = rows as [{ encoding: string }];
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new SenderError(
    'invalid_option',
    `The database's encoding is ${encoding}, which cannot hold all text. Give postgresStore() a database created with ENCODING 'UTF8'.`,
  );
}

export async function migrateSchema(connections: Connections, schema: Schema, routines: Routine[]): Promise<void> {
  await connections.use(checkEncoding);
  if (await connections.use((query) => isCurrent(query, schema, routines))) return;
  await connections.use(async (query) => {
    await query(schema.beginWrite('migrate'));
    await query(`set local statement_timeout = ${MIGRATION_TIMEOUT_MS}`);
    if (!(await isCurrent(query, schema, routines))) await upgrade(query, schema, routines);
    await query('commit');
  }, MIGRATION_TIMEOUT_MS);
}

async function upgrade(query: Query, schema: Schema, routines: Routine[]): Promise<void> {
  const [noSchema, noTables] = await query(
    `select where to_regnamespace('"${schema.name}"') is null;
     select where to_regclass('${schema.in}hookseal_migrations') is null`,
  );
  // Not `if not exists`, which needs the right to create schemas even when this one is there.
  if (noSchema?.length) await query(`create schema "${schema.name}"`);
  await run(query, migrate(schema.sql, ddlOf(schema)));
  if (noTables?.length) await query(tuning(schema.in));
  await query(routines.map(({ create }) => create).join(';'));
}

/** Truncating a table would lock it, and these fill again at once. */
const CHURNING = `autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000,
  autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false`;
const bytewise = (...columns: string[]) => columns.map((name) => `alter ${name} type text collate "C"`).join();

const tuning = (in_: string) => `
  alter table ${in_}hookseal_events ${bytewise('id', 'tenant', 'idempotency_key')};
  alter table ${in_}hookseal_deliveries ${bytewise('tenant', 'status')};
  alter table ${in_}hookseal_pending ${bytewise('ordering_key')}, set (${CHURNING});
  alter table ${in_}hookseal_leases set (${CHURNING});
  do $$ begin
    execute 'alter table ${in_}hookseal_events alter body set compression lz4';
  exception when feature_not_supported or syntax_error then null;
  end $$`;

import { setImmediate as nextTurn } from 'node:timers/promises';
import { SenderError } from '@hookseal/sender';
import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Database } from './database.js';

/** "hksv" in ASCII: any number will do that other users of the database are unlikely to lock. */
const LOCK_ID = 0x686b7376;

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();

async function createTables({ schema }: Database, isSqlite: boolean): Promise<void> {
  const numbered = (table: string) =>
    schema.createTable(table).addColumn('seq', isSqlite ? 'integer' : 'bigserial', (column) => column.primaryKey());
  const index = (table: string, ...columns: string[]) =>
    schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns);

  const statements = [
    numbered('hookseal_server_api_keys')
      .addColumn('id', 'text', unique)
      .addColumn('tenant', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('scopes', 'text', required)
      .addColumn('token_hash', 'text', unique)
      .addColumn('created_at', 'bigint', required)
      .addColumn('revoked_at', 'bigint'),
    index('hookseal_server_api_keys', 'tenant', 'seq'),
    schema
      .createTable('hookseal_server_portal_links')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('tenant', 'text', required)
      .addColumn('label', 'text')
      .addColumn('scopes', 'text', required)
      .addColumn('token_hash', 'text', unique)
      .addColumn('api_key_id', 'text')
      .addColumn('expires_at', 'bigint', required),
    index('hookseal_server_portal_links', 'expires_at'),
    numbered('hookseal_server_audit')
      .addColumn('id', 'text', required)
      .addColumn('at', 'bigint', required)
      .addColumn('tenant', 'text')
      .addColumn('actor', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('target', 'text', required),
    index('hookseal_server_audit', 'tenant', 'seq'),
    index('hookseal_server_audit', 'at'),
    schema
      .createTable('hookseal_server_event_types')
      .addColumn('folded', 'text', (column) => column.primaryKey())
      .addColumn('type', 'text', required)
      .addColumn('description', 'text', required)
      .addColumn('schema', 'text'),
  ];
  for (const statement of statements) await statement.execute();
}

/** Append only: a database's version is the number of these that it has had. */
const MIGRATIONS = [createTables];

/** The database's version. Throws if a newer release has migrated it. */
export async function readVersion(db: Database): Promise<number> {
  const rows = await db.selectFrom('hookseal_server_version').select('version').execute();
  const version = Math.max(0, ...rows.map((row) => row.version));
  if (version <= MIGRATIONS.length) return version;
  throw new SenderError(
    'store_too_new',
    `The server's records have format version ${version}, and this release knows only ${MIGRATIONS.length}. Upgrade hookseal-server.`,
  );
}

/** Brings the tables up to date in one transaction, which one process at a time may hold. */
export function migrate(database: Database, isSqlite: boolean): Promise<void> {
  return database.connection().execute(async (db) => {
    // SQLite waits for a lock by blocking the thread. In a turn of its own, the transaction ends before any other
    // connection of this process can begin to wait.
    await nextTurn();
    // Kysely's own transaction cannot take SQLite's write lock up front.
    await sql.raw(isSqlite ? 'begin immediate' : 'begin isolation level read committed').execute(db);
    try {
      if (!isSqlite) await sql`select pg_advisory_xact_lock(${LOCK_ID})`.execute(db);
      await db.schema.createTable('hookseal_server_version').ifNotExists().addColumn('version', 'integer').execute();
      let version = await readVersion(db);
      for (const migration of MIGRATIONS.slice(version)) {
        await migration(db, isSqlite);
        await db.insertInto('hookseal_server_version').values({ version: ++version }).execute();
      }
      await sql`commit`.execute(db);
    } catch (error) {
      await Promise.allSettled([sql`rollback`.execute(db)]);
      throw error;
    }
  });
}

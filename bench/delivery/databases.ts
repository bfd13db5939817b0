import { copyFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { SenderOptions } from '@hookseal/sender';
import { postgresStore } from '@hookseal/sender/postgres';
import { sqliteStore } from '@hookseal/sender/sqlite';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { hasPostgres, scratch } from '../fixtures.js';

export interface Database {
  /** Its path or URL. */
  location: string;
  store(): SenderOptions['store'];
  /** A running count of write transactions. */
  commits(): Promise<number>;
  /** Readies a closed database for being copied. */
  seal(): Promise<unknown>;
  remove(): unknown;
}

/** Creates a database: empty, or as a copy of the one named `from`. */
export type Engine = (options?: { name?: string; from?: string | undefined }) => Promise<Database>;

const ownName = `contender_${process.pid}`;

// The store writes only through transaction().immediate(), so counting there adds nothing to each statement.
let sqliteCommits = 0;
const { transaction } = Sqlite.prototype;
Sqlite.prototype.transaction = function (this: Sqlite.Database, work: (...args: unknown[]) => unknown) {
  return transaction.call(this, (...args: unknown[]) => {
    const result = work(...args);
    sqliteCommits++;
    return result;
  });
} as typeof transaction;

export const onSqlite: Engine = async ({ name = ownName, from } = {}) => {
  const path = scratch(`${name}.db`);
  if (from) {
    copyFileSync(scratch(`${from}.db`), path);
    // Or the first checkpoint would pay for flushing the whole copy.
    const file = await open(path, 'r+');
    await file.sync().finally(() => file.close());
  }
  return {
    location: path,
    store: () => sqliteStore({ path }),
    commits: async () => sqliteCommits,
    seal: async () => {},
    remove: () => rmSync(path, { force: true }),
  };
};

async function query(database: string, sql: string) {
  const client = new pg.Client(`${process.env.BENCH_POSTGRES}/${database}`);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows[0];
}

export const onPostgres: Engine = async ({ name = ownName, from = 'template1' } = {}) => {
  // FILE_COPY ends with a checkpoint, so no measurement inherits another's unwritten pages.
  await query('postgres', `CREATE DATABASE ${name} TEMPLATE ${from} STRATEGY FILE_COPY`);
  const connectionString = `${process.env.BENCH_POSTGRES}/${name}`;
  return {
    location: connectionString,
    store: () => postgresStore({ connectionString }),
    // Only a transaction that writes takes an id.
    commits: async () => Number((await query('postgres', 'SELECT pg_snapshot_xmax(pg_current_snapshot()) AS id')).id),
    seal: () => query(name, 'VACUUM ANALYZE'),
    remove: () => query('postgres', `DROP DATABASE ${name} WITH (FORCE)`),
  };
};

export const engines = Object.entries({ SQLite: onSqlite, ...(hasPostgres && { PostgreSQL: onPostgres }) });

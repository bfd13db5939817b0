// Opening a store makes or upgrades it. These functions only look, so that a command can first check where it is pointed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE, dataFolder } from './data-folder.js';
import { ServerError } from './errors.js';
import type { ServerOptions } from './options.js';

/** A table that every format of the store has, and one that only the current format has. */
const TABLES = { any: 'hookseal_migrations', current: 'hookseal_imports' };

/** Where the store is, for a message. It leaves out the database's URL, which can hold a password. */
export const placeOf = (options: ServerOptions) =>
  options.databaseUrl ? 'the database at DATABASE_URL' : dataFolder(options);

/** Whether the options point at a store, and whether that has this release's format. */
export async function storeState(options: ServerOptions): Promise<'missing' | 'older' | 'current'> {
  const reading = options.databaseUrl ? postgresTables(options.databaseUrl) : sqliteTables(dataFolder(options));
  const tables = await reading.catch((cause) => {
    const message = `Cannot read the store in ${placeOf(options)} (${cause.code ?? 'no answer'}). Check the setting, and your access to it.`;
    throw new ServerError('store_unavailable', message, { cause });
  });
  if (tables.includes(TABLES.current)) return 'current';
  return tables.includes(TABLES.any) ? 'older' : 'missing';
}

/** For a command that works on the server's data. In the wrong place, it would make a new store and report success. */
export async function requireStore(options: ServerOptions): Promise<void> {
  if ((await storeState(options)) !== 'missing') return;
  throw new ServerError(
    'store_missing',
    `There is no store in ${placeOf(options)}. Run this command from the server's folder, with the server's ` +
      'HOOKSEAL_DATA_DIR or DATABASE_URL. For a new installation, start the server once first.',
  );
}

async function postgresTables(connectionString: string): Promise<string[]> {
  const client = new (await import('pg')).default.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  await client.connect();
  const query = client.query("select tablename from pg_tables where schemaname = 'hookseal'");
  return (await query.finally(() => client.end())).rows.map(({ tablename }) => tablename);
}

async function sqliteTables(folder: string): Promise<string[]> {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) return [];
  const database = new (await import('better-sqlite3')).default(file, { fileMustExist: true });
  try {
    return database.prepare("select name from sqlite_master where type = 'table'").pluck().all() as string[];
  } finally {
    database.close();
  }
}

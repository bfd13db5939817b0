import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { openSender } from '../open-sender.js';
import type { ServerOptions } from '../options.js';

/** The tables of the store's first format, and of its current one. */
const TABLES = { any: 'hookseal_migrations', current: 'hookseal_imports' };

/** Opens the store to import into. Opening one makes or upgrades it, which a dry run must not do. */
export async function openTarget(given: ServerOptions, logger: Logger, isDry: boolean): ReturnType<typeof openSender> {
  // These URLs already take webhooks, and their owners are not to notice the move. No rate is counted, so Redis is not needed.
  const options = { ...given, redisUrl: undefined, sender: { ...given.sender, challengeUrls: false } };
  const tables = isDry ? await tablesIn(options) : undefined;
  if (!tables || tables.includes(TABLES.current)) return openSender(options, logger);
  if (tables.includes(TABLES.any)) {
    throw new Error(
      "The store has an older release's format, and a dry run does not upgrade it. Start this release's server once.",
    );
  }

  // There is no store yet, so an empty one stands in for it.
  const dataDir = mkdtempSync(join(tmpdir(), 'hookseal-dry-run-'));
  const remove = () => rmSync(dataDir, { recursive: true, force: true });
  try {
    const masterKeys = [randomBytes(32).toString('base64')];
    const { sender, close } = await openSender({ ...options, dataDir, databaseUrl: undefined, masterKeys }, logger);
    return { sender, close: () => close().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}

async function tablesIn({ databaseUrl, dataDir = '.hookseal' }: ServerOptions): Promise<string[]> {
  if (databaseUrl) {
    const client = new (await import('pg')).default.Client({
      connectionString: databaseUrl,
      connectionTimeoutMillis: 10_000,
    });
    await client.connect();
    const query = client.query("select tablename from pg_tables where schemaname = 'hookseal'");
    return (await query.finally(() => client.end())).rows.map(({ tablename }) => tablename);
  }
  const file = resolve(dataDir, 'hookseal.db');
  if (!existsSync(file)) return [];
  const database = new (await import('better-sqlite3')).default(file, { fileMustExist: true });
  try {
    return database.prepare("select name from sqlite_master where type = 'table'").pluck().all() as string[];
  } finally {
    database.close();
  }
}

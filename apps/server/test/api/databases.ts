import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { afterAll, beforeAll, describe } from 'vitest';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { tempDir } from '../../../../test-support/temp-dir.js';

export { clock } from '../../../../packages/sender/test/support/harness.js';

const secrets = () => ({
  masterKeys: [randomBytes(32).toString('base64')],
  adminToken: randomBytes(16).toString('hex'),
});

export const onSqlite = (path) => async (text) => {
  const db = new Sqlite(path);
  try {
    const statement = db.prepare(text);
    return statement.reader ? statement.all() : statement.run();
  } finally {
    db.close();
  }
};

export const onPostgres =
  (connectionString, schema = 'hookseal') =>
  async (text) => {
    const client = new pg.Client({ connectionString, options: `-c search_path=${schema}` });
    await client.connect();
    try {
      return (await client.query(text)).rows;
    } finally {
      await client.end();
    }
  };

/** `fresh()` gives the options of servers that share an empty database, and `query` to run SQL behind their backs. */
export function onBothDatabases(declare) {
  describe('on SQLite', () => {
    declare(async () => {
      const dataDir = tempDir();
      return { options: { dataDir, ...secrets() }, query: onSqlite(join(dataDir, 'hookseal.db')) };
    }, 'sqlite');
  });

  describe.skipIf(!isInstalled('initdb'))('on PostgreSQL', () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => {
      postgres = await startPostgres({ fsync: 'off' });
    });
    afterAll(() => postgres?.close());

    declare(async () => {
      const [name, asOwner] = [`db_${randomBytes(6).toString('hex')}`, onPostgres(postgres.url)];
      await asOwner(`create database ${name}`);
      const databaseUrl = postgres.url.replace(/postgres$/, name);
      return { name, asOwner, options: { databaseUrl, ...secrets() }, query: onPostgres(databaseUrl) };
    }, 'postgres');
  });
}

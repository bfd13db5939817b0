import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, test } from 'vitest';
import { afterFile } from '../../../../test-support/after-file.js';
import { startPgBouncer } from '../../../../test-support/servers/pgbouncer.js';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { tempDir } from '../../../../test-support/temp-dir.js';

/**
 * Each kind makes an empty database for the current test: `config` opens a store on it (see open-store.ts), and
 * `query` runs SQL on it behind the sender's back.
 */
export const sqlite = {
  name: 'SQLite',
  async create() {
    const path = join(tempDir(), 'webhooks.db');
    async function query(text) {
      const db = new Sqlite(path);
      try {
        const statement = db.prepare(text);
        return statement.reader ? statement.all() : statement.run();
      } finally {
        db.close();
      }
    }
    return { config: { sqlite: { path } }, query };
  },
};

// One of each for the file, started by the first test that needs it.
let server;
let bouncer;
let schemas = 0;

function untilFileEnds(starting, forget) {
  afterFile(async () => {
    forget();
    await (await starting).close();
  });
  return starting;
}

function sharedServer() {
  server ??= untilFileEnds(startPostgres({ fsync: 'off', max_connections: 200, shared_buffers: '32MB' }), () => {
    server = undefined;
  });
  return server;
}

const types = { getTypeParser: (oid) => ([20, 1700].includes(oid) ? Number : pg.types.getTypeParser(oid)) };

/** A schema that does not exist yet, on the server at `url`; the store reaches it through `storeUrl`. */
export function postgresDatabase(url, storeUrl = url) {
  const schema = `test_${++schemas}`;
  async function query(text, values) {
    const client = new pg.Client({ connectionString: url, options: `-c search_path=${schema}`, types });
    await client.on('error', () => {}).connect();
    try {
      return [await client.query(text, values)].flat().at(-1).rows;
    } finally {
      await client.end();
    }
  }
  return { config: { postgres: { connectionString: storeUrl, schema } }, query, url, schema };
}

export const postgres = {
  name: 'PostgreSQL',
  missing: !isInstalled('postgres'),
  create: async () => postgresDatabase((await sharedServer()).url),
};

export const pgBouncer = {
  name: 'PgBouncer',
  missing: postgres.missing || !isInstalled('pgbouncer'),
  async create() {
    bouncer ??= untilFileEnds(
      sharedServer().then((started) => startPgBouncer(started)),
      () => {
        bouncer = undefined;
      },
    );
    return postgresDatabase((await sharedServer()).url, (await bouncer).url);
  },
};

/** The conformance suite is every test declared through this. */
export function onEveryStore(declare) {
  for (const kind of [sqlite, postgres, pgBouncer]) describe.skipIf(kind.missing)(kind.name, () => declare(kind));
}

/** For tests that take long. Only `npm run test:pgbouncer` runs them through the pooler too. */
export function onEveryStoreIfAsked(declare) {
  if (process.env.THROUGH_PGBOUNCER) return onEveryStore(declare);
  onBothStores(declare);
  test.skip('the same tests through PgBouncer (npm run test:pgbouncer runs them)');
}

/** For tests that take long, and to which a pooler makes no difference. */
export function onBothStores(declare) {
  for (const kind of [sqlite, postgres]) describe.skipIf(kind.missing)(kind.name, () => declare(kind));
}

import { postgresInbox, postgresInboxSchema } from '@hookseal/verifier/postgres';
import type * as Pg from 'pg';
import type postgresJs from 'postgres';
import {
  CONNECT_LIMIT_MS,
  type Connection,
  MAX_CONNECTIONS,
  noInbox,
  oldFormat,
  type StoreOptions,
  withDriver,
} from '../drivers.js';

const READ_ONLY_TRANSACTION = '25006';

export function connectPostgres(url: string, { schema }: StoreOptions): Connection {
  async function open(
    client: Parameters<typeof postgresInbox>[0],
    query: (text: string) => Promise<ArrayLike<unknown>>,
  ) {
    // The inbox is made before any query, because making it validates the schema's name.
    const inbox = postgresInbox(client, { schema });
    try {
      // The store's migration writes only if the tables are missing or old. Run read-only, it fails in exactly those
      // cases.
      await query(`SET TRANSACTION READ ONLY; ${postgresInboxSchema({ schema })}`);
      return inbox;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== READ_ONLY_TRANSACTION) throw error;
    }
    const older = await query(
      `SELECT 1 WHERE to_regclass('${schema ? `"${schema}".` : ''}hookseal_inbox') IS NOT NULL`,
    );
    if (older.length > 0) throw oldFormat();
    throw noInbox("the database has no inbox tables. Check the database's name in the URL, and --schema.");
  }

  return withDriver('pg', {
    pg: ({ Pool }: typeof Pg) => {
      const pool = new Pool({ connectionString: url, max: MAX_CONNECTIONS, connectionTimeoutMillis: CONNECT_LIMIT_MS });
      // An idle connection that drops is replaced at the next call.
      pool.on('error', () => {});
      return {
        open: () => open(pool, async (text) => (await pool.query(text)).rows),
        close: () => pool.end(),
      };
    },
    postgres: (loaded: typeof postgresJs | { default: typeof postgresJs }) => {
      // Version 3 of postgres.js loads as the function itself, and version 4 as an ES module.
      const connect = 'default' in loaded ? loaded.default : loaded;
      // By default postgres.js prints notices to standard output, and uses named statements, which fail behind some
      // poolers.
      const sql = connect(url, {
        max: MAX_CONNECTIONS,
        connect_timeout: CONNECT_LIMIT_MS / 1000,
        prepare: false,
        onnotice() {},
      });
      return { open: () => open(sql, (text) => sql.unsafe(text)), close: () => sql.end({ timeout: 0 }) };
    },
  });
}

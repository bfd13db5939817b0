import { ignore } from '../sql/pool.js';
import type { Connection, Driver } from './driver.js';

type Result = unknown[] & { count: number | null; command: string };

interface PendingQuery extends PromiseLike<Result> {
  values(): PromiseLike<Result>;
  /** This is missing from the library's types, but it is the only way to close one connection that has gone silent. */
  connection?: { destroy?(): void };
}

interface Reserved {
  unsafe(text: string, values?: unknown[]): PendingQuery;
  release(): void;
}

/** The part of postgres.js's `sql` that the inbox uses. */
export interface PostgresJs {
  readonly options: { max: number };
  readonly stats?: { idle: number };
  reserve(): Promise<{ release(): void }>;
}

export const isPostgresJs = (sql: Partial<PostgresJs> | undefined): sql is PostgresJs =>
  typeof sql?.reserve === 'function' && Boolean(sql.options);

export function postgresJsDriver(sql: PostgresJs): Driver {
  return {
    size: sql.options.max,
    idleCount: () => sql.stats?.idle ?? 0,
    connect: async () => connectionOf((await sql.reserve()) as Reserved),
  };
}

function connectionOf(reserved: Reserved): Connection {
  let latest: PendingQuery | undefined;
  return {
    async query(query, values) {
      const { text, rowMode, values: own } = typeof query === 'string' ? { text: query } : query;
      // `unsafe` prepares nothing, so it works through PgBouncer whatever the `prepare` option says.
      latest = reserved.unsafe(text, values ?? own ?? []);
      const result = await (rowMode === 'array' ? latest.values() : latest);
      return { rows: Array.from(result), rowCount: result.count, command: result.command };
    },
    release(destroy) {
      if (!destroy || !latest) return reserved.release();
      latest.connection?.destroy?.();
      // If the connection is still open, it must not return to the pool inside a transaction.
      reserved
        .unsafe('ROLLBACK')
        .then(ignore, ignore)
        .then(() => reserved.release());
    },
  };
}

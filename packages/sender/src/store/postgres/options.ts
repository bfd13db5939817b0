import pg from 'pg';
import { z } from 'zod';
import { type Describes, parse } from '../../model/parse.js';

export interface PostgresStoreOptions {
  /** `postgres://user:password@host:5432/database` */
  connectionString?: string;
  /**
   * Your `pg.Pool`, in place of a connection string. The store opens connections of its own with the pool's settings,
   * fewer than its `max`, and runs its `connect` listeners on them.
   */
  pool?: { options: object };
  /** The most connections that the store opens. Default: 11, or one fewer than the `max` of `pool` if that is less. */
  maxConnections?: number;
  /** Where the tables go. It is created if need be. Default: `hookseal`. */
  schema?: string;
  /** How long to wait for a connection or a statement. Default: 15. */
  timeoutSeconds?: number;
}

/** A `#`, or an `@` in the path, is a password that was not encoded; part of it would be taken for a name, and shown. */
const POSTGRES_URL = /^postgres(ql)?:\/\/[^/?#]*(\/[^@?#]*)?(\?[^#]*)?$/i;

function isReadable(connectionString: string): boolean {
  try {
    return POSTGRES_URL.test(connectionString) && Boolean(new pg.Client({ connectionString }));
  } catch {
    return false;
  }
}

const options = z
  .strictObject({
    connectionString: z
      .string()
      .trim()
      .refine(isReadable, 'must be a postgres:// URL, with its password percent-encoded and any files that it names')
      .optional(),
    pool: z
      .custom<pg.Pool>((pool) => Object(pool).options && 'idleCount' in Object(pool), 'must be a pg.Pool')
      .optional(),
    schema: z
      .string()
      .trim()
      .regex(/^(?!pg_)[a-z_][a-z0-9_-]{0,62}$/, 'must be up to 63 lower-case letters, digits, _ or -')
      .default('hookseal'),
    maxConnections: z.int().min(1).max(1000).optional(),
    timeoutSeconds: z.number().min(0.1).max(600).default(15),
  })
  .refine(
    ({ connectionString, pool }) => !connectionString !== !pool,
    'takes either connectionString or pool. If the URL comes from an environment variable, check that it is set',
  );

// The interface does not name `pg.Pool`, so that users need no types for pg.
type WithPool = Omit<PostgresStoreOptions, 'pool'> & { pool?: pg.Pool };

true satisfies Describes<WithPool, typeof options>;

const DEFAULT_CONNECTIONS = 11;

/** How to reach the database. */
export interface Access {
  config: pg.PoolConfig;
  onConnect(client: pg.ClientBase): void;
  timeoutMs: number;
}

export function readOptions(given: PostgresStoreOptions): { access: Access; schema: string; maxConnections: number } {
  const checked = parse(options, given, 'invalid_option', 'postgresStore()');
  const { connectionString, pool } = checked;
  // A pool hides its password from a spread.
  const config: pg.PoolConfig = pool ? { ...pool.options, password: pool.options.password } : { connectionString };
  const belowPool = Math.max(1, (pool?.options.max ?? Number.POSITIVE_INFINITY) - 1);
  return {
    access: {
      config: { fallback_application_name: 'hookseal', ...config },
      onConnect: (client) => void pool?.emit('connect', client),
      timeoutMs: Math.ceil(checked.timeoutSeconds * 1000),
    },
    schema: checked.schema,
    maxConnections: checked.maxConnections ?? Math.min(DEFAULT_CONNECTIONS, belowPool),
  };
}

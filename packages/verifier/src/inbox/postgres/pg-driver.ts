import { IS_WORKERD } from '@hookseal/protocol';
import { ignore } from '../sql/pool.js';
import type { Connection, Driver } from './driver.js';

/** The part of a pg `PoolClient` that the inbox uses. */
export interface PostgresClient {
  query(text: string | { text: string }, values?: unknown[]): Promise<{ rows: unknown[] }>;
  release(destroy?: boolean): void;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
}

/** The part of a pg `Pool` that the inbox uses. */
export interface PostgresPool {
  readonly totalCount: number;
  readonly idleCount: number;
  readonly ending: boolean;
  readonly options: { max?: number | undefined; password?: unknown };
  connect(): Promise<PostgresClient>;
  on(event: 'error' | 'connect', listener: (value: unknown) => void): unknown;
  emit(event: 'connect', client: unknown): unknown;
}

const SPARE = { max: 2, min: 0, idleTimeoutMillis: 1000, connectionTimeoutMillis: 2000, allowExitOnIdle: true };

export const isPgPool = (pool: Partial<PostgresPool> | undefined): pool is PostgresPool =>
  typeof pool?.connect === 'function' && typeof pool.totalCount === 'number' && Boolean(pool.options);

export function pgDriver(pool: PostgresPool): Driver {
  // The pool has already dropped the idle client that failed. With no listener, Node would end the process.
  pool.on('error', ignore);
  if (IS_WORKERD) {
    // On workerd a socket belongs to the request that opened it, and the pool may outlive that request. So no
    // connection is used twice.
    const connect = () => checkOut(copyOf(pool, { maxUses: 1 }));
    return { size: Number.POSITIVE_INFINITY, idleCount: () => 0, connect };
  }
  let spare: PostgresPool | undefined;
  return {
    size: pool.options.max ?? 1,
    idleCount: () => pool.idleCount,
    connect: () => checkOut(pool),
    connectSpare() {
      spare ??= copyOf(pool, SPARE);
      // Once the pool has ended it refuses to connect, and its spare connections must be refused too.
      return checkOut(pool.ending ? pool : spare);
    },
  };
}

function copyOf(pool: PostgresPool, changes: object): PostgresPool {
  const Pool = pool.constructor as new (options: object) => PostgresPool;
  // pg makes the password non-enumerable, so a spread would leave it out.
  const copy = new Pool({ ...pool.options, password: pool.options.password, ...changes });
  copy.on('error', ignore);
  // Applications set their role and search_path in this event.
  copy.on('connect', (client) => pool.emit('connect', client));
  return copy;
}

async function checkOut(pool: PostgresPool): Promise<Connection> {
  const client = await pool.connect();
  // The pool does not listen for errors of a client that is checked out. They can be ignored here, because the client's
  // queries reject too.
  client.on('error', ignore);
  return {
    query: (text, values) => client.query(text, values),
    release(destroy) {
      client.release(destroy);
      client.off('error', ignore);
    },
  };
}

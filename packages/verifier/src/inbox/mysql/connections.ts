import { withDeadline } from '@hookseal/protocol';
import { Gate } from '../gate.js';
import { InboxError } from '../inbox-error.js';
import { ignore, SharedPool } from '../sql/pool.js';

/** A mysql2 pool, from `mysql2` or from `mysql2/promise`. */
export interface MysqlPool {
  getConnection(...parameters: never[]): unknown;
  end(...parameters: never[]): unknown;
}

interface CoreConnection {
  /** Older versions of mysql2 do not keep it. */
  readonly serverStatus?: number;
  readonly threadId: number;
  readonly stream?: { destroy?(): void };
  query(options: object, values: unknown, done: (error: unknown, result: unknown, fields: unknown) => void): unknown;
  on(event: 'error', listener: () => void): unknown;
  release(): void;
  destroy(): void;
}

interface CorePool {
  readonly config: { connectionLimit: number; connectionConfig: { database?: string } };
  getConnection(done: (error: Error | null, connection: CoreConnection) => void): void;
  on(event: 'connection', listener: (connection: CoreConnection) => void): unknown;
  emit(event: 'connection', connection: CoreConnection): unknown;
  end(done: () => void): void;
}

export type Reply = [result: unknown, fields: unknown];

/** A checked-out connection. Only the first `release` counts. */
export interface Connection {
  /** The same object each time that this connection is checked out. */
  readonly core: Pick<CoreConnection, 'threadId'>;
  /** The server's flags after the last statement. */
  status(): number | undefined;
  query(options: object, values?: unknown): Promise<Reply>;
  /** Closes the connection if `work` takes longer than `limitMs`. */
  within<Result>(limitMs: number, work: Promise<Result>): Promise<Result>;
  release(destroy?: boolean): void;
}

export const STATUS = { inTransaction: 1, autocommit: 2 } as const;
export const ANSWER_LIMIT_MS = 2000;

const SPARE_IDLE_MS = 1000;
const SPARE = { connectionLimit: 2, maxIdle: 2, waitForConnections: true, queueLimit: 0 };
const POOL_IS_FULL = /^(No connections available|Queue limit reached)/;

const byPool = new WeakMap<CorePool, Connections>();

export function corePoolOf(pool: MysqlPool): CorePool | undefined {
  const core = Object(Object(pool).pool ?? pool);
  return typeof core.getConnection === 'function' && core.config?.connectionConfig ? core : undefined;
}

/** Hands out connections from the pool or its spare pool, and skips those that have stopped answering. */
export class Connections {
  readonly shared: SharedPool<Connection>;
  /** Keeps large statements to half of the pool. */
  readonly large: Gate;
  readonly #pool: CorePool;
  // `era` counts how often a connection has stopped answering. A connection that was opened in an earlier era is
  // probably dead too, so it is not used.
  readonly #eras = new WeakMap<CoreConnection, number>();
  #era = 0;
  #spare: { pool: CorePool; users: number; timer?: ReturnType<typeof setTimeout> } | undefined;

  static of(pool: CorePool): Connections {
    const connections = byPool.get(pool) ?? new Connections(pool);
    byPool.set(pool, connections);
    return connections;
  }

  private constructor(pool: CorePool) {
    this.#pool = pool;
    // To mysql2, a limit of 0 means no limit.
    const size = pool.config.connectionLimit || Number.POSITIVE_INFINITY;
    this.large = new Gate(size / 2);
    this.shared = new SharedPool({
      size,
      sizeOption: 'connectionLimit',
      skipsSlowPool: true,
      fromPool: (onRelease) => this.#from(pool, onRelease),
      fromSpare: () => this.#fromSpare(),
      isFull: (error) => POOL_IS_FULL.test(Object(error).message),
    });
    pool.on('connection', (connection) => {
      this.#eras.set(connection, this.#era);
      // The pool listens only for the first error, and a second would end the process.
      connection.on('error', ignore);
    });
  }

  #from(pool: CorePool, onRelease = ignore): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const ask = () =>
        pool.getConnection((error, connection) => {
          if (error) return reject(error);
          const isOld = (this.#eras.get(connection) ?? 0) < this.#era;
          if (!isOld) return resolve(this.#hold(connection, onRelease));
          close(connection);
          ask();
        });
      ask();
    });
  }

  #fromSpare(): Promise<Connection> {
    this.#spare ??= { pool: this.#sparePool(), users: 0 };
    const spare = this.#spare;
    clearTimeout(spare.timer);
    spare.users++;
    const leave = () => {
      if (--spare.users > 0) return;
      spare.timer = setTimeout(() => {
        this.#spare = undefined;
        spare.pool.end(ignore);
      }, SPARE_IDLE_MS);
    };
    const asked = this.#from(spare.pool, leave);
    asked.catch(leave);
    return asked;
  }

  #sparePool(): CorePool {
    const Pool = this.#pool.constructor as new (options: object) => CorePool;
    const { config } = this.#pool;
    // A mysql2 pool stores a reference to itself in this object, so the spare pool needs a copy.
    const shared = config.connectionConfig;
    const connectionConfig = Object.create(Object.getPrototypeOf(shared), Object.getOwnPropertyDescriptors(shared));
    const pool = new Pool({ config: { ...config, ...SPARE, connectionConfig } });
    // Applications set up their sessions in this event.
    pool.on('connection', (connection) => this.#pool.emit('connection', connection));
    return pool;
  }

  #hold(core: CoreConnection, onRelease: () => void): Connection {
    const era = this.#era;
    let status: number | undefined;
    let isHeld = true;
    // mysql2 never answers a query whose connection was destroyed.
    let interrupt: (error: Error) => void = ignore;
    const closed = () => new Error('The connection was closed before the query ended');
    const release = (destroy?: boolean) => {
      if (!isHeld) return;
      isHeld = false;
      if (destroy) {
        close(core);
        interrupt(closed());
      } else core.release();
      onRelease();
    };
    const silence = (limitMs: number) => {
      if (era === this.#era) this.#era++;
      queueMicrotask(() => release(true));
      return new InboxError('inbox_unavailable', `The inbox gave no answer in ${limitMs} ms. Check its database.`);
    };
    return {
      core,
      status: () => core.serverStatus ?? status,
      query: (options, values) =>
        new Promise((resolve, reject) => {
          if (!isHeld) throw closed();
          interrupt = reject;
          core.query(options, values, (error, result, fields) => {
            if (error) return reject(error);
            for (const summary of summariesIn(result, fields)) status = summary.serverStatus;
            resolve([result, fields]);
          });
        }),
      within: (limitMs, work) => withDeadline(work, limitMs, () => silence(limitMs)),
      release,
    };
  }
}

/** A statement that gives no rows gives a summary and no fields. A CALL, or several statements, give a list of both. */
function summariesIn(result: unknown, fields: unknown): { serverStatus: number }[] {
  if (!Array.isArray(result)) return [Object(result)];
  return Array.isArray(fields) ? fields.flatMap((each, index) => (each ? [] : [result[index]])) : [];
}

function close(connection: CoreConnection): void {
  connection.destroy();
  // destroy() only half closes the socket, and a silent peer would keep it, and the process, alive.
  connection.stream?.destroy?.();
}

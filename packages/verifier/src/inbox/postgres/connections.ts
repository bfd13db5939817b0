interface PostgresClient {
  query(text: string | { text: string }, values?: unknown[]): Promise<{ rows: unknown[] }>;
  release(destroy?: boolean): void;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
}

/** The part of a pg `Pool` that the inbox uses. */
export interface PostgresPool {
  readonly totalCount: number;
  readonly ending: boolean;
  readonly options: { max?: number | undefined; password?: unknown };
  connect(): Promise<PostgresClient>;
  on(event: 'error' | 'connect', listener: (value: unknown) => void): unknown;
  emit(event: 'connect', client: unknown): unknown;
}

/** A checked-out client. Only the first `release` counts. */
export type Connection = Pick<PostgresClient, 'query' | 'release'>;

// Longer than a healthy pool keeps a caller waiting, and a small part of the limit on an inbox call.
const SPARE_AFTER_MS = 100;
const SPARE = { max: 2, min: 0, idleTimeoutMillis: 1000, connectionTimeoutMillis: 2000, allowExitOnIdle: true };

/** By now the caller has given up, and an outage must not pile up its statements or keep its connections. */
export const ABANDON_AFTER_MS = 10_000;

export const ignore = () => {};

const byPool = new WeakMap<PostgresPool, Connections>();

/** Shares the application's pool so that handlers cannot starve the inbox, or each other. */
export class Connections {
  readonly #pool: PostgresPool;
  readonly #waiting: (() => void)[] = [];
  #freeTurns: number;
  #spare: PostgresPool | undefined;

  static of(pool: PostgresPool): Connections {
    const connections = byPool.get(pool) ?? new Connections(pool);
    byPool.set(pool, connections);
    return connections;
  }

  private constructor(pool: PostgresPool) {
    this.#pool = pool;
    // One is left over, or handlers that use both `tx` and the pool would wait for each other for ever.
    this.#freeTurns = Math.max(1, (pool.options.max ?? 1) - 1);
    // The pool has already dropped the idle client that failed. With no listener, Node would end the process.
    pool.on('error', ignore);
  }

  /** For one short statement: from the pool, or from the spare one if that is quicker. */
  forStatement(): Promise<Connection> {
    return new Promise((resolve, reject) => {
      let settled = false;
      const accept = (client: PostgresClient) => {
        clearTimeout(timer);
        if (settled) client.release();
        else resolve(hold(client));
        settled = true;
      };
      const refuse = (error: unknown) => {
        clearTimeout(timer);
        settled = true;
        reject(error);
      };
      let timer = setTimeout(() => {
        if (this.#pool.ending) return refuse(new Error('The pool has been ended'));
        timer = setTimeout(() => refuse(new Error('No connection came free')), ABANDON_AFTER_MS);
        // The server may have no room for a spare, and the pool may still deliver.
        this.#sparePool().connect().then(accept, ignore);
      }, SPARE_AFTER_MS);
      this.#pool.connect().then(accept, refuse);
    });
  }

  /** For a handler's transaction, which may be long. */
  async forTransaction(): Promise<Connection> {
    if (this.#freeTurns > 0) this.#freeTurns--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    const passTurn = () => {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#freeTurns++;
    };
    try {
      return hold(await this.#pool.connect(), passTurn);
    } catch (error) {
      passTurn();
      throw error;
    }
  }

  #sparePool(): PostgresPool {
    if (this.#spare) return this.#spare;
    const Pool = this.#pool.constructor as new (options: object) => PostgresPool;
    const { options } = this.#pool;
    // pg hides the password from a spread.
    this.#spare = new Pool({ ...options, password: options.password, ...SPARE });
    this.#spare.on('error', ignore);
    // Applications set their role and search_path in this event.
    this.#spare.on('connect', (client) => this.#pool.emit('connect', client));
    return this.#spare;
  }
}

function hold(client: PostgresClient, onRelease = ignore): Connection {
  let held = true;
  // The pool does not listen to a client that is checked out. Its queries reject, which is report enough.
  client.on('error', ignore);
  return {
    query: (text, values) => client.query(text, values),
    release(destroy) {
      if (!held) return;
      held = false;
      client.release(destroy);
      client.off('error', ignore);
      onRelease();
    },
  };
}

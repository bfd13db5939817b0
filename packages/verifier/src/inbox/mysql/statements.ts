import { InboxError } from '../inbox-error.js';
import { WORKER_CALL_LIMIT_MS } from '../time-limit.js';
import { ANSWER_LIMIT_MS, type Connection, type Connections, STATUS } from './connections.js';

/** Every column comes as its bytes, whatever the pool's options. */
export type Cells = Record<string, Buffer | null | undefined>;

interface Summary {
  readonly affectedRows: number;
  readonly insertId: number;
}

/** Each statement is a transaction of its own, so a connection that dies leaves no lock behind. */
export interface Statements {
  /**
   * Reads at the session's isolation level, so under READ UNCOMMITTED it may see rows that never commit. Use it only
   * for a locking read, a hint, or rows that were just leased.
   */
  glance(sql: string, limitMs?: number): Promise<Cells[]>;
  /** Sees only what is committed, and waits for no lock. */
  read(sql: string, limitMs?: number): Promise<Cells[]>;
  write(sql: string): Promise<Summary>;
}

export const ERRNO = {
  duplicate: 1062,
  notPermitted: 1142,
  noTable: 1146,
  changedSinceRead: 1020,
  deadlock: 1213,
  routineExists: 1304,
} as const;

export const errnoOf = (error: unknown): number => Object(error).errno;
export const numberIn = (cell: Cells[string]) => Number(cell?.toString('latin1'));
export const textIn = (cell: Cells[string]) => cell?.toString();

// `completion_type` could otherwise begin another transaction, or close the connection.
export const COMMIT = 'COMMIT AND NO CHAIN NO RELEASE';
export const ROLLBACK = 'ROLLBACK AND NO CHAIN NO RELEASE';

const PLAIN = { rowsAsArray: false, nestTables: false, typeCast: (field: { buffer(): unknown }) => field.buffer() };
const CONFLICTS: number[] = [ERRNO.deadlock, ERRNO.changedSinceRead];
const MOST_TRIES = 8;
// A statement over this length occupies its connection for a while on a slow network. It must leave the spare
// connections to short statements, and its slowness does not mean that connections have gone silent.
const LARGE = 128 * 1024;
const LARGE_SPARE_AFTER_MS = 1000;
// With these errors the server has refused the statement, and the connection can be used again.
const HARMLESS: number[] = [...CONFLICTS, ERRNO.duplicate, ERRNO.noTable, ERRNO.notPermitted];

export async function send(connection: Connection, sql: string): Promise<unknown> {
  try {
    return (await connection.query({ sql, ...PLAIN }, []))[0];
  } catch (error) {
    // mysql2 attaches the statement, which may hold a payload.
    delete Object(error).sql;
    throw error;
  }
}

/**
 * Takes a connection that has no open transaction. One that was returned to the pool inside a transaction is closed,
 * because what the inbox wrote on it might never commit.
 */
export async function cleanConnection(take: () => Promise<Connection>): Promise<Connection> {
  for (;;) {
    const connection = await take();
    try {
      if (connection.status() === undefined) await connection.within(ANSWER_LIMIT_MS, send(connection, 'DO 0'));
    } catch (error) {
      connection.release(true);
      throw error;
    }
    if (!(Number(connection.status()) & STATUS.inTransaction)) return connection;
    connection.release(true);
  }
}

export function statementsOn(connections: Connections): Statements {
  async function alone(connection: Connection, sql: string, before?: string): Promise<unknown> {
    if (before) await send(connection, before);
    const result = await send(connection, sql);
    const flags = Number(connection.status()) & (STATUS.autocommit | STATUS.inTransaction);
    if (flags !== STATUS.autocommit) await send(connection, COMMIT);
    return result;
  }

  async function run(sql: string, before?: string, limitMs?: number): Promise<unknown> {
    if (sql.length <= LARGE) return tried(sql, before, limitMs);
    const untilMs = performance.now() + ANSWER_LIMIT_MS;
    return connections.large.pass(1, async () => {
      if (performance.now() > untilMs)
        throw refusal('Too many large events are being stored at once. Check the link to the database.');
      return tried(sql, before, WORKER_CALL_LIMIT_MS, LARGE_SPARE_AFTER_MS);
    });
  }

  async function tried(sql: string, before?: string, limitMs = ANSWER_LIMIT_MS, spareAfterMs?: number) {
    for (let tries = 1; ; tries++) {
      const connection = await cleanConnection(() => connections.shared.forStatement(ANSWER_LIMIT_MS, spareAfterMs));
      try {
        const result = await connection.within(limitMs, alone(connection, sql, before));
        connection.release();
        return result;
      } catch (error) {
        const isClean = !before && Boolean(Number(connection.status()) & STATUS.autocommit);
        connection.release(!(isClean && HARMLESS.includes(errnoOf(error))));
        if (!CONFLICTS.includes(errnoOf(error)) || tries === MOST_TRIES) throw error;
      }
    }
  }

  return {
    glance: (sql, limitMs) => run(sql, undefined, limitMs) as Promise<Cells[]>,
    read: (sql, limitMs) => run(sql, 'SET TRANSACTION ISOLATION LEVEL READ COMMITTED', limitMs) as Promise<Cells[]>,
    async write(sql) {
      const { affectedRows, insertId } = (await run(sql)) as Summary;
      return { affectedRows: Number(affectedRows), insertId: Number(insertId) };
    },
  };
}

export const refusal = (message: string, cause?: unknown) => new InboxError('inbox_unavailable', message, { cause });

import { InboxError } from '../inbox-error.js';

export interface SqliteStatement {
  run(parameters: object): { changes: number };
  all(parameters: object): unknown[];
  safeIntegers(on: boolean): this;
}

/** The part of a better-sqlite3 `Database` that the inbox uses. */
export interface SqliteDatabase {
  readonly inTransaction: boolean;
  prepare(sql: string): SqliteStatement;
  exec(sql: string): unknown;
  pragma(sql: string, options: { simple: true }): unknown;
}

const SYNCHRONOUS_FULL = 2;
// Under the limit on an inbox call, so that the operator sees this file's error, which names the cause.
const WAIT_LIMIT_MS = 1500;
const MAX_PAUSE_MS = 16;

/** The connection or the file was in use, and nothing was written. */
class Busy extends InboxError {
  constructor(message: string, options?: ErrorOptions) {
    super('inbox_unavailable', message, options);
  }
}

/**
 * Runs `step` on the application's connection, now or not at all, and leaves the connection's settings as they were.
 */
export function borrow<T>(db: SqliteDatabase, step: () => T): T {
  // Inside the application's transaction, its rollback would erase what we had acknowledged.
  if (db.inTransaction) {
    throw new Busy(
      "A transaction is open on the inbox's SQLite connection. Keep transactions synchronous, and call tx() outside them.",
    );
  }
  try {
    // SQLite waits for a lock by sleeping, which would freeze the very event loop that may hold it.
    return withPragma(db, 'busy_timeout', () => 0, step);
  } catch (cause) {
    if (!isBusy(cause)) throw cause;
    throw new Busy(
      'The SQLite database is locked. Keep other writes short; with several writers, use `await tx.whenFree()` for tx().',
      { cause },
    );
  }
}

/** Repeats `attempt` while it finds the database busy, yielding to the event loop between tries. */
export async function whenFree<T>(attempt: () => T): Promise<T> {
  const deadlineMs = performance.now() + WAIT_LIMIT_MS;
  for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof Busy) || performance.now() >= deadlineMs) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

/** Runs `step` in a transaction that survives a power cut, which better-sqlite3's WAL default does not promise. */
export function commitDurably<T>(db: SqliteDatabase, step: () => T): T {
  const atLeastFull = (level: number) => Math.max(level, SYNCHRONOUS_FULL);
  return withPragma(db, 'synchronous', atLeastFull, () => {
    // Not IMMEDIATE: outside WAL mode a reader could then refuse the commit, after the handler's work has run.
    db.exec('BEGIN EXCLUSIVE');
    try {
      const result = step();
      db.exec('COMMIT');
      return result;
    } finally {
      if (db.inTransaction) db.exec('ROLLBACK');
    }
  });
}

function withPragma<T>(db: SqliteDatabase, name: string, choose: (current: number) => number, step: () => T): T {
  const current = Number(db.pragma(name, { simple: true }));
  db.exec(`PRAGMA ${name} = ${choose(current)}`);
  try {
    return step();
  } finally {
    db.exec(`PRAGMA ${name} = ${current}`);
  }
}

function isBusy(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // better-sqlite3 has no code for a connection that is part-way through an iterate().
  if (error instanceof TypeError) return error.message.includes('connection is busy');
  return 'code' in error && /^SQLITE_(BUSY|LOCKED)/.test(String(error.code));
}

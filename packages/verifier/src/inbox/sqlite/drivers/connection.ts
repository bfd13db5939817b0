import type { Row, SqlValue, Step } from '../engine.js';
import { Busy, type Driver } from './driver.js';

export interface PreparedStatement {
  all(...values: SqlValue[]): unknown[];
  run(...values: SqlValue[]): { changes: number | bigint };
}

/** The parts in which the clients that open a file differ from each other. */
interface Connection {
  prepare(text: string): PreparedStatement;
  exec(text: string): unknown;
  isInTransaction(): boolean;
  isBusy(error: Error & { code?: unknown; errcode?: unknown }): boolean;
}

const HAS_ROWS = /^\s*(SELECT|WITH|PRAGMA)/;
// A statement that ends in this is run without it, because RETURNING makes SQLite build a temporary table, while these
// clients count changes at no cost. Bun also counts the changes of triggers. So a write gives at least as many rows as
// it changed, and none if it changed none.
const ONLY_COUNTED = /RETURNING 1$/;
const SYNCHRONOUS = { normal: 1, full: 2 };
// better-sqlite3's limit is the lowest, a little over this.
const MAX_ROW_BYTES = 500_000_000;

/** Borrows the application's connection for each transaction, and leaves its settings as they were. */
export function borrowing(connection: Connection): Driver {
  const prepared = new Map<string, (parameters: SqlValue[]) => unknown[]>();

  function prepare(text: string): (parameters: SqlValue[]) => unknown[] {
    const statement = connection.prepare(text.replace(ONLY_COUNTED, ''));
    if (HAS_ROWS.test(text)) return (parameters) => statement.all(...parameters);
    const isCounted = ONLY_COUNTED.test(text);
    return (parameters) => {
      const { changes } = statement.run(...parameters);
      return isCounted ? Array(Number(changes)).fill({}) : [];
    };
  }

  function query(text: string, parameters: SqlValue[] = []): Row[] {
    const run = prepared.get(text) ?? prepare(text);
    prepared.set(text, run);
    return run(parameters) as Row[];
  }

  const pragma = (name: string) => Object.values(query(`PRAGMA ${name}`)[0] ?? {})[0];

  function withPragma<T>(name: string, choose: (current: number) => number, work: () => T): T {
    const current = Number(pragma(name));
    const chosen = choose(current);
    if (chosen === current) return work();
    // This does not go through query(), which caches statements, because a pragma takes effect when it is prepared.
    connection.exec(`PRAGMA ${name} = ${chosen}`);
    try {
      return work();
    } finally {
      connection.exec(`PRAGMA ${name} = ${current}`);
    }
  }

  function syncFor(kind: Step['kind'], current: number): number {
    // In WAL mode, NORMAL can lose a commit in a power cut. In any other mode, it can damage the file.
    if (kind === 'durable') return Math.max(current, SYNCHRONOUS.full);
    return current > SYNCHRONOUS.normal && pragma('journal_mode') === 'wal' ? SYNCHRONOUS.normal : current;
  }

  function between<T>(begin: string, work: () => T): T {
    query(begin);
    try {
      const result = work();
      query('COMMIT');
      return result;
    } finally {
      if (connection.isInTransaction()) query('ROLLBACK');
    }
  }

  function transaction<T>(kind: Step['kind'], work: () => T): T {
    // The inbox does not write inside the application's transaction, whose rollback would erase an acknowledged event.
    if (connection.isInTransaction()) {
      throw new Busy(
        "A transaction is open on the inbox's SQLite connection. Keep transactions synchronous, and call tx() outside them.",
      );
    }
    // IMMEDIATE is not enough: outside WAL mode a reader could then block the commit, after the handler's work has run.
    const exclusively = () => between('BEGIN EXCLUSIVE', work);
    const write = () => withPragma('synchronous', (current) => syncFor(kind, current), exclusively);
    try {
      // The busy timeout is turned off. SQLite waits for a lock by sleeping, which would freeze the event loop, and the
      // lock's holder may need that loop.
      return withPragma('busy_timeout', () => 0, kind === 'read' ? () => between('BEGIN', work) : write);
    } catch (cause) {
      // This avoids instanceof, because under Jest a native module's errors come from another realm.
      if (typeof Object(cause).message !== 'string' || !connection.isBusy(cause as Error)) throw cause;
      throw new Busy(
        'The SQLite database is locked. Keep other writes short; with several writers, use `await tx.whenFree()` for tx().',
        { cause },
      );
    }
  }

  return { maxRowBytes: MAX_ROW_BYTES, query, transaction };
}

export const hasBusyCode = ({ code }: { code?: unknown }) => /^SQLITE_(BUSY|LOCKED)/.test(String(code));

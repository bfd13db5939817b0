import type { SharedTransaction } from '../contract.js';
import { takenOver } from '../inbox-error.js';
import { borrow, commitDurably, type SqliteDatabase, whenFree } from './connection.js';

type Synchronous<T> = T extends PromiseLike<unknown> ? never : T;

/**
 * Commits `work` and the event's completion together, or neither. `work` is synchronous, because a better-sqlite3
 * transaction cannot span an `await`.
 *
 * @example
 * tx((db) => db.prepare('INSERT INTO payments (id) VALUES (?)').run(webhook.id));
 */
export interface SqliteTransaction<Db> {
  /** Commits before it returns, and throws if the database is locked. */
  <T>(work: (db: Db) => Synchronous<T>): T;
  /** The same, but waits for a locked database without blocking. For a file with several writers. */
  whenFree<T>(work: (db: Db) => Synchronous<T>): Promise<T>;
}

const NOT_SYNCHRONOUS =
  'The function given to tx() must be synchronous: a SQLite transaction cannot span an await. Await first, then call tx().';

/** `markCompleted` runs inside the transaction and says whether the claim was still ours. */
export function shareTransaction<Db extends SqliteDatabase>(
  db: Db,
  signal: AbortSignal,
  markCompleted: () => boolean,
): SharedTransaction<SqliteTransaction<Db>> {
  let committed = false;
  let ended = false;
  let waiting: Promise<unknown> | undefined;

  function commitWith<T>(work: (db: Db) => T): T {
    signal.throwIfAborted();
    if (committed) throw new Error('tx() completes the event, so it runs once. Put every write in one call.');
    if (ended) throw new Error('tx() was called after the handler had ended. Await the code that calls it.');
    // Refused unrun, since whatever follows its first await would be written outside the transaction.
    if (work.constructor.name === 'AsyncFunction') throw new TypeError(NOT_SYNCHRONOUS);
    const result = borrow(db, () =>
      commitDurably(db, () => {
        if (!markCompleted()) throw takenOver();
        const value = work(db);
        if (typeof (value as PromiseLike<unknown> | undefined)?.then !== 'function') return value;
        Promise.resolve(value).catch(() => {});
        throw new TypeError(NOT_SYNCHRONOUS);
      }),
    );
    committed = true;
    return result;
  }

  function commitWhenFree<T>(work: (db: Db) => T): Promise<T> {
    const result = whenFree(() => commitWith(work));
    waiting = result;
    // If the handler forgets to await it, commit() reports the failure.
    result.catch(() => {});
    return result;
  }

  return {
    tx: Object.assign(commitWith, { whenFree: commitWhenFree }),
    async commit() {
      try {
        await waiting;
        return committed;
      } finally {
        ended = true;
      }
    },
    async rollback() {
      ended = true;
    },
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { closed, SenderError } from '../../model/errors.js';
import { Pulse } from '../pulse.js';

/** How long an operation waits for another connection's write to end. */
const BUSY_LIMIT_MS = 30_000;
const MAX_BUSY_PAUSE_MS = 20;
/** Errors of the file or the disk, not of the statement. */
const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL|CORRUPT|NOTADB)/;

/** The store's own connection to its file. */
export class Connection {
  readonly db: Sqlite.Database;
  readonly pulse = new Pulse();
  readonly #transaction: Sqlite.Transaction<(work: () => unknown) => unknown>;

  constructor(path: string) {
    try {
      // No busy timeout: it would block the thread, and with it the very transaction that we wait for.
      this.db = new Sqlite(path, { timeout: 0 });
    } catch (cause) {
      throw unavailable(`could not open ${JSON.stringify(path)}`, cause);
    }
    this.#transaction = this.db.transaction((work) => work());
  }

  configure(): Promise<void> {
    return this.read(() => {
      this.db.pragma('journal_mode = WAL');
      // The driver's default under WAL is NORMAL, which can lose an acknowledged commit at power loss.
      this.db.pragma('synchronous = FULL');
      // Most writes hit the same few hundred pages, and a checkpoint copies each of them only once.
      this.db.pragma('wal_autocheckpoint = 2000');
    });
  }

  /** Runs `work`, waiting off the thread while another connection is in the way. */
  async read<Result>(work: () => Result): Promise<Result> {
    const deadline = performance.now() + BUSY_LIMIT_MS;
    for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs + 1, MAX_BUSY_PAUSE_MS)) {
      if (!this.db.open) throw closed();
      try {
        return work();
      } catch (error) {
        if (!(error instanceof Sqlite.SqliteError && UNAVAILABLE.test(error.code))) throw error;
        if (!error.code.startsWith('SQLITE_BUSY') || performance.now() > deadline) {
          throw unavailable('is unavailable', error);
        }
      }
      await sleep(pauseMs);
    }
  }

  /** Runs `work` in a transaction that begins and ends within one turn of the thread. */
  write<Result>(work: () => Result): Promise<Result> {
    return this.read(() => {
      const result = this.#transaction.immediate(work) as Result;
      // Only a write counts as a sign of life, since a read succeeds even while another connection holds the lock.
      this.pulse.answeredAt = performance.now();
      return result;
    });
  }
}

function unavailable(what: string, cause: unknown): SenderError {
  return new SenderError('store_unavailable', `The SQLite store ${what}: ${(cause as Error).message}.`, { cause });
}

import { withDeadline } from '@hookseal/protocol';
import { InboxError, misused } from '../inbox-error.js';

/** A connection that is checked out. Only the first `release` counts, and `destroy` closes it. */
export interface Borrowed {
  release(destroy?: boolean): void;
}

/** The application's pool, and the spare connections beside it. */
interface Lender<Connection> {
  /** The most connections that the pool opens. */
  readonly size: number;
  /** The name of the client library's option for that. */
  readonly sizeOption: string;
  /** Whether statements go straight to a spare for as long as the pool keeps an earlier one waiting. */
  readonly skipsSlowPool?: boolean;
  fromPool(onRelease?: () => void): Promise<Connection>;
  /** Undefined if the library can make none. */
  fromSpare(): Promise<Connection> | undefined;
  /** Whether this is how a pool that keeps no queue says that all of its connections are in use. */
  isFull?(error: unknown): boolean;
}

// How long a statement waits for the pool before it asks for a spare. It is longer than a healthy pool takes, and a
// small part of an inbox call's time limit.
const SPARE_AFTER_MS = 100;
/** A pool that gives no connection for this long is taken to be deadlocked. */
const EXHAUSTED_AFTER_MS = 3000;
/** A request stops waiting to begin its transaction once no other transaction has ended for this long. */
const STUCK_AFTER_MS = 10_000;

export const ignore = () => {};

const noneFree = (sizeOption: string) =>
  new InboxError(
    'inbox_unavailable',
    `The pool gave the inbox no connection. If transactions hold them all, raise its \`${sizeOption}\` or give the inbox ` +
      'a pool of its own. Otherwise, check that the database can be reached.',
  );

const stuck = (sizeOption: string) =>
  new InboxError(
    'inbox_unavailable',
    `tx.query() got no connection: other handlers have held the pool's for ${STUCK_AFTER_MS / 1000} s. ` +
      `Make sure that they end, or raise the pool's \`${sizeOption}\`.`,
  );

/** Shares the application's pool so that handlers cannot starve the inbox, or each other. */
export class SharedPool<Connection extends Borrowed> {
  readonly #lender: Lender<Connection>;
  readonly #waiting = new Set<() => void>();
  #freeTurns: number;
  #overdue = 0;
  #passedMs = 0;

  constructor(lender: Lender<Connection>) {
    this.#lender = lender;
    // Transactions leave one connection free. Otherwise handlers that use both `tx` and the pool would deadlock.
    this.#freeTurns = Math.max(1, lender.size - 1);
  }

  /**
   * A connection for a few short statements: from the pool, or a spare if that is quicker. With `spareAfterMs`, a spare
   * is asked for only after the pool has had that long.
   */
  forStatement(limitMs: number, spareAfterMs?: number): Promise<Connection> {
    const lender = this.#lender;
    return new Promise((resolve, reject) => {
      let [isSettled, isOverdue] = [false, false];
      let timer: ReturnType<typeof setTimeout> | undefined;
      const accept = (connection: Connection) => {
        clearTimeout(timer);
        if (isSettled) connection.release();
        else resolve(connection);
        isSettled = true;
      };
      const refuse = (error: unknown) => {
        clearTimeout(timer);
        isSettled = true;
        reject(error);
      };
      const askSpare = (otherwise: (error: unknown) => void) => {
        clearTimeout(timer);
        const spare = lender.fromSpare();
        // With no spare, the wait ends before the caller's time limit, so that the error names the pool and not the
        // database.
        timer = setTimeout(() => refuse(noneFree(lender.sizeOption)), spare ? limitMs : limitMs * 0.7);
        spare?.then(accept, otherwise);
      };
      const askPool = () =>
        lender.fromPool().then(
          (connection) => {
            if (isOverdue) this.#overdue--;
            accept(connection);
          },
          (error) => {
            if (isOverdue) this.#overdue--;
            if (lender.isFull?.(error) && !isSettled) askSpare(refuse);
            else refuse(error);
          },
        );
      // If the spare fails, as when the server has no room for another connection, the pool is asked after all.
      if (lender.skipsSlowPool && this.#overdue > 0 && !spareAfterMs) return askSpare(() => isSettled || askPool());
      timer = setTimeout(() => {
        isOverdue = true;
        this.#overdue++;
        askSpare(ignore);
      }, spareAfterMs ?? SPARE_AFTER_MS);
      void askPool();
    });
  }

  /** A connection for a handler's transaction, which may be long. The wait ends if `isWanted` turns false. */
  async forTransaction(isWanted: () => boolean, isPatient = false): Promise<Connection> {
    if (this.#freeTurns > 0) this.#freeTurns--;
    else await this.#turn(isWanted, isPatient);
    let hasTurn = true;
    const passTurn = () => {
      if (!hasTurn) return;
      hasTurn = false;
      this.#passedMs = performance.now();
      const [next] = this.#waiting;
      if (next && this.#waiting.delete(next)) next();
      else this.#freeTurns++;
    };
    return this.soon(passTurn).catch((error) => {
      passTurn();
      throw error;
    });
  }

  /** A connection from the pool. It rejects if the pool gives none in time, which suggests a deadlock. */
  soon(onRelease?: () => void): Promise<Connection> {
    const connecting = this.#lender.fromPool(onRelease);
    return withDeadline(connecting, EXHAUSTED_AFTER_MS, () => {
      connecting.then((late) => late.release(), ignore);
      return new InboxError(
        'inbox_unavailable',
        `tx.query() got no connection in ${EXHAUSTED_AFTER_MS / 1000} s. A handler that holds one of the pool's should use ` +
          `tx.completeIn(). Otherwise, raise the pool's \`${this.#lender.sizeOption}\`.`,
      );
    });
  }

  // Waits for a turn to begin a transaction. Waiting behind slow handlers is safe while the pool still has a free
  // connection for them. If it has none, this handler may hold the connection that they are waiting for, so it gives
  // up.
  #turn(isWanted: () => boolean, isPatient: boolean): Promise<void> {
    const askedMs = performance.now();
    return new Promise((resolve, reject) => {
      const begin = () => {
        clearInterval(timer);
        resolve();
      };
      const giveUp = (error: unknown) => {
        if (this.#lender.isFull?.(error)) return;
        clearInterval(timer);
        if (this.#waiting.delete(begin)) reject(error);
      };
      const timer = setInterval(() => {
        const isStuck = performance.now() - Math.max(askedMs, this.#passedMs) >= STUCK_AFTER_MS;
        if (!isWanted()) giveUp(misused('The handler ended while tx.query() waited for a connection.'));
        else if (isStuck && !isPatient) giveUp(stuck(this.#lender.sizeOption));
        else if (this.#lender.size > 1) this.soon().then((connection) => connection.release(), giveUp);
      }, EXHAUSTED_AFTER_MS / 3);
      this.#waiting.add(begin);
    });
  }
}

import type { CallersTransaction } from '@hookseal/protocol';
import type { SharedTransaction } from '../contract.js';
import { misused, notCommitted, takenOver } from '../inbox-error.js';

export type Completing = 'completed' | 'not_owned' | 'no_transaction';

/**
 * A store's two ways to commit a handler's writes with the completion: `query` uses the inbox's transaction, and
 * `completeIn` the application's.
 */
interface Ways<Query extends unknown[], Reply> {
  readonly ours: { readonly begun: boolean; rollback(): Promise<void> };
  /** It throws, before anything is sent, for a statement that would end the transaction. */
  query(...query: Query): Promise<Reply>;
  commitOurs(): Promise<void>;
  completeIn(trx: CallersTransaction): Promise<Completing>;
  /**
   * Whether the application's transaction committed, which only another connection can see. Rejects if the claim has
   * lost its event.
   */
  isCompleted(): Promise<boolean>;
  /** For an error message: what to pass to `completeIn` when using the client library with no ORM. */
  readonly plainTransaction: string;
}

const BOTH_WAYS = 'tx.query() and tx.completeIn() are two transactions, and only one can complete the event. Use one.';

export const endsTransaction = () =>
  misused('The inbox begins and ends the transaction of `tx`. Use a SAVEPOINT, or tx.completeIn().');

/** Makes the handler's `tx`, which allows only one of the two ways, and only while the handler runs. */
export function shareEitherWay<Query extends unknown[], Reply>(
  signal: AbortSignal,
  ways: Ways<Query, Reply>,
): SharedTransaction<{ query(...query: Query): Promise<Reply>; completeIn(trx: CallersTransaction): Promise<void> }> {
  const { ours } = ways;
  let [isTheirs, isMarked, hasEnded] = [false, false, false];

  function requireRunning(method: string): void {
    signal.throwIfAborted();
    if (hasEnded) throw misused(`tx.${method}() was called after the handler had ended. Await the code that calls it.`);
  }

  // This method is not async. If it were, a failure that the handler forgets to await would be an unhandled rejection
  // of the new promise.
  function query(...given: Query): Promise<Reply> {
    try {
      requireRunning('query');
      if (isTheirs) throw misused(BOTH_WAYS);
      return ways.query(...given);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  async function completeIn(trx: CallersTransaction): Promise<void> {
    requireRunning('completeIn');
    if (ours.begun) throw misused(BOTH_WAYS);
    isTheirs = true;
    const result = await ways.completeIn(trx);
    if (result === 'no_transaction') {
      throw misused(`tx.completeIn() needs an open transaction. Pass your ORM's, or ${ways.plainTransaction}.`);
    }
    if (result !== 'completed') {
      throw isMarked
        ? misused('tx.completeIn() has already completed the event, or lost it. Call it once.')
        : takenOver();
    }
    isMarked = true;
  }

  return {
    tx: { query, completeIn },
    async commit() {
      hasEnded = true;
      if (isTheirs && !(await ways.isCompleted())) {
        throw notCommitted(
          'The transaction given to tx.completeIn() did not commit. Commit it before the handler returns.',
        );
      }
      if (ours.begun) await ways.commitOurs();
      return isTheirs || ours.begun;
    },
    rollback() {
      hasEnded = true;
      return ours.rollback();
    },
  };
}

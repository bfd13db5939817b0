import type { SharedTransaction } from '../contract.js';
import { misused } from '../inbox-error.js';

/** How a store's `tx` commits. The two methods together allow one commit, and only while the handler runs. */
interface Committing {
  now<T>(commit: () => T): T;
  /** For a commit that takes time. If the handler forgets to await it, the run still does. */
  later<T>(commit: (checkStillWanted: () => void) => Promise<T>): Promise<T>;
}

/** A `tx` that the handler calls once, to commit its writes and the event's completion together. */
export function shareOnce<Tx>(signal: AbortSignal, txOf: (committing: Committing) => Tx): SharedTransaction<Tx> {
  let state: 'open' | 'committing' | 'committed' = 'open';
  let hasEnded = false;
  let waiting: Promise<unknown> | undefined;

  function checkStillWanted(): void {
    signal.throwIfAborted();
    if (hasEnded) throw misused('tx() was called after the handler had ended. Await the code that calls it.');
  }

  function begin(): void {
    if (state !== 'open') throw misused('tx() completes the event, so it runs once. Put every write in one call.');
    checkStillWanted();
    state = 'committing';
  }

  function now<T>(commit: () => T): T {
    begin();
    try {
      const result = commit();
      state = 'committed';
      return result;
    } catch (error) {
      state = 'open';
      throw error;
    }
  }

  async function settle<T>(commit: (check: () => void) => Promise<T>): Promise<T> {
    begin();
    try {
      const result = await commit(checkStillWanted);
      state = 'committed';
      return result;
    } catch (error) {
      state = 'open';
      throw error;
    }
  }

  function later<T>(commit: (check: () => void) => Promise<T>): Promise<T> {
    const earlier = state === 'committing' ? waiting : undefined;
    const result = settle(commit);
    waiting = earlier ? earlier.then(() => result) : result;
    for (const promise of [result, waiting]) promise.catch(() => {});
    return result;
  }

  return {
    tx: txOf({ now, later }),
    async commit() {
      try {
        await waiting;
        return state === 'committed';
      } finally {
        hasEnded = true;
      }
    },
    async rollback() {
      hasEnded = true;
    },
  };
}

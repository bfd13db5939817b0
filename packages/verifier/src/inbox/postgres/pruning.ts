import { type Run, SQLSTATE, sqlState } from './run.js';
import { PRUNE_BATCH } from './statements.js';

const PRUNE_EVERY_MS = 60_000;

/** Gives a function that starts pruning if it is due, and does not wait. An idle inbox keeps no timer. */
export function createPruner(run: Run, statement: string): () => void {
  let nextMs = 0;

  async function prune(): Promise<void> {
    try {
      for (let full = true; full; ) {
        const [row] = await run<{ pruned: string }>(statement);
        full = Number(row?.pruned) >= PRUNE_BATCH;
      }
    } catch (error) {
      // Any other failure passes, or shows in the requests too.
      if (sqlState(error) === SQLSTATE.notPermitted) {
        console.warn("hookseal: The inbox cannot prune expired events. Grant its role DELETE on the inbox's tables.");
      }
    }
    nextMs = performance.now() + PRUNE_EVERY_MS;
  }

  return () => {
    if (performance.now() < nextMs) return;
    nextMs = Number.POSITIVE_INFINITY;
    void prune();
  };
}

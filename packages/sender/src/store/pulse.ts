import { hasCode } from '../model/errors.js';
import type { MigrationProgress } from '../model/signals.js';

/** A failed commit stops counting against the store after this long, even if no other has been tried. */
const FAILURE_MS = 60_000;

/** Signs of life from the database. Times are on the clock of `performance.now()`. */
export class Pulse {
  answeredAt = 0;
  /** Set while this process upgrades the stored data. */
  migration: MigrationProgress | undefined;
  readonly #failures = new Map<string, { error: Error; at: number }>();

  /** Why the latest commit of events, or of outcomes, has failed for lack of space. */
  get failure(): Error | undefined {
    return [...this.#failures.values()].find(({ at }) => performance.now() - at < FAILURE_MS)?.error;
  }

  async watch<Result>(kind: 'events' | 'outcomes', commit: Promise<Result>): Promise<Result> {
    try {
      const result = await commit;
      this.#failures.delete(kind);
      return result;
    } catch (error) {
      // SQLite reports IOERR when a quota or a size limit is reached. Other outages need no record here, because they
      // fail the health check's small write too.
      const isFull =
        hasCode(error, 'store_unavailable') && /^(SQLITE_(FULL|IOERR)|53100)/.test(Object(error.cause).code);
      if (isFull) this.#failures.set(kind, { error, at: performance.now() });
      throw error;
    }
  }
}

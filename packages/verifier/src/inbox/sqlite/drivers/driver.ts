import { InboxError } from '../../inbox-error.js';
import type { Row, SqlValue, Step } from '../engine.js';

/** A synchronous SQLite client. */
export interface Driver {
  readonly maxRowBytes: number;
  query(text: string, parameters: SqlValue[]): Row[];
  /** Runs `work` at once in a transaction of its own, or throws `Busy`. It never waits. */
  transaction<T>(kind: Step['kind'], work: () => T): T;
}

/** The connection or the file was in use, and nothing was written. */
export class Busy extends InboxError {
  constructor(message: string, options?: ErrorOptions) {
    super('inbox_unavailable', message, options);
  }
}

// Under the limit on an inbox call, so that the operator sees the driver's error, which names the cause.
const WAIT_LIMIT_MS = 1500;
const MAX_PAUSE_MS = 16;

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

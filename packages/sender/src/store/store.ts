import type { Database } from './database.js';
import type { Queue } from './queue.js';

/** Where a sender keeps its state. Get one from `sqliteStore()`; its members are not public. */
export interface Store {
  readonly queue: Queue;
  readonly database: Database;
  /** Brings the tables up to date, under a lock. Every other operation waits for the first success of this one. */
  migrate(): Promise<void>;
  close(): Promise<void>;
}

import type { Lane } from '../model/lane.js';
import type { Database, Program, Sql } from './database.js';
import type { Enqueued, NewEvent, Queue } from './queue.js';

/**
 * Enqueues in the caller's transaction, using that connection alone. A failure leaves the transaction as it was, and
 * `tx` is whatever the caller passed. Events may come as a promise, so that the call can be made while `tx` still
 * stands for the transaction that the caller meant.
 */
export type Outbox =
  | { sync: false; enqueue(tx: unknown, events: NewEvent[] | Promise<NewEvent[]>): Promise<Enqueued> }
  | { sync: true; enqueue(tx: unknown, events: NewEvent[], first?: (sql: Sql) => Program<void>): Enqueued };

/** Carries hints between processes. It may lose any of them. */
export interface Wakeups {
  /** Returns at once, and never throws. */
  announce(lanes: Lane[]): void;
  /** Returns the function that stops listening. */
  listen(listener: (lanes: Lane[]) => void): () => Promise<void>;
}

/** Where a sender keeps its state. Get one from `sqliteStore()` or `postgresStore()`; its members are not public. */
export interface Store {
  readonly kind: 'sqlite' | 'postgres';
  readonly queue: Queue;
  readonly database: Database;
  /** The same database, on connections that API calls cannot use up. */
  readonly reserved?: Database;
  readonly outbox: Outbox;
  readonly wakeups?: Wakeups;
  /** Brings the tables up to date, under a lock. Every other operation waits for the first success of this one. */
  migrate(): Promise<void>;
  close(): Promise<void>;
}

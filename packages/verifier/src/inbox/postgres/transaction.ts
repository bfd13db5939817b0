import type { Claim, SharedTransaction } from '../contract.js';
import { takenOver } from '../inbox-error.js';
import { timeLimited } from '../time-limit.js';
import type { Connections } from './connections.js';
import { LazyTransaction } from './lazy-transaction.js';
import { type Run, SQLSTATE, sqlState } from './run.js';
import { ownerOf, type Statements } from './statements.js';

/** A pg client, or any ORM's transaction behind one method. */
export interface PostgresQueryable {
  query(text: string, values: unknown[]): Promise<{ rows: readonly unknown[] }>;
}

/** Commits the handler's writes and the event's completion together, or neither. Use one of the two methods. */
export interface PostgresTransaction {
  /**
   * Runs a query in the inbox's transaction, which commits when the handler succeeds.
   *
   * @example
   * await tx.query('INSERT INTO payments (id) VALUES ($1)', [webhook.id]);
   */
  query<Row = Record<string, unknown>>(
    text: string | { text: string; values?: unknown[]; name?: string; rowMode?: 'array' },
    values?: unknown[],
  ): Promise<{ rows: Row[]; rowCount: number | null; command: string }>;
  /**
   * Completes the event inside a transaction of yours, which you commit before the handler returns.
   * Throws if the lease is gone: let that roll your transaction back.
   *
   * @example
   * await client.query('BEGIN');
   * await client.query('INSERT INTO payments (id) VALUES ($1)', [webhook.id]);
   * await tx.completeIn(client);
   * await client.query('COMMIT');
   */
  completeIn(client: PostgresQueryable): Promise<void>;
}

const TRANSACTION_CONTROL = /^\s*(begin|start|commit|end|abort|rollback(?!\s+(\w+\s+)?to\b))\b/i;
const BOTH_WAYS = 'tx.query() and tx.completeIn() are two transactions, and only one can complete the event. Use one.';

export function shareTransaction(
  { connections, run, sql }: { connections: Connections; run: Run; sql: Statements },
  claim: Claim,
  signal: AbortSignal,
): SharedTransaction<PostgresTransaction> {
  const ours = new LazyTransaction(connections);
  let theirs = false;
  let marked = false;
  let ended = false;

  function requireRunning(method: string): void {
    signal.throwIfAborted();
    if (ended) throw new Error(`tx.${method}() was called after the handler had ended. Await the code that calls it.`);
  }

  function query(text: string | { text: string }, values?: unknown[]) {
    try {
      requireRunning('query');
      if (theirs) throw new Error(BOTH_WAYS);
      if (TRANSACTION_CONTROL.test(typeof text === 'string' ? text : text.text)) {
        throw new Error('The inbox begins and ends the transaction of `tx`. Use a SAVEPOINT, or tx.completeIn().');
      }
    } catch (error) {
      return Promise.reject(error);
    }
    return ours.query(text, values);
  }

  async function completeIn(client: PostgresQueryable): Promise<void> {
    requireRunning('completeIn');
    if (ours.begun) throw new Error(BOTH_WAYS);
    theirs = true;
    if (typeof client?.query !== 'function') {
      throw new TypeError('tx.completeIn() takes a pg client, or { query(text, values) } around your transaction.');
    }
    try {
      await client.query(sql.requireTransaction, []);
    } catch (cause) {
      if (sqlState(cause) !== SQLSTATE.noTransaction) throw cause;
      throw new Error('tx.completeIn() needs an open transaction. Pass the client that ran BEGIN.', { cause });
    }
    const result = await client.query(sql.completeOnce, [...ownerOf(claim), claim.retentionMs]);
    if (!Array.isArray(result?.rows)) throw new TypeError("tx.completeIn()'s query() must resolve to { rows }.");
    if (result.rows.length === 0) {
      throw marked
        ? new Error('tx.completeIn() has already completed the event, or lost it. Call it once.')
        : takenOver();
    }
    marked = true;
  }

  // Only another connection can tell whether their transaction committed.
  async function confirmTheirs(): Promise<void> {
    const [row] = await timeLimited(() => run<{ state: string }>(sql.ownedState, ownerOf(claim)));
    if (!row) throw takenOver();
    if (row.state !== 'completed') {
      throw new Error('The transaction given to tx.completeIn() did not commit. Commit it before the handler returns.');
    }
  }

  return {
    tx: { query: query as PostgresTransaction['query'], completeIn },
    async commit() {
      ended = true;
      if (theirs) await confirmTheirs();
      else if (ours.begun) await ours.commit(sql, claim);
      return theirs || ours.begun;
    },
    rollback() {
      ended = true;
      return ours.rollback();
    },
  };
}

import type { Claim } from '../contract.js';
import { takenOver, unavailable } from '../inbox-error.js';
import { timeLimited } from '../time-limit.js';
import { type Connection, type Connections, ignore } from './connections.js';
import { SQLSTATE, sqlState } from './run.js';
import { BEGIN_SHARED, ownerOf, type Statements } from './statements.js';

// What a deferred constraint or trigger raises at COMMIT.
const HANDLERS_FAULT = /^(23|P0)/;

/** The transaction behind `tx.query()`. It takes a connection at its first query, and runs queries in turn. */
export class LazyTransaction {
  readonly #connections: Connections;
  #opening: Promise<Connection> | undefined;
  #connection: Connection | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #running = 0;
  #failure: unknown;
  #closed = false;

  constructor(connections: Connections) {
    this.#connections = connections;
  }

  get begun(): boolean {
    return this.#opening !== undefined;
  }

  query(text: string | { text: string }, values?: unknown[]): Promise<{ rows: unknown[] }> {
    this.#opening ??= this.#open();
    const opening = this.#opening;
    this.#running++;
    const result = this.#tail
      .then(async () => {
        const connection = await opening;
        this.#requireOpen();
        return connection.query(text, values);
      })
      .finally(() => this.#running--);
    // If the handler swallows the failure or forgets to await it, commit() reports it.
    this.#tail = result.catch((error) => {
      if (sqlState(error) !== SQLSTATE.abortedTransaction) this.#failure = error;
    });
    return result;
  }

  /** Completes the claim and commits, or rejects. In an aborted transaction the completion fails, before any COMMIT. */
  async commit(sql: Statements, claim: Claim): Promise<void> {
    const refusal = await timeLimited(async () => {
      try {
        const { rows } = await this.query(sql.completeShared, [...ownerOf(claim), claim.retentionMs, claim.leaseMs]);
        const [{ shared, completed }] = rows as [{ shared: string | null; completed: string }];
        if (shared !== 'on') return new Error('The handler ended the transaction of `tx`. Leave that to the inbox.');
        if (Number(completed) === 0) return takenOver();
        await this.query('COMMIT');
        return undefined;
      } catch (error) {
        if (HANDLERS_FAULT.test(sqlState(error))) return error;
        if (sqlState(error) !== SQLSTATE.abortedTransaction) throw error;
        const message =
          'A tx.query() failed and the handler went on, so PostgreSQL rolled everything back. Let the error through, or use a SAVEPOINT.';
        return new Error(message, { cause: this.#failure });
      }
    });
    if (refusal) throw refusal;
    this.#closed = true;
    this.#connection?.release();
  }

  async rollback(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    const connection = this.#connection;
    // A ROLLBACK would queue behind a running query. Closing the connection rolls back too.
    if (connection && this.#running === 0) {
      await timeLimited(() => connection.query('ROLLBACK')).then(() => connection.release(), ignore);
    }
    connection?.release(true);
  }

  async #open(): Promise<Connection> {
    try {
      const connection = await this.#connections.forTransaction();
      if (this.#closed) connection.release();
      this.#requireOpen();
      this.#connection = connection;
      await timeLimited(() => connection.query(BEGIN_SHARED));
      return connection;
    } catch (error) {
      this.#connection?.release(true);
      this.#connection = undefined;
      throw unavailable(error);
    }
  }

  #requireOpen(): void {
    if (this.#closed) throw new Error('The transaction of `tx` was rolled back before this query ran');
  }
}

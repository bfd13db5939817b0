import type { Claim } from '../contract.js';
import { misused, notCommitted, takenOver } from '../inbox-error.js';
import { LazyTransaction } from '../sql/lazy-transaction.js';
import { ignore } from '../sql/pool.js';
import { timeLimited } from '../time-limit.js';
import { type Backend, begin, isForsaken, terminate } from './backend.js';
import type { Database } from './database.js';
import { type Connection, type QueryText, SQLSTATE, sqlState } from './driver.js';
import type { Row } from './run.js';
import { ownerOf } from './statements.js';

// What a deferred constraint or trigger raises at COMMIT.
const HANDLERS_FAULT = /^(23|P0)/;

export class OwnTransaction extends LazyTransaction<Connection> {
  readonly #database: Database;
  #backend: Backend | undefined;
  #failure: unknown;

  constructor(database: Database, claim: Claim) {
    super(claim);
    this.#database = database;
  }

  query(text: QueryText, values?: unknown[]): Promise<{ rows: unknown[] }> {
    const result = this.inTurn((connection) =>
      this.watched(connection.query(text, values), () => isForsaken(this.#database.run, this.#backend as Backend)),
    );
    result.catch((error) => {
      if (sqlState(error) !== SQLSTATE.abortedTransaction) this.#failure = error;
    });
    return result;
  }

  /** Completes the claim and commits, or rejects. In an aborted transaction the completion fails, before any COMMIT. */
  async commit(claim: Claim): Promise<void> {
    const refusal = await timeLimited(async () => {
      try {
        const { completeShared } = await this.#database.statements();
        const values = [...ownerOf(claim), String(claim.retentionMs), String(Math.ceil(claim.leaseMs))];
        const [{ result }] = (await this.query(completeShared, values)).rows as [Row];
        if (result === 'no_transaction') {
          return misused('The handler ended the transaction of `tx`. Leave that to the inbox.');
        }
        if (result !== 'completed') return takenOver();
        await this.query('COMMIT');
        return undefined;
      } catch (error) {
        if (HANDLERS_FAULT.test(sqlState(error))) return error;
        if (sqlState(error) !== SQLSTATE.abortedTransaction) throw error;
        const message =
          'A tx.query() failed and the handler went on, so PostgreSQL rolled everything back. Let the error through, or use a SAVEPOINT.';
        return notCommitted(message, { cause: this.#failure });
      }
    });
    if (refusal) throw refusal;
    this.close();
  }

  protected connect(isWanted: () => boolean, isPatient: boolean): Promise<Connection> {
    return this.#database.connections.forTransaction(isWanted, isPatient);
  }

  protected async sendBegin(connection: Connection): Promise<void> {
    this.#backend = await timeLimited(() => begin(connection));
  }

  protected sendRollback(connection: Connection): Promise<unknown> {
    return timeLimited(() => connection.query('ROLLBACK'));
  }

  protected endOnServer(): void {
    const backend = this.#backend;
    this.#database.connections.dropSilent();
    if (!backend) return;
    // It is tried twice, because the first try may get a connection that went silent at the same time as this one.
    const end = () => terminate(this.#database.run, backend);
    end().catch(end).catch(ignore);
  }
}

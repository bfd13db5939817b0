import type { Claim } from '../contract.js';
import { InboxError, misused, notCommitted } from '../inbox-error.js';
import { LazyTransaction } from '../sql/lazy-transaction.js';
import { timeLimited } from '../time-limit.js';
import { ANSWER_LIMIT_MS, type Connection, type Connections, type Reply, STATUS } from './connections.js';
import { endThread, idleWatch, type ServerThread, threadOf } from './server-thread.js';
import { COMMIT, cleanConnection, ROLLBACK, type Statements, send } from './statements.js';

const WENT_ON =
  'A tx.query() failed and the handler went on, so the inbox rolled everything back. Let the error through, or use a SAVEPOINT.';
const ENDED =
  'A tx.query() ended the transaction of `tx`, and what came before it may be committed. Leave that to the inbox.';

/**
 * The transaction behind `tx.query()`. After an error MySQL carries on without the failed statement. After a deadlock
 * it carries on with no transaction at all, and commits each later statement by itself. So after an error the only
 * statement that is sent is a rollback to a savepoint, which fails if the transaction is gone.
 */
export class OwnTransaction extends LazyTransaction<Connection> {
  readonly #connections: Connections;
  readonly #statements: Statements;
  #thread: ServerThread | undefined;
  #failure: Error | undefined;

  constructor(connections: Connections, statements: Statements, claim: Claim) {
    super(claim);
    this.#statements = statements;
    this.#connections = connections;
  }

  query(options: object, values: unknown, isReturnToSavepoint: boolean): Promise<Reply> {
    return this.inTurn(async (connection) => {
      if (this.#failure && !isReturnToSavepoint) throw this.#failure;
      const sent = connection.query(options, values);
      const answered = this.#thread ? this.watched(sent, idleWatch(this.#statements, this.#thread)) : sent;
      const reply = await answered.catch((cause) => {
        this.#failure ??= cause instanceof InboxError ? cause : notCommitted(WENT_ON, { cause });
        throw cause;
      });
      this.#failure = Number(connection.status()) & STATUS.inTransaction ? undefined : misused(ENDED);
      if (this.#failure) throw this.#failure;
      return reply;
    });
  }

  /** Runs `complete` after the handler's last query, and commits. `run` resolves to how many rows a statement changed. */
  async commit(complete: (run: (sql: string) => Promise<number>) => Promise<void>): Promise<void> {
    await timeLimited(() => this.idle());
    if (this.#failure) throw this.#failure;
    const run = (sql: string) =>
      this.inTurn(async (connection) => {
        return Number(Object(await connection.within(ANSWER_LIMIT_MS, send(connection, sql))).affectedRows);
      });
    await timeLimited(() => complete(run).then(() => run(COMMIT)));
    this.close();
  }

  protected connect(isWanted: () => boolean, isPatient: boolean): Promise<Connection> {
    return cleanConnection(() => this.#connections.shared.forTransaction(isWanted, isPatient));
  }

  protected async sendBegin(connection: Connection): Promise<void> {
    this.#thread = await threadOf(connection);
    await connection.within(ANSWER_LIMIT_MS, send(connection, 'START TRANSACTION'));
  }

  protected sendRollback(connection: Connection): Promise<unknown> {
    return connection.within(ANSWER_LIMIT_MS, send(connection, ROLLBACK));
  }

  protected endOnServer(): void {
    if (this.#thread) endThread(this.#statements, this.#thread);
  }
}

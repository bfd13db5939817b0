import type { Claim } from '../contract.js';
import { InboxError, notCommitted, unavailable } from '../inbox-error.js';
import { type Borrowed, ignore } from './pool.js';

/** How often the server is asked about a query that it has not answered. */
const WATCH_EVERY_MS = 1000;

const wentSilent = () =>
  new InboxError('inbox_unavailable', 'The connection of tx.query() went silent. Check the network to the database.');

/** The transaction behind `tx.query()`. It takes a connection at its first query, and runs queries in turn. */
export abstract class LazyTransaction<Connection extends Borrowed> {
  #opening: Promise<Connection> | undefined;
  #connection: Connection | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #running = 0;
  #isClosed = false;
  readonly #isPatient: boolean;

  constructor({ isPatient = false }: Claim) {
    this.#isPatient = isPatient;
  }

  protected abstract connect(isWanted: () => boolean, isPatient: boolean): Promise<Connection>;
  protected abstract sendBegin(connection: Connection): Promise<unknown>;
  protected abstract sendRollback(connection: Connection): Promise<unknown>;
  /**
   * Ends the transaction from another connection. The server may never learn that this one was closed, and its locks
   * would then block the event's retry.
   */
  protected abstract endOnServer(): void;

  get begun(): boolean {
    return this.#opening !== undefined;
  }

  async rollback(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const connection = this.#connection;
    // If a query is still running, the connection is closed instead, because a ROLLBACK would queue behind that query.
    if (!connection || this.#running > 0) return this.#destroy();
    await this.sendRollback(connection).then(
      () => connection.release(),
      () => this.#destroy(),
    );
  }

  /** Resolves once every query so far has settled. */
  protected idle(): Promise<unknown> {
    return this.#tail;
  }

  /** Gives the connection back after a commit. */
  protected close(): void {
    this.#isClosed = true;
    this.#connection?.release();
  }

  protected inTurn<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    this.#opening ??= this.#open();
    const opening = this.#opening;
    this.#running++;
    const result = this.#tail
      .then(async () => {
        const connection = await opening;
        this.#requireOpen();
        return work(connection);
      })
      .finally(() => this.#running--);
    // If the handler swallows a failure or forgets to await it, the commit reports it.
    this.#tail = result.catch(ignore);
    return result;
  }

  /** A handler's query may take any time, so it fails only once the server is known not to be working on it. */
  protected watched<Result>(query: Promise<Result>, isForsaken: () => Promise<boolean>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let isPending = true;
      const look = async () => {
        const isSilent = !this.#connection || (await isForsaken().catch(() => false));
        if (!isPending) return;
        if (!isSilent) {
          timer = setTimeout(look, WATCH_EVERY_MS);
          return;
        }
        this.#isClosed = true;
        this.#destroy();
        reject(wentSilent());
      };
      let timer = setTimeout(look, WATCH_EVERY_MS);
      void query.then(resolve, reject).then(() => {
        isPending = false;
        clearTimeout(timer);
      });
    });
  }

  #destroy(): void {
    if (!this.#connection) return;
    this.#connection.release(true);
    this.#connection = undefined;
    this.endOnServer();
  }

  async #open(): Promise<Connection> {
    try {
      const connection = await this.connect(() => !this.#isClosed, this.#isPatient);
      if (this.#isClosed) connection.release();
      this.#requireOpen();
      this.#connection = connection;
      await this.sendBegin(connection);
      return connection;
    } catch (error) {
      this.#destroy();
      throw unavailable(error);
    }
  }

  #requireOpen(): void {
    if (this.#isClosed) throw notCommitted('The transaction of `tx` was rolled back before this query ran');
  }
}

import { batched, checkOptionNames, WebhookError } from '@hookseal/protocol';
import type { Claim, FullInbox } from '../contract.js';
import { misused, takenOver } from '../inbox-error.js';
import { inboxOn } from './dialect.js';
import { type BetterSqliteDatabase, betterSqliteDriver, isBetterSqlite } from './drivers/better-sqlite3.js';
import { type BunSqliteDatabase, bunSqliteDriver, isBunSqlite } from './drivers/bun-sqlite.js';
import { Busy, type Driver, whenFree } from './drivers/driver.js';
import { type DurableObjectSqlite, durableObjectDriver, isDurableObject } from './drivers/durable-object.js';
import { isNodeSqlite, type NodeSqliteDatabase, nodeSqliteDriver } from './drivers/node-sqlite.js';
import { parametersOf, type Row, type Step } from './engine.js';
import { complete } from './statements.js';
import { shareOnce } from './transaction.js';

/** A database of better-sqlite3, `node:sqlite` or `bun:sqlite`, or a Durable Object's `ctx.storage`. */
export type SqliteDatabase = BetterSqliteDatabase | NodeSqliteDatabase | BunSqliteDatabase | DurableObjectSqlite;

/** The options of `sqliteInbox()`. */
export interface SqliteInboxOptions {
  /** The clock, in milliseconds. Default: `Date.now`. */
  now?: () => number;
}

/** Any result but a promise. */
export type Synchronous<T> = T extends PromiseLike<unknown> ? never : T;

/**
 * Commits `work` and the event's completion together, or neither. `work` is synchronous, because a transaction on a
 * shared connection cannot span an `await`.
 *
 * @example
 * tx((db) => db.prepare('INSERT INTO payments (id) VALUES (?)').run(webhook.id));
 */
export interface SqliteTransaction<Db> {
  /** Commits before it returns, and throws if the database is locked. */
  <T>(work: (db: Db) => Synchronous<T>): T;
  /** The same, but waits for a locked database without blocking. For a file with several writers. */
  whenFree<T>(work: (db: Db) => Synchronous<T>): Promise<T>;
}

const NOT_SYNCHRONOUS =
  'The function given to tx() must be synchronous: a SQLite transaction cannot span an await. Await first, then call tx(). ' +
  'End a Drizzle query with .run().';
const MAX_BATCH = 128;
// The function is captured at load, so that a test's fake timers do not stop the inbox. It fires after the requests
// that have arrived are read.
const afterIo: (begin: () => void) => unknown = globalThis.setImmediate ?? queueMicrotask;

/**
 * An inbox in your own SQLite database. It creates its tables on first use and prunes them as events arrive.
 *
 * @example
 * const db = new Database('app.db');
 * db.pragma('journal_mode = WAL');
 * app.post('/hooks', verifyWebhook({ secret, inbox: sqliteInbox(db), source: 'billing' }, handler));
 */
export function sqliteInbox<Db extends SqliteDatabase>(
  db: Db,
  options: SqliteInboxOptions = {},
): FullInbox<SqliteTransaction<Db>> {
  const driver = driverFor(Object(db));
  checkOptionNames("sqliteInbox()'s second argument", options, ['now']);
  const { now = () => Date.now() } = options;

  function execute({ statements, values }: Omit<Step, 'kind'>): Row[][] {
    const nowMs = now();
    return statements.map((each) => driver.query(each.text, parametersOf(each, values, nowMs)));
  }

  async function together(steps: Step[]): Promise<Row[][][]> {
    const { kind } = steps.find((step) => step.kind === 'durable') ?? (steps[0] as Step);
    const commit = () => driver.transaction(kind, () => steps.map(execute));
    if (kind !== 'attempt') return whenFree(commit);
    try {
      return commit();
    } catch (error) {
      if (error instanceof Busy) return steps.map(() => []);
      throw error;
    }
  }

  const sharing = () =>
    batched(together, {
      most: MAX_BATCH,
      atOnce: 1,
      schedule: (begin) => void afterIo(begin),
      mayBeOwn: (error) => !(error instanceof Busy),
    });
  // Each kind has its own batches, so that no read or attempt waits behind a write that waits for the lock.
  const write = sharing();
  const batches = { read: sharing(), attempt: sharing(), write, durable: write };
  const run = (step: Step) => batches[step.kind](step);

  function commitWith<T>(claim: Claim, work: (db: Db) => T): T {
    // An async function is refused before it runs, since whatever follows its first await would be written outside the
    // transaction.
    if (work.constructor.name === 'AsyncFunction') throw misused(NOT_SYNCHRONOUS);
    return driver.transaction('durable', () => {
      if (!execute({ statements: [complete], values: claim })[0]?.length) throw takenOver();
      const value = work(db);
      if (typeof Object(value).then !== 'function') return value;
      // Only a real promise is touched, because calling then() on an ORM's query would run it outside the transaction.
      if (value instanceof Promise) value.catch(() => {});
      throw misused(NOT_SYNCHRONOUS);
    });
  }

  return {
    ...inboxOn({ maxRowBytes: driver.maxRowBytes, isLocal: true, run }, now),
    share: (claim, signal) =>
      shareOnce(signal, (committing) =>
        Object.assign(<T>(work: (db: Db) => T) => committing.now(() => commitWith(claim, work)), {
          whenFree: <T>(work: (db: Db) => T) =>
            committing.later((checkStillWanted) =>
              whenFree(() => {
                checkStillWanted();
                return commitWith(claim, work);
              }),
            ),
        }),
      ),
  };
}

function driverFor(db: object): Driver {
  if (isBetterSqlite(db)) return betterSqliteDriver(db);
  if (isNodeSqlite(db)) return nodeSqliteDriver(db);
  if (isBunSqlite(db)) return bunSqliteDriver(db);
  if (isDurableObject(db)) return durableObjectDriver(db);
  throw new WebhookError(
    'invalid_option',
    "sqliteInbox() takes a database of better-sqlite3, node:sqlite or bun:sqlite, as in sqliteInbox(new Database('app.db')), " +
      "or a Durable Object's ctx.storage. For Drizzle, pass its $client. For D1, use d1Inbox().",
  );
}

import { checkOptionNames, requireOption } from '@hookseal/protocol';
import type { Claim, ClaimResult, Inbox } from '../contract.js';
import { borrow, commitDurably, type SqliteDatabase, whenFree } from './connection.js';
import { PRUNE_BATCH, prepareStatements, type Statements } from './statements.js';
import { type SqliteTransaction, shareTransaction } from './transaction.js';

export interface SqliteInboxOptions {
  /** The clock, in milliseconds. Default: `Date.now`. */
  now?: () => number;
}

const PRUNE_EVERY_MS = 60_000;

/**
 * An inbox in your own better-sqlite3 database. It creates its table on first use and prunes it as events arrive.
 *
 * @example
 * const db = new Database('app.db');
 * db.pragma('journal_mode = WAL');
 * app.post('/hooks', verifyWebhook({ secret, inbox: sqliteInbox(db), source: 'billing' }, handler));
 */
export function sqliteInbox<Db extends SqliteDatabase>(
  db: Db,
  options: SqliteInboxOptions = {},
): Inbox<SqliteTransaction<Db>> {
  requireOption(
    typeof db?.prepare === 'function' && typeof db.pragma === 'function',
    "sqliteInbox() takes an open better-sqlite3 database: sqliteInbox(new Database('app.db')).",
  );
  checkOptionNames("sqliteInbox()'s second argument", options, ['now']);
  const { now = Date.now } = options;
  let prepared: Statements | undefined;
  let nextPruneMs = 0;

  const sql = () => (prepared ??= prepareStatements(db));
  const at = (claim: Claim) => ({ ...claim, nowMs: Math.floor(now()) });
  const step = <T>(run: () => T) => whenFree(() => borrow(db, run));
  const markCompleted = (claim: Claim) => sql().complete.run(at(claim)).changes > 0;

  function pruneIfDue(nowMs: number): void {
    if (nowMs < nextPruneMs) return;
    // After a full batch the next claim prunes too, so pruning outpaces any rate of arrival.
    if (sql().prune.run({ nowMs }).changes < PRUNE_BATCH) nextPruneMs = nowMs + PRUNE_EVERY_MS;
  }

  // Numbers are converted because the application may have turned on defaultSafeIntegers().
  function tryClaim(claim: Claim): ClaimResult {
    const parameters = at(claim);
    const [obstacle] = sql().obstacle.all(parameters) as { state: string; leaseLeftMs: number | bigint }[];
    if (obstacle?.state === 'completed') return { state: 'completed' };
    if (obstacle) return { state: 'processing', leaseLeftMs: Number(obstacle.leaseLeftMs) };
    pruneIfDue(parameters.nowMs);
    const [won] = sql().claim.all(parameters) as { firstSeenMs: number | bigint }[];
    return won ? { state: 'claimed', firstSeenMs: Number(won.firstSeenMs) } : tryClaim(claim);
  }

  return {
    // Only completion pays for a sync to disk: a claim that a power cut erases has lost its owner too.
    claim: (claim) => step(() => tryClaim(claim)),
    renew: (claim) => step(() => sql().renew.run(at(claim)).changes > 0),
    complete: (claim) => step(() => commitDurably(db, () => markCompleted(claim))),
    release: (claim) => step(() => void sql().release.run(at(claim))),
    share: (claim, signal) => shareTransaction(db, signal, () => markCompleted(claim)),
  };
}

import { type CallersTransaction, queryIn, UnusableTransaction } from '@hookseal/protocol';
import type { Claim, SharedTransaction } from '../contract.js';
import { takenOver } from '../inbox-error.js';
import { type Completing, endsTransaction, shareEitherWay } from '../sql/sharing.js';
import { timeLimited } from '../time-limit.js';
import type { Database } from './database.js';
import type { QueryText } from './driver.js';
import { OwnTransaction } from './own-transaction.js';
import { PROMPTLY } from './run.js';
import { ownerOf } from './statements.js';

/** Commits the handler's writes and the event's completion together, or neither. Use one of the two methods. */
export interface PostgresTransaction {
  /**
   * Runs a query in the inbox's transaction, which commits when the handler succeeds.
   *
   * @example
   * await tx.query('INSERT INTO payments (id) VALUES ($1)', [webhook.id]);
   */
  query<Row = Record<string, unknown>>(
    text: QueryText,
    values?: unknown[],
  ): Promise<{ rows: Row[]; rowCount: number | null; command: string }>;
  /**
   * Completes the event inside a transaction of yours, which you commit before the handler returns.
   * Throws if the lease is gone: let that roll your transaction back.
   *
   * @example
   * await db.transaction(async (trx) => {
   *   await trx.insert(payments).values({ id: webhook.id });
   *   await tx.completeIn(trx);
   * });
   */
  completeIn(trx: CallersTransaction): Promise<void>;
}

const TRANSACTION_CONTROL = /^\s*(begin|start|commit|end|abort|rollback(?!\s+(\w+\s+)?to\b))\b/i;
// The setting ends with its transaction. If none is open, it is gone before the completion looks for it.
const MARK_TRANSACTION = "SELECT set_config('hookseal.shared', 'on', true) AS result";

export function shareTransaction(
  database: Database,
  claim: Claim,
  signal: AbortSignal,
): SharedTransaction<PostgresTransaction> {
  const ours = new OwnTransaction(database, claim);
  return shareEitherWay(signal, {
    ours,
    plainTransaction: 'the client that ran BEGIN',
    query(text: QueryText, values?: unknown[]) {
      if (TRANSACTION_CONTROL.test(typeof text === 'string' ? text : text.text)) throw endsTransaction();
      return ours.query(text, values);
    },
    commitOurs: () => ours.commit(claim),
    async completeIn(trx) {
      const inTheirs = queryIn(trx, 'postgres');
      const statements = await database.statements();
      await inTheirs(MARK_TRANSACTION, []);
      const [row] = await inTheirs(statements.completeIn, [...ownerOf(claim), String(claim.retentionMs)]);
      if (!row) throw new UnusableTransaction("tx.completeIn()'s query() must resolve to { rows }.");
      return row.result as Completing;
    },
    async isCompleted() {
      const [row] = await timeLimited(() => database.rows('ownedState', ownerOf(claim), PROMPTLY));
      if (!row) throw takenOver();
      return row.result === 'completed';
    },
  }) as SharedTransaction<PostgresTransaction>;
}

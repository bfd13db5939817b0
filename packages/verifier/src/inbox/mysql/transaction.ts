import { type CallersTransaction, queryIn } from '@hookseal/protocol';
import type { Claim, SharedTransaction } from '../contract.js';
import { misused, takenOver } from '../inbox-error.js';
import { type Completing, endsTransaction, shareEitherWay } from '../sql/sharing.js';
import { timeLimited } from '../time-limit.js';
import type { Changes } from './changes.js';
import { completion } from './completions.js';
import type { Connections } from './connections.js';
import type { Database } from './database.js';
import { hex, text, whole } from './literals.js';
import { OwnTransaction } from './own-transaction.js';
import { type Address, at, byKey, type Row, randomNonce, updateOf } from './rows.js';
import { PHASE } from './tables.js';

/** Commits the handler's writes and the event's completion together, or neither. Use one of the two methods. */
export interface MysqlTransaction {
  /**
   * Runs a query in the inbox's transaction, which commits when the handler succeeds. It resolves as mysql2's does.
   *
   * @example
   * await tx.query('INSERT INTO payments (id) VALUES (?)', [webhook.id]);
   */
  query<Result = Record<string, unknown>[]>(
    sql: string | { sql: string; values?: unknown; rowsAsArray?: boolean; namedPlaceholders?: boolean },
    values?: unknown,
  ): Promise<[result: Result, fields: { name: string }[] | undefined]>;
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

// Matches comments. The server runs the text of a comment that opens with `/*!`, so there only the opening is matched.
const COMMENTS = /\/\*M?!\d*|\/\*.*?(?:\*\/|$)|(?:--\s|#)[^\n]*/gs;
const TO_SAVEPOINT = /^rollback\s+(work\s+)?to\b/i;
const TRANSACTION_CONTROL = /^(begin(?!\s+not\s+atomic)|start|commit|rollback|xa|set\s+[\w\s.@]{0,20}autocommit)\b/i;
const COMMITS_BY_ITSELF =
  /^((create|drop)(?!\s+(or\s+replace\s+)?temporary\b)|alter|rename|truncate|lock|grant|revoke|analyze|check|optimize|repair|flush)\b/i;
const OWNED = 'first_seen_ms = ? AND nonce = ? AND token = UNHEX(?)';

export function shareTransaction(
  { connections, db, read }: { connections: Connections; db: Database; read: Changes['read'] },
  claim: Claim,
  address: Address | undefined,
  signal: AbortSignal,
): SharedTransaction<MysqlTransaction> {
  const ours = new OwnTransaction(connections, db, claim);
  const changes = completion(whole(claim.retentionMs), 'NULL');

  async function ownRow(): Promise<Row> {
    const row = await timeLimited(() => read(claim));
    if (row?.token !== claim.token) throw takenOver();
    return row;
  }

  function query(sql: string | { sql: string }, values?: unknown) {
    const options = typeof sql === 'string' ? { sql } : sql;
    const words = options.sql.replace(COMMENTS, ' ').trimStart();
    if (TRANSACTION_CONTROL.test(words) && !TO_SAVEPOINT.test(words)) throw endsTransaction();
    if (COMMITS_BY_ITSELF.test(words)) {
      throw misused('MySQL would commit the transaction of `tx` before this statement. Run it on the pool.');
    }
    return ours.query(options, values, TO_SAVEPOINT.test(words));
  }

  async function completeIn(trx: CallersTransaction): Promise<Completing> {
    const run = queryIn(trx, 'mysql');
    const { firstSeenMs, nonce } = await ownRow();
    const owner = [firstSeenMs, nonce, hex(claim.token)];
    const isOpen = `${OWNED} AND phase = ${PHASE.processing}`;
    // MySQL has no way to ask whether a transaction is open. A harmless write shows it: another connection sees the
    // write only if no transaction is open.
    const stamp = randomNonce();
    await run(`UPDATE ${byKey(db)} SET version = ? WHERE ${isOpen}`, [stamp, ...owner]);
    if ((await ownRow()).version === stamp) return 'no_transaction';
    await run(updateOf(db, changes, `${isOpen} AND version = ?`), [...owner, stamp]);
    const isDone = `${OWNED} AND phase = ${PHASE.completed} AND version = ?`;
    const done = await run(`SELECT 1 AS done FROM ${byKey(db)} WHERE ${isDone}`, [...owner, stamp + 1]);
    return done.length > 0 ? 'completed' : 'not_owned';
  }

  async function completeOurs(run: (sql: string) => Promise<number>): Promise<void> {
    const completeAt = (row: Address) => run(updateOf(db, changes, `${at([row])} AND token = ${text(claim.token)}`));
    if (!(await completeAt(address ?? (await ownRow())))) throw takenOver();
  }

  return shareEitherWay(signal, {
    ours,
    plainTransaction: 'the connection that ran beginTransaction()',
    query,
    commitOurs: () => ours.commit(completeOurs),
    completeIn,
    isCompleted: async () => (await ownRow()).state === 'completed',
  }) as SharedTransaction<MysqlTransaction>;
}

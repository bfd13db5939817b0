import { requireOption } from '@hookseal/protocol';
import type { DeadRecord, FullInbox } from '../contract.js';
import { pruneWhenDue } from '../sql/pruner.js';
import { batchesIn } from './batches.js';
import { Connections } from './connections.js';
import { Database } from './database.js';
import { SQLSTATE, sqlState } from './driver.js';
import { isPgPool, type PostgresPool, pgDriver } from './pg-driver.js';
import { isPostgresJs, type PostgresJs, postgresJsDriver } from './postgres-js-driver.js';
import { recordsIn, withBody } from './records.js';
import { PROMPTLY } from './run.js';
import { ownerOf, PRUNE_BATCH } from './statements.js';
import type { PostgresInboxOptions } from './tables.js';
import { type PostgresTransaction, shareTransaction } from './transaction.js';

/** How long a claim that has found nothing goes on advancing lines. */
const ADVANCE_LIMIT_MS = 5000;

// Inboxes on one pool share its limit on open transactions, and its spare connections.
const byPool = new WeakMap<object, Connections>();

function connectionsOf(pool: PostgresPool | PostgresJs): Connections {
  requireOption(
    isPgPool(pool) || isPostgresJs(pool),
    "postgresInbox() takes a pg Pool or postgres.js's `sql`, not a Client, a transaction or a URL: postgresInbox(new pg.Pool({ connectionString })).",
  );
  const connections = byPool.get(pool) ?? new Connections(isPgPool(pool) ? pgDriver(pool) : postgresJsDriver(pool));
  byPool.set(pool, connections);
  return connections;
}

/**
 * An inbox in your own PostgreSQL database, on a pg `Pool` or on postgres.js. It creates its tables on first use and prunes
 * them as events arrive.
 *
 * @example
 * const inbox = postgresInbox(new pg.Pool({ connectionString }));
 * app.post('/hooks', verifyWebhook({ secret, inbox, source: 'billing' }, async (webhook, { tx }) => {
 *   await tx.query('INSERT INTO payments (id) VALUES ($1)', [webhook.id]);
 * }));
 */
export function postgresInbox(
  pool: PostgresPool | PostgresJs,
  options: PostgresInboxOptions = {},
): FullInbox<PostgresTransaction> {
  const database = new Database(connectionsOf(pool), options);
  const { claim, complete, store } = batchesIn(database);
  const pruneIfDue = createPruner(database);
  function thenPrune<Result>(result: Result): Result {
    pruneIfDue();
    return result;
  }

  return {
    ...recordsIn(database),
    claim: (bid) => claim(bid).then(thenPrune),
    renew: (claim) => database.changes('renew', [...ownerOf(claim), claim.leaseMs], PROMPTLY),
    complete,
    async release(claim, setback) {
      const retryInMs = setback ? (setback.retryInMs ?? null) : 0;
      const values = [...ownerOf(claim), retryInMs, setback?.error ?? null, claim.retentionMs];
      await database.rows('release', values, PROMPTLY);
    },
    share: (claim, signal) => shareTransaction(database, claim, signal),

    store: (event) => store(event).then(thenPrune),
    async claimDue({ queue, limit, token, leaseMs, mostBodyBytes = null }) {
      const untilMs = performance.now() + ADVANCE_LIMIT_MS;
      for (;;) {
        const rows = await database.rows('claimDue', [queue, limit, token, leaseMs, mostBodyBytes]);
        const won = rows.filter(({ result }) => result !== null);
        if (won.length > 0 || rows.length === 0 || performance.now() > untilMs) return thenPrune(won).map(withBody);
      }
    },
    readBody: async ({ source, identity }, start, length) =>
      (await database.rows('readBody', [source, identity, start, length]))[0]?.bytes ?? undefined,
    countAttempt: (claim) => database.changes('countAttempt', ownerOf(claim), PROMPTLY),
    async forget(claim) {
      await database.rows('forget', ownerOf(claim), PROMPTLY);
    },
    listDead: (queue, limit, after) =>
      database.results<DeadRecord>('listDead', [after?.source ?? '', after?.identity ?? '', queue, limit]),
    revive: ({ source, identity, queue = null }) => database.changes('revive', [source, identity, queue]),
  };
}

function createPruner(database: Database): () => void {
  return pruneWhenDue(
    (repeat) => repeat(async () => Number((await database.results<number>('prune', []))[0]) >= PRUNE_BATCH),
    (error) => sqlState(error) === SQLSTATE.notPermitted,
  );
}

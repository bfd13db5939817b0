import type { SqliteDatabase } from './connection.js';

/**
 * The SQL that `sqliteInbox` runs on first use, for those who keep their own migrations.
 *
 * @example
 * db.exec(sqliteInboxSchema);
 */
export const sqliteInboxSchema = `CREATE TABLE IF NOT EXISTS hookseal_inbox (
  source         TEXT    NOT NULL,
  identity       TEXT    NOT NULL,
  state          TEXT    NOT NULL,
  token          TEXT,
  first_seen_ms  INTEGER NOT NULL,
  lease_until_ms INTEGER NOT NULL,
  expires_ms     INTEGER NOT NULL,
  PRIMARY KEY (source, identity)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS hookseal_inbox_expiry ON hookseal_inbox (expires_ms);
`;

// Small enough that a month's backlog never stalls one request.
export const PRUNE_BATCH = 200;

const EVENT = 'source = @source AND identity = @identity';
const OWNED = `${EVENT} AND token = @token`;
// A row outlives its lease, however short the retention.
const EXPIRY = '@nowMs + max(@retentionMs, @leaseMs)';

export type Statements = ReturnType<typeof prepareStatements>;

export function prepareStatements(db: SqliteDatabase) {
  db.exec(sqliteInboxSchema);
  return {
    // Why the event cannot be claimed, if it cannot. A read, so duplicates never take the write lock.
    obstacle: db.prepare(`
      SELECT state, lease_until_ms - @nowMs AS leaseLeftMs FROM hookseal_inbox
      WHERE ${EVENT} AND expires_ms > @nowMs
        AND (state = 'completed' OR (lease_until_ms > @nowMs AND token != @token))`),
    // Repeats that test under the write lock, since another process may have claimed in between.
    claim: db.prepare(`
      INSERT INTO hookseal_inbox (source, identity, state, token, first_seen_ms, lease_until_ms, expires_ms)
      VALUES (@source, @identity, 'processing', @token, @nowMs, @nowMs + @leaseMs, ${EXPIRY})
      ON CONFLICT (source, identity) DO UPDATE SET
        state = 'processing', token = @token,
        first_seen_ms = iif(expires_ms > @nowMs, first_seen_ms, @nowMs),
        lease_until_ms = excluded.lease_until_ms, expires_ms = excluded.expires_ms
      WHERE expires_ms <= @nowMs OR (state = 'processing' AND (lease_until_ms <= @nowMs OR token = @token))
      RETURNING first_seen_ms AS firstSeenMs`),
    renew: db.prepare(`
      UPDATE hookseal_inbox SET lease_until_ms = @nowMs + @leaseMs, expires_ms = ${EXPIRY} WHERE ${OWNED}`),
    complete: db.prepare(`
      UPDATE hookseal_inbox SET state = 'completed', expires_ms = @nowMs + @retentionMs WHERE ${OWNED}`),
    // The row stays, to keep the first-seen time for the retry.
    release: db.prepare(`
      UPDATE hookseal_inbox SET token = NULL, lease_until_ms = 0 WHERE ${OWNED} AND state = 'processing'`),
    prune: db.prepare(`
      DELETE FROM hookseal_inbox WHERE (source, identity) IN (
        SELECT source, identity FROM hookseal_inbox WHERE expires_ms <= @nowMs LIMIT ${PRUNE_BATCH})`),
  };
}

// Makes the first event due in the line that the row `old` was in.
const FREE_LINE = `UPDATE hookseal_inbox_events SET place = 0 WHERE place > 0 AND number = (
    SELECT number FROM hookseal_inbox_events
    WHERE queue = old.queue AND source = old.source AND ordering_key = old.ordering_key AND phase = 'processing'
    ORDER BY place LIMIT 1)`;
const DROP_REQUEST = 'DELETE FROM hookseal_inbox_requests WHERE source = old.source AND identity = old.identity';

/**
 * Format 2.
 *
 * - `phase` is `processing`, `completed` or `dead`.
 * - `due_ms` is when a lease ends, when a stored event is due, and when a dead one died.
 * - `place` orders a line. It is 0 for the first of a line and for an event in none, so only those are ever due.
 * - Requests lie apart from their records, so that renewing a lease never rewrites a large body.
 * - `hookseal_inbox` held the records of format 1. It stays as an empty table, on which an earlier release fails where
 *   it would otherwise start a second inbox. Its AUTOINCREMENT makes SQLite create `sqlite_sequence`, for tables.ts.
 */
export const SCHEMA = [
  'CREATE TABLE IF NOT EXISTS hookseal_inbox (unused INTEGER PRIMARY KEY AUTOINCREMENT)',
  `CREATE TABLE IF NOT EXISTS hookseal_inbox_events (
  number        INTEGER PRIMARY KEY,
  source        TEXT    NOT NULL,
  identity      TEXT    NOT NULL,
  phase         TEXT    NOT NULL,
  token         TEXT,
  first_seen_ms INTEGER NOT NULL,
  due_ms        INTEGER NOT NULL,
  expires_ms    INTEGER NOT NULL,
  attempts      INTEGER NOT NULL DEFAULT 0,
  queue         TEXT,
  ordering_key  TEXT,
  place         INTEGER NOT NULL DEFAULT 0,
  id            TEXT,
  type          TEXT,
  error         TEXT,
  answer        TEXT
)`,
  `CREATE TABLE IF NOT EXISTS hookseal_inbox_requests (
  source   TEXT NOT NULL,
  identity TEXT NOT NULL,
  meta     TEXT NOT NULL,
  body     BLOB NOT NULL,
  PRIMARY KEY (source, identity)
)`,
  'CREATE UNIQUE INDEX IF NOT EXISTS hookseal_inbox_by_key ON hookseal_inbox_events (source, identity)',
  'CREATE INDEX IF NOT EXISTS hookseal_inbox_by_expiry ON hookseal_inbox_events (expires_ms)',
  'CREATE INDEX IF NOT EXISTS hookseal_inbox_by_age ON hookseal_inbox_events (first_seen_ms)',
  `CREATE INDEX IF NOT EXISTS hookseal_inbox_open_by_age ON hookseal_inbox_events (first_seen_ms)
  WHERE phase <> 'completed'`,
  `CREATE INDEX IF NOT EXISTS hookseal_inbox_by_queue ON hookseal_inbox_events (queue, phase, place, due_ms)
  WHERE queue IS NOT NULL`,
  `CREATE INDEX IF NOT EXISTS hookseal_inbox_by_line ON hookseal_inbox_events (queue, source, ordering_key, place)
  WHERE ordering_key IS NOT NULL AND phase = 'processing'`,
  `CREATE INDEX IF NOT EXISTS hookseal_inbox_dead_by_key ON hookseal_inbox_events (queue, source, identity)
  WHERE phase = 'dead'`,
  `CREATE TRIGGER IF NOT EXISTS hookseal_inbox_settled AFTER UPDATE OF phase ON hookseal_inbox_events
WHEN old.queue IS NOT NULL AND new.phase <> 'processing' BEGIN
  ${FREE_LINE};
  ${DROP_REQUEST} AND new.phase = 'completed';
END`,
  `CREATE TRIGGER IF NOT EXISTS hookseal_inbox_removed AFTER DELETE ON hookseal_inbox_events
WHEN old.queue IS NOT NULL BEGIN
  ${FREE_LINE};
  ${DROP_REQUEST};
END`,
];

/**
 * The SQL that `sqliteInbox` and `d1Inbox` run on first use, for those who keep their own migrations.
 *
 * @example
 * db.exec(sqliteInboxSchema);
 */
export const sqliteInboxSchema = SCHEMA.map((sql) => `${sql};\n`).join('');

import { checkOptionNames, requireOption } from '@hookseal/protocol';
import { WIDTHS } from './literals.js';

/** The options of `mysqlInbox()`. */
export interface MysqlInboxOptions {
  /** The database that holds the inbox's tables, on the pool's server. It must exist. Default: the pool's `database`. */
  database?: string;
}

export interface Tables {
  readonly events: string;
  readonly renewals: string;
  /**
   * The name of an empty procedure. Tools that drop tables leave it behind, so it shows whether the tables were dropped
   * or never existed.
   */
  readonly marker: string;
}

export const MARKER = 'hookseal_inbox_installed';

export const PHASE = { processing: 0, dead: 1, completed: 2 } as const;

/**
 * A record's shelf is its section of the one index that finds work. In that index, `at_ms` is when a queued record is
 * due, and when any other record expires. A record that has ended but is still in a line stays queued with `at_ms` 0,
 * until a worker has woken the next event in that line.
 */
export const SHELF = { inline: 0, queued: 1, dead: 2, completed: 3 } as const;
export const NEVER = Number.MAX_SAFE_INTEGER;

export function databaseOf(options: MysqlInboxOptions): string | undefined {
  checkOptionNames("The MySQL inbox's configuration", options, ['database']);
  const { database } = options;
  requireOption(
    database === undefined || (typeof database === 'string' && /^[\w$-]{1,64}$/.test(database)),
    "`database` must be a name of 1 to 64 letters, digits, underscores or hyphens, such as 'webhooks'.",
  );
  return database;
}

export function tablesIn(database: string | undefined): Tables {
  const prefix = database ? `\`${database.replaceAll('`', '``')}\`.` : '';
  return { events: `${prefix}hookseal_inbox`, renewals: `${prefix}hookseal_inbox_renewals`, marker: prefix + MARKER };
}

/**
 * The statements that `mysqlInbox` runs in a new database, for those who keep their own migrations.
 *
 * @example
 * for (const statement of mysqlInboxSchema()) await pool.query(statement);
 */
export function mysqlInboxSchema(options: MysqlInboxOptions = {}): string[] {
  return creation(tablesIn(databaseOf(options)));
}

// Text columns are binary, since a collation could treat names that differ in case, accents or trailing spaces as
// equal.
//
// The primary key is in order of arrival, so that new rows share pages however many rows are kept. Rows are changed
// only through that key. So no lock is ever held on the index of names, where it would block new events with nearby
// names.
//
// Lease renewals have a table of their own. On the event's row they would wait for a handler's open transaction, and
// under MariaDB's snapshot isolation they would make its completion fail.
export function creation({ events, renewals }: Tables): string[] {
  const isLive = `phase = ${PHASE.processing}`;
  return [
    `CREATE TABLE IF NOT EXISTS ${renewals} (
  nonce    BIGINT NOT NULL,
  token    VARBINARY(${WIDTHS.token}) NOT NULL,
  until_ms BIGINT NOT NULL,
  PRIMARY KEY (nonce, token)
) ENGINE = InnoDB`,
    `CREATE TABLE IF NOT EXISTS ${events} (
  first_seen_ms  BIGINT NOT NULL,
  nonce          BIGINT NOT NULL,
  source         VARBINARY(${WIDTHS.source}) NOT NULL,
  identity       VARBINARY(${WIDTHS.identity}) NOT NULL,
  event_id       VARBINARY(${WIDTHS.label}),
  event_type     VARBINARY(${WIDTHS.label}),
  version        BIGINT NOT NULL DEFAULT 0,
  phase          TINYINT NOT NULL DEFAULT ${PHASE.processing},
  token          VARBINARY(${WIDTHS.token}),
  attempts       INT NOT NULL DEFAULT 0,
  lease_until_ms BIGINT NOT NULL,
  expires_ms     BIGINT NOT NULL DEFAULT ${NEVER},
  queue          VARBINARY(${WIDTHS.queue}),
  ordering_key   VARBINARY(${WIDTHS.orderingKey}),
  line           VARBINARY(32),
  place          BIGINT,
  is_parked      TINYINT NOT NULL DEFAULT 0,
  meta           LONGBLOB,
  body           LONGBLOB,
  error          LONGBLOB,
  answer         LONGBLOB,
  shelf TINYINT AS (CASE
    WHEN line IS NOT NULL OR (${isLive} AND queue IS NOT NULL) THEN ${SHELF.queued}
    WHEN ${isLive} THEN ${SHELF.inline}
    WHEN phase = ${PHASE.dead} THEN ${SHELF.dead}
    ELSE ${SHELF.completed} END) STORED,
  at_ms BIGINT AS (CASE
    WHEN ${isLive} AND queue IS NOT NULL THEN CASE WHEN is_parked = 1 THEN ${NEVER} ELSE lease_until_ms END
    WHEN line IS NOT NULL THEN 0
    ELSE expires_ms END) STORED,
  PRIMARY KEY (first_seen_ms, nonce),
  UNIQUE KEY by_name (source, identity),
  UNIQUE KEY by_line (line, place),
  KEY by_shelf (shelf, queue, at_ms)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC`,
  ];
}

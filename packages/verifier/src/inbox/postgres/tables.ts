import { checkOptionNames, requireOption } from '@hookseal/protocol';
import { type Fragments, fragmentsOf } from './fragments.js';
import { lineRoutines, restoreLines } from './lines.js';
import { eventRoutines } from './routines.js';

/** The options of `postgresInbox()`. */
export interface PostgresInboxOptions {
  /**
   * The schema that holds the inbox's tables, in its exact letter case. Default: where the connection's `search_path` finds
   * them, or else `hookseal_inbox`.
   */
  schema?: string;
}

const SCHEMA_NAME = /^[A-Za-z_][\w-]{0,62}$/;
/** Up to this size, building an index blocks writes for a small part of a second. */
const SMALL_TABLE_BYTES = 16 * 2 ** 20;
/** Stands for the schema in SQL that is written before the server has chosen one. */
const HOME = '@schema@';

/**
 * Whether the schema `s` has the inbox's function. Tools that drop tables leave functions, so this shows whether the
 * tables were dropped or never existed.
 */
export const HAS_FUNCTION =
  "EXISTS (SELECT FROM pg_proc WHERE pronamespace = s.oid AND proname = 'hookseal_inbox_claim')";

export const seenIndex = (events: string) => `hookseal_inbox_seen ON ${events} (first_seen_ms)`;

/** A query for the name of the schema that holds the tables, or in which they will be created. */
export function homeQuery(options: PostgresInboxOptions): string {
  checkOptionNames("The PostgreSQL inbox's configuration", options, ['schema']);
  const { schema } = options;
  requireOption(
    schema === undefined || (typeof schema === 'string' && SCHEMA_NAME.test(schema)),
    "`schema` must be a name of 1 to 63 letters, digits, underscores or hyphens, such as 'webhooks'.",
  );
  if (schema) return `SELECT '${schema}'::text`;
  // Schema tools drop tables that they do not know, so new tables go in a separate schema beside the application's.
  // Each application schema gets its own, since applications that share a database must not take each other's events
  // for duplicates.
  return `WITH path AS (
      SELECT app::text, n, 'hookseal_inbox' || CASE WHEN app = 'public' THEN '' WHEN octet_length(app) <= 48 THEN '_' || app
        ELSE '_' || left(encode(sha256(convert_to(app, 'UTF8')), 'hex'), 32) END AS own
      FROM unnest(coalesce(nullif(current_schemas(false), '{}'), '{public}')) WITH ORDINALITY AS s (app, n)
    )
    SELECT coalesce(
      (SELECT nspname::text FROM path, pg_namespace s, pg_class t
        WHERE nspname IN (app, own) AND relnamespace = s.oid AND relname = 'hookseal_inbox' ORDER BY nspname = own, n LIMIT 1),
      (SELECT nspname::text FROM path, pg_namespace s
        WHERE nspname IN (app, own) AND ${HAS_FUNCTION} ORDER BY nspname = own, n LIMIT 1),
      (SELECT CASE WHEN has_database_privilege(current_database(), 'CREATE')
          OR EXISTS (SELECT FROM pg_namespace WHERE nspname = own) THEN own ELSE app END
        FROM path WHERE n = 1))`;
}

/** Whether the schema named by `home` has format 2, down to the parts that a schema tool may have dropped. */
export const IS_CURRENT = `(
    SELECT count(*) = 3 FROM pg_namespace s JOIN pg_class t ON relnamespace = s.oid
    WHERE nspname = home AND (relname IN ('hookseal_inbox_lines', 'hookseal_inbox_renewals') OR (relname = 'hookseal_inbox'
      AND EXISTS (SELECT FROM pg_trigger WHERE tgrelid = t.oid AND tgname = 'hookseal_inbox_removed')
      AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = t.oid AND attname = 'is_behind')
      AND ${HAS_FUNCTION})))`;

// Renewals have a table of their own. On the event's row they would wait for a handler's open transaction, and under
// REPEATABLE READ they would make its completion fail.
const format1 = ({ events, renewals }: Fragments) => `CREATE TABLE IF NOT EXISTS ${events} (
  source         text COLLATE "C" NOT NULL,
  identity       text COLLATE "C" NOT NULL,
  state          text    NOT NULL DEFAULT 'processing',
  token          text,
  first_seen_ms  bigint  NOT NULL,
  lease_until_ms bigint  NOT NULL,
  expires_ms     bigint,
  queue          text,
  meta           text,
  body           bytea,
  attempts       integer NOT NULL DEFAULT 0,
  error          text,
  died_ms        bigint,
  PRIMARY KEY (source, identity)
);
LOCK TABLE ${events};
CREATE INDEX IF NOT EXISTS hookseal_inbox_expiry ON ${events} (expires_ms) WHERE expires_ms IS NOT NULL;
CREATE INDEX IF NOT EXISTS hookseal_inbox_due ON ${events} (queue, lease_until_ms)
  WHERE state = 'processing' AND queue IS NOT NULL;
CREATE INDEX IF NOT EXISTS hookseal_inbox_dead ON ${events} (queue, source, identity) WHERE state = 'dead';
CREATE TABLE IF NOT EXISTS ${renewals} (
  source   text COLLATE "C" NOT NULL,
  identity text COLLATE "C" NOT NULL,
  token    text   NOT NULL,
  until_ms bigint NOT NULL,
  PRIMARY KEY (source, identity, token)
);`;

// None of this reads or rewrites a row, so its time does not depend on the size of the table.
const format2 = ({ events, lines }: Fragments) => `ALTER TABLE ${events}
  ADD IF NOT EXISTS answer       text,
  ADD IF NOT EXISTS event_id     text,
  ADD IF NOT EXISTS event_type   text,
  ADD IF NOT EXISTS ordering_key text,
  ADD IF NOT EXISTS place        bigint,
  ADD IF NOT EXISTS is_behind    boolean NOT NULL DEFAULT false;
CREATE TABLE IF NOT EXISTS ${lines} (
  line     bytea   NOT NULL,
  place    bigint  NOT NULL,
  queue    text    NOT NULL,
  source   text COLLATE "C" NOT NULL,
  identity text COLLATE "C" NOT NULL,
  has_left boolean NOT NULL DEFAULT false,
  PRIMARY KEY (line, place)
);
CREATE INDEX IF NOT EXISTS hookseal_inbox_left ON ${lines} (queue) WHERE has_left;`;

/**
 * One SQL statement that creates the inbox's tables and functions, or brings older ones up to date. `postgresInbox` runs it
 * when it needs to; this is for those who keep their own migrations.
 *
 * @example
 * await pool.query(postgresInboxSchema());
 */
export function postgresInboxSchema(options: PostgresInboxOptions = {}): string {
  const fragments = fragmentsOf(HOME);
  const parts = [format1(fragments), format2(fragments), ...lineRoutines(fragments), ...eventRoutines(fragments)];
  return `DO $migration$
DECLARE
  home text;
  events regclass;
  given record;
  lost_lines boolean;
BEGIN
  -- IF NOT EXISTS alone fails when two processes run it at once. A new lock refreshes the catalog cache after the wait.
  PERFORM pg_advisory_xact_lock(hashtext('hookseal_inbox'));
  LOCK TABLE pg_catalog.pg_namespace IN ACCESS SHARE MODE;
  home := (${homeQuery(options)});
  IF ${IS_CURRENT} THEN RETURN; END IF;
  -- CREATE SCHEMA IF NOT EXISTS needs a right on the database even when the schema exists.
  IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = home) THEN EXECUTE format('CREATE SCHEMA %I', home); END IF;
  lost_lines := to_regclass(format('%I.hookseal_inbox_lines', home)) IS NULL
    AND EXISTS (SELECT FROM pg_namespace s WHERE nspname = home AND ${HAS_FUNCTION});
  EXECUTE replace($objects$
${parts.join('\n')}
$objects$, '${HOME}', quote_ident(home));
  IF lost_lines THEN EXECUTE replace($lines$${restoreLines(fragments)}$lines$, '${HOME}', quote_ident(home)); END IF;
  events := format('%I.hookseal_inbox', home);
  IF pg_relation_size(events) <= ${SMALL_TABLE_BYTES} THEN
    EXECUTE format('CREATE INDEX IF NOT EXISTS ${seenIndex('%s')}', events);
  END IF;
  -- Whoever may use the events may use their lines.
  FOR given IN
    SELECT privilege_type, CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS who
    FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE oid = events
  LOOP
    EXECUTE format('GRANT %s ON %I.hookseal_inbox_lines TO %s', given.privilege_type, home, given.who);
  END LOOP;
END $migration$;
`;
}

import { checkOptionNames, requireOption } from '@hookseal/protocol';

export interface PostgresInboxOptions {
  /** The schema that holds the inbox's tables, in its exact letter case. Default: the connection's `search_path`. */
  schema?: string;
}

export interface Tables {
  readonly events: string;
  readonly renewals: string;
}

const SCHEMA_NAME = /^[A-Za-z_][\w-]{0,62}$/;

export function tablesOf(options: PostgresInboxOptions): Tables {
  checkOptionNames("The PostgreSQL inbox's configuration", options, ['schema']);
  const { schema } = options;
  requireOption(
    schema === undefined || (typeof schema === 'string' && SCHEMA_NAME.test(schema)),
    "`schema` must be a name of 1 to 63 letters, digits, underscores or hyphens, such as 'webhooks'.",
  );
  const prefix = schema ? `"${schema}".` : '';
  return { events: `${prefix}hookseal_inbox`, renewals: `${prefix}hookseal_inbox_renewals` };
}

/**
 * The SQL that `postgresInbox` runs when its tables are missing, for those who keep their own migrations.
 *
 * @example
 * await pool.query(postgresInboxSchema());
 */
export function postgresInboxSchema(options: PostgresInboxOptions = {}): string {
  // Renewals have a table of their own. On the event's row they would wait for a handler's open transaction, and
  // under REPEATABLE READ they would make its completion fail.
  const { events, renewals } = tablesOf(options);
  return `CREATE TABLE IF NOT EXISTS ${events} (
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
);
`;
}

/** One statement that creates what is missing. IF NOT EXISTS alone fails when two processes run it at once. */
export function creation(options: PostgresInboxOptions): string {
  const { events, renewals } = tablesOf(options);
  const { schema } = options;
  // CREATE SCHEMA IF NOT EXISTS needs a right on the database even when the schema exists.
  const createSchema = `IF to_regnamespace('"${schema}"') IS NULL THEN CREATE SCHEMA "${schema}"; END IF;`;
  return `SELECT pg_advisory_xact_lock(hashtext('hookseal_inbox'));
    DO $$ BEGIN
      LOCK TABLE pg_catalog.pg_namespace IN ACCESS SHARE MODE; -- A new lock refreshes the catalog cache after the wait.
      ${schema ? createSchema : ''}
      IF to_regclass('${events}') IS NULL OR to_regclass('${renewals}') IS NULL THEN
        ${postgresInboxSchema(options)}
      END IF;
    END $$`;
}

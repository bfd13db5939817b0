import { IS_WORKERD, untilSuccess } from '@hookseal/protocol';
import { InboxError } from '../inbox-error.js';
import { ignore } from '../sql/pool.js';
import { tablesDropped } from '../sql/refusals.js';
import type { Connections } from './connections.js';
import { SQLSTATE, sqlState } from './driver.js';
import { fragmentsOf, NOW } from './fragments.js';
import { createRun, type Manner, PROMPTLY, type Row, type Run } from './run.js';
import { type Statements, statementsFor } from './statements.js';
import {
  HAS_FUNCTION,
  homeQuery,
  IS_CURRENT,
  type PostgresInboxOptions,
  postgresInboxSchema,
  seenIndex,
} from './tables.js';

/** The SQLSTATE codes for a missing table, column, function or schema. */
const MISSING = /^(42P01|42703|42883|3F000)$/;
// While the migration waits for a lock on the table, every other statement waits behind it. So it gives up quickly, and
// the next call tries again.
const MIGRATING = { settings: ["lock_timeout = '1s'", 'client_min_messages = warning'] };
const INDEX_LEASE_MS = 60_000;

interface Found {
  schema: string;
  isCurrent: boolean;
  hasEvents: boolean;
  hasFunction: boolean;
  /** Whether the index for listing is missing, and this role could build it. */
  needsIndex: boolean;
}

/** The inbox's tables, found or made at the first call. It refuses to remake a table of events that was dropped. */
export class Database {
  readonly connections: Connections;
  /** Runs a statement that uses none of the inbox's tables. */
  readonly run: Run;
  readonly #options: PostgresInboxOptions;
  readonly #survey: string;
  #opening = untilSuccess(() => this.#open());
  #statements: Statements | undefined;
  #hasExisted = false;

  constructor(connections: Connections, options: PostgresInboxOptions) {
    this.connections = connections;
    this.run = createRun(connections);
    this.#options = options;
    this.#survey = `SELECT json_build_object('schema', quote_ident(home), 'isCurrent', ${IS_CURRENT},
      'hasEvents', EXISTS (SELECT FROM pg_namespace s JOIN pg_class ON relnamespace = s.oid WHERE nspname = home AND relname = 'hookseal_inbox'),
      'hasFunction', EXISTS (SELECT FROM pg_namespace s WHERE nspname = home AND ${HAS_FUNCTION}), 'needsIndex', EXISTS (
        SELECT FROM pg_namespace s JOIN pg_class t ON relnamespace = s.oid
        WHERE nspname = home AND relname = 'hookseal_inbox' AND pg_has_role(relowner, 'USAGE')
          AND NOT EXISTS (SELECT FROM pg_stat_progress_create_index WHERE relid = t.oid)
          AND NOT EXISTS (SELECT FROM pg_index JOIN pg_class i ON i.oid = indexrelid
            WHERE indrelid = t.oid AND indisvalid AND i.relname = 'hookseal_inbox_seen')))::text AS result
      FROM (${homeQuery(options)}) AS chosen (home)`;
  }

  statements(): Statements | Promise<Statements> {
    return this.#statements ?? (IS_WORKERD ? this.#open() : this.#opening());
  }

  async rows(name: keyof Statements, values: unknown[], manner?: Manner): Promise<Row[]> {
    const statements = await this.statements();
    try {
      return await this.run(statements[name], values, manner);
    } catch (error) {
      if (!MISSING.test(sqlState(error))) throw error;
      if (this.#statements === statements) {
        this.#statements = undefined;
        this.#opening = untilSuccess(() => this.#open());
      }
      return this.run((await this.statements())[name], values, manner);
    }
  }

  async results<Result>(name: keyof Statements, values: unknown[], manner?: Manner): Promise<Result[]> {
    return (await this.rows(name, values, manner)).map(({ result }) => JSON.parse(result));
  }

  async changes(name: keyof Statements, values: unknown[], manner?: Manner): Promise<boolean> {
    return (await this.rows(name, values, manner)).length > 0;
  }

  // The migration runs only if the tables are missing or old, so a role with no DDL rights works once it has been run.
  async #open(): Promise<Statements> {
    const survey = async (): Promise<Found> =>
      JSON.parse(((await this.run(this.#survey, [], PROMPTLY))[0] as Row).result);
    let found = await survey();
    if (!found.hasEvents && (found.hasFunction || this.#hasExisted)) throw tablesDropped('postgresInboxSchema');
    if (!found.isCurrent) {
      await this.run(postgresInboxSchema(this.#options), [], MIGRATING).catch(explainMigration);
      found = await survey();
    }
    this.#hasExisted = true;
    // The index is not built on workerd, where the end of the request would interrupt the build.
    if (found.needsIndex && !IS_WORKERD) this.#buildIndex(found.schema).catch(ignore);
    this.#statements = statementsFor(fragmentsOf(found.schema));
    return this.#statements;
  }

  /**
   * Builds the index of a table that was too large to index during its migration. Nothing waits for this. If it fails,
   * a later start tries again.
   */
  async #buildIndex(schema: string): Promise<void> {
    const { events, renewals } = fragmentsOf(schema);
    // Two builds at once would deadlock, so processes that start together compete for a lease, under a key that no
    // event can have.
    const won = await this.run(`INSERT INTO ${renewals} AS r VALUES ('', '', 'index', ${NOW} + ${INDEX_LEASE_MS})
      ON CONFLICT (source, identity, token) DO UPDATE SET until_ms = excluded.until_ms WHERE r.until_ms <= ${NOW} RETURNING 1`);
    const connection = won.length > 0 && (await this.connections.forLongStatement());
    if (!connection) return;
    try {
      // A build that was cut short leaves an index that is not valid.
      await connection.query(`DROP INDEX CONCURRENTLY IF EXISTS ${events}_seen`);
      await connection.query(`CREATE INDEX CONCURRENTLY ${seenIndex(events)}`);
    } finally {
      connection.release();
    }
  }
}

function explainMigration(cause: unknown): never {
  const message = {
    [SQLSTATE.notPermitted]:
      "The inbox's tables are missing or out of date, and this role may not change them. Run postgresInboxSchema() in a migration.",
    [SQLSTATE.lockTimeout]:
      "The inbox's tables need a migration, and an open transaction is using them. The next call tries again.",
  }[sqlState(cause)];
  throw message ? new InboxError('inbox_unavailable', message, { cause }) : cause;
}

import { DummyDriver, Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import type { Lock, Sql } from '../database.js';
import type { Dialect } from '../queue-sql.js';
import type { Tables } from '../tables.js';
import { digest } from './text.js';

/** A process that stalls inside a transaction loses its connection, and so its lock, after this long. */
const MAX_STALL_MS = 5000;

/** Statistics on a queue are always out of date, so a plan must not depend on them. */
export const BY_INDEX = ['enable_seqscan = off', 'enable_bitmapscan = off', 'jit = off'];
/** With this, `order by` picks the index: `seq between x and x order by seq` can only read the one led by `seq`. */
export const BY_ORDER = ['enable_sort = off', 'enable_incremental_sort = off', 'plan_cache_mode = force_generic_plan'];

/** An accepted event must survive a crash, whatever the server's default. */
export const DURABLY = `set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`;

/**
 * A PL/pgSQL function. The server keeps its plans and applies its settings, as it would for a named statement, but
 * with no session state; so it works behind PgBouncer and inside a caller's transaction.
 */
export interface Routine {
  /** Ends in a digest of the definition, so two releases can run side by side. */
  name: string;
  create: string;
}

/** The statements that depend on which schema holds the tables. */
export class Schema implements Dialect {
  /** Goes before a table's name. */
  readonly in: string;
  readonly jsonArray = 'json_build_array';
  readonly keyIs = (value: string) => `between ${value} and ${value}`;
  readonly sql: Sql;
  readonly channel: string;
  readonly name: string;
  readonly #limits: string;

  constructor(name: string, timeoutMs: number) {
    this.name = name;
    this.in = `"${name}".`;
    this.channel = `hookseal_${digest(name).slice(0, 16)}`;
    this.sql = new Kysely<Tables>({
      dialect: {
        createAdapter: () => new PostgresAdapter(),
        createDriver: () => new DummyDriver(),
        createIntrospector: (kysely) => new PostgresIntrospector(kysely),
        createQueryCompiler: () => new PostgresQueryCompiler(),
      },
    }).withSchema(name);
    this.#limits = `set local statement_timeout = ${timeoutMs}; set local lock_timeout = 0;
      set local idle_in_transaction_session_timeout = ${MAX_STALL_MS}`;
  }

  /** Read committed, so that the statement after the lock sees all that the lock's last holder wrote. */
  beginWrite(lock?: Lock | 'migrate'): string {
    const begin = `begin isolation level read committed; ${this.#limits}; select ${DURABLY}`;
    return lock ? `${begin}; ${this.lock(lock)}` : begin;
  }

  lock(name: Lock | 'migrate'): string {
    return `select pg_advisory_xact_lock(${BigInt(`0x${digest(`hookseal ${name} ${this.name}`).slice(0, 15)}`)})`;
  }

  beginRead(): string {
    return `begin isolation level repeatable read read only; ${this.#limits}`;
  }

  routine(verb: string, signature: string, body: string): Routine {
    const settings = [...BY_INDEX, ...BY_ORDER].map((setting) => `set ${setting}`).join(' ');
    const definition = `${signature} language plpgsql ${settings} as $$\n#variable_conflict use_column\n${body}$$`;
    const name = `${this.in}hookseal_${verb}_${digest(definition).slice(0, 8)}`;
    return { name, create: `create or replace function ${name} ${definition}` };
  }
}

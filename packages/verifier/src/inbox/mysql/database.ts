import { tablesDropped } from '../sql/refusals.js';
import type { Connections } from './connections.js';
import { hex } from './literals.js';
import { ERRNO, errnoOf, numberIn, refusal, type Statements, statementsOn } from './statements.js';
import { creation, MARKER, type Tables, tablesIn } from './tables.js';

/** The inbox's tables, which the first statement finds or creates. */
export interface Database extends Statements, Tables {
  /** The length of the longest statement that the server takes. */
  longest(): Promise<number>;
}

const PACKET_OVERHEAD = 64;

export function openDatabase(connections: Connections, name: string): Database {
  const [statements, tables] = [statementsOn(connections), tablesIn(name)];
  let opening: Promise<number> | undefined;
  let hasExisted = false;

  async function hasTables(): Promise<boolean> {
    try {
      await statements.glance(`SELECT 1 FROM ${tables.events}, ${tables.renewals} LIMIT 0`);
      return true;
    } catch (error) {
      if (errnoOf(error) === ERRNO.noTable) return false;
      throw error;
    }
  }

  async function create(): Promise<void> {
    try {
      for (const statement of creation(tables)) await statements.write(statement);
    } catch (cause) {
      if (errnoOf(cause) !== ERRNO.notPermitted) throw cause;
      const message =
        "The inbox's tables are missing and this user may not create them. Run mysqlInboxSchema() in a migration.";
      throw refusal(message, cause);
    }
  }

  async function mark(isNew: boolean): Promise<void> {
    try {
      await statements.write(`CREATE PROCEDURE ${tables.marker}() SQL SECURITY INVOKER BEGIN END`);
    } catch (error) {
      if (!isNew || errnoOf(error) === ERRNO.routineExists) return;
      console.warn(
        `hookseal: The inbox could not create the procedure ${MARKER}, so it will not notice after a restart that ` +
          'its tables were dropped. Grant its user CREATE ROUTINE.',
      );
    }
  }

  async function open(): Promise<number> {
    // The marker is created after the tables and read before them, so tables that another process is still creating do
    // not look dropped.
    const [server] = await statements.glance(`SELECT @@max_allowed_packet AS packet, (
      SELECT COUNT(*) FROM information_schema.ROUTINES
      WHERE ROUTINE_SCHEMA = _utf8mb4 x'${hex(name)}' AND ROUTINE_NAME = '${MARKER}') AS markers LIMIT 1`);
    const [isMarked, isNew] = [numberIn(server?.markers) > 0, !(await hasTables())];
    if (isNew && (isMarked || hasExisted)) throw tablesDropped('mysqlInboxSchema');
    if (isNew) await create();
    hasExisted = true;
    if (!isMarked) await mark(isNew);
    return numberIn(server?.packet) - PACKET_OVERHEAD;
  }

  function longest(): Promise<number> {
    opening ??= open().catch((error) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  const opened =
    <Result>(run: (sql: string, limitMs?: number) => Promise<Result>) =>
    async (sql: string, limitMs?: number) => {
      if (sql.length > (await longest())) {
        // The next call reads the limit again, so that a raised limit is noticed without a restart.
        opening = undefined;
        throw refusal(`The event needs a statement of ${sql.length} bytes. Raise the server's max_allowed_packet.`);
      }
      try {
        return await run(sql, limitMs);
      } catch (error) {
        throw errnoOf(error) === ERRNO.noTable ? tablesDropped('mysqlInboxSchema', error) : error;
      }
    };

  const { glance, read, write } = statements;
  return { ...tables, longest, glance: opened(glance), read: opened(read), write: opened(write) };
}

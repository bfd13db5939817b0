import { InboxError } from '../inbox-error.js';
import { ABANDON_AFTER_MS, type Connection, type Connections } from './connections.js';

/** Runs one statement in a transaction of its own, and resolves to its rows. */
export type Run = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

export const SQLSTATE = {
  noTransaction: '25P01',
  abortedTransaction: '25P02',
  serializationFailure: '40001',
  notPermitted: '42501',
  noTable: '42P01',
  lockTimeout: '55P03',
} as const;

export function sqlState(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

/** `creation` runs only once a statement finds no table, so a role with no DDL rights never meets it. */
export function createRun(connections: Connections, creation: string): Run {
  return async <Row>(text: string, values?: unknown[]) => {
    const connection = await connections.forStatement();
    const timer = setTimeout(() => connection.release(true), ABANDON_AFTER_MS);
    try {
      const { rows } = await inAnyIsolation(connection, text, values).catch(async (error) => {
        if (sqlState(error) !== SQLSTATE.noTable) throw error;
        await connection.query(creation).catch(explainCreation);
        return inAnyIsolation(connection, text, values);
      });
      connection.release();
      return rows as Row[];
    } finally {
      clearTimeout(timer);
      // After a failure it may be inside a transaction, so it must not go back to the pool.
      connection.release(true);
    }
  };
}

// Naming the level costs two more round trips, so it is done only when a stricter default has met a race.
async function inAnyIsolation(connection: Connection, text: string, values?: unknown[]) {
  try {
    return await connection.query(text, values);
  } catch (error) {
    if (sqlState(error) !== SQLSTATE.serializationFailure) throw error;
  }
  await connection.query('BEGIN ISOLATION LEVEL READ COMMITTED');
  const result = await connection.query(text, values);
  await connection.query('COMMIT');
  return result;
}

function explainCreation(cause: unknown): never {
  if (sqlState(cause) !== SQLSTATE.notPermitted) throw cause;
  const message =
    "The inbox's tables are missing and this role may not create them. Run postgresInboxSchema() in a migration.";
  throw new InboxError('inbox_unavailable', message, { cause });
}

import { withDeadline } from '@hookseal/protocol';
import { InboxError } from '../inbox-error.js';
import { WORKER_CALL_LIMIT_MS } from '../time-limit.js';
import type { Connections } from './connections.js';
import { type Connection, SQLSTATE, sqlState } from './driver.js';

/** Every statement returns JSON text, which the application's type parsers and column transforms do not alter. */
export interface Row {
  result: string;
  bytes?: Uint8Array | null;
}

export interface Manner {
  /**
   * The time limit. After it the caller has given up, and an outage must not pile up statements or keep connections.
   */
  limitMs?: number;
  /** Each is `name = value`, and holds for this statement. */
  settings?: string[];
}

/** Runs one statement in a transaction of its own, and resolves to its rows. */
export type Run = (text: string, values?: unknown[], manner?: Manner) => Promise<Row[]>;

/** The time limit for a call that a request waits on. It is a little over the request's own limit. */
export const PROMPTLY = { limitMs: 2500 };

export function createRun(connections: Connections): Run {
  // Setting the isolation level costs two more round trips, so it is done only after a stricter default has failed a
  // statement.
  let isStrict = false;

  async function runOn(connection: Connection, text: string, values?: unknown[], settings?: string[]) {
    if (!isStrict && !settings) {
      try {
        return await connection.query(text, values);
      } catch (error) {
        if (sqlState(error) !== SQLSTATE.serializationFailure) throw error;
        isStrict = true;
      }
    }
    const locals = (settings ?? []).map((setting) => `; SET LOCAL ${setting}`);
    await connection.query(`BEGIN ISOLATION LEVEL READ COMMITTED${locals.join('')}`);
    const result = await connection.query(text, values);
    await connection.query('COMMIT');
    return result;
  }

  return async (text, values, { limitMs = WORKER_CALL_LIMIT_MS, settings } = {}) => {
    const connection = await connections.forStatement(limitMs);
    try {
      const { rows } = await withDeadline(runOn(connection, text, values, settings), limitMs, () => {
        connections.dropSilent();
        return new Error(`PostgreSQL gave no answer in ${limitMs} ms`);
      });
      connection.release();
      return rows as Row[];
    } catch (error) {
      // After an error about the data or a lock, the connection can be reused, unless it is now inside a failed
      // transaction.
      connection.release(isStrict || settings !== undefined || !mayBeOneRows(error));
      throw /on behalf of a different request/.test(String(error)) ? otherRequests(error) : error;
    }
  };
}

/**
 * Whether one row of a batch may have caused the error: a value that the server refuses, a limit that it exceeds, or a
 * wait for a lock.
 */
export const mayBeOneRows = (error: unknown) => /^(22|23|54|P0|40P01|55P03)/.test(sqlState(error));

function otherRequests(cause: unknown): InboxError {
  const message =
    'On Cloudflare Workers, a connection cannot serve a second request. Call postgres() and postgresInbox() inside fetch().';
  return new InboxError('inbox_unavailable', message, { cause });
}

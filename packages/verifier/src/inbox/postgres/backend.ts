import type { Connection } from './driver.js';
import { PROMPTLY, type Run } from './run.js';

/** Identifies a transaction on the server by its process id and its start time. Both are visible through PgBouncer. */
export type Backend = [pid: string, began: string];

const BEGAN = (time: string) => `(date_part('epoch', ${time}) * 1000000)::bigint::text`;
const ITS_OWN = `pid = $1::text::integer AND ${BEGAN('xact_start')} = $2::text`;

// The SELECT runs in a transaction of its own, so that the handler can still choose an isolation level in the second
// one. Both transactions start at the time of this message. The setting lets the completion detect that the handler has
// ended the transaction.
const BEGIN = `BEGIN; SELECT pg_backend_pid() || ' ' || ${BEGAN('statement_timestamp()')} AS result;
  COMMIT; BEGIN; SET LOCAL hookseal.shared = 'on'`;

/** Begins the transaction behind `tx.query()`, in one round trip. */
export async function begin(connection: Connection): Promise<Backend> {
  // For several statements, pg gives a list of results and postgres.js a list of lists of rows.
  const [row] = [await connection.query(BEGIN)].flat().flatMap(({ rows }) => rows.flat()) as [{ result: string }];
  return row.result.split(' ') as Backend;
}

/**
 * Whether the transaction is gone from the server, or has long been idle there. While a query is unanswered, that shows
 * that the connection is silent rather than the query slow. A session that this role may not see counts as busy.
 */
export async function isForsaken(run: Run, backend: Backend): Promise<boolean> {
  const busy = await run(
    `SELECT 1 FROM pg_stat_activity WHERE pid = $1::text::integer AND (coalesce(state, 'disabled') = 'disabled'
      OR (${ITS_OWN} AND (state NOT LIKE 'idle%' OR state_change > clock_timestamp() - interval '2 s')))`,
    backend,
    PROMPTLY,
  );
  return busy.length === 0;
}

export function terminate(run: Run, backend: Backend): Promise<unknown> {
  return run(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE ${ITS_OWN}`, backend, PROMPTLY);
}

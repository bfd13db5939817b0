/** The inbox's objects in one schema, and the SQL that several statements share. `e` is always a row of `events`. */
export function fragmentsOf(quotedSchema: string) {
  const events = `${quotedSchema}.hookseal_inbox`;
  const renewals = `${events}_renewals`;
  // When the lease ends. It is 0 for an event that waits behind another, since nobody holds that event.
  const leaseEnd = `greatest(CASE WHEN e.lease_until_ms < ${PARKED_FROM} THEN e.lease_until_ms ELSE 0 END, (
    SELECT r.until_ms FROM ${renewals} r WHERE (r.source, r.identity, r.token) = (e.source, e.identity, e.token)))`;
  // A row does not expire during its lease, however short the retention. The condition is never null, so it can be
  // negated.
  const expired = `(e.expires_ms IS NOT NULL AND e.expires_ms <= ${NOW} AND (e.state <> 'processing' OR ${leaseEnd} <= ${NOW}))`;
  const state = `CASE WHEN e.state <> 'processing' THEN e.state WHEN e.token IS NOT NULL AND ${leaseEnd} > ${NOW} THEN 'running'
    WHEN e.queue IS NULL THEN 'failed' ELSE 'waiting' END`;
  return { events, renewals, lines: `${events}_lines`, leaseEnd, expired, state };
}

export type Fragments = ReturnType<typeof fragmentsOf>;

// This avoids now(), which stands still inside a transaction.
export const NOW = "floor(date_part('epoch', statement_timestamp()) * 1000)::bigint";
/**
 * An event that waits behind another has this far-off time as its lease's end, so that a search for due events never
 * reaches it.
 */
export const PARKED_FROM = 2 ** 52;

/**
 * A condition that is always true. It limits how long this statement waits for a locked row, and leaves no setting
 * behind in the session.
 */
export const IMPATIENT = "(SELECT set_config('lock_timeout', '500ms', true)) IS NOT NULL";
export const AFRESH = "state = 'processing', expires_ms = NULL, attempts = 0, error = NULL, died_ms = NULL";
export const completion = (retentionMs: string, answer: string) =>
  `state = 'completed', expires_ms = ${NOW} + ${retentionMs}, answer = ${answer},
    queue = NULL, meta = NULL, body = NULL, error = NULL, ordering_key = NULL, is_behind = false`;

/** PostgreSQL may cache a plan while a table is small, and that plan must still be good when the table is large. */
export const BY_INDEX = ['enable_seqscan', 'enable_bitmapscan', 'enable_hashjoin', 'enable_mergejoin', 'jit'];

/**
 * A PL/pgSQL function. The server caches its plans, which a client's prepared statements cannot achieve through
 * PgBouncer.
 */
export function routine(signature: string, body: string, settings: string[] = []): string {
  const all = [...BY_INDEX.map((name) => `${name} = off`), 'plan_cache_mode = force_generic_plan', ...settings];
  return `CREATE OR REPLACE FUNCTION ${signature} LANGUAGE plpgsql
  ${all.map((setting) => `SET ${setting}`).join(' ')}
AS $body$${body}
$body$;`;
}

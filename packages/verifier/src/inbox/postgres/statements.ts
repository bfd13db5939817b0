import type { Claim } from '../contract.js';
import { AFRESH, completion, type Fragments, IMPATIENT, NOW, PARKED_FROM } from './fragments.js';
import { recordStatements } from './record-statements.js';

export const PRUNE_BATCH = 1000;

const EVENT = 'e.source = $1::text AND e.identity = $2::text';
const OWNED = `${EVENT} AND e.token = $3::text`;
const RUNNING = `${OWNED} AND e.state = 'processing' AND ${IMPATIENT}`;

export type Statements = ReturnType<typeof statementsFor>;

export const ownerOf = ({ source, identity, token }: Claim) => [source, identity, token];

/** Wherever a statement names an event, $1 is its source, $2 its identity and $3 the token or the queue. */
export function statementsFor(fragments: Fragments) {
  const { events, renewals, expired, state } = fragments;
  // This runs inside callers' transactions, through any ORM. So each parameter is text, and is used only once.
  const completeIn = `SELECT ${events}_complete_in($1::text, $2::text, $3::text, $4::text::numeric::bigint) AS result`;
  const dies = '($4::float8 IS NULL AND e.queue IS NOT NULL)';
  return {
    ...recordStatements(fragments),
    claimAll: `SELECT ${events}_claim($1::text::json)::text AS result`,
    completeAll: `SELECT ${events}_complete($1::text::json)::text AS result`,
    storeAll: `SELECT ${events}_store($1::text::json, $2::bytea)::text AS result`,
    claimDue: `SELECT * FROM ${events}_claim_due($1::text, $2::integer, $3::text, $4::float8::bigint, $5::integer)`,
    readBody: `SELECT substr(e.body, $3::integer + 1, $4::integer) AS bytes FROM ${events} e WHERE ${EVENT}`,
    advance: `SELECT ${events}_advance($1::text)`,
    renew: `
      INSERT INTO ${renewals} (source, identity, token, until_ms)
      SELECT e.source, e.identity, e.token, ${NOW} + $4::float8 FROM ${events} e WHERE ${OWNED}
      ON CONFLICT (source, identity, token) DO UPDATE SET until_ms = excluded.until_ms RETURNING 1`,
    complete: `UPDATE ${events} e SET ${completion('$4::float8', '$5::text')} WHERE ${OWNED} AND ${IMPATIENT} RETURNING 1`,
    completeIn,
    // The timeout frees the row if this machine vanishes before its COMMIT.
    completeShared: `${completeIn}, set_config('idle_in_transaction_session_timeout', $5::text, true)`,
    ownedState: `SELECT e.state AS result FROM ${events} e WHERE ${OWNED}`,
    // The row stays, to keep the first-seen time for the retry. $4 is the delay, or null for no retry.
    release: `
      UPDATE ${events} e SET token = NULL, error = coalesce($5::text, e.error),
        lease_until_ms = CASE WHEN e.is_behind AND NOT ${dies} THEN ${PARKED_FROM} ELSE ${NOW} + coalesce($4::float8, 0) END,
        state = CASE WHEN ${dies} THEN 'dead' ELSE e.state END,
        died_ms = CASE WHEN ${dies} THEN ${NOW} END,
        expires_ms = CASE WHEN ${dies} THEN ${NOW} + $6::float8 ELSE e.expires_ms END
      WHERE ${RUNNING}`,
    countAttempt: `UPDATE ${events} e SET attempts = e.attempts + 1 WHERE ${RUNNING} RETURNING 1`,
    forget: `DELETE FROM ${events} e WHERE ${RUNNING}`,
    listDead: `
      SELECT json_build_object('source', source, 'identity', identity, 'meta', meta, 'firstSeenMs', first_seen_ms,
        'attempts', attempts, 'diedMs', died_ms, 'error', error)::text AS result
      FROM ${events} e WHERE queue = $3::text AND state = 'dead' AND NOT ${expired} AND (source, identity) > ($1::text, $2::text)
      ORDER BY source, identity LIMIT $4::bigint`,
    revive: `
      UPDATE ${events} e SET ${AFRESH}, lease_until_ms = ${NOW}
      WHERE ${EVENT} AND e.queue = coalesce($3::text, e.queue) AND ${state} = 'dead' AND NOT ${expired} AND ${IMPATIENT} RETURNING 1`,
    hasten: `
      UPDATE ${events} e SET lease_until_ms = least(e.lease_until_ms, ${NOW})
      WHERE ${EVENT} AND ${state} = 'waiting' AND NOT e.is_behind AND ${IMPATIENT} RETURNING 1`,
    discard: `
      DELETE FROM ${events} e WHERE ${EVENT} AND ${state} IN ('waiting', 'failed', 'dead') AND NOT ${expired} AND ${IMPATIENT}
      RETURNING e.queue AS result`,
    prune: `
      WITH events AS (
        DELETE FROM ${events} WHERE ctid = ANY (ARRAY(
          SELECT ctid FROM ${events} e WHERE ${expired} ORDER BY e.expires_ms LIMIT ${PRUNE_BATCH} FOR UPDATE SKIP LOCKED))
        RETURNING 1
      ), renewals AS (
        DELETE FROM ${renewals} WHERE ctid = ANY (ARRAY(
          SELECT ctid FROM ${renewals} WHERE until_ms <= ${NOW} LIMIT ${PRUNE_BATCH} FOR UPDATE SKIP LOCKED))
        RETURNING 1
      )
      SELECT greatest((SELECT count(*) FROM events), (SELECT count(*) FROM renewals))::text AS result`,
  };
}

import { AFRESH, completion, type Fragments, NOW, routine } from './fragments.js';

const CALL = '(e.source, e.identity) = (c.source, c.identity)';
// A batch skips locked rows. It can still wait for another batch's insert or for a line's lock, but both are brief.
const BRIEFLY = ["lock_timeout = '250ms'"];

/** The calls of a batch, from a JSON array. `n` numbers them from 1. */
function callsWith(columns: Record<string, string>, alias = 'c'): string {
  const all = Object.entries({ source: 'text', identity: 'text', ...columns });
  return `ROWS FROM (json_to_recordset(calls) AS (${all.map(([name, type]) => `"${name}" ${type}`).join(', ')}))
    WITH ORDINALITY ${alias} (${all.map(([name]) => `"${name}"`).join(', ')}, n)`;
}

/**
 * The functions behind the calls that every event makes. Those that take a batch go through it in the order of its keys, so
 * that two batches do not deadlock, and give a JSON array with a result for each call. Null means that a row was locked.
 */
export function eventRoutines(fragments: Fragments): string[] {
  const { events } = fragments;
  return [
    routine(`${events}_claim(calls json) RETURNS json`, claim(fragments), BRIEFLY),
    routine(`${events}_complete(calls json) RETURNS json`, complete(fragments), BRIEFLY),
    routine(`${events}_store(calls json, bodies bytea) RETURNS json`, store(fragments), BRIEFLY),
    routine(`${events}_complete_in(text, text, text, bigint) RETURNS text`, completeIn(fragments)),
    routine(
      `${events}_claim_due(text, integer, text, bigint, integer) RETURNS TABLE (result text, bytes bytea)`,
      claimDue(fragments),
    ),
  ];
}

function claim({ events, leaseEnd, expired }: Fragments): string {
  const columns = { id: 'text', type: 'text', token: 'text', leaseMs: 'float8', retentionMs: 'float8' };
  const insert = `INSERT INTO ${events} (source, identity, event_id, event_type, token, attempts, first_seen_ms, lease_until_ms, expires_ms)
    SELECT c.source, c.identity, c.id, c.type, c.token, 1, now_ms, now_ms + c."leaseMs", now_ms + c."retentionMs"`;
  const look = `SELECT e.state, e.token, e.answer, ${leaseEnd} - now_ms AS left_ms, ${expired} AS is_expired
      INTO seen FROM ${events} e WHERE ${CALL}`;
  const isFree = `(seen.is_expired OR (seen.state <> 'completed' AND (seen.token = c.token OR seen.left_ms <= 0)))`;
  return `
DECLARE
  now_ms bigint := ${NOW};
  size integer := json_array_length(calls);
  added integer;
  seen record;
  won json;
  results json[] := array_fill(json_build_object('state', 'claimed', 'firstSeenMs', now_ms, 'attempts', 1), ARRAY[size]);
BEGIN
  -- Nearly every event is new. The test comes first because ON CONFLICT waits for a transaction that has changed the row.
  ${insert}
  FROM ${callsWith(columns)}
  WHERE (SELECT true FROM ${events} e WHERE ${CALL}) IS NULL ORDER BY c.source COLLATE "C", c.identity COLLATE "C", c.n
  ON CONFLICT DO NOTHING;
  GET DIAGNOSTICS added = ROW_COUNT;
  IF added = size THEN RETURN to_json(results); END IF;
  DECLARE c record;
  BEGIN FOR c IN SELECT * FROM ${callsWith(columns, 'calls')} LOOP
    ${look};
    -- Its token tells the copy that was inserted above from any other in the batch.
    IF FOUND AND ${isFree} THEN ${look} FOR UPDATE OF e SKIP LOCKED; END IF;
    IF NOT FOUND THEN
      results[c.n] := NULL;
    ELSIF seen.is_expired THEN
      DELETE FROM ${events} e WHERE ${CALL};
      ${insert};
    ELSIF ${isFree} THEN
      UPDATE ${events} e SET state = 'processing', token = c.token, died_ms = NULL, lease_until_ms = now_ms + c."leaseMs",
        expires_ms = CASE WHEN e.queue IS NULL THEN now_ms + c."retentionMs" END,
        attempts = e.attempts + (e.token IS DISTINCT FROM c.token)::integer
      WHERE ${CALL} RETURNING json_build_object('state', 'claimed', 'firstSeenMs', e.first_seen_ms, 'attempts', e.attempts) INTO won;
      results[c.n] := won;
    ELSIF seen.state = 'completed' THEN
      results[c.n] := json_strip_nulls(json_build_object('state', 'completed', 'answer', seen.answer));
    ELSE
      results[c.n] := json_build_object('state', 'processing', 'leaseLeftMs', seen.left_ms);
    END IF;
  END LOOP; END;
  RETURN to_json(results);
END`;
}

/**
 * The function returns the numbers of the calls that it completed. The caller looks into each of the others separately.
 */
function complete({ events }: Fragments): string {
  return `
DECLARE
  results json;
BEGIN
  WITH free AS MATERIALIZED (
    SELECT c.*, (SELECT e.ctid FROM ${events} e WHERE ${CALL} AND e.token = c.token FOR UPDATE SKIP LOCKED) AS address
    FROM ${callsWith({ token: 'text', retentionMs: 'float8', answer: 'text' })}
  ), done AS (
    UPDATE ${events} e SET ${completion('c."retentionMs"', 'c.answer')}
    FROM free c WHERE e.ctid = c.address RETURNING c.n
  )
  SELECT coalesce(json_agg(done.n), '[]') INTO results FROM done;
  RETURN results;
END`;
}

/** `bodies` holds the batch's bodies end to end. Events of one line keep the order of their calls. */
function store({ events, expired }: Fragments): string {
  const text = { id: 'text', type: 'text', queue: 'text', orderingKey: 'text', meta: 'text' };
  const body = 'substr(bodies, c.start + 1, c.size)';
  const look = `SELECT ${expired} AS is_expired, e.state = 'dead' OR (e.state = 'processing' AND e.queue IS NULL) AS is_open
      INTO seen FROM ${events} e WHERE ${CALL}`;
  return `
DECLARE
  c record;
  seen record;
  results boolean[] := array_fill(NULL::boolean, ARRAY[json_array_length(calls)]);
BEGIN
  FOR c IN
    SELECT * FROM ${callsWith({ ...text, start: 'integer', size: 'integer' }, 'calls')}
    ORDER BY source, queue, "orderingKey", CASE WHEN "orderingKey" IS NULL THEN identity END, n
  LOOP
    ${look};
    IF seen.is_expired OR seen.is_open THEN
      ${look} FOR UPDATE OF e SKIP LOCKED;
      CONTINUE WHEN NOT FOUND;
    END IF;
    IF seen.is_expired THEN DELETE FROM ${events} e WHERE ${CALL}; END IF;
    IF seen.is_expired IS NOT false THEN
      INSERT INTO ${events} (source, identity, event_id, event_type, queue, ordering_key, meta, body, first_seen_ms, lease_until_ms)
      VALUES (c.source, c.identity, c.id, c.type, c.queue, c."orderingKey", c.meta, ${body}, ${NOW}, ${NOW})
      ON CONFLICT DO NOTHING;
      results[c.n] := nullif(FOUND, false);
    ELSIF seen.is_open THEN
      UPDATE ${events} e SET ${AFRESH}, event_id = c.id, event_type = c.type,
        queue = c.queue, ordering_key = c."orderingKey", is_behind = false, meta = c.meta, body = ${body}
      WHERE ${CALL};
      results[c.n] := true;
    ELSE
      results[c.n] := false;
    END IF;
  END LOOP;
  RETURN to_json(results);
END`;
}

/**
 * The function takes the source, identity, token and retention. It checks a setting that exists only while the caller's
 * transaction is open.
 */
function completeIn({ events }: Fragments): string {
  return `
BEGIN
  IF current_setting('hookseal.shared', true) IS DISTINCT FROM 'on' THEN RETURN 'no_transaction'; END IF;
  UPDATE ${events} e SET ${completion('$4', 'NULL')}
  WHERE (e.source, e.identity) = ($1, $2) AND e.token = $3 AND e.state <> 'completed';
  RETURN CASE WHEN FOUND THEN 'completed' ELSE 'not_owned' END;
END`;
}

/**
 * The function takes the queue, limit, token, lease and largest body. A row with no result means that more lines may be
 * ready to advance.
 */
function claimDue({ events, leaseEnd }: Fragments): string {
  return `
BEGIN
  IF ${events}_advance($1) THEN RETURN NEXT; END IF;
  RETURN QUERY WITH due AS MATERIALIZED (
    SELECT e.source, e.identity, e.token IS NOT NULL AS was_interrupted,
      CASE WHEN octet_length(e.body) > $5 THEN octet_length(e.body) END AS unread FROM ${events} e
    WHERE e.queue = $1 AND e.state = 'processing' AND e.lease_until_ms <= ${NOW} AND NOT e.is_behind AND ${leaseEnd} <= ${NOW}
    ORDER BY e.lease_until_ms LIMIT $2 FOR UPDATE OF e SKIP LOCKED
  )
  UPDATE ${events} e SET token = $3, lease_until_ms = ${NOW} + $4, attempts = e.attempts + (NOT c.was_interrupted AND c.unread IS NULL)::integer
  FROM due c WHERE ${CALL}
  RETURNING json_strip_nulls(json_build_object('source', e.source, 'identity', e.identity, 'meta', e.meta, 'error', e.error,
    'firstSeenMs', e.first_seen_ms, 'attempts', e.attempts, 'wasInterrupted', c.was_interrupted, 'unreadBytes', c.unread))::text,
    CASE WHEN c.unread IS NULL THEN e.body ELSE ''::bytea END;
END`;
}

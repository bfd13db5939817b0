import { statement } from './engine.js';

// The statements that every event runs use OR IGNORE, OR FAIL and iif(). These spare SQLite a statement journal, which
// copies every page that the statement touches. A failure rolls back the whole transaction anyway.

// Small enough that a month's backlog never stalls one request.
export const PRUNE_BATCH = 200;

export const EVENTS = 'hookseal_inbox_events';
export const KEY = 'source = @source AND identity = @identity';
export const LIVE = 'expires_ms > @nowMs';
const OWNED = `${KEY} AND token = @token AND ${LIVE}`;
const HELD = `${OWNED} AND phase = 'processing'`;
const NEVER = Number.MAX_SAFE_INTEGER;
// A row does not expire during its lease, however short the retention.
const EXPIRY = '@nowMs + iif(@retentionMs > @leaseMs, @retentionMs, @leaseMs)';
const LEASE = `due_ms = @nowMs + @leaseMs, expires_ms = iif(queue IS NULL, ${EXPIRY}, ${NEVER})`;
const TAKES_REQUEST = "(phase = 'dead' OR (phase = 'processing' AND queue IS NULL))";
const DUE = `FROM ${EVENTS} INDEXED BY hookseal_inbox_by_queue
  WHERE queue = @queue AND phase = 'processing' AND place = 0 AND due_ms <= @nowMs`;
const NEXT_DUE = `SELECT number ${DUE} ORDER BY due_ms, number LIMIT @limit`;

/**
 * The next place at the end of a line. `row` is the prefix, such as a table's name, for the `queue` and `source` that
 * identify the line.
 */
const endOfLine = (row: string, orderingKey: string) => `coalesce((
  SELECT max(place) + 1 FROM ${EVENTS} AS line INDEXED BY hookseal_inbox_by_line
  WHERE line.queue = ${row}queue AND line.source = ${row}source AND line.ordering_key = ${orderingKey}
    AND line.phase = 'processing'), 0)`;
const END_OF_OWN_LINE = endOfLine(`${EVENTS}.`, `${EVENTS}.ordering_key`);

export const dropExpired = statement(`DELETE FROM ${EVENTS} WHERE ${KEY} AND expires_ms <= @nowMs`);

export const prune = statement(`
  DELETE FROM ${EVENTS} WHERE number IN (SELECT number FROM ${EVENTS} WHERE expires_ms <= @nowMs LIMIT ${PRUNE_BATCH})
  RETURNING 1`);

/** The result of a claim. It has no row if the event is free to claim. */
export const standing = statement(`
  SELECT iif(phase = 'processing' AND token IS @token, 'claimed', phase) AS state, due_ms - @nowMs AS leaseLeftMs,
    first_seen_ms AS firstSeenMs, attempts, answer
  FROM ${EVENTS}
  WHERE ${KEY} AND ${LIVE} AND (phase = 'completed' OR (phase = 'processing' AND (due_ms > @nowMs OR token = @token)))`);

const newClaim = (
  firstSeen: string,
) => `INTO ${EVENTS} (source, identity, phase, token, first_seen_ms, due_ms, expires_ms, attempts, id, type)
  VALUES (@source, @identity, 'processing', @token, ${firstSeen}, @nowMs + @leaseMs, ${EXPIRY}, 1, @id, @type)`;

export const claimNew = statement(`INSERT OR IGNORE ${newClaim('@firstSeenMs')} RETURNING 1`);

export const claim = statement(`
  INSERT ${newClaim('@nowMs')}
  ON CONFLICT (source, identity) DO UPDATE SET
    phase = 'processing', token = excluded.token, attempts = attempts + (token IS NOT excluded.token), ${LEASE},
    place = iif(phase = 'dead', ${END_OF_OWN_LINE}, place)
  WHERE phase = 'dead' OR (phase = 'processing' AND (due_ms <= @nowMs OR token = excluded.token))`);

export const renew = statement(`UPDATE ${EVENTS} SET ${LEASE} WHERE ${HELD}`);
export const owned = statement(`SELECT 1 FROM ${EVENTS} WHERE ${OWNED}`);

export const complete = statement(`
  UPDATE OR FAIL ${EVENTS} SET phase = 'completed', expires_ms = @nowMs + @retentionMs, answer = @answer,
    queue = NULL, ordering_key = NULL, error = NULL
  WHERE ${OWNED} RETURNING 1`);

/**
 * Fails, and so undoes its transaction, unless the claim holds its event. It works through a trigger, since only a
 * trigger can RAISE.
 */
export const insistOnLease = statement(`
  INSERT INTO hookseal_inbox_requests SELECT NULL, '', '', x'' WHERE NOT EXISTS (SELECT 1 FROM ${EVENTS} WHERE ${HELD})`);
export const LEASE_WAS_LOST = 'NOT NULL constraint failed: hookseal_inbox_requests.source';

// The row stays, to keep the first-seen time for the retry.
export const release = statement(`
  UPDATE ${EVENTS} SET token = NULL, due_ms = @nowMs + coalesce(@retryInMs, 0), error = coalesce(@error, error)
  WHERE ${HELD}`);

export const bury = statement(`
  UPDATE ${EVENTS} SET phase = 'dead', token = NULL, error = @error, place = 0, due_ms = @nowMs,
    expires_ms = @nowMs + @retentionMs
  WHERE ${HELD} AND queue IS NOT NULL`);

// Some clients bind an empty blob as NULL.
export const putRequest = statement(`
  INSERT OR REPLACE INTO hookseal_inbox_requests SELECT @source, @identity, @meta, coalesce(@body, x'')
  WHERE NOT EXISTS (SELECT 1 FROM ${EVENTS} WHERE ${KEY} AND NOT ${TAKES_REQUEST})`);

export const store = statement(`
  INSERT INTO ${EVENTS} (source, identity, phase, first_seen_ms, due_ms, expires_ms, queue, ordering_key, place, id, type)
  VALUES (@source, @identity, 'processing', @nowMs, @nowMs, ${NEVER}, @queue, @orderingKey,
    ${endOfLine('@', '@orderingKey')}, @id, @type)
  ON CONFLICT (source, identity) DO UPDATE SET
    phase = 'processing', due_ms = iif(token IS NULL, @nowMs, due_ms), expires_ms = ${NEVER}, attempts = 0, error = NULL,
    queue = excluded.queue, ordering_key = excluded.ordering_key, place = excluded.place,
    id = coalesce(id, excluded.id), type = coalesce(type, excluded.type)
  WHERE ${TAKES_REQUEST}
  RETURNING 1`);

export const anyDue = statement(`SELECT 1 ${DUE} LIMIT 1`);

const FITS = 'coalesce(length(body) <= @mostBodyBytes, 1)';

// It sorts nothing, since a sort would copy the bodies.
export const readDue = statement(`
  SELECT source, identity, meta, iif(${FITS}, body, x'') AS body, iif(${FITS}, NULL, length(body)) AS unreadBytes,
    first_seen_ms AS firstSeenMs, attempts + (token IS NULL AND ${FITS}) AS attempts, error, token IS NOT NULL AS wasInterrupted
  FROM (${NEXT_DUE}) CROSS JOIN ${EVENTS} USING (number) CROSS JOIN hookseal_inbox_requests USING (source, identity)`);

export const leaseDue = statement(`
  UPDATE ${EVENTS} SET token = @token, due_ms = @nowMs + @leaseMs, attempts = attempts + (token IS NULL AND EXISTS (
    SELECT 1 FROM hookseal_inbox_requests r WHERE r.source = ${EVENTS}.source AND r.identity = ${EVENTS}.identity AND ${FITS}))
  WHERE number IN (${NEXT_DUE})`);

export const readBody = statement(
  `SELECT substr(body, @start + 1, @length) AS body FROM hookseal_inbox_requests WHERE ${KEY}`,
);

export const countAttempt = statement(`UPDATE ${EVENTS} SET attempts = attempts + 1 WHERE ${HELD} RETURNING 1`);
export const forget = statement(`DELETE FROM ${EVENTS} WHERE ${HELD}`);

export const listDead = statement(`
  SELECT source, identity, meta, attempts, coalesce(error, '') AS error, first_seen_ms AS firstSeenMs, due_ms AS diedMs
  FROM ${EVENTS} INDEXED BY hookseal_inbox_dead_by_key CROSS JOIN hookseal_inbox_requests USING (source, identity)
  WHERE queue = @queue AND phase = 'dead' AND (source, identity) > (@source, @identity) AND ${LIVE}
  ORDER BY source, identity LIMIT @limit`);

export const revive = statement(`
  UPDATE ${EVENTS} SET phase = 'processing', attempts = 0, error = NULL, due_ms = @nowMs, expires_ms = ${NEVER},
    place = ${END_OF_OWN_LINE}
  WHERE ${KEY} AND ${LIVE} AND phase = 'dead' AND queue = coalesce(@queue, queue)
  RETURNING 1`);

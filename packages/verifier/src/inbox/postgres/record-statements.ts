import { type Fragments, NOW } from './fragments.js';

/** The most rows that a page of the list looks at. */
const PAGE_REACH = 20_000;
/** The most rows that a count looks at in each range of an index. */
export const COUNT_REACH = 100_000;
const MOST_QUEUES = 1000;

// Each is the condition of a partial index, and has that index's order so that a LIMIT ends the scan.
const PENDING = { where: "e.state = 'processing' AND e.queue IS NOT NULL", order: 'e.queue, e.lease_until_ms' };
const DEAD = { where: "e.state = 'dead'", order: 'e.queue, e.source, e.identity' };

// Format 1 kept a stored event's labels only in `meta`. It is not parsed, since PostgreSQL refuses some valid JSON.
const label = (column: string, before: string) =>
  `coalesce(e.${column}, left(substring(e.meta FROM E'^[{]"v":1,"scheme":"[^"]*",${before}:"([^"\\\\\\\\]*)"'), 256))`;
const ID = label('event_id', '"id"');
const TYPE = label('event_type', '(?:"id":"[^"]*",)?"type"');

const unlessNull = (parameter: string, value: string) =>
  `(${parameter}::text IS NULL OR ${value} = ${parameter}::text)`;

/** What an operator reads. Each statement looks at a bounded number of rows, through an index. */
export function recordStatements({ events, expired, state }: Fragments) {
  const record = (more = '') => `json_strip_nulls(json_build_object('source', e.source, 'identity', e.identity,
    'id', ${ID}, 'type', ${TYPE}, 'state', ${state}, 'queue', e.queue, 'attempts', e.attempts, 'firstSeenMs', e.first_seen_ms,
    'orderingKey', CASE WHEN e.queue IS NOT NULL THEN e.ordering_key END, 'error', e.error,
    'dueMs', CASE WHEN ${state} = 'waiting' AND NOT e.is_behind THEN e.lease_until_ms END${more}))`;
  const from = ({ where, order }: typeof PENDING, queue: string, limit: string | number) =>
    `(SELECT e.* FROM ${events} e WHERE ${where} AND ${queue} ORDER BY ${order} LIMIT ${limit})`;

  // $1 is the queue, $2 the source, $3 the state, $4 the id, $5 the type, $6 and $7 the times, $8 to $10 the cursor, $11 the limit.
  const ofQueue = unlessNull('$1', 'e.queue');
  const matches = `NOT ${expired} AND ${ofQueue} AND ${unlessNull('$2', 'e.source')} AND ${unlessNull('$3', state)}
    AND ${unlessNull('$4', ID)} AND ${unlessNull('$5', TYPE)}`;
  const inRange = `e.first_seen_ms >= $6::bigint AND e.first_seen_ms < $7::bigint AND e.first_seen_ms <= $8::bigint
    AND (e.first_seen_ms, e.source, e.identity) < ($8::bigint, $9::text, $10::text)`;
  const latestFirst = 'ORDER BY e.first_seen_ms DESC, e.source DESC, e.identity DESC';
  // The last row that was scanned is returned even if it does not match, to show where the next page begins.
  const page = (rows: string) => `
    SELECT json_build_object('at', json_build_array(e.first_seen_ms, e.source, e.identity), 'isLast', e.n = ${PAGE_REACH},
      'record', CASE WHEN ${matches} THEN ${record()} END)::text AS result
    FROM (SELECT e.*, row_number() OVER (${latestFirst} ROWS UNBOUNDED PRECEDING) AS n
      FROM ${rows} e WHERE ${inRange} ${latestFirst} LIMIT ${PAGE_REACH}) e
    WHERE e.n = ${PAGE_REACH} OR (${matches}) ${latestFirst} LIMIT $11::integer`;
  // `wanted` is the state that is asked for, if any.
  const stored = (wanted: string) => `(
    ${from(PENDING, `${ofQueue} AND ${wanted}::text IS DISTINCT FROM 'dead'`, PAGE_REACH)} UNION ALL
    ${from(DEAD, `${ofQueue} AND coalesce(${wanted}::text, 'dead') = 'dead'`, PAGE_REACH)})`;

  const tally = (rows: string, counted = 'true') => `
    SELECT CASE WHEN ${counted} AND NOT ${expired} AND ${unlessNull('$2', 'e.source')} THEN ${state} END AS state, count(*) AS size,
      sum(count(*)) OVER () >= ${COUNT_REACH} AS "isCapped" FROM ${rows} e GROUP BY 1`;
  const unstored = { where: `e.expires_ms > ${NOW}`, order: 'e.expires_ms DESC' };
  // Rows that are past their retention, and are kept only because they are still leased.
  const overdue = { where: `e.expires_ms <= ${NOW}`, order: 'e.expires_ms DESC' };

  // Steps from each queue to the next in the index, however many events lie between.
  const queuesIn = (name: string, { where }: typeof PENDING) => `${name} (queue) AS (
    (SELECT e.queue FROM ${events} e WHERE ${where} ORDER BY e.queue LIMIT 1) UNION ALL
    SELECT (SELECT e.queue FROM ${events} e WHERE ${where} AND e.queue > q.queue ORDER BY e.queue LIMIT 1)
    FROM ${name} q WHERE q.queue IS NOT NULL)`;
  const inQueue = 'e.queue = q.queue';

  return {
    get: `SELECT ${record(", 'meta', e.meta")}::text AS result, e.body AS bytes
      FROM ${events} e WHERE e.source = $1::text AND e.identity = $2::text AND NOT ${expired}`,
    listAll: page(events),
    listStored: page(stored('$3')),
    hasFewStored: `SELECT (count(*) < ${PAGE_REACH})::text AS result FROM ${stored('$2')} e`,
    count: `SELECT row_to_json(tallies)::text AS result FROM (
      ${tally(from(PENDING, ofQueue, COUNT_REACH))} UNION ALL ${tally(from(DEAD, ofQueue, COUNT_REACH))} UNION ALL
      ${tally(from(unstored, '$1::text IS NULL', COUNT_REACH), 'e.queue IS NULL')} UNION ALL
      ${tally(from(overdue, '$1::text IS NULL', COUNT_REACH), 'e.queue IS NULL')}) tallies`,
    backlogs: `
      WITH RECURSIVE ${queuesIn('pending', PENDING)}, ${queuesIn('dead', DEAD)}
      SELECT json_build_object('queue', q.queue, 'waiting', waiting.size, 'oldestDueMs', greatest(${NOW} - waiting.due_ms, 0),
        'dead', (SELECT count(*) FROM ${from(DEAD, `${inQueue} AND NOT ${expired}`, '$1::bigint')} e))::text AS result
      FROM ((TABLE pending LIMIT ${MOST_QUEUES}) UNION (TABLE dead LIMIT ${MOST_QUEUES})) q, LATERAL (
        SELECT count(*) AS size, min(e.lease_until_ms) FILTER (WHERE NOT e.is_behind) AS due_ms
        FROM ${from(PENDING, `${inQueue} AND ${state} = 'waiting'`, '$1::bigint')} e) waiting
      WHERE q.queue IS NOT NULL ORDER BY q.queue`,
  };
}

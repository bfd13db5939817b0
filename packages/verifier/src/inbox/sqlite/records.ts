import { type Backlog, type InboxRecord, type InboxRecords, RECORD_STATES, type RecordState } from '../contract.js';
import { timeAndNumberIn } from '../cursor.js';
import { plain, statement } from './engine.js';
import { EVENTS, KEY, LIVE } from './statements.js';
import type { Run } from './tables.js';

// A filter may match nothing, so each search reads a window of one index, and filters only that.
const LIST_WINDOW = 5000;
const COUNT_WINDOW = { least: 5000, most: 100_000 };

const STATE = `CASE WHEN phase <> 'processing' THEN phase WHEN token IS NOT NULL AND due_ms > @nowMs THEN 'running'
  WHEN queue IS NULL THEN 'failed' ELSE 'waiting' END`;
const IS_FIRST_WAITING = `place = 0 AND ${STATE} = 'waiting'`;
const RECORD = `source, identity, id, type, ${STATE} AS state, queue, ordering_key AS orderingKey, attempts,
  first_seen_ms AS firstSeenMs, iif(${IS_FIRST_WAITING}, due_ms, NULL) AS dueMs, error`;
const matches = (...names: string[]) => names.map((name) => `(@${name} IS NULL OR ${name} = @${name})`).join(' AND ');

const ALL = `${EVENTS} INDEXED BY hookseal_inbox_by_age WHERE true`;
const OPEN = `${EVENTS} INDEXED BY hookseal_inbox_open_by_age WHERE phase <> 'completed'`;
const DEAD = `${EVENTS} INDEXED BY hookseal_inbox_dead_by_key WHERE phase = 'dead'`;
const OF_SOURCE = `${EVENTS} INDEXED BY hookseal_inbox_by_key WHERE source = @source`;
const inQueue = (queue: string, phase: string) =>
  `${EVENTS} INDEXED BY hookseal_inbox_by_queue WHERE queue = ${queue} AND phase = '${phase}'`;

/** The rows of the window that do not count have no state. */
const tally = (phase: string, rows: string) =>
  statement(`
    SELECT state, count(*) AS size FROM (
      SELECT iif(phase = '${phase}' AND ${LIVE} AND ${matches('source')}, ${STATE}, NULL) AS state FROM ${rows} LIMIT @window)
    GROUP BY state`);
const OPEN_TALLIES = [tally('processing', OPEN), tally('dead', DEAD)];
const TALLIES = {
  all: [...OPEN_TALLIES, tally('completed', `${ALL} ORDER BY first_seen_ms DESC`)],
  source: [...OPEN_TALLIES, tally('completed', OF_SOURCE)],
  queue: ['processing', 'dead'].map((phase) => tally(phase, inQueue('@queue', phase))),
};

/** A page's records, and the last row of its window if that is full. */
function page(rows: string) {
  const window = `SELECT number, first_seen_ms AS firstSeenMs FROM ${rows}
    AND first_seen_ms BETWEEN @sinceMs AND @beforeMs AND (first_seen_ms < @beforeMs OR number < @beforeNumber)
    ORDER BY first_seen_ms DESC, number DESC`;
  return [
    statement(`
      SELECT number, ${RECORD} FROM (${window} LIMIT ${LIST_WINDOW}) CROSS JOIN ${EVENTS} USING (number)
      WHERE ${LIVE} AND ${matches('source', 'queue', 'id', 'type')} AND (@state IS NULL OR ${STATE} = @state)
      ORDER BY first_seen_ms DESC, number DESC LIMIT @limit + 1`),
    statement(`${window} LIMIT 1 OFFSET ${LIST_WINDOW - 1}`),
  ];
}
const PAGES = { all: page(ALL), open: page(OPEN) };

// It steps from each queue's name to the next, where DISTINCT would read every stored event.
const backlogs = statement(`
  WITH RECURSIVE queues (name) AS (
    SELECT min(queue) FROM ${EVENTS} WHERE queue IS NOT NULL
    UNION ALL SELECT (SELECT min(queue) FROM ${EVENTS} WHERE queue > name) FROM queues WHERE name IS NOT NULL)
  SELECT name AS queue,
    (SELECT count(*) FROM (SELECT 1 FROM ${inQueue('name', 'processing')} AND ${STATE} = 'waiting' LIMIT @most)) AS waiting,
    (SELECT count(*) FROM (SELECT expires_ms FROM ${inQueue('name', 'dead')} AND place = 0 ORDER BY due_ms DESC LIMIT @most)
      WHERE ${LIVE}) AS dead,
    max(0, coalesce(@nowMs - (SELECT min(due_ms) FROM ${inQueue('name', 'processing')} AND place = 0), 0)) AS oldestDueMs
  FROM queues WHERE dead > 0 OR EXISTS (SELECT 1 FROM ${inQueue('name', 'processing')})`);

const get = statement(`
  SELECT ${RECORD}, meta, body FROM ${EVENTS} LEFT JOIN hookseal_inbox_requests USING (source, identity)
  WHERE ${KEY} AND ${LIVE}`);
const hasten = statement(
  `UPDATE ${EVENTS} SET due_ms = min(due_ms, @nowMs) WHERE ${KEY} AND ${IS_FIRST_WAITING} RETURNING 1`,
);
const discard = statement(
  `DELETE FROM ${EVENTS} WHERE ${KEY} AND ${LIVE} AND ${STATE} IN ('waiting', 'failed', 'dead') RETURNING 1`,
);

type Listed = InboxRecord & { number: number };

export function recordsOn(run: Run): InboxRecords {
  return {
    async count(filter, most) {
      const window = Math.min(Math.max(most, COUNT_WINDOW.least), COUNT_WINDOW.most);
      const statements = TALLIES[filter.queue !== undefined ? 'queue' : filter.source !== undefined ? 'source' : 'all'];
      const counts = Object.fromEntries(RECORD_STATES.map((state) => [state, 0])) as Record<RecordState, number>;
      let isCapped = false;
      for (const rows of await run('all', { kind: 'read', statements, values: { ...filter, window } })) {
        const groups = rows.map(plain<{ state: RecordState | undefined; size: number }>);
        for (const { state, size } of groups) if (state) counts[state] = Math.min(size, most);
        isCapped ||= groups.reduce((seen, { size }) => seen + size, 0) >= window;
      }
      return { counts, isCapped: isCapped || Object.values(counts).includes(most) };
    },

    async backlogs(most) {
      const [rows = []] = await run('queues', { kind: 'read', statements: [backlogs], values: { most } });
      return rows.map(plain<Backlog>);
    },

    async list(filter, limit, cursor) {
      const { sinceMs = 0, untilMs = Number.MAX_SAFE_INTEGER, state, queue } = filter;
      const [beforeMs, beforeNumber] = cursor === undefined ? [untilMs, 0] : timeAndNumberIn(cursor);
      const statements = PAGES[queue !== undefined || (state && state !== 'completed') ? 'open' : 'all'];
      const values = { ...filter, beforeMs, beforeNumber, sinceMs, limit };
      const [rows = [], edge = []] = await run('all', { kind: 'read', statements, values });
      const found = rows.slice(0, limit).map(plain<Listed>);
      const last = rows.length > limit ? found.at(-1) : edge.map(plain<Listed>)[0];
      return {
        records: found.map(({ number: _, ...record }) => record),
        next: last && `${last.firstSeenMs}.${last.number}`,
      };
    },

    async get(values) {
      const [rows] = await run('event', { kind: 'read', statements: [get], values });
      return rows?.map(plain<InboxRecord>)[0];
    },
    hasten: async (values) => (await run('event', { kind: 'durable', statements: [hasten], values })).flat().length > 0,
    discard: async (values) =>
      (await run('event', { kind: 'durable', statements: [discard], values })).flat().length > 0,
  };
}

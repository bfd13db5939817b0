import { type Statement, statement } from './engine.js';
import { EVENTS, KEY } from './statements.js';

// Indexing a large table in place would hold the event loop and the write lock for seconds. So format 1's table is
// renamed, which takes no time and stops every earlier release, and its records are then moved a few at a time. Each is
// in one table or the other, so any number of processes can share the work, and any of them can die.

export const OLD_EVENTS = 'hookseal_inbox_format_1';

export const setAside = [
  // This statement fails if another process has already renamed the table.
  statement('SELECT lease_until_ms FROM hookseal_inbox LIMIT 0'),
  statement(`ALTER TABLE hookseal_inbox RENAME TO ${OLD_EVENTS}`),
];

const MOVE_BATCH = 250;
const label = (name: string) => `iif(json_valid(meta), substr(json_extract(meta, '$.${name}'), 1, 256), NULL)`;

/** The last statement has a row for each record moved. Requests stay where they are. */
function move(which: string): Statement[] {
  const chosen = `(source, identity) IN (SELECT source, identity FROM ${OLD_EVENTS} ${which} LIMIT ${MOVE_BATCH})`;
  return [
    statement(`
      INSERT INTO ${EVENTS} (source, identity, phase, token, first_seen_ms, due_ms, expires_ms, attempts, queue, error, id, type)
      SELECT source, identity, state, token, first_seen_ms, lease_until_ms, expires_ms, attempts, queue,
        nullif(error, ''), ${label('id')}, ${label('type')}
      FROM ${OLD_EVENTS} LEFT JOIN hookseal_inbox_requests USING (source, identity) WHERE ${chosen}
      ON CONFLICT DO NOTHING`),
    // Format 1 left the request of an expired dead event behind when a receiver claimed it.
    statement(`
      DELETE FROM hookseal_inbox_requests WHERE (source, identity) IN (
        SELECT source, identity FROM ${OLD_EVENTS} WHERE ${chosen} AND +queue IS NULL)`),
    statement(`DELETE FROM ${OLD_EVENTS} WHERE ${chosen} RETURNING 1`),
  ];
}

export const moveOne = move(`WHERE ${KEY}`);

/**
 * Stored events are moved first, so that a worker has to wait only for the first two moves. Each move reads one of
 * format 1's indexes.
 */
export const MOVES = [
  move("WHERE queue IS NOT NULL AND state = 'processing' ORDER BY queue, lease_until_ms"),
  move("WHERE state = 'dead' ORDER BY queue, source, identity"),
  move('ORDER BY source, identity'),
];
export const QUEUE_MOVES = 2;

export const dropOld = statement(`DROP TABLE IF EXISTS ${OLD_EVENTS}`);

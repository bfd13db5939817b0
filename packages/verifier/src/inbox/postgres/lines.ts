import { type Fragments, NOW, PARKED_FROM, routine } from './fragments.js';

const isInLine = (row: string) =>
  `(${row}.ordering_key IS NOT NULL AND ${row}.queue IS NOT NULL AND ${row}.state = 'processing')`;
const lineOf = (row: string) =>
  `sha256(convert_to(json_build_array(${row}.queue, ${row}.source, ${row}.ordering_key)::text, 'UTF8'))`;
const lockOf = (line: string) => `hashtextextended(encode(${line}, 'hex'), 0)`;

/** Each step takes a lock, and PostgreSQL has room for only some thousands of locks in all. */
const MOST_STEPS = 256;

// Above READ COMMITTED, a transaction cannot see what the lock's last holder wrote. This raises an error there, and the
// caller tries again at READ COMMITTED.
const REQUIRE_READ_COMMITTED = `IF current_setting('transaction_isolation') <> 'read committed' THEN
      RAISE serialization_failure USING MESSAGE = 'Lines of the inbox need READ COMMITTED';
    END IF;`;

/**
 * Keeps the events that share an ordering key in a line, so that they run one at a time. A trigger does this, so that
 * it holds for every statement that changes an event.
 *
 * An event that joins takes the line's lock, so places are in the order of commits. An event that leaves only marks its
 * own place, because it may leave inside a handler's transaction, which can be long and may not see the events that
 * have joined since. `advance` then makes the next event due, and removes the marked place once no event can have been
 * missed. It returns whether it is worth calling again at once.
 */
export function lineRoutines({ events, lines }: Fragments): string[] {
  const track = `
DECLARE
  joined bytea;
  is_last boolean;
BEGIN
  IF TG_OP = 'TRUNCATE' THEN
    DELETE FROM ${lines};
  ELSIF TG_OP <> 'INSERT' AND ${isInLine('OLD')} THEN
    UPDATE ${lines} l SET has_left = true WHERE l.line = ${lineOf('OLD')} AND l.place = OLD.place AND l.identity = OLD.identity;
  ELSE
    ${REQUIRE_READ_COMMITTED}
    joined := ${lineOf('NEW')};
    PERFORM pg_advisory_xact_lock(${lockOf('joined')});
    PERFORM FROM ${lines} l WHERE l.line = joined AND NOT l.has_left ORDER BY l.place DESC LIMIT 1;
    is_last := FOUND;
    WITH added AS (
      INSERT INTO ${lines} (line, place, queue, source, identity)
      SELECT joined, coalesce((SELECT l.place FROM ${lines} l WHERE l.line = joined ORDER BY l.place DESC LIMIT 1), 0) + 1,
        NEW.queue, NEW.source, NEW.identity
      RETURNING place
    )
    UPDATE ${events} e SET place = (SELECT place FROM added), is_behind = is_last,
      lease_until_ms = CASE WHEN is_last AND e.token IS NULL THEN ${PARKED_FROM} ELSE e.lease_until_ms END
    WHERE (e.source, e.identity) = (NEW.source, NEW.identity);
  END IF;
  RETURN NULL;
END`;
  const advance = `
DECLARE
  gone record;
  head record;
  is_settled boolean;
  steps integer := 0;
BEGIN
  FOR gone IN
    SELECT l.line, l.place FROM ${lines} l WHERE l.has_left AND l.queue = of_queue LIMIT ${MOST_STEPS} FOR UPDATE SKIP LOCKED
  LOOP
    ${REQUIRE_READ_COMMITTED}
    is_settled := pg_try_advisory_xact_lock(${lockOf('gone.line')});
    SELECT l.source, l.identity, l.place INTO head FROM ${lines} l WHERE l.line = gone.line AND NOT l.has_left ORDER BY l.place LIMIT 1;
    IF FOUND THEN
      PERFORM FROM ${events} e WHERE (e.source, e.identity) = (head.source, head.identity) FOR UPDATE SKIP LOCKED;
      -- Once it is locked, it cannot leave. It may have left just before.
      is_settled := FOUND AND EXISTS (SELECT FROM ${lines} l WHERE (l.line, l.place) = (gone.line, head.place) AND NOT l.has_left);
      UPDATE ${events} e SET is_behind = false,
        lease_until_ms = CASE WHEN e.lease_until_ms < ${PARKED_FROM} THEN e.lease_until_ms ELSE ${NOW} END
      WHERE is_settled AND (e.source, e.identity) = (head.source, head.identity) AND e.is_behind;
    END IF;
    DELETE FROM ${lines} l WHERE is_settled AND (l.line, l.place) = (gone.line, gone.place);
    steps := steps + is_settled::integer;
  END LOOP;
  RETURN steps > ${MOST_STEPS / 2};
END`;
  const trigger = (name: string, event: string, when?: string) => `DROP TRIGGER IF EXISTS ${name} ON ${events};
CREATE TRIGGER ${name} AFTER ${event} ON ${events}
  ${when ? `FOR EACH ROW WHEN (${when})` : ''} EXECUTE FUNCTION ${events}_track();`;
  return [
    routine(`${events}_track() RETURNS trigger`, track),
    routine(`${events}_advance(of_queue text) RETURNS boolean`, advance),
    trigger('hookseal_inbox_added', 'INSERT', 'NEW.ordering_key IS NOT NULL'),
    trigger('hookseal_inbox_changed', 'UPDATE OF state, queue', `${isInLine('OLD')} <> ${isInLine('NEW')}`),
    trigger('hookseal_inbox_removed', 'DELETE', isInLine('OLD')),
    // A place whose event is gone would block its line for ever, so places are removed after the events were truncated
    // or dropped.
    trigger('hookseal_inbox_emptied', 'TRUNCATE'),
    `DELETE FROM ${lines} l WHERE NOT l.has_left AND (SELECT true FROM ${events} e WHERE (e.source, e.identity) = (l.source, l.identity)) IS NULL;`,
  ];
}

/**
 * Rebuilds the table of lines, when only that table was dropped. Each line also gets a place 0 that is marked as left,
 * which makes `advance` look at the line.
 */
export function restoreLines({ events, lines }: Fragments): string {
  return `INSERT INTO ${lines} (line, place, queue, source, identity, has_left)
    SELECT ${lineOf('e')}, CASE WHEN is_mark THEN 0 ELSE e.place END, e.queue, e.source, e.identity, is_mark
    FROM ${events} e, unnest('{false,true}'::boolean[]) AS is_mark WHERE ${isInLine('e')} ON CONFLICT DO NOTHING`;
}

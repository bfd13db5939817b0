// A line is the events that share an ordering key, and so run one at a time. It needs no lock, and its upkeep can stop
// at any step and be resumed:
// - An event joins with one INSERT, and is due like any other.
// - A worker that finds it behind an unfinished event parks it, which hides it from the search for due events. A worker
//   that finds it first moves it to place 0, which the unique index allows for only one event of a line at a time.
// - An event that ends stays in its line, and stays queued, until `passOn` has woken the next event. Waking raises that
//   event's version, so a worker that read the line earlier cannot park it afterwards.
import type { Database } from './database.js';
import { text } from './literals.js';
import { type Address, at, byKey, KEY, unlocked, update, updateOf, type Version, versionIn } from './rows.js';
import { textIn } from './statements.js';
import { PHASE } from './tables.js';

export function lineOf(queue: string, source: string, orderingKey: string | undefined): string {
  return orderingKey === undefined ? 'NULL' : `UNHEX(SHA2(${text(JSON.stringify([queue, source, orderingKey]))}, 256))`;
}

/**
 * A subquery that evaluates `expression` for the first event in `e`'s line. With `live`, events that have ended are
 * skipped.
 */
export const firstInLine = ({ events }: Database, expression: string, among: 'all' | 'live') => `(
  SELECT ${expression} FROM ${events} f FORCE INDEX (by_line)
  WHERE f.line = e.line ${among === 'live' ? `AND f.phase = ${PHASE.processing}` : ''} ORDER BY f.place LIMIT 1)`;

/**
 * Takes events that have ended out of their lines, and wakes the next in each. Resolves to the events that a lock
 * prevented it from taking out.
 */
export async function passOn(db: Database, ended: readonly Address[]): Promise<Address[]> {
  if (ended.length === 0) return [];
  const next = firstInLine(db, "CAST(CONCAT_WS(' ', f.first_seen_ms, f.nonce, f.place) AS BINARY)", 'live');
  const found = await db.read(`SELECT ${KEY}, version, ${next} AS successor FROM ${byKey(db)}
    WHERE ${at(ended)} AND phase <> ${PHASE.processing} AND line IS NOT NULL LIMIT ${ended.length}`);
  const rows = found.map((cells): Version & { successor?: Address } => {
    const [firstSeenMs = 0, nonce = 0, place = 0] = textIn(cells.successor)?.split(' ').map(Number) ?? [];
    return { ...versionIn(cells), ...(place > 0 && { successor: { firstSeenMs, nonce } }) };
  });
  const successors = rows.flatMap(({ successor }) => successor ?? []);
  const free = new Set<Address>(await unlocked(db, [...rows, ...successors]));
  const ready = rows.filter((row) => free.has(row) && (!row.successor || free.has(row.successor)));
  const woken = ready.flatMap(({ successor }) => successor ?? []);
  if (woken.length > 0) await db.write(updateOf(db, 'is_parked = 0', `${at(woken)} AND place > 0`));
  await update(db, ready, `line = NULL, place = NULL, queue = IF(phase = ${PHASE.completed}, NULL, queue)`);
  return rows.filter((row) => !ready.includes(row));
}

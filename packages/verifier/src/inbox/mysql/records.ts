import {
  type Backlog,
  type DeadRecord,
  type EventKey,
  type InboxRecord,
  type InboxRecords,
  RECORD_STATES,
  type RecordFilter,
  type RecordState,
} from '../contract.js';
import { timeAndNumberIn } from '../cursor.js';
import { WORKER_CALL_LIMIT_MS } from '../time-limit.js';
import type { Database } from './database.js';
import { firstInLine } from './lines.js';
import { NOW, text, whole } from './literals.js';
import { type Address, addressIn, at, byKey, isNotRenewed, KEY, keyIn, leaseEnd, named, stateOf } from './rows.js';
import { type Cells, numberIn, textIn } from './statements.js';
import { PHASE, SHELF } from './tables.js';

/** The most rows that one statement looks at. */
const MOST_READ = 20_000;
const MOST_QUEUES = 1000;
// A count reads this many rows more than it may report, since some are of another state.
const COUNT_SLACK = 1000;
const MOST_BEHIND = 100;

const SHELVES: Record<RecordState, number[]> = {
  waiting: [SHELF.queued],
  running: [SHELF.inline, SHELF.queued],
  failed: [SHELF.inline],
  dead: [SHELF.queued, SHELF.dead],
  completed: [SHELF.queued, SHELF.completed],
};

const byShelf = ({ events }: Database) => `${events} e FORCE INDEX (by_shelf)`;
const read = (db: Database, sql: string) => db.read(sql, WORKER_CALL_LIMIT_MS);
const all = (...conditions: (string | false | undefined)[]) => conditions.filter(Boolean).join(' AND ') || 'TRUE';
const equal = (column: string, value: string | undefined) => value !== undefined && `${column} = ${text(value)}`;
const isFirst = (db: Database) => `(e.line IS NULL OR e.place = ${firstInLine(db, 'f.place', 'live')})`;
const inQueue = (queue: string | undefined) =>
  queue !== undefined && `queue = ${text(queue)} AND phase <> ${PHASE.completed}`;

/** Lists the queues on a shelf. Each queue costs one step in the index, however many events it has. */
export async function queuesOn(db: Database, shelf: number): Promise<string[]> {
  const queues: string[] = [];
  while (queues.length < MOST_QUEUES) {
    const after = queues.length > 0 ? `> ${text(queues.at(-1))}` : 'IS NOT NULL';
    const sql = `SELECT queue FROM ${byShelf(db)} WHERE shelf = ${shelf} AND queue ${after} ORDER BY queue LIMIT 1`;
    const [next] = await db.glance(sql);
    if (!next) break;
    queues.push(`${next.queue}`);
  }
  return queues;
}

async function areFew(db: Database, condition: string): Promise<boolean> {
  return (await read(db, `SELECT 1 FROM ${byShelf(db)} WHERE ${condition} LIMIT 1 OFFSET ${MOST_READ}`)).length === 0;
}

export async function count(
  db: Database,
  { source, queue }: RecordFilter,
  most: number,
): ReturnType<InboxRecords['count']> {
  const limit = source === undefined ? Math.min(whole(most) + COUNT_SLACK, MOST_READ * 5) : MOST_READ;
  const counts = Object.fromEntries(RECORD_STATES.map((state) => [state, 0])) as Record<RecordState, number>;
  let isCapped = false;
  for (const shelf of queue === undefined ? Object.values(SHELF) : [SHELF.queued, SHELF.dead]) {
    const isLasting = shelf === SHELF.completed && `queue IS NULL AND at_ms > ${NOW}`;
    const state = `IF(${all(equal('source', source), inQueue(queue))}, ${stateOf(db)}, 'other')`;
    const groups = await read(
      db,
      `SELECT state, COUNT(*) AS size FROM (SELECT CAST(${state} AS BINARY) AS state FROM ${byShelf(db)}
        WHERE ${all(`shelf = ${shelf}`, equal('queue', queue), isLasting)} LIMIT ${limit}) seen GROUP BY state LIMIT 10`,
    );
    isCapped ||= groups.reduce((sum, { size }) => sum + numberIn(size), 0) >= limit;
    for (const each of RECORD_STATES)
      counts[each] += numberIn(groups.find((row) => `${row.state}` === each)?.size) || 0;
  }
  for (const state of RECORD_STATES) {
    isCapped ||= counts[state] >= most;
    counts[state] = Math.min(counts[state], most);
  }
  return { counts, isCapped };
}

export async function backlogs(db: Database, most: number): Promise<Backlog[]> {
  const found: Backlog[] = [];
  for (const queue of new Set([...(await queuesOn(db, SHELF.queued)), ...(await queuesOn(db, SHELF.dead))])) {
    const { waiting, dead } = (await count(db, { queue }, most)).counts;
    // An event looks due even behind another until a worker has parked it. This skips a limited number of such events.
    const due = await read(
      db,
      `SELECT ${NOW} - ${leaseEnd(db)} AS age_ms, ${isFirst(db)} AS is_first FROM ${byShelf(db)}
      WHERE shelf = ${SHELF.queued} AND queue = ${text(queue)} AND at_ms > 0 AND at_ms <= ${NOW} AND ${isNotRenewed(db)}
      ORDER BY at_ms LIMIT ${MOST_BEHIND}`,
    );
    const oldest = due.find(({ is_first }) => numberIn(is_first) === 1) ?? due[MOST_BEHIND - 1];
    found.push({ queue, waiting, dead, oldestDueMs: numberIn(oldest?.age_ms) || 0 });
  }
  return found;
}

const columnsOf = (
  db: Database,
) => `${KEY}, source, identity, event_id, event_type, queue, ordering_key, attempts, error,
  CAST(${stateOf(db)} AS BINARY) AS state, IF(${isFirst(db)}, ${leaseEnd(db)}, NULL) AS due_ms`;

function recordIn(cells: Cells): InboxRecord {
  const state = textIn(cells.state) as RecordState;
  return {
    ...keyIn(cells),
    id: textIn(cells.event_id),
    type: textIn(cells.event_type),
    state,
    queue: state === 'completed' ? undefined : textIn(cells.queue),
    orderingKey: textIn(cells.ordering_key),
    attempts: numberIn(cells.attempts),
    firstSeenMs: numberIn(cells.first_seen_ms),
    dueMs: state === 'waiting' && cells.due_ms ? numberIn(cells.due_ms) : undefined,
    error: textIn(cells.error),
  };
}

export async function get(db: Database, event: EventKey): ReturnType<InboxRecords['get']> {
  const [cells] = await read(
    db,
    `SELECT ${columnsOf(db)}, meta, body FROM ${db.events} e WHERE ${named([event])} LIMIT 1`,
  );
  if (!cells || textIn(cells.state) === 'expired') return undefined;
  return { ...recordIn(cells), meta: textIn(cells.meta), body: cells.body ? new Uint8Array(cells.body) : undefined };
}

const cursorOf = (address: Address | undefined) => address && `${address.firstSeenMs}.${address.nonce}`;
const beyond = (sign: '<' | '>', { firstSeenMs, nonce }: Address, orAt = '') =>
  `(first_seen_ms ${sign} ${firstSeenMs} OR first_seen_ms = ${firstSeenMs} AND nonce ${sign}${orAt} ${nonce})`;

function addressOf(cursor: string): Address {
  const [firstSeenMs, nonce] = timeAndNumberIn(cursor);
  return { firstSeenMs, nonce };
}

export async function list(
  db: Database,
  filter: RecordFilter,
  limit: number,
  cursor?: string,
): ReturnType<InboxRecords['list']> {
  const { source, queue, state, id, type, sinceMs, untilMs } = filter;
  const range = all(
    cursor !== undefined && beyond('<', addressOf(cursor)),
    sinceMs !== undefined && `first_seen_ms >= ${whole(sinceMs)}`,
    untilMs !== undefined && `first_seen_ms < ${whole(untilMs)}`,
  );
  const latestFirst = 'ORDER BY first_seen_ms DESC, nonce DESC';
  // Records in a rare state are found through the `by_shelf` index. Otherwise each page scans a bounded range of all
  // records.
  const shelves = state ? SHELVES[state] : queue !== undefined && SHELVES.dead;
  const shelved = shelves && all(`shelf IN (${shelves})`, equal('queue', queue));
  const isRare = shelved && (await areFew(db, shelved));
  const [edge] = isRare
    ? []
    : await read(db, `SELECT ${KEY} FROM ${byKey(db)} WHERE ${range} ${latestFirst} LIMIT 1 OFFSET ${MOST_READ}`);
  const matches = all(
    range,
    isRare && shelved,
    edge && beyond('>', addressIn(edge), '='),
    equal('source', source),
    equal('event_id', id),
    equal('event_type', type),
    inQueue(queue),
    state ? `CAST(${stateOf(db)} AS BINARY) = ${text(state)}` : `${stateOf(db)} <> 'expired'`,
  );
  const sql = `SELECT ${KEY} FROM ${isRare ? byShelf(db) : byKey(db)} WHERE ${matches} ${latestFirst} LIMIT ${whole(limit) + 1}`;
  const found = (await read(db, sql)).map(addressIn);
  const page = await inFull(db, found.slice(0, limit), columnsOf(db));
  return {
    records: page.filter((cells) => textIn(cells.state) !== 'expired').map(recordIn),
    next: cursorOf(found.length > limit ? found[limit - 1] : edge && addressIn(edge)),
  };
}

export async function listDead(db: Database, queue: string, limit: number, after?: EventKey): Promise<DeadRecord[]> {
  const shelved = `shelf = ${SHELF.dead} AND queue = ${text(queue)} AND at_ms > ${NOW}`;
  const [source, identity] = [text(after?.source), text(after?.identity)];
  const isLater = after && `(source > ${source} OR source = ${source} AND identity > ${identity})`;
  // If few records match, they are sorted. If many do, a scan in the order of names soon finds enough.
  const from = (await areFew(db, shelved)) ? byShelf(db) : `${db.events} e FORCE INDEX (by_name)`;
  const sql = `SELECT ${KEY} FROM ${from} WHERE ${all(shelved, isLater)} ORDER BY source, identity LIMIT ${whole(limit)}`;
  const columns = `${KEY}, source, identity, meta, attempts, lease_until_ms, error`;
  return (await inFull(db, (await read(db, sql)).map(addressIn), columns)).map((cells) => ({
    ...keyIn(cells),
    meta: textIn(cells.meta) ?? '',
    firstSeenMs: numberIn(cells.first_seen_ms),
    attempts: numberIn(cells.attempts),
    diedMs: numberIn(cells.lease_until_ms),
    error: textIn(cells.error) ?? '',
  }));
}

/** Long columns are read in a separate query, because they would overflow the sort buffer. */
async function inFull(db: Database, addresses: Address[], columns: string): Promise<Cells[]> {
  if (addresses.length === 0) return [];
  const found = await read(db, `SELECT ${columns} FROM ${byKey(db)} WHERE ${at(addresses)} LIMIT ${addresses.length}`);
  const byNonce = new Map(found.map((cells) => [numberIn(cells.nonce), cells]));
  return addresses.map(({ nonce }) => byNonce.get(nonce)).filter((cells) => cells !== undefined);
}

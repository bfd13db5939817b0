import type { DueClaim, DueEvent, EventKey } from '../contract.js';
import { WORKER_CALL_LIMIT_MS } from '../time-limit.js';
import type { Database } from './database.js';
import { firstInLine, passOn } from './lines.js';
import { NOW, short, text, whole } from './literals.js';
import {
  type Address,
  at,
  byKey,
  isNotRenewed,
  KEY,
  keyIn,
  named,
  unlocked,
  update,
  type Version,
  versionIn,
} from './rows.js';
import { ERRNO, errnoOf, numberIn, textIn } from './statements.js';
import { PHASE, SHELF } from './tables.js';

interface Candidate extends Version {
  /**
   * The event's position in its line. `blocked` means that it is behind an event that has ended but has not left the
   * line yet.
   */
  readonly standing: 'ended' | 'first' | 'behind' | 'blocked';
  readonly wasInterrupted: boolean;
}

const MOST_CANDIDATES = 200;
// Events that have ended since the last claim are candidates too, and must not crowd out those that are due.
const ROOM_FOR_ENDED = 32;
// Parking the events of a long line (see lines.ts) is done only once, but can take a while. After this limit, the
// worker's next call continues it.
const SEARCH_LIMIT_MS = 2000;

export async function claimDue(db: Database, claim: DueClaim): Promise<DueEvent[]> {
  const won: DueEvent[] = [];
  const passedOver: Address[] = [];
  const untilMs = performance.now() + SEARCH_LIMIT_MS;
  try {
    for (
      let most = claim.limit * 2 + ROOM_FOR_ENDED;
      won.length < claim.limit && performance.now() < untilMs;
      most *= 2
    ) {
      most = Math.min(most, MOST_CANDIDATES);
      const found = await candidates(db, claim.queue, whole(most), passedOver);
      if (found.length === 0) break;
      const those = (standing: Candidate['standing']) => found.filter((each) => each.standing === standing);
      const [ended, behind, first] = [
        those('ended'),
        those('behind'),
        those('first').slice(0, claim.limit - won.length),
      ];
      const passing = async () => passedOver.push(...(ended.length > 0 ? await passOn(db, ended) : those('blocked')));
      const taking = async () => {
        const free = new Set(await unlocked(db, [...behind, ...first]));
        const isFree = (row: Candidate) => free.has(row);
        passedOver.push(...[...behind, ...first].filter((row) => !isFree(row)));
        await update(db, behind.filter(isFree), 'is_parked = 1');
        won.push(...(await lease(db, claim, first.filter(isFree))));
      };
      // Both steps finish before any failure is thrown, so that no event is leased and then dropped.
      const before = won.length;
      for (const step of await Promise.allSettled([passing(), taking()]))
        if (step.status === 'rejected') throw step.reason;
      if (found.length < most && won.length - before === found.length) break;
    }
  } catch (error) {
    if (won.length === 0) throw error;
  }
  return won;
}

export async function readBody(db: Database, event: EventKey, start: number, length: number) {
  const sql = `SELECT SUBSTRING(body, ${whole(start) + 1}, ${whole(length)}) AS part
    FROM ${db.events} FORCE INDEX (by_name) WHERE ${named([event])} LIMIT 1`;
  return (await db.glance(sql, WORKER_CALL_LIMIT_MS))[0]?.part ?? undefined;
}

async function candidates(db: Database, queue: string, most: number, passedOver: Address[]): Promise<Candidate[]> {
  const ahead = `CASE WHEN f.place = e.place THEN 'first' WHEN f.phase = ${PHASE.processing} THEN 'behind' ELSE 'blocked' END`;
  const found = await db.read(`SELECT ${KEY}, version, token, CAST(CASE
      WHEN phase <> ${PHASE.processing} THEN 'ended' WHEN line IS NULL THEN 'first'
      ELSE ${firstInLine(db, ahead, 'all')} END AS BINARY) AS standing
    FROM ${db.events} e FORCE INDEX (by_shelf)
    WHERE shelf = ${SHELF.queued} AND queue = ${text(queue)} AND at_ms <= ${NOW}
      AND (phase <> ${PHASE.processing} OR token IS NULL OR ${isNotRenewed(db)})
      ${passedOver.length > 0 ? `AND nonce NOT IN (${passedOver.map(({ nonce }) => nonce)})` : ''}
    ORDER BY at_ms LIMIT ${most}`);
  return found.map((cells) => ({
    ...versionIn(cells),
    standing: textIn(cells.standing) as Candidate['standing'],
    wasInterrupted: cells.token !== null,
  }));
}

async function lease(db: Database, claim: DueClaim, rows: Candidate[]): Promise<DueEvent[]> {
  const { token, leaseMs, mostBodyBytes } = claim;
  const fits = mostBodyBytes === undefined ? 'TRUE' : `LENGTH(body) <= ${whole(mostBodyBytes)}`;
  const changes = `attempts = attempts + IF(token IS NULL AND ${fits}, 1, 0), token = ${short('token', token)},
    lease_until_ms = ${NOW} + ${whole(leaseMs)}, place = IF(line IS NULL, NULL, 0)`;
  const interrupted = new Set(rows.filter((row) => row.wasInterrupted).map(({ nonce }) => nonce));
  try {
    if ((await update(db, rows, changes, interrupted.size > 0 ? isNotRenewed(db) : undefined)) === 0) return [];
  } catch (error) {
    // Another worker has just put an event of one of these lines first.
    if (errnoOf(error) === ERRNO.duplicate) return [];
    throw error;
  }
  const sql = `SELECT ${KEY}, source, identity, attempts, error, meta,
      IF(${fits}, body, NULL) AS body, IF(${fits}, 0, LENGTH(body)) AS unread FROM ${byKey(db)}
    WHERE ${at(rows)} AND token = ${text(token)} AND phase = ${PHASE.processing} LIMIT ${rows.length}`;
  const leased = new Map((await db.glance(sql, WORKER_CALL_LIMIT_MS)).map((cells) => [numberIn(cells.nonce), cells]));
  return rows.flatMap(({ nonce, firstSeenMs, wasInterrupted }) => {
    const cells = leased.get(nonce);
    if (!cells) return [];
    const request = {
      meta: `${cells.meta}`,
      body: new Uint8Array(cells.body ?? []),
      unreadBytes: numberIn(cells.unread) || undefined,
    };
    const history = { firstSeenMs, attempts: numberIn(cells.attempts), wasInterrupted, error: textIn(cells.error) };
    return { ...keyIn(cells), ...request, ...history };
  });
}

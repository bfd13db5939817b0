import type { EventKey } from '../contract.js';
import type { Database } from './database.js';
import { passOn } from './lines.js';
import { type Row, readRows, remove, unlocked, update } from './rows.js';
import { ERRNO, errnoOf, refusal } from './statements.js';
import { PHASE } from './tables.js';
import { together } from './together.js';

/** What to do about a row. With `changes`, the result stands only if the row is still as it was read. */
export interface Decision<Result> {
  readonly result: Result;
  readonly changes?: string;
  readonly onlyIf?: string;
  /**
   * Whether the changes end the event. The next event in its line can then run, and after `VANISH` its row can be
   * removed.
   */
  readonly ends?: boolean;
}

export interface Changes {
  read(event: EventKey): Promise<Row | undefined>;
  /**
   * Reads a row, decides and writes, and starts again if another writer changed the row in between. `decide` never sees
   * an expired row, and can return nothing to have the row read again. `ifLocked` is the result for a row that a
   * transaction has locked. Without it, the call waits for most of its time limit.
   */
  change<Result>(
    event: EventKey,
    decide: (row: Row | undefined) => Decision<Result> | undefined | Promise<Decision<Result> | undefined>,
    ifLocked?: Result,
  ): Promise<Result>;
}

/**
 * Removes an event by expiring its row. The row then counts as absent, but remains until the next event in its line has
 * been woken.
 */
export const VANISH = `phase = ${PHASE.dead}, expires_ms = 0, token = NULL, meta = NULL, body = NULL`;

const PAUSES_MS = [0, 0, 5, 10, 20, 40, 80, 160, 320, 400, 400];
// These few tries are enough to outwait the inbox's own statements, which lock a row only for a moment.
const BRIEF_TRIES = 6;

export function changesIn(db: Database): Changes {
  const read = together((events: EventKey[]) => readRows(db, events));
  const needsTidying = ({ state, isInLine }: Row) => state === 'expired' || (state === 'dead' && isInLine);

  async function tidied(event: EventKey): Promise<Row | undefined> {
    let row = await read(event);
    if (row?.isInLine && needsTidying(row)) {
      await passOn(db, [row]);
      row = await read(event);
    }
    const isGone = row?.state === 'expired' && !row.isInLine && (await remove(db, await unlocked(db, [row])));
    return isGone ? undefined : row;
  }

  async function apply(row: Row, changes: string, onlyIf?: string): Promise<boolean> {
    try {
      return (await update(db, await unlocked(db, [row]), changes, onlyIf)) > 0;
    } catch (error) {
      // Another event took the same place in the line.
      if (errnoOf(error) === ERRNO.duplicate) return false;
      throw error;
    }
  }

  return {
    read,
    async change(event, decide, ifLocked) {
      for (const pauseMs of ifLocked === undefined ? PAUSES_MS : PAUSES_MS.slice(0, BRIEF_TRIES)) {
        if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
        const row = await tidied(event);
        const decision = row && needsTidying(row) ? undefined : await decide(row);
        if (!decision) continue;
        const { result, changes, onlyIf, ends } = decision;
        if (row && changes && !(await apply(row, changes, onlyIf))) continue;
        // If this tidying fails, a worker or the pruning does it later.
        if (ends) await tidied(event).catch(() => {});
        return result;
      }
      if (ifLocked !== undefined) return ifLocked;
      throw refusal("An open transaction holds the event's row in the inbox. Commit it or roll it back.");
    },
  };
}

import { type Backlog, type InboxRecord, type InboxRecords, RECORD_STATES, type RecordState } from '../contract.js';
import { requireCursor } from '../cursor.js';
import type { Database } from './database.js';
import { BY_INDEX } from './fragments.js';
import { COUNT_REACH } from './record-statements.js';
import type { Row } from './run.js';

type Position = [firstSeenMs: number, source: string, identity: string];

const READING = { settings: [...BY_INDEX, 'enable_sort'].map((name) => `${name} = off`) };
const END_MS = Number.MAX_SAFE_INTEGER;
const wholeMs = (ms: number) => Math.ceil(Math.max(-END_MS, Math.min(ms, END_MS)));

/** A row's JSON, and its body if it has one. */
export const withBody = ({ result, bytes }: Row) => ({ ...JSON.parse(result), body: bytes ?? undefined });

export function recordsIn(database: Database): InboxRecords {
  return {
    async count({ queue = null, source = null }, most) {
      type Tally = { state: RecordState | null; size: number; isCapped: boolean };
      const tallies = await database.results<Tally>('count', [queue, source], READING);
      const sizeOf = (state: RecordState) =>
        tallies.reduce((sum, tally) => sum + (tally.state === state ? tally.size : 0), 0);
      const counts = Object.fromEntries(RECORD_STATES.map((state) => [state, Math.min(sizeOf(state), most)]));
      const isCapped = tallies.some((tally) => tally.isCapped) || Object.values(counts).includes(most);
      return { counts: counts as Record<RecordState, number>, isCapped };
    },

    async backlogs(most) {
      return database.results<Backlog>('backlogs', [Math.min(most, COUNT_REACH)], READING);
    },

    async list(filter, limit, cursor) {
      const {
        queue = null,
        source = null,
        state = null,
        id = null,
        type = null,
        sinceMs = 0,
        untilMs = END_MS,
      } = filter;
      const after = cursor ? positionOf(cursor) : [END_MS, '', ''];
      // A few stored events among a million completed ones are found through their own indexes, and sorted.
      const isStored = queue !== null || state === 'waiting' || state === 'dead';
      const [isFew] = isStored ? await database.results<boolean>('hasFewStored', [queue, state], READING) : [];
      const rows = await database.results<{ at: Position; isLast: boolean; record: InboxRecord | null }>(
        isFew ? 'listStored' : 'listAll',
        [queue, source, state, id, type, wholeMs(sinceMs), wholeMs(untilMs), ...after, limit + 1],
        READING,
      );
      const page = rows.slice(0, limit);
      const last = page.at(-1);
      const next = last && (rows.length > limit || last.isLast) ? JSON.stringify(last.at) : undefined;
      return { records: page.flatMap(({ record }) => record ?? []), next };
    },

    async get({ source, identity }) {
      return (await database.rows('get', [source, identity])).map(withBody)[0];
    },

    hasten: ({ source, identity }) => database.changes('hasten', [source, identity]),

    async discard({ source, identity }) {
      const [row] = await database.rows('discard', [source, identity]);
      // This advances the line now. A worker would do it at its next poll, but the operator expects to see the result
      // at once.
      if (row?.result) await database.rows('advance', [row.result]);
      return row !== undefined;
    },
  };
}

function positionOf(cursor: string): Position {
  let at: unknown[] | undefined;
  try {
    at = JSON.parse(cursor);
  } catch {
    // A cursor that does not parse is refused below.
  }
  requireCursor(
    Array.isArray(at) && Number.isSafeInteger(at[0]) && at.map((part) => typeof part).join() === 'number,string,string',
  );
  return at as Position;
}

import {
  type Backlog,
  type InboxRecord,
  type InboxRecords,
  RECORD_STATES,
  type RecordFilter,
  type RecordState,
} from '../contract.js';
import { requireCursor } from '../cursor.js';
import { type BodyText, fromBodyText } from './bodies.js';
import { shardOf, toMember } from './layout.js';
import { type Named, withKey } from './queues.js';
import { FIND_QUEUES, GET, MOST_LOOKS, SIZES, WALK } from './scripts/records.js';
import { type Call, listOf, type Shards } from './shards.js';

// The most keys that one call of the inbox looks at. It uses short commands, and between them Redis serves its other
// clients.
const MOST_LOOKS_A_CALL = 40 * MOST_LOOKS;
const LAST_COMMAND_MS = 700;

// In the order in which an event passes through them, so that a walk does not miss one that moves.
const INDEXES = ['behind', 'due', 'dead'] as const;

type Counts = Partial<Record<RecordState, number>>;
type Size = Backlog & Record<'shard' | 'due' | 'behind' | 'running', number>;
/**
 * Something to scan: one index of a shard, the keys of a shard, or the keys of all shards. A walk visits the parts in
 * order of `rank`.
 */
type Part = { rank: string; shard: number; name: string };
type Position = [rank: string, cursor: string, after: string];
type Walked = { records: Named<InboxRecord>[]; counts: Counts; looks: number; cursor?: string; after: string };

const isOnlyStored = ({ queue, state }: RecordFilter) => queue !== undefined || state === 'waiting' || state === 'dead';
const sum = (sizes: Size[], name: 'waiting' | 'running' | 'dead') => sizes.reduce((all, size) => all + size[name], 0);

// A rank begins with the shard in hexadecimal, so that text sorts as the numbers do.
function indexParts(sizes: Size[], { queue, state }: RecordFilter): Part[] {
  const kinds = INDEXES.filter((kind) => !state || (state === 'dead') === (kind === 'dead'));
  return sizes
    .filter((size) => (queue ?? size.queue) === size.queue)
    .flatMap((size) =>
      kinds
        .filter((kind) => size[kind] > 0)
        .map((kind) => {
          const rank = `${size.shard.toString(16)}${INDEXES.indexOf(kind)}${size.queue}`;
          return { rank, shard: size.shard, name: `${kind}:${size.queue}` };
        }),
    )
    .sort((left, right) => (left.rank < right.rank ? -1 : 1));
}

function parseCursor(cursor: string): Position {
  const [, scan, after, rank] = /^(\d{1,20})\.([0-9a-f]*)\.(.*)$/s.exec(cursor) ?? [];
  requireCursor(rank !== undefined);
  return [rank, scan, after] as Position;
}

/** The calls that look at records, each with a bounded number of short commands. */
export function recordCalls(shards: Shards): Omit<InboxRecords, 'hasten' | 'discard'> {
  /** How far the search for format 1's queues has got in each part of the keys. The search runs only once. */
  const searched = new Map<string, string>();

  const keyParts = (): Part[] =>
    shards.isSpread
      ? shards.numbers.map((shard) => ({ rank: shard.toString(16), shard, name: 'shard' }))
      : [{ rank: '', shard: 0, name: 'all' }];

  async function findQueues(): Promise<void> {
    const unfinished = keyParts().filter(({ rank }) => searched.get(rank) !== '0');
    const searches = unfinished.map(async ({ rank, shard, name }) => {
      const call: Call = [shard, name, searched.get(rank) ?? '0'];
      searched.set(rank, (await shards.alone<{ cursor: string }>(FIND_QUEUES, call)).cursor);
    });
    await Promise.all(searches);
  }

  // This asks every shard, so it also finds out whether the shards are on several servers.
  async function queueSizes(): Promise<Size[]> {
    await findQueues();
    const calls = shards.numbers.map((shard): Call => [shard]);
    const replies = await Promise.all(shards.together<{ sizes: Size[] }>(SIZES, calls));
    return replies.flatMap(({ sizes }, shard) => listOf(sizes).map((size) => ({ ...size, shard })));
  }

  /** Lists up to `limit` records that match, or with no limit counts them. `next` is where it stopped. */
  async function walk(parts: Part[], { source, ...filter }: RecordFilter, limit?: number, from?: Position) {
    const untilMs = performance.now() + LAST_COMMAND_MS;
    const sourceStart = source === undefined ? '' : `[${JSON.stringify(source)},`;
    const found = { records: [] as InboxRecord[], counts: {} as Counts, next: undefined as string | undefined };
    let looks = 0;
    for (const { rank, shard, name } of parts.filter((part) => !from || part.rank >= from[0])) {
      let [cursor, after]: [string | undefined, string] = from?.[0] === rank ? [from[1], from[2]] : ['0', ''];
      while (cursor !== undefined) {
        const isSpent = looks >= MOST_LOOKS_A_CALL || performance.now() > untilMs;
        if (isSpent || found.records.length === limit) return { ...found, next: `${cursor}.${after}.${rank}` };
        const room = limit === undefined ? '' : String(limit - found.records.length);
        const call: Call = [shard, name, cursor, after, room, JSON.stringify(filter), sourceStart];
        const step: Walked = await shards.alone(WALK, call);
        found.records.push(...listOf(step.records).map(withKey));
        for (const state of RECORD_STATES) found.counts[state] = (found.counts[state] ?? 0) + (step.counts[state] ?? 0);
        [cursor, after, looks] = [step.cursor, step.after, looks + step.looks];
      }
    }
    return found;
  }

  async function countStored(
    all: Size[],
    filter: RecordFilter,
  ): Promise<{ counts: Counts; next?: string | undefined }> {
    if (filter.source !== undefined) return walk(indexParts(all, filter), filter);
    const sizes = all.filter(({ queue }) => (filter.queue ?? queue) === queue);
    return { counts: { waiting: sum(sizes, 'waiting'), running: sum(sizes, 'running'), dead: sum(sizes, 'dead') } };
  }

  return {
    async count(filter, most) {
      const sizes = await queueSizes();
      const tallies = await Promise.all([
        countStored(sizes, filter),
        walk(isOnlyStored(filter) ? [] : keyParts(), filter),
      ]);
      // Each count is the larger of two: the indexes cover every stored event, and the scan of keys covers every state
      // as far as it got.
      const totals = RECORD_STATES.map((state) => Math.max(...tallies.map(({ counts }) => counts[state] ?? 0)));
      const counts = Object.fromEntries(RECORD_STATES.map((state, at) => [state, Math.min(totals[at] ?? 0, most)]));
      const isCapped = tallies.some(({ next }) => next) || totals.some((total) => total >= most);
      return { counts: counts as Record<RecordState, number>, isCapped };
    },
    async backlogs(most) {
      const all = await queueSizes();
      return [...new Set(all.map(({ queue }) => queue))].sort().map((queue) => {
        const sizes = all.filter((size) => size.queue === queue);
        const [waiting, dead] = [Math.min(sum(sizes, 'waiting'), most), Math.min(sum(sizes, 'dead'), most)];
        return { queue, waiting, dead, oldestDueMs: Math.max(...sizes.map(({ oldestDueMs }) => oldestDueMs)) };
      });
    },
    async list(filter, limit, cursor) {
      const from = cursor === undefined ? undefined : parseCursor(cursor);
      const sizes = await queueSizes();
      const parts = isOnlyStored(filter) ? indexParts(sizes, filter) : keyParts();
      const { records, next } = await walk(parts, filter, limit, from);
      return { records: records.sort((left, right) => (right.firstSeenMs ?? 0) - (left.firstSeenMs ?? 0)), next };
    },
    async get(event) {
      const member = toMember(event);
      type Found = Named<InboxRecord> & Partial<BodyText> & { meta?: string };
      const { record } = await shards.alone<{ record?: Found }>(GET, [shardOf(member), member]);
      if (!record) return undefined;
      const { encoding, body = '', ...rest } = record;
      return { ...withKey(rest), ...(encoding && { body: fromBodyText({ encoding, body }) }) };
    },
  };
}

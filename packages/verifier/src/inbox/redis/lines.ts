// The events of a line are in many shards, so no script can change them all. A line is a list of entries in one shard, and
// it moves in steps that are each safe to repeat:
//
// 1. An event's own script gives it a new place and marks it `behind`, or takes its place away.
// 2. Its entry joins or leaves the line.
// 3. The line's first event is admitted, which makes it due. If its record no longer has that place, its entry leaves.
//
// Only the first is ever admitted, and its entry stays until its place is gone, so two never run at once. Workers repeat
// steps 2 and 3 for events that stay behind. That mends a line after a crash between steps, or the loss of a record.
import { withDeadline } from '@hookseal/protocol';
import { ignore } from './drivers/driver.js';
import { fromMember, shardOf, toLine } from './layout.js';
import { ADMIT, MOVE_IN_LINE } from './scripts/queues.js';
import type { Shards } from './shards.js';

/** An entry is an event's place, a space and its name. */
export interface LineMove {
  queue: string;
  orderingKey: string;
  joins?: string;
  leaves?: string;
}

export type Lines = ReturnType<typeof linesOn>;

const MOST_LOST_ENTRIES = 1000;
// This is under the time limit of an inbox call, so that a silent shard cannot fail a step that another shard has
// already done.
const WAIT_LIMIT_MS = 1000;

function parseEntry(entry: string) {
  const at = entry.indexOf(' ');
  return { place: entry.slice(0, at), member: entry.slice(at + 1) };
}

export function linesOn(shards: Shards) {
  const moveInLine = shards.sharing<{ first?: string }>(MOVE_IN_LINE);
  const admit = shards.sharing<{ isGone?: true }>(ADMIT);

  async function apply({ queue, orderingKey, joins = '', leaves = '' }: LineMove): Promise<string | undefined> {
    const line = toLine(queue, fromMember(parseEntry(joins || leaves).member).source, orderingKey);
    return (await moveInLine([shardOf(line), line, leaves, joins])).first;
  }

  async function admitFirst({ queue, orderingKey }: LineMove, entry: string | undefined): Promise<void> {
    for (let [first, lost] = [entry, 0]; first && lost < MOST_LOST_ENTRIES; lost++) {
      const { place, member } = parseEntry(first);
      if (!(await admit([shardOf(member), member, place])).isGone) return;
      first = await apply({ queue, orderingKey, leaves: first });
    }
  }

  const briefly = (work: Promise<unknown>) => withDeadline(work, WAIT_LIMIT_MS).then(ignore, ignore);

  return {
    /**
     * Rejects unless the event has got its place in the line, because the 200 that the sender gets promises that order.
     */
    async join(move: LineMove): Promise<void> {
      const first = await apply(move);
      if (first === move.joins) await briefly(admitFirst(move, first));
    },
    /** This never rejects. A worker's later check of the line finishes whatever is left undone. */
    follow: (move: LineMove) => briefly(apply(move).then((first) => admitFirst(move, first))),
  };
}

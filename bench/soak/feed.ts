import { setTimeout as sleep } from 'node:timers/promises';
import type { System } from './system.js';
import { BATCH_EVENTS, EVENTS_PER_SECOND, SENDERS } from './workload.js';

/** Keeps the load level on a machine that cannot deliver at the full rate. */
const MAX_BACKLOG = 4000;
const TURN_MS = (1000 * BATCH_EVENTS * SENDERS) / EVENTS_PER_SECOND;

export interface Stream {
  readonly events: number;
  /** The id that `sendMany()` gave each accepted event. */
  readonly accepted: Map<number, string>;
  backlog: number;
  /** How far the stream may go for now. */
  allowed: number;
  /** The victim is to die between its next commit and the answer. */
  doomed: boolean;
}

/** Offers every event at a steady rate, the senders taking batches in turn. */
export async function feed({ sender }: System, stream: Stream): Promise<void> {
  const startMs = performance.now();
  const lanes = [sender.survivor, sender.victim].map(async (member, lane) => {
    for (let turn = 0; ; turn++) {
      const from = (turn * SENDERS + lane) * BATCH_EVENTS;
      if (from >= stream.events) return;
      // After an outage a lane catches up, at no more than twice its rate.
      await sleep(Math.max(TURN_MS / 2, startMs + turn * TURN_MS - performance.now()));
      while (stream.backlog > MAX_BACKLOG || from > stream.allowed) await sleep(100);
      const ids = await member.call('send', () => {
        const thenDie = stream.doomed && member === sender.victim;
        if (thenDie) stream.doomed = false;
        return { from, until: Math.min(from + BATCH_EVENTS, stream.events), thenDie };
      });
      for (const [index, id] of ids.entries()) stream.accepted.set(from + index, id);
    }
  });
  await Promise.all(lanes);
}

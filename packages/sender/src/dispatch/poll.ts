import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import { withdrawAll } from '../store/withdraw-all.js';
import { putBack } from './attempt.js';
import type { Loop } from './loop.js';

const PAGE = 1000;

/** Finds what no hint announced: retries that fell due, other processes' work, and the leases of dead ones. */
export async function poll(context: Context, loop: Loop, signal: AbortSignal): Promise<void> {
  await reclaim(context, loop);
  const { store, settings } = context;
  for (let after = 0; !signal.aborted; await nextTurn()) {
    const lanes = await store.queue.scan(after, PAGE);
    const expiredBefore = settings.now() - settings.maxAgeSeconds * 1000;
    for (const lane of lanes) {
      after = lane.endpoint;
      if (lane.status === 'paused') continue;
      if (lane.status === 'active') loop.wakeAt(lane, Math.max(lane.dueAt, lane.openUntil ?? 0));
      if (lane.status !== 'active' || (lane.openUntil !== null && lane.dueAt < expiredBefore)) {
        // A few batches at each poll, so that one huge backlog does not hold up the rest.
        await withdrawAll(context, lane.endpoint, 4);
      }
    }
    if (lanes.length < PAGE) return;
  }
}

async function reclaim({ store, settings }: Context, loop: Loop): Promise<void> {
  const expired = await store.queue.expired(PAGE);
  if (expired.length === 0) return;
  // After an outage of the store, our own results are about to be settled.
  const own = loop.heldTokens();
  const orphans = expired.filter(({ token }) => !own.has(token)).map((lease) => putBack(lease, 'lease_expired'));
  if (orphans.length > 0) await store.queue.settle(orphans, settings.now());
}

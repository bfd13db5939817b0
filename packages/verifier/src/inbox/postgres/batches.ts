import { batched } from '@hookseal/protocol';
import type { Claim, ClaimResult, FullInbox, StoredEvent } from '../contract.js';
import { LOCKED } from '../sql/refusals.js';
import type { Database } from './database.js';
import { SQLSTATE, sqlState } from './driver.js';
import { mayBeOneRows, PROMPTLY } from './run.js';
import { ownerOf } from './statements.js';

const STORE_PAUSES_MS = [0, 20, 100, 400];
/** An event or answer over this size gets a statement of its own, which bounds a batch's size. */
const LARGE = 64 * 1024;

// This runs after all the calls that one reply, or one read of the sockets, has triggered, so they join one batch.
const schedule = (globalThis as { setImmediate?: (begin: () => void) => void }).setImmediate ?? queueMicrotask;
// Batches are small and several run at once, so that this process works on one while the server works on another.
const BATCHING = { most: 16, atOnce: 4, schedule, mayBeOwn: mayBeOneRows };

function unlessLocked(error: unknown): undefined {
  if (sqlState(error) !== SQLSTATE.lockTimeout && sqlState(error) !== SQLSTATE.deadlock) throw error;
  return undefined;
}

/** Like `batched`, but it drops calls whose time ran out while they queued, so that an outage builds no backlog. */
function sharing<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  const call = batched(async (calls: { item: Item; untilMs: number }[]) => {
    const nowMs = performance.now();
    // The calls are in order of arrival, so those that timed out come first.
    const items = calls.filter(({ untilMs }) => untilMs > nowMs).map(({ item }) => item);
    const late = Array.from(
      { length: calls.length - items.length },
      () => new Error('The call timed out behind earlier statements'),
    );
    return [...late, ...(items.length > 0 ? await run(items) : [])];
  }, BATCHING);
  return async (item) => {
    const result = await call({ item, untilMs: performance.now() + PROMPTLY.limitMs });
    if (result instanceof Error) throw result;
    return result;
  };
}

/**
 * The calls that every event makes. Concurrent calls share a statement. A call that must wait for a lock waits by
 * itself, so that it delays no others.
 */
export function batchesIn(database: Database): Pick<FullInbox, 'claim' | 'complete' | 'store'> {
  async function all<Result>(name: 'claimAll' | 'completeAll' | 'storeAll', calls: object[], ...more: unknown[]) {
    return (await database.results<Result[]>(name, [JSON.stringify(calls), ...more], PROMPTLY))[0] as Result[];
  }

  function storeAll(events: StoredEvent[]): Promise<(boolean | null)[]> {
    const bodies = new Uint8Array(events.reduce((sum, { body }) => sum + body.length, 0));
    let end = 0;
    const calls = events.map(({ body, ...event }) => {
      bodies.set(body, end);
      end += body.length;
      return { ...event, start: end - body.length, size: body.length };
    });
    return all('storeAll', calls, bodies);
  }

  const claimOne = sharing((claims: Claim[]) => all<ClaimResult | null>('claimAll', claims));
  const storeOne = sharing(storeAll);
  const completeOne = sharing(async (calls: object[]) => {
    const done = new Set(await all<number>('completeAll', calls));
    return calls.map((_, index) => done.has(index + 1));
  });

  return {
    claim: async (claim) => (await claimOne(claim).catch(unlessLocked)) ?? LOCKED,

    async complete(claim, answer) {
      const { source, identity, token, retentionMs } = claim;
      const call = { source, identity, token, retentionMs, answer };
      if ((answer?.length ?? 0) <= LARGE && (await completeOne(call).catch(unlessLocked))) return true;
      return database.changes('complete', [...ownerOf(claim), retentionMs, answer ?? null], PROMPTLY);
    },

    async store(event) {
      const isLarge = event.body.length + event.meta.length > LARGE;
      for (const pauseMs of STORE_PAUSES_MS) {
        if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
        const storing = isLarge ? storeAll([event]).then(([result]) => result) : storeOne(event);
        const isNew = await storing.catch(unlessLocked);
        if (typeof isNew === 'boolean') return isNew;
      }
      throw new Error("An open transaction holds the event's record");
    },
  };
}

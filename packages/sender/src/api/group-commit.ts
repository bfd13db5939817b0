import { setImmediate as nextTurn } from 'node:timers/promises';
import { batched } from '@hookseal/protocol';
import { hasCode, SenderError } from '../model/errors.js';
import type { Enqueued, NewEvent } from '../store/queue.js';
import { KeyWaits } from './key-waits.js';
import { type Admits, Suspects } from './suspects.js';

/** One tenant's part of a commit. A whole commit is about twice that at most, so it holds the thread or the lock briefly. */
const COMMIT_BYTES = 2 * 1024 * 1024;
/** How many bytes of events may wait in memory for a slow store. */
const MAX_WAITING_BYTES = 512 * 1024 * 1024;
/** About how many bytes an event costs beyond its body. */
const OVERHEAD_BYTES = 1024;

export type Committed = Pick<Enqueued, 'earlierIds'>;
type Commit = (events: NewEvent[]) => Promise<Committed>;

interface GroupCommit {
  add: Commit;
  /** Resolves once every call so far has its answer. It does not wait for later calls, which may never stop coming. */
  flush(): Promise<void>;
}

interface Call {
  events: NewEvent[];
  bytes: number;
  /** The events' tenants, found at most once. A call in a long backlog is looked at again for each commit. */
  tenants?: string[];
}

/**
 * Lets concurrent calls share a commit. A call's events are stored together or not at all, and it resolves once they are
 * durable. `commit` rejects with `conflict` while an open transaction holds one of the idempotency keys: see `KeyWaits`.
 */
export function groupCommit(commit: Commit): GroupCommit {
  const keyWaits = new KeyWaits(commit);
  const suspects = new Suspects();
  let waitingBytes = 0;
  // Calls are counted, because keeping a set of their promises slows `send()` measurably.
  let [added, ended] = [0, 0];
  /** Each waits for the calls up to number `last`, of which `left` have no answer yet. */
  const flushes = new Set<{ last: number; left: number; resolve(): void }>();

  async function commitAll(calls: Call[]): Promise<(Committed | Promise<Committed>)[]> {
    const events = calls.flatMap((call) => call.events);
    try {
      const committed = await commit(events);
      if (!suspects.isEmpty) for (const call of calls) suspects.stored(tenantsOf(call));
      // Callers will at once prepare as many bytes again. In the same turn as this commit, that would block for too long.
      if (calls.some(({ bytes }) => bytes > COMMIT_BYTES)) await nextTurn();
      return calls.map(() => committed);
    } catch (error) {
      if (calls.length > 1 || !mayBeOwn(error)) throw error;
      suspects.refused(calls.flatMap(tenantsOf));
      if (hasCode(error, 'conflict')) return [keyWaits.add(events)];
      throw error;
    }
  }

  const share = batched<Call, Committed>(commitAll, {
    most: Infinity,
    atOnce: 1,
    schedule: (begin) => void nextTurn().then(begin),
    chooser: () => (waitingBytes <= COMMIT_BYTES && suspects.isEmpty ? () => true : fairParts(suspects.nextTurn())),
    divert: ({ events }) => (keyWaits.holdsBack(events) ? keyWaits.add(events) : undefined),
    mayBeOwn,
    keepsOrder: true,
  });

  function add(events: NewEvent[]): Promise<Committed> {
    const bytes = events.reduce((sum, { body }) => sum + body.length + OVERHEAD_BYTES, 0);
    if (waitingBytes + bytes > MAX_WAITING_BYTES) {
      throw new SenderError(
        'overloaded',
        'More than 512 MiB of events would be waiting for the store. Await earlier sends, or send fewer at once.',
      );
    }
    waitingBytes += bytes;
    const committed = share({ events, bytes });
    const number = ++added;
    const end = () => {
      waitingBytes -= bytes;
      ended++;
      for (const each of flushes) if (number <= each.last && --each.left === 0 && flushes.delete(each)) each.resolve();
    };
    committed.then(end, end);
    return committed;
  }

  async function flush(): Promise<void> {
    if (added > ended) await new Promise<void>((resolve) => flushes.add({ last: added, left: added - ended, resolve }));
  }

  return { add, flush };
}

const mayBeOwn = (error: unknown) => !hasCode(error, 'store_unavailable');

function tenantsOf(call: Call): string[] {
  call.tenants ??= [...new Set(call.events.map(({ tenant }) => tenant))];
  return call.tenants;
}

/** Chooses the calls for one commit. Those beyond a tenant's part wait for the next, so a backlog delays only its own tenant. */
function fairParts(admits: Admits): (call: Call) => boolean {
  const bytesOf = new Map<string, number>();
  let room = 2 * COMMIT_BYTES;
  return (call) => {
    if (room <= 0) return false;
    const [tenants, { bytes }] = [tenantsOf(call), call];
    const fits = tenants.every((tenant) => (bytesOf.get(tenant) ?? 0) < COMMIT_BYTES) && admits(tenants);
    // A tenant's calls are stored in order. So once one of them is left for the next commit, all its later ones are too.
    for (const tenant of tenants) bytesOf.set(tenant, fits ? (bytesOf.get(tenant) ?? 0) + bytes : Infinity);
    if (fits) room -= bytes;
    return fits;
  };
}

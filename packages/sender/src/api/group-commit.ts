import { setImmediate as nextTurn } from 'node:timers/promises';
import { type BatchedCall, batched } from '@hookseal/protocol';
import { hasCode, SenderError } from '../model/errors.js';
import { type Enqueued, eventAtFault, type NewEvent } from '../store/queue.js';
import { Backlog } from './backlog.js';
import { KeyWaits, linesOf } from './key-waits.js';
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
  /** The events' tenants, found at most once. */
  tenants?: string[];
}
type Waiting = BatchedCall<Call, Committed>;

/**
 * Lets concurrent calls share a commit. A call's events are stored together or not at all, and it resolves once they are
 * durable. `commit` rejects with `conflict` while an open transaction holds one of the idempotency keys: see `KeyWaits`.
 */
export function groupCommit(commit: Commit): GroupCommit {
  const keyWaits = new KeyWaits(commit);
  const suspects = new Suspects();
  const backlog = new Backlog<Waiting>(({ item }) => tenantsOf(item));
  /** The calls since the last commit began. They are sorted into the backlog only if they cannot all share the next. */
  const arrived: Waiting[] = [];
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

  function take(): Waiting[] {
    const calls = arrived.splice(0);
    if (waitingBytes <= COMMIT_BYTES && backlog.isEmpty && suspects.isEmpty && keyWaits.isEmpty) return calls;
    for (const call of calls) backlog.push(call);
    let taken: Waiting[] = [];
    while (taken.length === 0 && !backlog.isEmpty) taken = takeTurn();
    return taken;
  }

  /** Removes one commit's calls from the backlog, and moves those that belong behind a key wait there. */
  function takeTurn(): Waiting[] {
    const fits = fairParts(suspects.nextTurn());
    const [taken, takenLines] = [[] as Waiting[], new Set<string>()];
    backlog.offer((call) => {
      const lines = keyWaits.isEmpty ? [] : linesOf(call.item.events);
      if (keyWaits.holdsBack(lines)) {
        // An earlier call of one of its lines is in this commit, which may yet fail or be slow.
        if (lines.some((line) => takenLines.has(line))) return false;
        call.resolve(keyWaits.add(call.item.events));
        return true;
      }
      if (!fits(call.item)) return false;
      taken.push(call);
      for (const line of lines) takenLines.add(line);
      return true;
    });
    return taken;
  }

  const share = batched<Call, Committed>(commitAll, {
    most: Infinity,
    atOnce: 1,
    schedule: (begin) => void nextTurn().then(begin),
    queue: {
      isEmpty: () => arrived.length === 0 && backlog.isEmpty,
      push: (call) => arrived.push(call),
      take,
      putBack: (calls) => backlog.putBack(calls),
    },
    mayBeOwn,
    keepsOrder: true,
    blames: (error, { events }) => events.some(({ id }) => id === eventAtFault.get(error as object)),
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
    if (tenants.some((tenant) => (bytesOf.get(tenant) ?? 0) >= COMMIT_BYTES) || !admits(tenants)) return false;
    for (const tenant of tenants) bytesOf.set(tenant, (bytesOf.get(tenant) ?? 0) + bytes);
    room -= bytes;
    return true;
  };
}

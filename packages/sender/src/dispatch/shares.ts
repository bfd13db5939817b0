import type { Settings } from '../model/options.js';
import { type Claimant, fairShare, slotsToAsk } from '../policy/shares.js';
import { SlotPool } from '../policy/slot-pool.js';
import type { Beat, Renewal } from '../store/ownership.js';

/** A share shrinks only after it has been too large for this long. */
const KEEP_MS = 2000;
const SHARES_PER_BEAT = 2000;

/** This process's part of a tenant's or a host's cap. Neither of its sizes is ever more than the store has granted. */
export class SharedPool extends SlotPool {
  lanes = 0;
  /** How many requests its endpoints could have in flight. */
  demand = 0;
  /** The slots of this share, as the store has them. Undefined while it is not known whether a write was committed. */
  slots: number | undefined = 0;
  wanted = 0;
  /** The part of the cap that this process is entitled to. */
  due = 0;
  neededAt = 0;
  rivals: Claimant[] = [];

  constructor(
    readonly name: string,
    readonly cap: number,
  ) {
    super(0);
  }
}

/** Keeps the caps of tenants and hosts exact across processes: each sends only within the shares that it has leased. */
export class Shares {
  readonly #caps: Settings['concurrency'];
  readonly #pools = new Map<string, SharedPool>();
  /** The pools whose shares should not wait for the next full beat. */
  readonly #urgent = new Set<SharedPool>();
  #contested: SharedPool[] = [];

  constructor(caps: Settings['concurrency']) {
    this.#caps = caps;
  }

  get isUrgent(): boolean {
    return this.#urgent.size > 0;
  }

  get isEmpty(): boolean {
    return this.#pools.size === 0;
  }

  join(kind: 'tenant' | 'host', key: string): SharedPool {
    const name = `${kind} ${key}`;
    const pool = this.#pools.get(name) ?? new SharedPool(name, this.#caps[kind]);
    this.#pools.set(name, pool);
    pool.lanes++;
    return pool;
  }

  addDemand(pool: SharedPool, change: number): void {
    pool.demand += change;
    if (change > 0 && pool.wanted < Math.min(pool.cap, 2 * pool.demand)) this.#urgent.add(pool);
  }

  /** Asks again for slots that were denied because another process had not yet given them up. */
  retryDenied(): void {
    for (const pool of this.#contested) if (pool.size < Math.min(pool.due, pool.demand)) this.#urgent.add(pool);
  }

  /** Each tenant that has requests in flight, and how many. */
  sending(): [tenant: string, requests: number][] {
    const busy = [...this.#pools.values()].filter(({ name, used }) => used > 0 && name.startsWith('tenant '));
    return busy.map(({ name, used }) => [name.slice('tenant '.length), used]);
  }

  /** Returns the shares to write. Slots that are being given up stop being used now, before the store is told. */
  plan(all: boolean, process: number, processes: number, round: number, elapsed: number): Beat['shares'] {
    const changes: Beat['shares'] = [];
    for (const pool of all ? new Set([...this.#urgent, ...this.#pools.values()]) : this.#urgent) {
      if (changes.length === SHARES_PER_BEAT) break;
      this.#urgent.delete(pool);
      let wanted = pool.demand + pool.used > 0 ? slotsToAsk(Math.max(pool.demand, pool.used), pool.cap) : 0;
      if (wanted >= pool.wanted) pool.neededAt = elapsed;
      else if (pool.lanes > 0 && elapsed - pool.neededAt < KEEP_MS) wanted = pool.wanted;
      pool.due = fairShare(pool.cap, [...pool.rivals, { process, wanted }], process, processes, round);
      pool.size = Math.min(pool.slots ?? pool.size, pool.due);
      // Slow requests can keep the pool above a reduced share for a long time, and prompt endpoints must not wait for them.
      pool.promptSize = Math.min(pool.slots ?? pool.promptSize, pool.slowToFree + (pool.due >> 4));
      const slots = Math.max(pool.due, pool.used, pool.promptSize);
      if (slots !== pool.slots || wanted !== pool.wanted) {
        changes.push({ pool: pool.name, slots, wanted, cap: pool.cap });
        [pool.slots, pool.wanted] = [undefined, wanted];
      } else if (wanted === 0 && pool.lanes === 0) this.#pools.delete(pool.name);
    }
    return changes;
  }

  apply(asked: Beat['shares'], { granted, rivals }: Renewal, askedForRivals: boolean): void {
    const slotsOf = new Map(granted.map(({ pool, slots }) => [pool, slots]));
    for (const { pool: name } of asked) {
      const pool = this.#pools.get(name) as SharedPool;
      pool.slots = slotsOf.get(name) ?? 0;
      pool.size = Math.min(pool.slots, pool.due);
      pool.promptSize = Math.min(pool.slots, pool.promptSize);
    }
    if (!askedForRivals) return;
    for (const pool of this.#contested) pool.rivals = [];
    for (const rival of rivals) this.#pools.get(rival.pool)?.rivals.push(rival);
    this.#contested = [...new Set(rivals.flatMap(({ pool }) => this.#pools.get(pool) ?? []))];
  }
}

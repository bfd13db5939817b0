import type { Context } from '../context.js';
import type { Clock } from '../model/clock.js';
import type { Hint } from '../model/job.js';
import { excessLoad } from '../policy/shares.js';
import {
  BEAT_MS,
  type Beat,
  beat,
  type Doing,
  IDLE_BEAT_MS,
  join,
  leave,
  type Renewal,
  TRUST_MS,
} from '../store/ownership.js';
import type { Lane } from './lane.js';
import type { Lanes } from './lanes.js';
import type { Peers } from './peers.js';

/** A lease outlasts the last request that could start under it by a second. */
const LEASE_MARGIN_MS = TRUST_MS.most + 1000;

/** An endpoint is given up after this long with nothing to send. */
const LINGER_MS = 2000;
/** An endpoint that must rest for longer than this is given up too, and its hints are then dropped for this long. */
const REST_MS = 5000;
/** Once an endpoint is found to be another process's, its hints are passed on for this long, with no attempt to take it. */
const FOREIGN_MS = 1000;
/** How long a busy process leaves an endpoint to the others before it takes it. */
const YIELD_MS = 400;
/** An endpoint whose requests take longer than this to end is not moved after all. */
const MOVE_MS = 2000;
/** The most endpoints that a process takes in one beat: when it is alone, and when other processes should get some too. */
const PER_BEAT = { alone: 256, shared: 64 };
/** Once a process owns this many endpoints, it gives up the idle and the silent ones at once. */
const MAX_LANES = 20_000;

/**
 * Leases endpoints, and the shares of caps that they need. The owner of an endpoint is the only process that sends to
 * it, so its cap, its order and its breaker are plain local state.
 */
export class Ownership {
  readonly #context: Context;
  readonly #clock: Clock;
  readonly #lanes: Lanes;
  readonly #isDrain: boolean;
  readonly peers: Peers;
  /** This process's number in the store, once it has one. */
  process: number | undefined;
  /** Whether this process is leaving. It then takes no more endpoints, and gives up each one as soon as it can. */
  isLeaving = false;
  #step = 0;
  #round = 0;
  #checkedAt = Number.NEGATIVE_INFINITY;
  #trustedUntil = Number.NEGATIVE_INFINITY;
  /** The endpoints to take or to read again. `from` is the first event to read, and `at` is the earliest time to do it. */
  readonly #wanted = new Map<number, { from: number; at: number }>();
  /** Endpoints that this process has given up, though perhaps not yet in the store, each with whether it still has work. */
  readonly #released = new Map<number, boolean>();
  readonly #passedOver = new Map<number, { until: number; isForeign: boolean }>();

  constructor(context: Context, clock: Clock, lanes: Lanes, peers: Peers, isDrain: boolean) {
    this.peers = peers;
    this.#context = context;
    this.#clock = clock;
    this.#lanes = lanes;
    this.#isDrain = isDrain;
  }

  /** Whether this process needs to beat more often than an idle one does. */
  get isBusy(): boolean {
    const { size, shares, isHurried } = this.#lanes;
    return (
      isHurried ||
      size + this.#wanted.size + this.#released.size > 0 ||
      !shares.isEmpty ||
      this.peers.isExpiring(this.#clock.elapsed())
    );
  }

  get isWanting(): boolean {
    return this.#wanted.size > 0;
  }

  maySend(elapsed: number): boolean {
    return elapsed < this.#trustedUntil && !this.isLeaving;
  }

  /** Notes that an endpoint which this process does not own has work. Returns whether to tell other processes. */
  want([endpoint, from]: Hint, isCertain = false): boolean {
    if (this.isLeaving) return true;
    const elapsed = this.#clock.elapsed();
    const passed = this.#passedOver.get(endpoint);
    if (passed && passed.until > elapsed && !isCertain) return passed.isForeign;
    const earlier = this.#wanted.get(endpoint);
    if (earlier) earlier.from = Math.min(earlier.from, from);
    else this.#wanted.set(endpoint, { from, at: elapsed });
    return this.#excess(elapsed) > 0;
  }

  /** An endpoint has changed in the store. Nothing more is sent to it until it has been read again. */
  changed(endpoint: number): void {
    this.#wanted.set(endpoint, { from: 0, at: Number.NEGATIVE_INFINITY });
    const lane = this.#lanes.get(endpoint);
    if (!lane) return;
    lane.isStale = true;
    this.#lanes.forgetQueue(lane);
  }

  /** Gives up an endpoint if it has nothing to do here. */
  review(lane: Lane, now: number, elapsed: number): void {
    const { backlog, seat } = lane;
    const isCrowded = this.#lanes.size >= MAX_LANES;
    const rests = lane.status !== 'active' || lane.restsUntil(now) > now + REST_MS || (isCrowded && seat.habit.silent);
    if (!this.isLeaving && elapsed - (lane.leavingSince ?? elapsed) > MOVE_MS) lane.leavingSince = undefined;
    const leaves = this.isLeaving || lane.leavingSince !== undefined;
    if ((rests || leaves) && backlog.waiting > 0) this.#lanes.forgetQueue(lane);
    if (!backlog.isEmpty) lane.activeAt = elapsed;
    if (!backlog.isEmpty || lane.condemnation || this.#lanes.unsaved.has(lane)) return;
    if (lane.isStale && !this.isLeaving) return;
    const hasWork = backlog.wantsRead(now + LINGER_MS / 2);
    if (!rests && !leaves && (hasWork || (elapsed - lane.activeAt < LINGER_MS && !isCrowded))) return;
    this.#lanes.close(lane);
    this.#released.set(lane.endpoint, hasWork && !rests);
    if (rests) this.#passedOver.set(lane.endpoint, { until: elapsed + REST_MS, isForeign: false });
  }

  /** Whether a beat is due. Endpoints that are given up wait for the next regular one, unless they leave work behind. */
  wantsBeat(elapsed: number): boolean {
    if (elapsed - this.#checkedAt >= (this.isBusy ? BEAT_MS : IDLE_BEAT_MS) || this.#lanes.shares.isUrgent) return true;
    return this.#toAcquire(elapsed, 1).length > 0;
  }

  /** Renews the lease, and makes all the changes that are due. Resolves to what happened. */
  async beat(doing: () => Doing): Promise<'renewed' | 'tookOver' | 'lost'> {
    const { store, settings } = this.#context;
    const lanes = this.#lanes;
    const leaseMs = Math.ceil(settings.timeoutSeconds * 1000) + LEASE_MARGIN_MS;
    this.process ??= await join(store.dispatching, leaseMs, this.#isDrain);

    const began = this.#clock.elapsed();
    const isFull = began - this.#checkedAt >= BEAT_MS * 0.9;
    const acquire = this.#toAcquire(began, this.peers.count > 0 || this.#step === 0 ? PER_BEAT.shared : PER_BEAT.alone);
    const [released, unsaved] = [[...this.#released], [...lanes.unsaved]];
    const shares = lanes.shares.plan(isFull, this.process, this.peers.count + 1, this.#round, began);
    const request: Beat = {
      process: this.process,
      step: ++this.#step,
      leaseMs,
      load: this.isLeaving || this.#isDrain ? null : lanes.load,
      sending: isFull ? JSON.stringify(lanes.shares.sending()) : undefined,
      doing: isFull ? JSON.stringify(doing()) : undefined,
      ending: this.peers.lapsed(began),
      health: unsaved.map(({ endpoint, revision, health }) => ({ endpoint, revision, ...health })),
      release: released.map(([endpoint]) => endpoint),
      acquire: acquire.map(([endpoint]) => endpoint),
      shares,
      revisions: isFull ? [...lanes].reduce((sum, lane) => sum + lane.revision, 0) : undefined,
      wantsRivals: isFull || shares.length > 0,
    };
    // These are cleared before the beat, so that whatever is asked for again during the beat is kept for the next.
    for (const [endpoint] of acquire) this.#wanted.delete(endpoint);
    lanes.unsaved.clear();
    this.#released.clear();

    let renewal: Renewal | undefined;
    try {
      renewal = await beat(store.dispatching, request);
    } catch (error) {
      // The failed beat may have been committed all the same, so the next one repeats all of it.
      for (const [endpoint] of acquire) this.#wanted.set(endpoint, { from: 0, at: Number.NEGATIVE_INFINITY });
      for (const [endpoint, leavesWork] of released) this.#released.set(endpoint, leavesWork);
      for (const lane of unsaved) lanes.unsaved.add(lane);
      this.peers.cutOff();
      throw error;
    }
    if (!renewal) return 'lost';

    const elapsed = this.#clock.elapsed();
    this.#round = Math.floor(renewal.now / 1000);
    this.peers.see(renewal.peers, renewal.now, began, elapsed);
    lanes.shares.apply(shares, renewal, request.wantsRivals);
    const foreign = this.#adopt(acquire, renewal, elapsed);
    store.wakeups?.announce([
      ...foreign,
      ...released.flatMap(([endpoint, leavesWork]): Hint[] => (leavesWork ? [[endpoint, 0]] : [])),
    ]);
    if (isFull) {
      this.#checkedAt = began;
      this.#trustedUntil = began + Math.min(TRUST_MS.least + 3 * (elapsed - began), TRUST_MS.most);
      for (const [endpoint, { until }] of this.#passedOver) if (until <= elapsed) this.#passedOver.delete(endpoint);
      this.#shed(elapsed);
    }
    return request.ending.length > 0 ? 'tookOver' : 'renewed';
  }

  async leave(): Promise<void> {
    if (this.process === undefined) return;
    const { store } = this.#context;
    await leave(store.dispatching, this.process);
    const left = [...this.#lanes].map(({ endpoint }) => endpoint);
    if (this.peers.count > 0)
      store.wakeups?.announce([...left, ...this.#released.keys()].map((endpoint) => [endpoint, 0]));
  }

  /**
   * Opens lanes for the endpoints that the beat acquired. Returns the hints for those that another process turned out to
   * own.
   */
  #adopt(asked: [number, { from: number }][], { acquired, revised }: Renewal, elapsed: number): Hint[] {
    const sources = new Map(acquired.map((source) => [source.row.seq, source]));
    const foreign: Hint[] = [];
    for (const [endpoint, { from }] of asked) {
      const source = sources.get(endpoint);
      if (!source) {
        // The hint is passed on only once, because every process hears an announcement and may then try to take the
        // endpoint too.
        const passed = this.#passedOver.get(endpoint);
        if (!passed?.isForeign || passed.until <= elapsed) foreign.push([endpoint, from]);
        this.#passedOver.set(endpoint, { until: elapsed + FOREIGN_MS, isForeign: true });
        continue;
      }
      this.#passedOver.delete(endpoint);
      const lane = this.#lanes.open(source, from);
      const again = this.#wanted.get(endpoint);
      // The endpoint was changed during the beat, so the beat may have read it before the change.
      if (again?.at === Number.NEGATIVE_INFINITY) lane.isStale = true;
      else if (again && this.#wanted.delete(endpoint)) lane.backlog.hint(again.from);
      this.#lanes.touch(lane);
    }
    for (const { endpoint, revision } of revised) {
      const lane = this.#lanes.get(endpoint);
      if (lane ? lane.revision < revision : !this.#released.has(endpoint)) this.changed(endpoint);
    }
    return foreign;
  }

  #toAcquire(elapsed: number, most: number) {
    const chosen: [number, { from: number; at: number }][] = [];
    if (this.#wanted.size === 0 || this.isLeaving) return chosen;
    const waitMs = this.#excess(elapsed) > 0 ? YIELD_MS : 0;
    const hasRoom = this.#lanes.size < MAX_LANES * 1.1;
    for (const entry of this.#wanted) {
      if (chosen.length === most) break;
      if (this.#lanes.get(entry[0]) || (hasRoom && elapsed - entry[1].at >= waitMs)) chosen.push(entry);
    }
    return chosen;
  }

  #excess(elapsed: number): number {
    const { load } = this.#lanes;
    const cap = this.#context.settings.concurrency.process;
    return load < cap || this.peers.count === 0 ? 0 : excessLoad(load, this.peers.loads(elapsed), cap);
  }

  /** Winds down some endpoints, for processes with less to do. */
  #shed(elapsed: number): void {
    let excess = this.#excess(elapsed);
    if (excess === 0) return;
    const movable = [...this.#lanes].filter(
      ({ demand, seat }) => demand > seat.inFlight && !(seat.habit.silent && seat.inFlight > 0),
    );
    for (const lane of movable.sort((left, right) => left.seat.inFlight - right.seat.inFlight)) {
      if (lane.demand > excess) continue;
      excess -= lane.demand;
      lane.leavingSince = elapsed;
      this.#lanes.touch(lane);
    }
  }
}

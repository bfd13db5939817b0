import type { Context } from '../context.js';
import type { Clock } from '../model/clock.js';
import type { Job } from '../model/job.js';
import { Backlog, type Reading } from '../policy/backlog.js';
import { Scheduler } from '../policy/scheduler.js';
import { toHealth } from '../store/records/endpoints.js';
import type { EndpointWithKeys } from '../store/records/keys.js';
import { Bodies } from './bodies.js';
import { Lane, type Task } from './lane.js';
import { type SharedPool, Shares } from './shares.js';
import { Targets } from './targets.js';

/**
 * How many jobs may wait in memory. The total is shared evenly among the endpoints, within the least and the most for
 * one endpoint.
 */
const WAITING_JOBS = { all: 50_000, least: 4, most: 2048 };
const ROWS_PER_READ = 4000;

/** The endpoints that this process owns. It keeps the scheduler and the shares in step with them, and reads their queues. */
export class Lanes {
  readonly #context: Context;
  readonly #clock: Clock;
  readonly #lanes = new Map<number, Lane>();
  readonly #toRead = new Set<Lane>();
  readonly scheduler: Scheduler<Task>;
  readonly shares: Shares;
  readonly targets: Targets;
  readonly bodies: Bodies;
  /** The lanes whose health has changed since it was stored. */
  readonly unsaved = new Set<Lane>();
  /** The sum of their demands. */
  load = 0;
  #marks = 0;
  /** Set during a drain. No batch then waits for more events. */
  isHurried = false;
  /** Asks for an endpoint to be read again from the store. */
  readonly reload: (endpoint: number) => void;

  constructor(context: Context, clock: Clock, reload: (endpoint: number) => void) {
    this.reload = reload;
    this.#context = context;
    this.#clock = clock;
    this.scheduler = new Scheduler(context.settings.concurrency.process, clock.elapsed);
    this.shares = new Shares(context.settings.concurrency);
    this.targets = new Targets(context);
    this.bodies = new Bodies(context.store.queue, clock);
  }

  get size(): number {
    return this.#lanes.size;
  }

  get wantsRead(): boolean {
    return this.#toRead.size > 0;
  }

  /** How many jobs each lane may have waiting in memory. */
  get capacity(): number {
    const { all, least, most } = WAITING_JOBS;
    return Math.max(least, Math.min(most, Math.floor(all / this.#lanes.size)));
  }

  get(endpoint: number): Lane | undefined {
    return this.#lanes.get(endpoint);
  }

  [Symbol.iterator](): Iterator<Lane> {
    return this.#lanes.values();
  }

  /** A number that is higher than the `mark` of every lane as it is now. */
  mark(): number {
    return ++this.#marks;
  }

  /** Takes in an endpoint as the store has it, newly owned or read again. */
  open(source: EndpointWithKeys, fromEvent: number): Lane {
    const { row } = source;
    const target = this.targets.targetOf(source, this.#clock.now());
    let lane = this.#lanes.get(row.seq);
    if (lane) {
      if (row.revision !== lane.revision) {
        lane.health = toHealth(row);
        lane.pause = undefined;
      }
      if (row.host !== lane.target.source.row.host) this.#move(lane, row.host);
      [lane.target, lane.isStale] = [target, false];
      this.forgetQueue(lane);
    } else {
      const backlog = new Backlog(row.seq, fromEvent, (job: Job) => this.bodies.drop(job));
      const pools: [SharedPool, SharedPool] = [
        this.shares.join('tenant', row.tenant),
        this.shares.join('host', row.host),
      ];
      lane = new Lane(target, backlog, pools, this.targets.habitOf(row.seq), this.#context.settings);
      lane.mark = this.mark();
      this.#lanes.set(row.seq, lane);
    }
    lane.activeAt = this.#clock.elapsed();
    return lane;
  }

  /** Drops a lane that holds no jobs. */
  close(lane: Lane): void {
    this.#lanes.delete(lane.endpoint);
    this.#toRead.delete(lane);
    this.#setDemand(lane, 0);
    for (const pool of poolsOf(lane)) pool.lanes--;
  }

  /** Asks for an endpoint to be read again if one of its jobs shows that it has changed. */
  checkRevision({ endpoint, endpointRevision }: Pick<Job, 'endpoint' | 'endpointRevision'>): void {
    const lane = this.#lanes.get(endpoint);
    if (lane && endpointRevision > lane.revision && !lane.isStale) this.reload(endpoint);
  }

  /** Drops what waits in memory, because the store may no longer agree with it. */
  forgetQueue(lane: Lane): void {
    lane.backlog.reset();
    lane.mark = this.mark();
    this.touch(lane);
  }

  /** Call this after anything about a lane has changed. */
  touch(lane: Lane, now = this.#clock.now(), elapsed = this.#clock.elapsed()): void {
    const { backlog, seat } = lane;
    lane.refresh(now, elapsed, this.isHurried);
    this.scheduler.update(seat);
    const demand = Math.max(seat.inFlight, Math.min(lane.limit, seat.inFlight + backlog.waiting));
    if (demand !== lane.demand) this.#setDemand(lane, demand);
    if (backlog.wantsRead(now) && this.#hasRoom(lane)) this.#toRead.add(lane);
  }

  /** Reads the next rows for the lanes that need them. Returns the jobs to park, which wait on their ordering key. */
  async read(): Promise<Job[]> {
    const now = this.#clock.now();
    const wanting = [...this.#toRead].filter((lane) => this.#hasRoom(lane) || !this.#toRead.delete(lane));
    // A lane with nothing to send is read before lanes that still have jobs.
    const chosen = wanting
      .sort((left, right) => Math.sign(left.backlog.waiting) - Math.sign(right.backlog.waiting))
      .slice(0, ROWS_PER_READ / WAITING_JOBS.least);
    const readings: Reading[] = chosen.flatMap((lane) => {
      this.#toRead.delete(lane);
      const limit = Math.min(this.capacity - lane.backlog.waiting, Math.floor(ROWS_PER_READ / chosen.length));
      return lane.isProbing ? lane.backlog.probeReadings(now) : lane.backlog.readings(limit, now);
    });
    if (readings.length === 0) return [];
    try {
      const pages = await this.#context.store.queue.read(readings.map(({ range }) => range));
      for (const [job] of pages) if (job) this.checkRevision(job);
      return readings.flatMap(({ accept }, index) => accept(pages[index] as Job[]));
    } catch (error) {
      for (const lane of chosen) lane.backlog.rewind();
      throw error;
    } finally {
      for (const lane of chosen) if (this.#lanes.get(lane.endpoint) === lane) this.touch(lane);
    }
  }

  #hasRoom(lane: Lane): boolean {
    const { waiting } = lane.backlog;
    return lane.limit > 0 && (lane.isProbing ? waiting + lane.seat.inFlight === 0 : waiting <= this.capacity * 0.75);
  }

  #setDemand(lane: Lane, demand: number): void {
    const change = demand - lane.demand;
    lane.demand = demand;
    this.load += change;
    this.shares.addDemand(lane.seat.tenant as SharedPool, change);
    this.shares.addDemand(lane.seat.host as SharedPool, change);
  }

  #move(lane: Lane, host: string): void {
    this.#setDemand(lane, 0);
    (lane.seat.host as SharedPool).lanes--;
    lane.seat.host = this.shares.join('host', host);
  }
}

const poolsOf = ({ seat }: Lane) => [seat.tenant, seat.host] as SharedPool[];

import type { AttemptResult } from '../model/attempt.js';
import type { EndpointHealth, EndpointStatus } from '../model/endpoint.js';
import type { Job } from '../model/job.js';
import type { Settings } from '../model/options.js';
import type { Backlog } from '../policy/backlog.js';
import { Batcher } from '../policy/batcher.js';
import { hasFailedTooLong, isOverload, isSuccess, nextHealth, restsUntil } from '../policy/breaker.js';
import { type Contender, type Habit, Seat } from '../policy/seat.js';
import { type Condemnation, toHealth } from '../store/records/endpoints.js';
import type { SharedPool } from './shares.js';
import type { Target } from './targets.js';

/** After a sign of overload an endpoint pauses this long, and twice as long after each further one, up to the most. */
const OVERLOAD_PAUSE_MS = { first: 100, most: 400 };

/** A job that has been given a slot, or a place in another's batch. */
export interface Task {
  readonly lane: Lane;
  readonly job: Job;
  /** Its backlog's generation when it was taken. */
  readonly generation: number;
  /** Set while its request is out. */
  request: { abort(): void } | undefined;
  isDisplaced: boolean;
  /** Set if its request is a batch: the jobs that go in it after this one. */
  others: Task[] | undefined;
  /** Set if the request was cut short after it had run for as long as could be allowed. It then counts as a timeout. */
  isOverdue?: boolean;
}

/** A wait that ends at `until` on the sender's wall clock, or at `atMost` on the monotonic clock. */
export interface Pause {
  until: number;
  atMost: number;
  /** The pause is for a fault on the sender's side, which waiting may not end. */
  isTrouble?: boolean;
  /** The pause is for a rate limit, so a request that already has its permit may still go. */
  isForPermit?: boolean;
}

export const isOver = ({ until, atMost }: Pause, now: number, elapsed: number) => now >= until || elapsed >= atMost;

/** An endpoint that this process owns: its settings, its health and its backlog, and so how much it may send. */
export class Lane implements Contender<Task> {
  readonly endpoint: number;
  readonly tenant: string;
  readonly backlog: Backlog;
  readonly seat: Seat<Task>;
  readonly #settings: Settings;
  target: Target;
  /** Set if the endpoint takes batches. */
  batcher: Batcher | undefined;
  #batcherRevision: number | undefined;
  health: EndpointHealth;
  limit = 0;
  /** Whether a request that already has its permits may start. That can be so while other requests wait for theirs. */
  isOpen = false;
  /** How much this lane adds to the demand on its tenant's and its host's pools. */
  demand = 0;
  /**
   * Whether the endpoint has been changed in the store. If so, the lane sends nothing until the endpoint has been read
   * again.
   */
  isStale = false;
  condemnation: Condemnation | undefined;
  pause: Pause | undefined;
  /** When the lane began to wind down, so that its endpoint can move to another process. */
  leavingSince: number | undefined;
  /** Only events whose commit began after this mark may be handed to it from memory. */
  mark = 0;
  activeAt = 0;
  /**
   * How many requests an overloaded receiver may have in flight. The number halves at each sign of overload, and grows
   * with successes.
   */
  #window = Number.POSITIVE_INFINITY;
  #overloads = 0;
  #overloadedAt = Number.NEGATIVE_INFINITY;

  constructor(
    target: Target,
    backlog: Backlog,
    pools: [tenant: SharedPool, host: SharedPool],
    habit: Habit,
    settings: Settings,
  ) {
    const { row } = target.source;
    this.endpoint = row.seq;
    this.tenant = row.tenant;
    this.backlog = backlog;
    this.seat = new Seat(this, ...pools, habit);
    this.#settings = settings;
    this.target = target;
    this.health = toHealth(row);
  }

  get status(): EndpointStatus {
    const { status, is_pull } = this.target.source.row;
    return is_pull && status === 'active' ? 'paused' : status;
  }

  get revision(): number {
    return this.target.source.row.revision;
  }

  get cap(): number {
    const { max_concurrency, own_max_concurrency } = this.target.source.row;
    const operators = max_concurrency ?? this.#settings.concurrency.endpoint;
    return Math.min(operators, own_max_concurrency ?? operators);
  }

  get isProbing(): boolean {
    return this.health.openUntil !== null;
  }

  get faults(): number {
    return this.health.faults;
  }

  get nextSize(): number {
    return this.batcher ? this.batcher.nextSize() : (this.backlog.peek()?.size ?? -1);
  }

  take(): Task {
    if (!this.batcher) return this.#taskOf(this.backlog.take());
    const [first, ...others] = this.batcher.take().map((job) => this.#taskOf(job)) as [Task, ...Task[]];
    first.others = others;
    return first;
  }

  #taskOf(job: Job): Task {
    const { generation } = this.backlog;
    return { lane: this, job, generation, request: undefined, isDisplaced: false, others: undefined };
  }

  /** Takes back a job that was not sent. If the endpoint has changed since it was taken, it is read afresh. */
  putBack({ job, generation }: Task): void {
    if (generation === this.backlog.generation) this.backlog.putBack(job);
    else this.backlog.readAgain(job);
  }

  /** Until when the breaker or the receiver holds it back. */
  restsUntil(now: number): number {
    const { health } = this;
    return health.openUntil === null && health.restUntil === null ? 0 : restsUntil(health, this.#settings.breaker, now);
  }

  /** Works out `limit` again. With `isHurried`, a batch does not wait for more events. */
  refresh(now: number, elapsed: number, isHurried: boolean): void {
    if (this.#batcherRevision !== this.revision) this.#renewBatcher();
    this.batcher?.refresh(now, elapsed, isHurried || this.isProbing);
    if (this.pause && isOver(this.pause, now, elapsed)) this.pause = undefined;
    const isHeld =
      this.isStale || (this.pause && !this.pause.isForPermit) || this.condemnation || this.leavingSince !== undefined;
    this.isOpen = !isHeld && this.status === 'active' && this.restsUntil(now) <= now;
    if (!this.isOpen || this.pause) this.limit = 0;
    else this.limit = this.isProbing ? 1 : Math.min(this.cap, Math.floor(this.#window));
  }

  #renewBatcher(): void {
    const { source, retry } = this.target;
    const { habit } = this.seat;
    this.#batcherRevision = this.revision;
    this.batcher = undefined;
    if (!source.row.batch) return;
    habit.batches ??= {};
    this.batcher = new Batcher(JSON.parse(source.row.batch), this.backlog, habit.batches, retry.delaysSeconds.length);
  }

  /** Learns from an attempt that began at `sentAt`. Returns whether its health has changed. */
  record(result: AttemptResult, isFirstAttempt: boolean, sentAt: number, now: number, elapsed: number): boolean {
    const { breaker } = this.#settings;
    const before = this.health;
    this.health = nextHealth(before, result, isFirstAttempt, breaker, now);
    if (isSuccess(result.status)) {
      this.#overloads = 0;
      if (this.#window < this.cap) this.#window += 1 / Math.sqrt(this.#window);
    } else if (isOverload(result.status) && sentAt > this.#overloadedAt) {
      // Requests that were in flight together count as one sign of overload.
      this.#overloadedAt = elapsed;
      this.#window = Math.max(1, Math.min(this.#window, this.cap) / 2);
      const pauseMs = Math.min(OVERLOAD_PAUSE_MS.first * 2 ** this.#overloads++, OVERLOAD_PAUSE_MS.most);
      this.pause ??= { until: Number.POSITIVE_INFINITY, atMost: elapsed + pauseMs };
    }
    if (this.health === before) return false;

    // A probe is not the next delivery in the queue, so the backlog is read afresh for each probe.
    if (this.isProbing || before.openUntil !== null) this.backlog.reset();
    const reason = result.status === 410 ? 'gone' : hasFailedTooLong(this.health, breaker, now) && 'failing';
    if (reason) this.condemnation ??= { endpoint: this.endpoint, url: this.target.url, reason };
    return true;
  }
}

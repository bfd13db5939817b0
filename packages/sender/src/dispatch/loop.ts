import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Lane } from '../model/lane.js';
import { allot } from '../policy/allot.js';
import { Alarm } from './alarm.js';
import { attempt, type Outcome, putBack } from './attempt.js';
import { FailingBudget } from './failing-budget.js';
import { RateGate } from './rate-gate.js';
import { settle } from './settle.js';
import { Targets, type Task } from './targets.js';
import { Turns } from './turns.js';

/** A lease outlasts the request's deadline by this much, so it never needs renewing. */
const LEASE_MARGIN_MS = 8000;
/** A request that cannot start within this much of the margin is not started: it could outlive its lease. */
const MAX_START_DELAY_MS = 5000;
/** While requests are in flight, waiting this long for company makes commits far fewer. */
const LINGER_MS = 1;
/** How soon to ask again for slots that another process held. */
const RECHECK_MS = 50;
const STORE_RETRY_MS = 250;

/**
 * Claims for the slots that are free and starts the requests; beside that, settles what has finished. Neither waits
 * for a request. A slot is free only once its outcome is committed, so a slow store slows claiming and nothing piles up.
 */
export class Loop {
  readonly #context: Context;
  readonly #targets: Targets;
  readonly #gate: RateGate;
  readonly #turns = new Turns();
  readonly #failing = new FailingBudget();
  readonly #claiming = new Alarm();
  readonly #settling = new Alarm();
  /** Claimed and not yet settled. */
  readonly #tasks = new Set<Task>();
  #finished: Outcome[] = [];
  #recheck: NodeJS.Timeout | undefined;
  #phase: 'running' | 'draining' | 'aborting' = 'running';
  readonly #done: Promise<void>;

  constructor(context: Context) {
    this.#context = context;
    this.#targets = new Targets(context);
    this.#gate = new RateGate(context);
    this.#done = this.#run();
  }

  wake(lanes: Lane[]): void {
    if (lanes.length === 0) return;
    for (const lane of lanes) this.#turns.wake(lane);
    this.#nudge();
  }

  /** Wakes a lane when it is due, if that is before the next poll would. */
  wakeAt(lane: Lane, dueAt: number): void {
    const { now, pollIntervalSeconds } = this.#context.settings;
    const waitMs = dueAt - now();
    if (waitMs <= 0) this.wake([lane]);
    else if (waitMs < pollIntervalSeconds * 1000) setTimeout(() => this.wake([lane]), waitMs + 1).unref();
  }

  /** The tokens of the claims that this process has yet to settle. */
  heldTokens(): Set<number> {
    return new Set(Array.from(this.#tasks, (task) => task.token));
  }

  /** Stops claiming, lets requests finish for `graceMs`, and puts the rest back uncharged. */
  async stop(graceMs: number): Promise<void> {
    this.#phase = 'draining';
    this.#claiming.ring();
    const deadline = setTimeout(() => {
      this.#phase = 'aborting';
      void this.#context.egress.close();
    }, graceMs);
    await this.#done;
    clearTimeout(deadline);
    clearTimeout(this.#recheck);
    await this.#context.egress.close();
  }

  /** Asks for a claim: at once if this process is idle. */
  #nudge(): void {
    if (this.#tasks.size === 0) this.#claiming.ring();
    else this.#claiming.ringIn(LINGER_MS);
  }

  async #run(): Promise<void> {
    let claimsEnded = false;
    const claims = this.#repeat(
      this.#claiming,
      () => this.#phase === 'running',
      () => this.#claim(),
    );
    const settles = this.#repeat(
      this.#settling,
      () => !claimsEnded || this.#tasks.size > 0,
      () => this.#settle(),
    );
    await claims;
    claimsEnded = true;
    this.#settling.ring();
    await settles;
  }

  async #repeat(alarm: Alarm, goOn: () => boolean, step: () => Promise<void>): Promise<void> {
    while (goOn()) {
      await alarm.wait();
      try {
        if (goOn()) await step();
      } catch (error) {
        this.#context.signals.report(error);
        // With the store gone at shutdown, the leases run out and another process takes over.
        if (this.#phase === 'aborting') break;
        await sleep(STORE_RETRY_MS);
        alarm.ring();
      }
    }
    alarm.clear();
  }

  async #settle(): Promise<void> {
    const outcomes = this.#finished.slice();
    if (outcomes.length === 0) return;
    await settle(this.#context, outcomes);
    this.#finished = this.#finished.slice(outcomes.length);
    const failed = new Set<number>();
    for (const { lease: task, next, attempt } of outcomes) {
      if (attempt) task.target.proven = next.status === 'succeeded';
      if (attempt && next.status !== 'succeeded') failed.add(task.endpoint);
      this.#tasks.delete(task);
      this.#turns.release(task.lane);
      // The next in its line is free to go, or a success has closed the breaker.
      if (task.orderingKey !== null || task.lane.openUntil !== null) this.#turns.wake(task.lane);
      if (next.status === 'pending') this.wakeAt(task.lane, next.dueAt);
    }
    // Those in flight were claimed from a healthy lane, and their success would otherwise not reach its breaker.
    if (failed.size > 0) for (const { lane } of this.#tasks) if (failed.has(lane.endpoint)) lane.failures ||= 1;
    this.#claiming.ring();
  }

  async #claim(): Promise<void> {
    const { store, settings } = this.#context;
    const caps = settings.concurrency;
    const free = caps.process - this.#tasks.size;
    const [now, began] = [settings.now(), performance.now()];
    const [failingBudget, { isProven }] = [this.#failing.available(began), this.#targets];
    const endpoints = free > 0 ? this.#turns.pick(free, caps.tenant, failingBudget, now) : [];
    if (failingBudget === 0 && !this.#turns.isEmpty) this.#recheckSoon();
    if (endpoints.length === 0) return;

    const { grants, jobs } = await store.queue.claim({
      endpoints,
      maxConcurrency: caps.endpoint,
      allot: (lanes, loads) => allot({ lanes, loads, own: this.#tasks, caps, now, isProven, failingBudget }),
      token: randomInt(2 ** 48 - 1),
      leaseMs: Math.ceil(settings.timeoutSeconds * 1000) + LEASE_MARGIN_MS,
      now,
    });
    this.#turns.record(grants);
    // Before anything can fail: with no task started, nothing else would ever clear what is marked as full.
    if (grants.some((grant) => grant.blockedBy)) this.#recheckSoon();
    this.#failing.record(jobs, began);
    const limited: Task[] = [];
    for (const task of await this.#targets.attach(jobs)) {
      this.#tasks.add(task);
      if (this.#gate.mayLimit(task)) limited.push(task);
      else this.#start(task, began);
    }
    // Beside the loop, so that a slow limiter delays no one else; and in mixed order, or the same endpoint would always
    // be first to a tenant's last permits.
    for (const task of mixLanes(limited)) {
      void this.#gate.refusal(task).then((refused) => (refused ? this.#finish(refused) : this.#start(task, began)));
    }

    if (!this.#turns.isEmpty) this.#nudge();
  }

  #start(task: Task, claimedAt: number): void {
    if (this.#phase !== 'running') this.#finish(putBack(task, 'shutdown'));
    else if (performance.now() - claimedAt > MAX_START_DELAY_MS) this.#finish(putBack(task, 'lease_expired'));
    else attempt(this.#context, task).then(this.#finish, (error) => this.#abandon(task, error));
  }

  readonly #finish = (outcome: Outcome): void => {
    const { hold, lease } = outcome;
    if (hold) {
      this.#turns.hold(lease.lane[hold.scope], hold.until);
      setTimeout(() => this.#nudge(), hold.until - this.#context.settings.now() + 1).unref();
    }
    if (this.#finished.push(outcome) * 2 >= this.#tasks.size) this.#settling.ring();
    else this.#settling.ringIn(LINGER_MS);
  };

  /** Only a bug gets here. The lease runs out, and the delivery is claimed again. */
  #abandon(task: Task, error: unknown): void {
    this.#context.signals.report(error);
    this.#tasks.delete(task);
    this.#nudge();
    this.#settling.ring();
  }

  #recheckSoon(): void {
    this.#recheck ??= setTimeout(() => {
      this.#recheck = undefined;
      this.#turns.releaseAll();
      this.#nudge();
    }, RECHECK_MS);
  }
}

/** Each lane's first task, then each one's second and so on, with the lanes in random order. */
function mixLanes(tasks: Task[]): Task[] {
  const ranks = new Map<number, number>();
  const ranked = tasks.map((task) => {
    const rank = (ranks.get(task.endpoint) ?? Math.random()) + 1;
    ranks.set(task.endpoint, rank);
    return { task, rank };
  });
  return ranked.sort((left, right) => left.rank - right.rank).map(({ task }) => task);
}

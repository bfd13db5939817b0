import type { Context } from '../context.js';
import type { Clock } from '../model/clock.js';
import type { DeferralReason, NextStep } from '../model/delivery.js';
import { hasCode } from '../model/errors.js';
import { deliveryId } from '../model/ids.js';
import { CHOSEN, type Job } from '../model/job.js';
import { isSuccess } from '../policy/breaker.js';
import type { LoggedAttempt, Settled, Settlement } from '../store/queue.js';
import { amendFinished, deliveriesByKey, keyOf } from '../store/records/deliveries.js';
import type { Task } from './lane.js';
import type { Lanes } from './lanes.js';

/**
 * How long an outcome waits for others to share its commit. One with an ordering key hardly waits, since the key's next
 * delivery waits for it.
 */
const LINGER_MS = { plain: 20, keyed: 1, busy: 60 };
/**
 * After a commit of this many outcomes, the next commit waits longer. The more rows that share a page, the less each one
 * costs.
 */
const BUSY_OUTCOMES = 128;
/** A delivery whose outcome the store refuses is sent again after this long. */
const REFUSED_MS = 30_000;

/** An outcome holds no body, so the body is freed as soon as its request ends. */
interface Outcome extends Settlement {
  task: Task;
  eventId: string | undefined;
  eventType: string;
  isTest: boolean;
}

/** Commits what became of jobs, a batch at a time, and then tells their lanes and the host. */
export class Outcomes {
  readonly #context: Context;
  readonly #clock: Clock;
  readonly #lanes: Lanes;
  readonly #onDue: (delayMs: number) => void;
  #outcomes: Outcome[] = [];
  #followers: Job[] = [];
  #committing = 0;
  #wasBusy = false;
  #refused: { outcome: Outcome; until: number }[] = [];
  /** When the next commit is due, on the monotonic clock. */
  dueAt = Number.POSITIVE_INFINITY;

  constructor(context: Context, clock: Clock, lanes: Lanes, onDue: (delayMs: number) => void) {
    this.#context = context;
    this.#clock = clock;
    this.#lanes = lanes;
    this.#onDue = onDue;
  }

  /** How many outcomes are not committed yet. After a crash, each of their deliveries would be sent again. */
  get size(): number {
    return this.#outcomes.length + this.#committing;
  }

  /**
   * Adds an outcome to the next commit. `hasCompany` means that other requests are about to end, so the commit may as
   * well wait for them.
   */
  add(task: Task, next: NextStep, attempt: LoggedAttempt | undefined, hasCompany: boolean): void {
    const { lane, job } = task;
    const { message } = job;
    const count = this.#outcomes.push({
      job,
      tenant: lane.tenant,
      next,
      attempt,
      tries: job.tries + (attempt ? 1 : 0),
      outage: next.status === 'dead' ? lane.health.outage : 0,
      floor: lane.backlog.floor,
      task,
      eventId: message?.id,
      eventType: message?.type ?? '',
      isTest: message?.isTest ?? false,
    });
    if (!staysInPlace(job, next, attempt)) this.#lanes.bodies.drop(job);
    if (count === 2 * this.#context.settings.concurrency.process) this.#dueIn(0);
    else if (job.orderingKey !== null) this.#dueIn(hasCompany ? LINGER_MS.keyed : 0);
    else if (count === 1) this.#dueIn(this.#wasBusy ? LINGER_MS.busy : LINGER_MS.plain);
  }

  /** Parks jobs that wait behind another with their ordering key, so that later reads skip them. */
  park(followers: Job[]): void {
    if (followers.length === 0) return;
    this.#followers = this.#followers.concat(followers);
    this.#dueIn(0);
  }

  /** Resolves to false if the lease is lost. If it rejects, the outcomes are kept for the next call. */
  async commit(process: number): Promise<boolean> {
    const [batches, followers] = [[this.#outcomes], this.#followers];
    [this.#committing, this.#outcomes, this.#followers] = [this.#outcomes.length, [], []];
    this.#wasBusy = this.#committing >= BUSY_OUTCOMES;
    this.dueAt = Number.POSITIVE_INFINITY;
    try {
      for (let batch = batches[0]; batch; batch = batches[0]) {
        const settled = await this.#settle(process, batch, followers.splice(0));
        if (settled === 'refused') batches.splice(0, 1, ...this.#isolate(batch));
        else if (!settled) return false;
        else {
          batches[0] = this.#apply(batch, settled);
          await this.#reconcile(batches[0]);
          batches.shift();
        }
      }
      return true;
    } finally {
      this.#committing = 0;
      if (batches.length > 0) this.#outcomes = [...batches.flat(), ...this.#outcomes];
      if (this.#outcomes.length > 0 && this.dueAt === Number.POSITIVE_INFINITY) this.#dueIn(0);
    }
  }

  /** Lets the deliveries whose outcomes were refused be read again. */
  review(elapsed: number): void {
    while (this.#refused[0] && this.#refused[0].until <= elapsed)
      this.#readAgain(this.#refused.shift()?.outcome as Outcome);
  }

  #dueIn(delayMs: number): void {
    const dueAt = this.#clock.elapsed() + delayMs;
    if (dueAt >= this.dueAt) return;
    this.dueAt = dueAt;
    this.#onDue(delayMs);
  }

  async #settle(process: number, batch: Outcome[], followers: Job[]): Promise<Settled | undefined | 'refused'> {
    try {
      return await this.#context.store.queue.settle(process, batch, followers, this.#clock.now());
    } catch (error) {
      if (hasCode(error, 'store_unavailable') || hasCode(error, 'stopped')) throw error;
      this.#context.signals.report(error);
      return 'refused';
    }
  }

  /**
   * Splits a batch that the store refused, to find the row at fault. Otherwise all the batch's deliveries would be sent
   * again and again.
   */
  #isolate(batch: Outcome[]): Outcome[][] {
    const [outcome] = batch;
    if (batch.length > 1) return [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
    // The response's excerpt is the likeliest cause of the refusal, and matters least. So the outcome is tried again
    // without it.
    if (outcome?.attempt?.excerpt) return [[{ ...outcome, attempt: { ...outcome.attempt, excerpt: undefined } }]];
    if (outcome) this.#refused.push({ outcome, until: this.#clock.elapsed() + REFUSED_MS });
    return [];
  }

  /** Returns the outcomes that did not apply. */
  #apply(batch: Outcome[], { unmatched, heads }: Settled): Outcome[] {
    const [now, elapsed, skipped] = [this.#clock.now(), this.#clock.elapsed(), new Set(unmatched)];
    const stored = skipped.size === 0 ? batch : batch.filter((_, index) => !skipped.has(index));
    const touched = new Set<Task['lane']>();
    for (const { task, job, next, attempt } of stored) {
      const { lane } = task;
      touched.add(lane);
      if (staysInPlace(job, next, attempt)) {
        job.reason = next.reason as DeferralReason;
        lane.putBack(task);
        continue;
      }
      lane.backlog.forget(job);
      if (next.status === 'pending') lane.backlog.expect(next.dueAt, job.event);
    }
    for (const head of heads) {
      this.#lanes.checkRevision(head);
      const lane = this.#lanes.get(head.endpoint);
      const isDue = head.dueAt <= Math.max(now, CHOSEN);
      if (isDue && lane?.status === 'active' && !lane.isProbing && !lane.isStale) lane.backlog.admit(head);
      else lane?.backlog.expect(head.dueAt, head.event);
    }
    for (const lane of touched) this.#lanes.touch(lane, now, elapsed);
    for (const outcome of stored) this.#announce(outcome, now);
    return unmatched.map((index) => batch[index] as Outcome);
  }

  /** Finds out why outcomes did not apply, and makes up for it. */
  async #reconcile(outcomes: Outcome[]): Promise<void> {
    if (outcomes.length === 0) return;
    const { dispatching } = this.#context.store;
    const rows = await dispatching.read((sql) =>
      deliveriesByKey(
        sql,
        outcomes.map(({ job }) => job),
      ),
    );
    const rowOf = ({ job }: Outcome) => rows.get(keyOf(job));
    const unlogged = outcomes.filter((outcome) => outcome.attempt && rowOf(outcome)?.attempts === outcome.job.attempts);
    const withdrawn = unlogged.filter((outcome) => rowOf(outcome)?.due_at === null);
    const amended = new Set(
      withdrawn.length > 0 ? await dispatching.write((sql) => amendFinished(sql, withdrawn)) : [],
    );

    const again = new Set(unlogged.filter((outcome) => !amended.has(outcome)));
    for (const outcome of outcomes) {
      const { job, next, attempt } = outcome;
      const row = rowOf(outcome);
      if (row && again.has(outcome)) {
        // A replay was asked for while the delivery was in flight, so the delivery stays queued. If this attempt would
        // have ended it, its retry schedule starts afresh.
        job.revision = row.revision;
        const tries = next.status === 'pending' ? outcome.tries : 0;
        this.#outcomes.push({ ...outcome, next: { status: 'pending', dueAt: CHOSEN }, tries });
        continue;
      }
      this.#readAgain(outcome);
      // Unless the delivery was withdrawn or is gone, an earlier commit recorded this outcome, and the store's answer to
      // that commit was lost.
      const wasRecorded = attempt ? row !== undefined : next.status === 'dead' && row?.reason === next.reason;
      if (amended.has(outcome) ? next.status === 'succeeded' : wasRecorded) this.#announce(outcome, this.#clock.now());
    }
  }

  #readAgain({ task: { lane, job } }: Outcome): void {
    lane.backlog.readAgain(job);
    this.#lanes.touch(lane);
  }

  #announce({ task, job, tenant, next, attempt, eventId, eventType, isTest }: Outcome, now: number): void {
    const { signals, activityLog } = this.#context;
    const succeeded = isSuccess(attempt?.status);
    if (attempt) activityLog.count(tenant, attempt.startedAt, succeeded, attempt.durationMs);
    if (eventId === undefined || (succeeded && !signals.has('delivered'))) return;
    const notice = {
      deliveryId: deliveryId(eventId, job.endpoint),
      tenant,
      eventId,
      eventType,
      endpointId: task.lane.target.source.row.id,
      attemptCount: job.attempts + (attempt ? 1 : 0),
    };
    if (next.status === 'succeeded') signals.emit('delivered', notice);
    else if (isTest) return;
    else if (next.status === 'dead') {
      signals.emit('deadLettered', { ...notice, reason: next.reason, ageSeconds: (now - job.queuedAt) / 1000 });
    } else if (attempt && !succeeded) {
      const { status, error } = attempt;
      signals.emit('retryScheduled', { ...notice, status, error, nextAttemptAt: new Date(Math.max(next.dueAt, now)) });
    }
  }
}

/** Whether a step is a deferral that changes only the reason, and leaves the due time as it is. */
const staysInPlace = (job: Job, next: NextStep, attempt: LoggedAttempt | undefined) =>
  !attempt && next.status === 'pending' && next.dueAt === job.dueAt;

import { joinBatch, newBatchId } from '@hookseal/protocol';
import type { Context } from '../context.js';
import type { PostRequest, PostResult } from '../egress/egress.js';
import { stepForUnreadable } from '../erasure/unreadable.js';
import { causeOf } from '../model/cause.js';
import type { Clock } from '../model/clock.js';
import type { DeferralReason, NextStep } from '../model/delivery.js';
import { eventGone } from '../model/errors.js';
import { STORED_AS } from '../model/features.js';
import { CHOSEN, type Job, type Message } from '../model/job.js';
import { acceptedIn, isEnvelope, spared, wasTooLarge } from '../policy/batcher.js';
import { deferral, nextStep } from '../policy/outcome.js';
import type { Slot, Use } from '../policy/seat.js';
import type { SlotPool } from '../policy/slot-pool.js';
import type { LoggedAttempt } from '../store/queue.js';
import { untransformed } from '../transform/bare-payload.js';
import { toLogged } from './attempt-record.js';
import { isOver, type Pause, type Task } from './lane.js';
import type { Lanes } from './lanes.js';
import type { Outcomes } from './outcomes.js';
import { RateGate, type Refusal } from './rate-gate.js';
import type { Target } from './targets.js';

/** How long an endpoint pauses for a fault on the sender's side. A missing master key needs an operator. */
const TROUBLE_MS = { key_unavailable: 2000, limiter_unavailable: 1000, store_unavailable: 250 };
/** The longest pause for a permit. It is short, so that a limit that has been raised takes effect soon. */
const MAX_RATE_PAUSE_MS = 5000;
/** With this many requests in flight, a commit that waits a moment is likely to carry more outcomes. */
const COMPANY = 8;
const DRAIN_ENDED = "There was no answer before the sender's drain() ran out of time.";
const NO_RETRIES = { delaysSeconds: [] };

type Running = Slot<Task>;
/** What becomes of each job of a request. `place` is its place in the batch. */
type Decide = (job: Job, place: number) => NextStep;

/** What the pipeline needs of the engine around it. */
export interface Surroundings {
  maySend(elapsed: number): boolean;
  /** A slot is free again. `pauseMs` says that someone is to be woken after that long. */
  freed(pauseMs?: number): void;
}

/**
 * Takes a job that has a slot through its stages: load its event, take its permits, render, sign, post. Whatever happens in
 * any of them ends in one call of `#end`, which frees the slot and either records an outcome or puts the job back. A batch
 * goes the same way as one request, and has an outcome for each of its jobs.
 */
export class Pipeline {
  readonly #context: Context;
  readonly #clock: Clock;
  readonly #lanes: Lanes;
  readonly #outcomes: Outcomes;
  readonly #engine: Surroundings;
  readonly #gate: RateGate;
  readonly #running = new Set<Running>();
  readonly #pausedTenants = new Map<SlotPool, Pause>();

  constructor(context: Context, clock: Clock, lanes: Lanes, outcomes: Outcomes, engine: Surroundings) {
    this.#context = context;
    this.#clock = clock;
    this.#lanes = lanes;
    this.#outcomes = outcomes;
    this.#engine = engine;
    this.#gate = new RateGate(context, clock);
  }

  get running(): number {
    return this.#running.size;
  }

  get slots(): ReadonlySet<Running> {
    return this.#running;
  }

  start(slot: Running): void {
    const { lane, job, others } = slot.item;
    this.#running.add(slot);
    if (others) {
      const jobs = [job, ...others.map((other) => other.job)];
      this.#lanes.bodies.loadAll(lane, jobs, (error) => this.#loaded(slot, error));
    } else if (job.message) this.#authorise(slot, job.message);
    else this.#lanes.bodies.load({ lane, job, done: (error) => this.#loaded(slot, error) });
  }

  /** Cuts a request short so that another can have its slot. It costs no attempt. */
  displace({ item }: Running): void {
    item.isDisplaced = true;
    item.request?.abort();
  }

  /** Cuts every request short. Those that have had their slot for `overdueMs` count as timed out; the rest cost nothing. */
  abortAll(overdueMs = Number.POSITIVE_INFINITY): void {
    for (const { item, takenAt } of this.#running) {
      item.isOverdue = this.#clock.elapsed() - takenAt >= overdueMs;
      item.request?.abort();
    }
  }

  /** Until when a tenant waits for a permit. */
  pauseOf(tenant: SlotPool): Pause | undefined {
    return this.#pausedTenants.get(tenant);
  }

  wakeTenants(now: number, elapsed: number): void {
    for (const [tenant, pause] of this.#pausedTenants) {
      if (isOver(pause, now, elapsed) && this.#pausedTenants.delete(tenant)) this.#lanes.scheduler.wakeTenant(tenant);
    }
  }

  #loaded(slot: Running, error: unknown): void {
    const { message } = slot.item.job;
    if (slot.item.others) this.#sortOut(slot.item);
    if (message && (error === undefined || !slot.item.others)) this.#authorise(slot, message);
    else if (error === undefined) this.#giveUp(slot, eventGone());
    else {
      this.#context.signals.report(error);
      this.#pause(slot, Number.POSITIVE_INFINITY, TROUBLE_MS.store_unavailable);
      this.#end(slot, 'unused');
    }
  }

  /** Puts back the jobs that cannot share a request with the first one. Only their loaded events show that. */
  #sortOut(task: Task): void {
    const { lane, job, others = [] } = task;
    const first = job.message && isEnvelope(job.message) ? job.message : undefined;
    const fits = ({ job: { message } }: Task) =>
      first && message && isEnvelope(message) && this.#gate.mayShare(lane, first.type, message.type);
    task.others = first && others.filter(fits);
    if (task.others?.length === others.length) return;
    for (const other of others.toReversed()) if (!fits(other)) this.#putBack(other);
    this.#lanes.touch(lane);
    this.#engine.freed();
  }

  #putBack(task: Task): void {
    if (this.#lanes.bodies.isFull) this.#lanes.bodies.drop(task.job);
    task.lane.putBack(task);
  }

  #authorise(slot: Running, message: Message): void {
    const { lane, job } = slot.item;
    if (lane.limit === 0 || !this.#mayGo(slot)) this.#end(slot, 'unused');
    else if (message.storedAs !== STORED_AS.plain) {
      this.#end(slot, 'unused', () => stepForUnreadable(this.#context, job, message));
    } else if (!lane.target.signer) {
      this.#holdBack(slot, 'key_unavailable');
      this.#lanes.reload(lane.endpoint);
    } else if (!this.#gate.mayLimit(lane, job)) this.#render(slot, message);
    else {
      this.#gate.ask(lane, job, message.type).then(
        (refusal) => (refusal ? this.#waitForPermit(slot, refusal) : this.#render(slot, message)),
        (error) => {
          this.#context.signals.report(error);
          this.#holdBack(slot, 'limiter_unavailable');
        },
      );
    }
  }

  #render(slot: Running, message: Message): void {
    const { render, source } = slot.item.lane.target;
    const { others } = slot.item;
    if (others) this.#sign(slot, batchOf(message, others));
    else if (!render) this.#sign(slot, untransformed(source.row.scheme, message));
    else {
      // Stopping does not wait for a transform: the job goes back to its place.
      const isWanted = () => this.#running.has(slot);
      slot.item.request = { abort: () => this.#end(slot, 'unused') };
      new Promise<Message>((resolve) => resolve(render(message, isWanted))).then(
        (rendered) => {
          slot.item.request = undefined;
          if (isWanted()) this.#sign(slot, rendered);
        },
        (error) => isWanted() && this.#giveUp(slot, error, 'transform_failed'),
      );
    }
  }

  #sign(slot: Running, message: Message): void {
    const { lane } = slot.item;
    const startedAt = this.#clock.now();
    try {
      if (lane.target.staleAt <= startedAt) lane.target = this.#lanes.targets.targetOf(lane.target.source, startedAt);
      const { target } = lane;
      const { id, type, body } = message;
      const signed = target.signer?.sign({ id, type, timestampMs: startedAt, body, url: target.url, method: 'POST' });
      if (!signed) this.#end(slot, 'unused');
      else if (!(signed instanceof Promise)) this.#post(slot, target, message, signed, startedAt);
      else {
        signed
          .then((headers) => this.#post(slot, target, message, headers, startedAt))
          .catch((error) => this.#giveUp(slot, error));
      }
    } catch (error) {
      this.#giveUp(slot, error);
    }
  }

  #post(slot: Running, target: Target, message: Message, headers: Record<string, string>, startedAt: number): void {
    const { settings, metrics } = this.#context;
    const sentAt = this.#clock.elapsed();
    // An earlier stage may have waited, so this is asked again at the last moment.
    if (!this.#mayGo(slot, sentAt)) {
      this.#gate.keepPermit(slot.item.job);
      this.#end(slot, 'unused');
      return;
    }
    Object.assign(headers, target.headers);
    if (message.contentType) headers['content-type'] = message.contentType;
    const isWanted = () => this.#mayGo(slot);
    const wantsHeaders = message.isTest || slot.item.job.attempts > 0;
    const request = { headers, body: message.body, timeoutMs: settings.timeoutSeconds * 1000, isWanted, wantsHeaders };
    slot.item.request = target.post?.(request, (result) => {
      metrics?.inFlight(-1);
      if (result.isCalledOff) this.#end(slot, 'unused');
      else this.#conclude(slot, target, message, request, result, startedAt, sentAt);
    });
    metrics?.inFlight(1);
    this.#lanes.scheduler.sent(slot, sentAt);
  }

  #conclude(
    slot: Running,
    target: Target,
    message: Message,
    request: PostRequest,
    result: PostResult,
    startedAt: number,
    sentAt: number,
  ) {
    const { lane, job, others, isDisplaced, isOverdue } = slot.item;
    if (isOverdue && result.error?.code === 'aborted') result.error = { code: 'timeout', message: DRAIN_ENDED };
    const code = result.error?.code;
    if (code === 'aborted') {
      // The receiver may still be handling it, so its ordering key waits until the request would have timed out.
      const timedOutAt = Math.ceil(startedAt + this.#context.settings.timeoutSeconds * 1000);
      return this.#end(slot, 'unused', ({ orderingKey, dueAt }) => ({
        status: 'pending',
        dueAt: isDisplaced && orderingKey !== null ? timedOutAt : dueAt,
        reason: isDisplaced ? 'displaced' : 'shutdown',
      }));
    }

    const [now, elapsed] = [this.#clock.now(), this.#clock.elapsed()];
    const { metrics } = this.#context;
    const count = 1 + (others?.length ?? 0);
    const accepted = acceptedIn(result, count);
    metrics?.attempted(lane.tenant, message, result);
    if (metrics && others)
      for (const other of others) metrics.attempted(lane.tenant, other.job.message ?? message, result);
    // An answer from a URL or under credentials that have been replaced says nothing about the endpoint now.
    if (target.url === lane.target.url && target.source.row.credentials === lane.target.source.row.credentials) {
      // If the receiver has accepted some events of a batch, it is up, so its health counts a success.
      const sign = accepted?.includes(true) ? { ...result, status: 200 } : result;
      if (lane.record(sign, job.attempts === 0 && job.reason === null, sentAt, now, elapsed))
        this.#lanes.unsaved.add(lane);
      lane.batcher?.record(result, count, message.body.length, elapsed);
    }
    // The jobs of a batch share one random number for their jitter, so that their retries fall due together.
    const random = this.#clock.random();
    const decide: Decide = (each, place) => {
      if (accepted?.[place]) return { status: 'succeeded' };
      let next = nextStep(result, each.tries + 1, message.isTest ? NO_RETRIES : target.retry, now, random);
      if (wasTooLarge(result, count) && !accepted) {
        // Recording the outcome will count this attempt against the retry schedule. This cancels that, since the batch
        // was only too large.
        each.tries--;
        next = { status: 'pending', dueAt: now };
      } else if (count > 1 && (result.status !== 410 || accepted)) next = spared(next, now);
      if (next.status === 'pending') next.dueAt = Math.max(next.dueAt, CHOSEN + 1);
      return next;
    };
    const attempt = toLogged(result, target, request, startedAt, count > 1);
    this.#end(slot, code === 'timeout' || result.wasSilent ? 'timedOut' : 'answered', decide, attempt, now, elapsed);
  }

  /**
   * Makes a dead letter after an unexpected exception. The exception would recur at each retry, and block the ordering
   * key for days.
   */
  #giveUp(slot: Running, error: unknown, code: 'unsendable' | 'transform_failed' = 'unsendable'): void {
    const failure = { code, message: `The request could not be made. ${causeOf(this.#context.signals, error, code)}` };
    const attempt = { startedAt: this.#clock.now(), durationMs: 0, error: failure };
    this.#end(slot, 'unused', () => ({ status: 'dead', reason: code }), attempt);
  }

  /** For a lasting fault on the sender's side: the endpoint pauses, unless the delivery has waited too long. */
  #holdBack(slot: Running, reason: DeferralReason & keyof typeof TROUBLE_MS): void {
    this.#end(slot, 'unused', (job) => {
      const next = deferral(reason, job.dueAt, this.#clock.now() - job.queuedAt, this.#context.settings.maxAgeSeconds);
      if (next.status === 'pending')
        this.#pause(slot, Number.POSITIVE_INFINITY, TROUBLE_MS[reason], { isTrouble: true });
      return next;
    });
  }

  #waitForPermit(slot: Running, { scope, until }: Refusal): void {
    if (scope === 'endpoint') this.#pause(slot, until, MAX_RATE_PAUSE_MS, { isForPermit: true });
    else if (scope === 'tenant') {
      this.#pausedTenants.set(slot.seat.tenant, { until, atMost: this.#clock.elapsed() + MAX_RATE_PAUSE_MS });
      this.#lanes.scheduler.restTenant(slot.seat.tenant);
    }
    this.#end(slot, 'unused', (job) => ({
      status: 'pending',
      dueAt: scope === 'delivery' ? until : job.dueAt,
      reason: 'rate_limited',
    }));
    this.#engine.freed(until - this.#clock.now());
  }

  #pause({ item }: Running, until: number, mostMs: number, kind?: Partial<Pause>): void {
    item.lane.pause = { until, atMost: this.#clock.elapsed() + mostMs, ...kind };
  }

  #mayGo({ item: { lane, generation } }: Running, elapsed = this.#clock.elapsed()): boolean {
    return lane.isOpen && generation === lane.backlog.generation && this.#engine.maySend(elapsed);
  }

  #end(slot: Running, use: Use, decide?: Decide, attempt?: LoggedAttempt, now?: number, elapsed?: number): void {
    const task = slot.item;
    const { lane, job, others } = task;
    if (!this.#running.delete(slot)) return;
    task.request = undefined;
    this.#record(task, decide?.(job, 0), attempt);
    others?.forEach((other, index) => {
      this.#record(other, decide?.(other.job, index + 1), attempt && { ...attempt });
    });
    this.#lanes.scheduler.release(slot, use);
    this.#lanes.touch(lane, now, elapsed);
    this.#engine.freed();
  }

  /**
   * Records a job's outcome. If there is no `next` step, or the store already has that step, the job just goes back to
   * its place.
   */
  #record(task: Task, next: NextStep | undefined, attempt: LoggedAttempt | undefined): void {
    const { job } = task;
    const isStored = !attempt && next?.status === 'pending' && next.dueAt === job.dueAt && next.reason === job.reason;
    if (!next || isStored) this.#putBack(task);
    else this.#outcomes.add(task, next, attempt, this.#running.size >= COMPANY);
  }
}

/** The request that carries an event and those of `others`. */
function batchOf(first: Message, others: Task[]): Message {
  const { buffer, byteOffset, length } = joinBatch([first, ...others.map(({ job }) => job.message as Message)]);
  return { ...first, id: newBatchId(), body: Buffer.from(buffer, byteOffset, length) };
}

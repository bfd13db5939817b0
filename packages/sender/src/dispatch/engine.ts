import type { Context } from '../context.js';
import type { Clock } from '../model/clock.js';
import { FRESH, type Hint } from '../model/job.js';
import type { Audience } from '../policy/routing.js';
import { IDLE_BEAT_MS } from '../store/ownership.js';
import type { NewEvent } from '../store/queue.js';
import { disableCondemned } from '../store/records/endpoints.js';
import { Alarm } from './alarm.js';
import { doingOf } from './doing.js';
import type { Lane } from './lane.js';
import { Lanes } from './lanes.js';
import { Outcomes } from './outcomes.js';
import { Ownership } from './ownership.js';
import type { Peers } from './peers.js';
import { Pipeline } from './pipeline.js';

/** The most requests that start in one turn of the event loop. More would delay responses and the host's own work. */
const STARTS_PER_TURN = 32;
/** Requests in flight plus uncommitted outcomes may be at most this many times the process's concurrency cap. */
const UNCOMMITTED_CAPS = 4;
const TICK_MS = 50;
const LEAST_TICK_MS = 5;
const STORE_RETRY_MS = 250;
/** While memory is short, an endpoint that has sent nothing for this long keeps no bodies. */
const STUCK_MS = 1000;
const CONDEMNED_PER_COMMIT = 20;

/** What the engine tells whoever runs it. */
export interface EngineEvents {
  /** Another process has ended this one's lease. The engine has stopped. */
  lost(outcomes: number): void;
  /** The store has work that a poll should find now. */
  stirred(): void;
}

/**
 * Delivers under one lease. Three things drive it:
 *
 * - the pump, which deals free slots and starts their requests;
 * - the tick, which notices that time has passed;
 * - the cycle, which talks to the store: beat, commit, read. These never overlap, so a read cannot return a row whose
 *   outcome has been committed since, and an endpoint is never given up with an outcome outstanding.
 */
export class Engine {
  readonly #context: Context;
  readonly #clock: Clock;
  readonly #events: EngineEvents;
  readonly lanes: Lanes;
  readonly ownership: Ownership;
  readonly pipeline: Pipeline;
  readonly #outcomes: Outcomes;
  readonly #pump: Alarm;
  readonly #tick: Alarm;
  readonly #cycle: Alarm;
  readonly #condemned = new Set<Lane>();
  #cycling = false;
  #retryAt = 0;
  /**
   * Whether the last commit failed. The lease is then left to expire, so that other processes do not assume that this
   * one is working.
   */
  #isStuck = false;
  #ended = false;
  #afterCycle: (() => void)[] = [];

  constructor(context: Context, clock: Clock, events: EngineEvents, peers: Peers, isDrain: boolean) {
    this.#context = context;
    this.#clock = clock;
    this.#events = events;
    this.#pump = new Alarm(clock, () => this.#deal());
    this.#tick = new Alarm(clock, () => this.#review());
    this.#cycle = new Alarm(clock, () => void this.#runCycle());
    this.lanes = new Lanes(context, clock, (endpoint) => this.changed(endpoint));
    this.ownership = new Ownership(context, clock, this.lanes, peers, isDrain);
    this.#outcomes = new Outcomes(context, clock, this.lanes, (delayMs) => this.#cycle.ringIn(delayMs));
    this.pipeline = new Pipeline(context, clock, this.lanes, this.#outcomes, {
      maySend: (elapsed) => !this.#ended && this.ownership.maySend(elapsed),
      freed: (pauseMs) => {
        if (pauseMs !== undefined) this.#tick.ringIn(Math.max(pauseMs, LEAST_TICK_MS));
        this.stir();
      },
    });
    this.#cycle.ringIn(0);
    this.#tick.ringIn(TICK_MS);
  }

  /** Nothing is in flight, and every outcome is committed. */
  get isSettled(): boolean {
    return this.pipeline.running + this.#outcomes.size === 0;
  }

  /** Call this when a lane may have become able to send, or may need a read or a beat. */
  stir(): void {
    this.#pump.ringIn(0);
    if (this.lanes.wantsRead || this.lanes.shares.isUrgent || this.ownership.isWanting) this.#cycle.ringIn(0);
  }

  /** Returns the hints that are for other processes. */
  wake(hints: Hint[]): Hint[] {
    const others = hints.filter((hint) => {
      const [endpoint, from] = hint;
      const lane = this.lanes.get(endpoint);
      // A hint from the start of a queue means that the endpoint has changed, so its rest may be over.
      if (!lane) return this.ownership.want(hint, from === 0);
      if (from === 0) lane.backlog.rewind();
      else lane.backlog.hint(from);
      this.lanes.touch(lane);
      return false;
    });
    this.stir();
    return others;
  }

  /** Gives the lanes their deliveries of events whose commit began after `mark`. Returns hints for all the others. */
  handOver(mark: number, events: NewEvent[], audiences: Audience[], numbers: number[]): Hint[] {
    const { lanes } = this;
    const { capacity } = lanes;
    const [touched, unowned] = [new Set<Lane>(), new Map<number, number>()];
    events.forEach((message, index) => {
      const event = numbers[index] as number;
      if (event === 0) return;
      for (const { endpoint, status, revision } of audiences[index] as Audience) {
        const lane = status === 'active' ? lanes.get(endpoint) : undefined;
        if (!lane) {
          if (status === 'active' && !unowned.has(endpoint)) unowned.set(endpoint, event);
          continue;
        }
        touched.add(lane);
        if (revision > lane.revision) lanes.checkRevision({ endpoint, endpointRevision: revision });
        if (message.deliverAt !== null) {
          lane.backlog.expect(message.deliverAt, event);
          continue;
        }
        // If the lane was opened or changed after the commit began, another process may have owned the endpoint
        // meanwhile and sent this event already. So the lane reads it from the store.
        if (lane.mark > mark || lane.isProbing) {
          lane.backlog.hint(event);
          continue;
        }
        const job = {
          event,
          endpoint,
          dueAt: FRESH,
          size: message.body.length,
          orderingKey: message.orderingKey,
          follows: false,
          attempts: 0,
          tries: 0,
          queuedAt: message.createdAt,
          reason: null,
          replay: null,
          perSecond: null,
          revision: 0,
          endpointRevision: revision,
          message: undefined,
        };
        if (lane.backlog.offer(job, capacity)) lanes.bodies.keep(job, message);
      }
    });
    const [now, elapsed] = [this.#clock.now(), this.#clock.elapsed()];
    for (const lane of touched) lanes.touch(lane, now, elapsed);
    return this.wake([...unowned]);
  }

  changed(endpoint: number): void {
    this.ownership.changed(endpoint);
    this.stir();
  }

  /** Resolves after the next cycle, whether or not that reached the store. */
  nextCycle(): Promise<void> {
    if (this.#ended) return Promise.resolve();
    this.#cycle.ringIn(0);
    return new Promise((resolve) => this.#afterCycle.push(resolve));
  }

  /** Starts nothing more, waits for what is under way, and gives up the lease. `abortAll()` shortens the wait. */
  async finish(): Promise<void> {
    this.ownership.isLeaving = true;
    while (!this.#ended && (this.#cycling || !this.isSettled || this.lanes.unsaved.size + this.#condemned.size > 0)) {
      await new Promise<void>((resolve) => {
        this.#afterCycle.push(resolve);
        this.#cycle.ringIn(LEAST_TICK_MS);
      });
    }
    if (this.#ended) return;
    this.halt();
    await this.ownership.leave();
  }

  /** Stops at once. Whatever it still owns is taken over when its lease ends. */
  halt(): void {
    this.#ended = true;
    for (const alarm of [this.#pump, this.#tick, this.#cycle]) alarm.silence();
    this.pipeline.abortAll();
    for (const resolve of this.#afterCycle.splice(0)) resolve();
  }

  /** How many more requests may start before outcomes have to be committed. */
  #room(): number {
    if (!this.ownership.maySend(this.#clock.elapsed())) return 0;
    return this.#context.settings.concurrency.process * UNCOMMITTED_CAPS - this.pipeline.running - this.#outcomes.size;
  }

  #deal(): void {
    const slots = this.lanes.scheduler.deal(Math.min(STARTS_PER_TURN, this.#room()));
    for (const slot of slots) this.pipeline.start(slot);
    if (slots.length === STARTS_PER_TURN) this.#pump.ringIn(0);
  }

  #review(): void {
    const { lanes, ownership, pipeline } = this;
    const [now, elapsed] = [this.#clock.now(), this.#clock.elapsed()];
    const isCrowded = lanes.bodies.isCrowded;
    for (const lane of lanes) {
      lanes.touch(lane, now, elapsed);
      if (isCrowded && elapsed - lane.seat.sentAt > STUCK_MS && lane.backlog.peek()?.message) {
        for (const job of lane.backlog.upcoming()) lanes.bodies.drop(job);
      }
      ownership.review(lane, now, elapsed);
    }
    pipeline.wakeTenants(now, elapsed);
    this.#outcomes.review(elapsed);
    lanes.shares.retryDenied();

    // Free slots are dealt first, so that no request is cut short for an endpoint that could have had a free one.
    this.#deal();
    const { displaced, granted } = lanes.scheduler.review(this.#room() > 0);
    for (const slot of displaced) pipeline.displace(slot);
    for (const slot of granted) pipeline.start(slot);
    this.#pump.ringIn(0);
    this.#cycle.ringIn(0);
    this.#tick.ringIn(ownership.isBusy ? TICK_MS : IDLE_BEAT_MS);
  }

  async #runCycle(): Promise<void> {
    if (this.#cycling) return;
    const waitMs = this.#retryAt - this.#clock.elapsed();
    if (waitMs > 0) return this.#cycle.ringIn(waitMs);
    this.#cycling = true;
    try {
      if (!(await this.#talkToStore()) && !this.#ended) {
        const unrecorded = this.pipeline.running + this.#outcomes.size;
        this.halt();
        this.#events.lost(unrecorded);
      }
    } catch (error) {
      if (!this.#ended) this.#context.signals.report(error);
      this.#retryAt = this.#clock.elapsed() + STORE_RETRY_MS;
      this.#cycle.ringIn(STORE_RETRY_MS);
    }
    this.#cycling = false;
    const elapsed = this.#clock.elapsed();
    const hasMore = this.lanes.wantsRead || this.#condemned.size > 0 || this.ownership.wantsBeat(elapsed);
    this.#cycle.ringIn(hasMore ? 0 : this.#outcomes.dueAt - elapsed);
    this.#pump.ringIn(0);
    if (this.ownership.isBusy) this.#tick.ringIn(TICK_MS);
    for (const resolve of this.#afterCycle.splice(0)) resolve();
  }

  /** Resolves to false if the lease is lost. */
  async #talkToStore(): Promise<boolean> {
    const { lanes, ownership } = this;
    const elapsed = this.#clock.elapsed();
    const commits = this.#outcomes.dueAt <= elapsed + 1 || (ownership.isLeaving && this.#outcomes.size > 0);
    // Health goes first, so that whoever sees an outcome also sees what it did to its endpoint.
    const savesHealth = lanes.unsaved.size > 0 && (commits || ownership.isLeaving);
    if (!this.#isStuck && (savesHealth || ownership.wantsBeat(elapsed))) {
      for (const lane of lanes.unsaved) if (lane.condemnation) this.#condemned.add(lane);
      const result = await ownership.beat(() => doingOf(this.pipeline, lanes));
      if (result === 'lost') return false;
      if (result === 'tookOver') this.#events.stirred();
      this.#pump.ringIn(0);
    }
    if (this.#condemned.size > 0 && !this.#ended) await this.#disableCondemned();
    if ((commits || this.#isStuck) && !this.#ended) {
      this.#isStuck = true;
      if (!(await this.#outcomes.commit(ownership.process as number))) return false;
      this.#isStuck = false;
      this.#pump.ringIn(0);
    }
    if (lanes.wantsRead && !this.#ended) this.#outcomes.park(await lanes.read());
    return true;
  }

  async #disableCondemned(): Promise<void> {
    const { store, signals } = this.#context;
    const some = [...this.#condemned].slice(0, CONDEMNED_PER_COMMIT);
    const condemnations = some.flatMap(({ condemnation }) => condemnation ?? []);
    const disabled = await store.dispatching.write((sql) => disableCondemned(sql, condemnations, this.#clock.now()));
    for (const lane of some) {
      this.#condemned.delete(lane);
      lane.condemnation = undefined;
      this.ownership.changed(lane.endpoint);
    }
    for (const notice of disabled) signals.emit('endpointDisabled', notice);
    this.#events.stirred();
  }
}

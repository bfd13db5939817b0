import type { Context, Delivering } from '../context.js';
import type { Clock } from '../model/clock.js';
import { SenderError } from '../model/errors.js';
import { FAN_OUT_HINT, type Hint } from '../model/job.js';
import type { Audience } from '../policy/routing.js';
import type { NewEvent } from '../store/queue.js';
import { isSubscribed } from '../store/records/endpoints.js';
import { expandFanOut, fanningOut } from '../store/records/fan-outs.js';
import type { Holding } from '../store/records/withdraw.js';
import { withdrawSome } from '../store/withdraw-some.js';
import { Alarm } from './alarm.js';
import { Engine } from './engine.js';
import { Floors } from './floors.js';
import { Peers } from './peers.js';
import { type Findings, poll } from './poll.js';
import { Worklist } from './worklist.js';

/** The poll rests this many times as long as it ran, so it takes a small share of the time even with very many endpoints. */
const REST = { factor: 10, mostMs: 5000 };
/** After a poll that found unannounced work, the next comes this soon. This replaces hints in a store that carries none. */
const EAGER_POLL_MS = 20;

/** Delivers until it is stopped: an engine, and the work around it that needs no lease. */
export class Dispatcher implements Delivering {
  readonly #context: Context;
  readonly #clock: Clock;
  readonly #isDrain: boolean;
  readonly #peers = new Peers();
  #engine: Engine;
  readonly #poll: Alarm;
  #polling: Promise<Findings | undefined> | undefined;
  #pollsAgain = false;
  readonly #fanOuts: Worklist<string>;
  readonly #withdrawals: Worklist<number>;
  readonly #stopListening: (() => Promise<void>) | undefined;
  #isStopping = false;

  constructor(context: Context, clock: Clock, isDrain: boolean) {
    const { store, signals } = context;
    this.#context = context;
    this.#clock = clock;
    this.#isDrain = isDrain;
    this.#engine = this.#newEngine();
    this.#poll = new Alarm(clock, () => void this.#pollNow());
    this.#poll.ringIn(0);
    this.#fanOuts = new Worklist(clock, signals.report, async (tenant) => {
      const hints = await store.chores.write((sql) => expandFanOut(sql, tenant), 'fan-out');
      if (hints) this.wake(hints);
      return hints !== undefined;
    });
    this.#withdrawals = new Worklist(
      clock,
      signals.report,
      async (endpoint) => (await withdrawSome(store.chores, context, endpoint, this.holding(endpoint))) > 0,
    );
    this.#stopListening = store.wakeups?.listen((hints) => void this.#take(hints));
  }

  /** Resolves once the dispatcher has tried to register its process in the store. */
  ready(): Promise<void> {
    return this.#engine.nextCycle();
  }

  get process(): number | undefined {
    return this.#engine.ownership.process;
  }

  sending(): [tenant: string, requests: number][] {
    return this.#engine.lanes.shares.sending();
  }

  holding(endpoint: number): Holding {
    return { process: this.process, events: this.#engine.lanes.get(endpoint)?.backlog.heldEvents() ?? [] };
  }

  wake(hints: Hint[]): void {
    const others = this.#take(hints);
    this.#context.store.wakeups?.announce(others);
  }

  changed(endpoint: number): void {
    this.#engine.changed(endpoint);
  }

  expectCommit() {
    const engine = this.#engine;
    const mark = engine.lanes.mark();
    return (events: NewEvent[], audiences: Audience[], numbers: number[]) => {
      // If the engine was replaced during the commit, all its lanes are newer than the commit. Passing a mark of 0 tells
      // it so.
      const others = this.#engine.handOver(engine === this.#engine ? mark : 0, events, audiences, numbers);
      this.#context.store.wakeups?.announce(others);
    };
  }

  /** Whether anything is in flight, uncommitted, or waiting to be expanded or withdrawn. */
  get isWorking(): boolean {
    return !this.#engine.isSettled || this.#fanOuts.size + this.#withdrawals.size > 0;
  }

  /** While this is on, no batch waits for more events, and other processes must show that they are still alive. */
  hurry(isOn: boolean): void {
    this.#engine.lanes.isHurried = isOn;
    if (isOn) this.#peers.doubt(this.#clock.elapsed());
  }

  /** What a poll finds that begins after this call. Resolves to nothing if the store could not be read. */
  async poll(): Promise<Findings | undefined> {
    await this.#polling;
    return this.#isStopping ? undefined : this.#pollNow();
  }

  /**
   * Starts no more requests, and gives those in flight `graceMs` to end. One that is then cut short counts as an
   * attempt only if it has run for `overdueMs`.
   */
  async stop(graceMs: number, overdueMs?: number): Promise<void> {
    this.#isStopping = true;
    this.#poll.silence();
    const cancel = this.#clock.after(graceMs, () => this.#engine.pipeline.abortAll(overdueMs));
    await Promise.all([
      this.#engine.finish().catch(this.#context.signals.report).finally(cancel),
      this.#fanOuts.stop(),
      this.#withdrawals.stop(),
      this.#stopListening?.(),
      this.#polling,
    ]);
  }

  /** Ends a `stop()` that the store keeps waiting. */
  halt(): void {
    this.#engine.halt();
  }

  #newEngine(): Engine {
    const lost = (outcomes: number) => {
      const message =
        'This process or its store was stalled for so long that another took its endpoints over. What it had in flight may be sent again.';
      if (outcomes > 0) this.#context.signals.report(new SenderError('lease_lost', message));
      if (this.#isStopping) return;
      const { isHurried } = this.#engine.lanes;
      this.#engine = this.#newEngine();
      this.hurry(isHurried);
      this.#pollSoon();
    };
    return new Engine(
      this.#context,
      this.#clock,
      { lost, stirred: () => this.#pollSoon() },
      this.#peers,
      this.#isDrain,
    );
  }

  /** Returns the hints that are for other processes. */
  #take(hints: Hint[]): Hint[] {
    const ofLanes = hints.filter(([endpoint]) => endpoint !== FAN_OUT_HINT[0]);
    if (ofLanes.length < hints.length) this.#findFanOuts().catch(this.#context.signals.report);
    return this.#engine.wake(ofLanes);
  }

  /** Resolves to whether any fan-outs may be waiting. */
  async #findFanOuts(): Promise<boolean> {
    if (this.#isStopping) return true;
    const tenants = await this.#context.store.chores.read(fanningOut);
    this.#fanOuts.add(tenants);
    return tenants.length > 0;
  }

  #pollSoon(): void {
    if (this.#polling) this.#pollsAgain = true;
    else this.#poll.ringIn(0);
  }

  #pollNow(): Promise<Findings | undefined> {
    this.#polling ??= this.#pollOnce();
    return this.#polling;
  }

  async #pollOnce(): Promise<Findings | undefined> {
    const { settings, signals, store } = this.#context;
    const [engine, began] = [this.#engine, this.#clock.elapsed()];
    let findings: Findings | undefined;
    try {
      const floors = new Floors(engine.lanes);
      await floors.begin(store.queue);
      const isFanningOut = await this.#findFanOuts();
      findings = await poll(this.#context, this.#clock, engine, floors);
      if (isFanningOut) findings.waitsMs.push(0);
      else floors.raise();
      for (const endpoint of findings.toWithdraw) {
        // The lane does not know yet that its endpoint is disabled, and may hold jobs that are about to be ended.
        const lane = engine.lanes.get(endpoint);
        if (lane && isSubscribed(lane.status) && !lane.isProbing && !lane.isStale) engine.changed(endpoint);
      }
      this.#withdrawals.add(findings.toWithdraw);
    } catch (error) {
      if (!this.#isStopping) signals.report(error);
    }
    const intervalMs = Math.min(settings.pollIntervalSeconds * 1000, findings?.hadNews ? EAGER_POLL_MS : Infinity);
    const restMs = Math.min((this.#clock.elapsed() - began) * REST.factor, REST.mostMs);
    this.#poll.ringIn(this.#pollsAgain ? 0 : Math.max(intervalMs, restMs));
    [this.#polling, this.#pollsAgain] = [undefined, false];
    return findings;
  }
}

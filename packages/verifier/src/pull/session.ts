import { Answers } from './answers.js';
import { backoffMs, pause } from './pause.js';
import type { PullCalls, PulledEvent } from './source.js';

const WAIT_SECONDS = 20;
/** A read takes extra events beyond the free slots: as many as would finish in this time, at the recent pace. */
const AHEAD = { ms: 100, most: 500 };
/** The least time between empty polls, because a server that is shutting down ends each long poll at once. */
const MIN_EMPTY_POLL_MS = 250;

/** What became of the events that `drain()` read. */
export interface PullCounts {
  /** How many were done with. */
  acknowledged: number;
  /** How many were given back. */
  released: number;
}

/** Resolves to true if the event is done with. Otherwise, or if it throws, the event is given back. */
export type Consume = (event: PulledEvent) => boolean | Promise<boolean>;

interface SessionSettings {
  source: PullCalls;
  concurrency: number;
  leaseSeconds: number;
  maxHandlerMs: number;
  onError(error: unknown): void;
}

/**
 * One run of a reader. It fills free slots with events, renews their leases and reports their outcomes to the server.
 */
export class Session {
  readonly counts: PullCounts = { acknowledged: 0, released: 0 };
  readonly #settings: SessionSettings;
  readonly #consume: Consume;
  readonly #answers: Answers;
  readonly #stopping = new AbortController();
  /** When each event that has no outcome yet was read, by its receipt. */
  readonly #held = new Map<string, number>();
  readonly #waiting: PulledEvent[] = [];
  #running = 0;
  #pace = { since: performance.now(), ended: 0 };
  #onEnded: (() => void) | undefined;

  constructor(settings: SessionSettings, consume: Consume) {
    this.#settings = settings;
    this.#consume = consume;
    this.#answers = new Answers(settings.source, settings.onError);
  }

  stop(): void {
    this.#stopping.abort();
  }

  /** Until `stop()`. With `drainUntil`, also until that time or until nothing is due, and a failed read rejects. */
  async run(drainUntil?: number): Promise<void> {
    const renewal = setInterval(() => this.#renew(), (this.#settings.leaseSeconds * 1000) / 3);
    try {
      await (drainUntil === undefined ? this.#follow() : this.#drain(drainUntil));
    } finally {
      while (this.#running > 0) await this.#nextEnd();
      clearInterval(renewal);
      await this.#answers.finish();
    }
  }

  async #follow(): Promise<void> {
    const { signal } = this.#stopping;
    for (let failures = 0; await this.#hasRoom(); ) {
      try {
        const began = performance.now();
        if (!(await this.#read(WAIT_SECONDS)))
          await pause(Math.max(0, began + MIN_EMPTY_POLL_MS - performance.now()), signal);
        failures = 0;
      } catch (error) {
        if (!signal.aborted) this.#settings.onError(error);
        await pause(backoffMs(failures++), signal);
      }
    }
  }

  async #drain(until: number): Promise<void> {
    while ((await this.#hasRoom()) && performance.now() < until) {
      // An acknowledgement can make the next event of an ordering key due.
      const wasBusy = this.#running > 0 || this.#answers.sending;
      if (await this.#read(0)) continue;
      if (!wasBusy) return;
      await pause(20, this.#stopping.signal);
    }
  }

  /** Waits for a free slot. False if it has been stopped. */
  async #hasRoom(): Promise<boolean> {
    const { signal } = this.#stopping;
    while (this.#running >= this.#settings.concurrency) await this.#nextEnd();
    // The timer also keeps a synchronous store from starving all I/O.
    do await pause(this.#answers.isBehind ? 20 : 0, signal);
    while (this.#answers.isBehind && !signal.aborted && this.#answers.sending);
    return !signal.aborted;
  }

  async #read(waitSeconds: number): Promise<boolean> {
    const { source, concurrency, leaseSeconds } = this.#settings;
    const now = performance.now();
    const { since, ended } = this.#pace;
    const ahead = Math.min(Math.floor((ended * AHEAD.ms) / Math.max(1, now - since)), 2 * ended, AHEAD.most);
    this.#pace = { since: now, ended: 0 };
    const limit = concurrency - this.#running + ahead;
    const { events } = await source.read({ limit, waitSeconds, leaseSeconds, signal: this.#stopping.signal });
    for (const event of events) this.#held.set(event.receipt, performance.now());
    this.#waiting.push(...events);
    for (let free = concurrency - this.#running; free > 0 && this.#waiting.length > 0; free--) void this.#work();
    return events.length > 0;
  }

  async #work(): Promise<void> {
    this.#running++;
    for (let event = this.#waiting.shift(); event; event = this.#waiting.shift()) {
      let isDone = false;
      try {
        isDone = (await this.#consume(event)) === true;
      } catch (error) {
        this.#settings.onError(error);
      }
      this.#held.delete(event.receipt);
      this.#answers.add(event.receipt, isDone);
      this.counts[isDone ? 'acknowledged' : 'released']++;
      this.#pace.ended++;
    }
    this.#running--;
    this.#onEnded?.();
  }

  #nextEnd(): Promise<void> {
    return new Promise((resolve) => {
      this.#onEnded = resolve;
    });
  }

  #renew(): void {
    const { source, leaseSeconds, maxHandlerMs, onError } = this.#settings;
    const now = performance.now();
    const receipts = [...this.#held].flatMap(([receipt, readAt]) => (now - readAt < maxHandlerMs ? receipt : []));
    if (receipts.length > 0) source.extend({ receipts, leaseSeconds }).catch(onError);
  }
}

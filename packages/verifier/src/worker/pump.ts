import type { RunResult, Shift } from './run-event.js';
import { type SlotLimits, Slots } from './slots.js';
import { Suspects } from './suspects.js';

/** How many runs ended in each way. */
export type DrainResult = Record<RunResult, number>;

interface Feed {
  /** Claims up to `limit` events, and gives a function that runs each. `hasMore` says that the claim was cut short. */
  claim(limit: number): Promise<{ runs: ((shift: Shift) => Promise<RunResult>)[]; hasMore: boolean }>;
  onStall(): void;
}

const LONGEST_REST_MS = 60_000;

/** Keeps up to `concurrency` events running, refilling each slot as it frees. */
export class Pump {
  readonly counts: DrainResult = { completed: 0, retrying: 0, dead: 0 };
  /** Once set, events whose bodies are still being read are given back. */
  isStopping = false;
  readonly #slots: Slots;
  readonly #feed: Feed;
  readonly #suspects = new Suspects();
  #taken = 0;
  #nudged = false;
  #wake: (() => void) | undefined;

  constructor(limits: SlotLimits, feed: Feed) {
    this.#slots = new Slots(limits, this.nudge);
    this.#feed = feed;
  }

  /** Fills the free slots. False if nothing was running and nothing was due. */
  async fill(): Promise<boolean> {
    const wasBusy = this.#taken > 0;
    const free = this.#share();
    if (free === 0) return wasBusy;
    const { runs, hasMore } = await this.#feed.claim(free);
    for (const run of runs) this.#start(run);
    if (hasMore) this.nudge();
    return runs.length > 0 || wasBusy;
  }

  readonly nudge = (): void => {
    this.#nudged = true;
    this.#wake?.();
  };

  /** Waits for a nudge or for `limitMs`, and then for a timer: a synchronous store would otherwise starve all I/O. */
  async rest(limitMs: number): Promise<void> {
    const changeMs = this.#suspects.quietMs || this.#slots.nextChangeMs - performance.now();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.#nudged ? 0 : Math.max(0, Math.min(limitMs, changeMs)));
      this.#wake = () => {
        this.#wake = undefined;
        clearTimeout(timer);
        setTimeout(resolve, 0);
      };
    });
    this.#wake = undefined;
  }

  async finish(): Promise<void> {
    this.#suspects.isStopping = true;
    while (this.#taken > 0) {
      this.#share();
      await this.rest(LONGEST_REST_MS);
    }
  }

  #share(): number {
    this.#nudged = false;
    if (this.#suspects.quietMs > 0) return 0;
    const wasStalled = this.#slots.isStalled;
    const free = this.#slots.share();
    if (this.#slots.isStalled && !wasStalled) this.#feed.onStall();
    return free;
  }

  #start(run: (shift: Shift) => Promise<RunResult>): void {
    const place = this.#slots.take();
    this.#taken++;
    void run({
      suspects: this.#suspects,
      isStopping: () => this.isStopping,
      afterReading: (reading) => this.#slots.afterReading(place, reading),
    }).then((result) => {
      this.counts[result]++;
      this.#taken--;
      this.#slots.leave(place);
      this.nudge();
    });
  }
}

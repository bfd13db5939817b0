/** Other events wait for suspects this long at most, so that a slow one cannot stop the worker. */
const QUIET_MS = 10_000;

/**
 * After a crash, any event that was running may have caused it. These suspects run one at a time, with no other event
 * running, so that the next crash counts only against the event that causes it.
 */
export class Suspects {
  readonly #others = new Set<Promise<unknown>>();
  #last: Promise<unknown> = Promise.resolve();
  #count = 0;
  #quietUntilMs = 0;
  /** Suspects that have not begun are left for the next worker. */
  isStopping = false;

  /** For how long no other event should be taken. */
  get quietMs(): number {
    return this.#count > 0 ? Math.max(0, this.#quietUntilMs - performance.now()) : 0;
  }

  /** Notes the run of an event that is no suspect. */
  beside<Result>(run: Promise<Result>): Promise<Result> {
    this.#others.add(run);
    return run.finally(() => this.#others.delete(run));
  }

  /** Calls `run` at once, with the promise of its turn. The turn ends when its own promise settles. */
  alone<Result>(run: (turn: Promise<unknown>) => Promise<Result>): Promise<Result> {
    if (this.#count++ === 0) this.#quietUntilMs = performance.now() + QUIET_MS;
    const turn = this.#last.then(() => this.#othersEnded());
    const result = run(turn).finally(() => this.#count--);
    this.#last = Promise.all([turn, result]);
    return result;
  }

  /** Waits for the other runs to end, for at most half of the quiet time, so that some of it is left for the suspects. */
  async #othersEnded(): Promise<void> {
    if (this.#others.size === 0) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise((resolve) => {
      timer = setTimeout(resolve, Math.max(0, this.quietMs - QUIET_MS / 2));
    });
    await Promise.race([Promise.all(this.#others), late]);
    clearTimeout(timer);
  }
}

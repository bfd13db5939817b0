import type { Clock } from '../model/clock.js';

/** Calls a function once, at the earliest time that has been asked for since its last call. */
export class Alarm {
  readonly #clock: Clock;
  readonly #work: () => void;
  #isSoon = false;
  #dueAt = Number.POSITIVE_INFINITY;
  #cancel: (() => void) | undefined;
  #isSilenced = false;

  constructor(clock: Clock, work: () => void) {
    this.#clock = clock;
    this.#work = work;
  }

  /**
   * Asks for a call after the delay, unless an earlier one is already set. With no delay, the call comes once the I/O
   * that is ready has been handled, and does not cancel a later one.
   */
  ringIn(delayMs: number): void {
    if (this.#isSilenced) return;
    if (delayMs <= 0) {
      if (!this.#isSoon) this.#clock.soon(this.#ringSoon);
      this.#isSoon = true;
      return;
    }
    const dueAt = this.#clock.elapsed() + delayMs;
    if (dueAt >= this.#dueAt) return;
    this.#cancel?.();
    this.#dueAt = dueAt;
    this.#cancel = this.#clock.after(delayMs, this.#ringLate);
  }

  /** Stops the alarm permanently. */
  silence(): void {
    this.#isSilenced = true;
    this.#cancel?.();
  }

  readonly #ringSoon = () => {
    this.#isSoon = false;
    if (!this.#isSilenced) this.#work();
  };

  readonly #ringLate = () => {
    this.#dueAt = Number.POSITIVE_INFINITY;
    this.#work();
  };
}

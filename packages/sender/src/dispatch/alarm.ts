/** What a loop sleeps on. A ring that comes while the loop is busy is kept for its next wait. */
export class Alarm {
  #rung = false;
  #wake: (() => void) | undefined;
  #immediate: NodeJS.Immediate | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** Rings once the I/O that is ready has been handled. */
  ring(): void {
    this.#immediate ??= setImmediate(this.#fire);
  }

  /** Rings after a delay, unless a ring is already on its way. */
  ringIn(delayMs: number): void {
    this.#timer ??= setTimeout(this.#fire, delayMs);
  }

  async wait(): Promise<void> {
    if (!this.#rung) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    this.clear();
  }

  clear(): void {
    clearImmediate(this.#immediate);
    clearTimeout(this.#timer);
    this.#rung = false;
    this.#wake = this.#immediate = this.#timer = undefined;
  }

  readonly #fire = () => {
    this.#rung = true;
    this.#wake?.();
  };
}

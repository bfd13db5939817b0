/**
 * Runs work in order of arrival, as long as the total weight that is running fits in `room`. Work that is heavier than
 * `room` runs alone.
 */
export class Gate {
  room: number;
  readonly #waiting: { weight: number; begin(): void }[] = [];
  #used = 0;

  constructor(room: number) {
    this.room = room;
  }

  async pass<Result>(weight: number, work: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((begin) => {
      this.#waiting.push({ weight, begin });
      this.#admit();
    });
    try {
      return await work();
    } finally {
      this.#used -= weight;
      this.#admit();
    }
  }

  #admit(): void {
    for (let [next] = this.#waiting; next; [next] = this.#waiting) {
      if (this.#used > 0 && this.#used + next.weight > this.room) return;
      this.#used += next.weight;
      this.#waiting.shift();
      next.begin();
    }
  }
}

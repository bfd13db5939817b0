import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Answer, Ask } from '../policy/rate-window.js';

/** Where permits are counted, atomically across processes. Get one from `redisLimiter()`; its members are not public. */
export interface Limiter {
  readonly kind: string;
  admit(asks: Ask[], now: () => number): Promise<Answer[]>;
}

const MAX_ASKS_PER_CALL = 500;

interface Waiting {
  ask: Ask;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Puts concurrent asks to the limiter together, in order, so that a process never contends with itself. */
export class RateLimiter {
  readonly #limiter: Limiter;
  readonly #now: () => number;
  readonly #waiting: Waiting[] = [];
  #draining = false;

  constructor(limiter: Limiter, now: () => number) {
    this.#limiter = limiter;
    this.#now = now;
  }

  get kind(): string {
    return this.#limiter.kind;
  }

  take(ask: Ask): Promise<Answer> {
    if (!this.#draining) void this.#drain();
    return new Promise((resolve, reject) => this.#waiting.push({ ask, resolve, reject }));
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    do {
      await nextTurn();
      const batch = this.#waiting.splice(0, MAX_ASKS_PER_CALL);
      try {
        const answers = await this.#limiter.admit(
          batch.map(({ ask }) => ask),
          this.#now,
        );
        for (const [index, { resolve }] of batch.entries()) resolve(answers[index] as Answer);
      } catch (error) {
        // Those behind would only wait for the same failure, batch after batch.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
    } while (this.#waiting.length > 0);
    this.#draining = false;
  }
}

import { batched } from '@hookseal/protocol';
import type { Answer, Ask } from '../policy/rate-window.js';

/** Where permits are counted, atomically across processes. Get one from `redisLimiter()`; its members are not public. */
export interface Limiter {
  readonly kind: string;
  admit(asks: Ask[], now: () => number): Promise<Answer[]>;
}

const MAX_ASKS_PER_CALL = 500;

/** Sends concurrent asks to the limiter in one call, and one call at a time, so a process never contends with itself. */
export class RateLimiter {
  readonly #limiter: Limiter;
  readonly #now: () => number;
  #line = this.#newLine();

  constructor(limiter: Limiter, now: () => number) {
    this.#limiter = limiter;
    this.#now = now;
  }

  get kind(): string {
    return this.#limiter.kind;
  }

  take(ask: Ask): Promise<Answer> {
    return this.#line(ask);
  }

  /**
   * Makes a line in which asks wait for the limiter. One failure fails every ask in the line, or each batch would wait
   * for the same failure in turn. Later asks get a new line.
   */
  #newLine(): (ask: Ask) => Promise<Answer> {
    let failure: { error: unknown } | undefined;
    const admit = async (asks: Ask[]) => {
      if (failure) throw failure.error;
      try {
        return await this.#limiter.admit(asks, this.#now);
      } catch (error) {
        failure = { error };
        this.#line = this.#newLine();
        throw error;
      }
    };
    return batched(admit, {
      most: MAX_ASKS_PER_CALL,
      atOnce: 1,
      schedule: (begin) => setImmediate(begin),
      mayBeOwn: () => false,
    });
  }
}

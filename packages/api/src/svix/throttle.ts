import type { RateLimit } from '@hookseal/sender';
import { z } from 'zod';

const perSecond = z.int().min(1).nullish();

/** Both are in requests per second. `rateLimit` is the older name of `throttleRate`. */
export const throttleFields = { throttleRate: perSecond, rateLimit: perSecond };

interface Throttle {
  throttleRate?: number | null;
  rateLimit?: number | null;
}

/** Null removes the limit, and undefined leaves it. */
export function fromThrottle({ throttleRate, rateLimit }: Throttle): RateLimit | null | undefined {
  if (throttleRate === undefined && rateLimit === undefined) return undefined;
  const limit = throttleRate ?? rateLimit;
  return limit == null ? null : { limit, windowSeconds: 1 };
}

/** Svix's clients hold a rate in 16 bits. */
const MOST = 65_535;

export function toThrottle(given: RateLimit | null): Required<Throttle> {
  const rate = given && Math.min(MOST, Math.ceil(given.limit / given.windowSeconds));
  return { throttleRate: rate, rateLimit: rate };
}

import { redisLimiter as open, type RedisClient, type RedisLimiterOptions } from './limiter/redis-limiter.js';
import type { Limiter } from './model/handles.js';

export type { RedisClient, RedisLimiterOptions };

/**
 * Counts rate limits in Redis, in place of the sender's database. While Redis is down, limited deliveries wait.
 *
 * @example
 * createSender({ store, masterKeys, limiter: redisLimiter(new Redis(process.env.REDIS_URL)) });
 */
export function redisLimiter(redis: RedisClient, options?: RedisLimiterOptions): Limiter {
  return open(redis, options);
}

export { type RedisClient, redisLimiter } from './limiter/redis-limiter.js';

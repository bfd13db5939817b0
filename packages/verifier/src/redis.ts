export type { RedisClient } from './inbox/redis/drivers/choose.js';
export type { IoredisClient } from './inbox/redis/drivers/ioredis.js';
export type { NodeRedisClient } from './inbox/redis/drivers/node-redis.js';
export type { UpstashClient } from './inbox/redis/drivers/upstash.js';
export { type RedisInboxOptions, redisInbox } from './inbox/redis/redis-inbox.js';

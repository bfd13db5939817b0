export type { RedisClient } from './inbox/redis/client.js';
export { type RedisInboxOptions, redisInbox } from './inbox/redis/redis-inbox.js';
